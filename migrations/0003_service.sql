-- Who opened its lobby, for the limit on a host's games. People are named here and in results too.
ALTER TABLE games ADD COLUMN opened_by INTEGER;
CREATE INDEX games_by_opener ON games (opened_by) WHERE opened_by IS NOT NULL;

-- 1 once a fault has stopped the game, and 2 once its channel has been told. One that an admin then gives up on gets
-- the status `shelved`.
ALTER TABLE games ADD COLUMN halt INTEGER NOT NULL DEFAULT 0;

ALTER TABLE games ADD COLUMN is_pruned INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_to_tidy ON games (status, changed_at) WHERE status != 'running' AND NOT is_pruned;

-- The steps of a pruned game: a JSON array of their rows, under zstd.
CREATE TABLE archives (
    game  INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    steps BLOB NOT NULL
) STRICT;

-- The places in each rated game, from 1. A `player` below 0 is a random number for someone who was forgotten.
CREATE TABLE results (
    game     INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat     INTEGER NOT NULL,
    player   INTEGER NOT NULL,
    place    INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_player ON results (player);

-- Games that ended before there were ratings, until their results have been worked out.
CREATE TABLE unscored (
    game INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE
) STRICT;
INSERT INTO unscored SELECT id FROM games WHERE status = 'over';

-- The servers that have removed the bot, and when it noticed.
CREATE TABLE departures (
    server INTEGER PRIMARY KEY,
    at     INTEGER NOT NULL
) STRICT;

CREATE INDEX drafts_by_age ON drafts (at);
