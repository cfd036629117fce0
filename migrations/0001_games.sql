-- Times are milliseconds since 1970, UTC. Discord's ids are stored as their 64 bits.

-- The components that games began with, once for each distinct file.
CREATE TABLE components (
    id     INTEGER PRIMARY KEY,
    title  TEXT NOT NULL,
    digest BLOB NOT NULL,
    toml   TEXT NOT NULL,
    UNIQUE (title, digest)
) STRICT;

-- Ids are never used twice, because old buttons carry them.
CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server     INTEGER NOT NULL,
    channel    INTEGER NOT NULL,
    components INTEGER NOT NULL REFERENCES components (id),
    status     TEXT NOT NULL,
    revision   INTEGER NOT NULL,
    head       INTEGER NOT NULL,
    format     INTEGER NOT NULL,
    state      TEXT NOT NULL,
    changed_at INTEGER NOT NULL,
    -- When its next reminder or deadline falls.
    due_at     INTEGER
) STRICT;
CREATE INDEX games_by_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_by_place ON games (server, channel);
CREATE UNIQUE INDEX one_open_game_a_place ON games (server, channel) WHERE status IN ('lobby', 'running');

-- People are named only here, in guests, in admin_deeds and in profiles. An open seat has no user.
CREATE TABLE seats (
    game        INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat        INTEGER NOT NULL,
    user        INTEGER,
    is_computer INTEGER NOT NULL,
    name        TEXT NOT NULL,
    notes       TEXT NOT NULL,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user);

-- Those who held a seat up to the revision `until`, or, without one, are invited to it.
CREATE TABLE guests (
    game  INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    place INTEGER NOT NULL,
    seat  INTEGER NOT NULL,
    user  INTEGER NOT NULL,
    name  TEXT NOT NULL,
    until INTEGER,
    PRIMARY KEY (game, place)
) STRICT, WITHOUT ROWID;

-- `orders` are the standing orders before a move, if there were any.
-- `kind` is start, move or end. `notation` holds a start's seed. `undone` marks the undo that voided the step.
CREATE TABLE steps (
    game     INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    moves    INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    seat     INTEGER,
    notation TEXT,
    maker    TEXT,
    orders   TEXT,
    at       INTEGER NOT NULL,
    stage    TEXT NOT NULL,
    lines    TEXT NOT NULL,
    scores   TEXT NOT NULL,
    undone   INTEGER,
    PRIMARY KEY (game, revision)
) STRICT, WITHOUT ROWID;

CREATE TABLE positions (
    game     INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    snapshot BLOB NOT NULL,
    PRIMARY KEY (game, revision)
) STRICT;

CREATE TABLE admin_deeds (
    game     INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    user     INTEGER NOT NULL,
    name     TEXT NOT NULL,
    at       INTEGER NOT NULL,
    what     TEXT NOT NULL,
    PRIMARY KEY (game, revision)
) STRICT, WITHOUT ROWID;

-- A game has rows here for as long as its channel is owed anything.
CREATE TABLE outbox (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    game   INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    at     INTEGER NOT NULL,
    notice TEXT NOT NULL
) STRICT;
CREATE INDEX outbox_by_game ON outbox (game, id);

-- Delivery's picture of a game's channel, which has taken in the outbox up to the row `taken`.
CREATE TABLE walls (
    game  INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    taken INTEGER NOT NULL,
    wall  TEXT NOT NULL
) STRICT;

-- Edits of earlier messages, made at best effort.
CREATE TABLE touch_ups (
    game    INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    message INTEGER NOT NULL,
    edit    TEXT NOT NULL,
    PRIMARY KEY (game, message)
) STRICT, WITHOUT ROWID;

-- What a button stands for, where that is too long for its id; and, by key alone, that one was offered or used.
CREATE TABLE drafts (
    key   TEXT PRIMARY KEY,
    draft TEXT NOT NULL,
    at    INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- What a person has chosen or seen, across all of their games.
CREATE TABLE profiles (
    user    INTEGER PRIMARY KEY,
    profile TEXT NOT NULL
) STRICT;

-- When the bot last knew itself to be running, and when it was not.
CREATE TABLE heartbeat (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    at INTEGER NOT NULL
) STRICT;
CREATE TABLE outages (
    ended INTEGER PRIMARY KEY,
    began INTEGER NOT NULL
) STRICT;

-- Public results. A row has no user, game or time, so nothing leads from it to an account.
CREATE TABLE leaderboards (
    id      INTEGER PRIMARY KEY,
    title   TEXT NOT NULL,
    board   TEXT NOT NULL,
    name    TEXT NOT NULL,
    points  INTEGER NOT NULL,
    figures TEXT NOT NULL
) STRICT;
CREATE INDEX leaderboards_by_points ON leaderboards (title, board, points DESC);
