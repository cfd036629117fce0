-- One person's copy of one game. People are named here too.
-- `start` is the real position redealt for them, and `position` is the one after the moves that `state` lists.
CREATE TABLE sandboxes (
    game     INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    user     INTEGER NOT NULL,
    state    TEXT NOT NULL,
    start    BLOB NOT NULL,
    position BLOB NOT NULL,
    used_at  INTEGER NOT NULL,
    PRIMARY KEY (game, user)
) STRICT;
CREATE INDEX sandboxes_by_user ON sandboxes (user);
CREATE INDEX sandboxes_by_age ON sandboxes (used_at);
