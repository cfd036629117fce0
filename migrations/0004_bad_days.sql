-- Stock Exchange's rating was (base + bonus) * efficiency / 100 - penalty, and is now
-- (base + bonus) * (100 + efficiency) / 100 - penalty, which is more by exactly base + bonus.
-- Both are read from figures such as "£460,000 · efficiency 50% · RI 1 · 12 rounds · 2 human opponents".
-- CAST reads the number that a text starts with, and 0 for a negative wealth, which starts with "−".
UPDATE leaderboards
SET points = points
    + CAST(replace(replace(figures, '£', ''), ',', '') AS INTEGER) / 1000
    + 500 * CAST(ltrim(substr(figures, instr(figures, ' round')), ' rounds·') AS INTEGER)
WHERE title = 'stock-exchange';

-- Finds where the present game began without reading its moves.
CREATE INDEX starts ON steps (game, revision) WHERE kind = 'start';

-- An archive is read whole, so only a short game may have one. Those of earlier releases may be of any length.
ALTER TABLE archives ADD COLUMN is_short INTEGER NOT NULL DEFAULT 0;

-- Lets someone whom a server has given /admin press one Confirm. The key is a digest of the person and the button.
CREATE TABLE grants (
    key        TEXT PRIMARY KEY,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- What Discord last refused of a game's messages, until the next person who uses the game has been told.
CREATE TABLE warnings (
    game    INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    warning TEXT NOT NULL
) STRICT;

-- `mark` is also in the lock file beside the database. Where the two differ, the database was put back from a copy.
-- `daily_backups` holds unless the settings say otherwise. A bot that has run before made none unasked, and its
-- operator may keep copies of their own in the folder from which old ones would be deleted.
CREATE TABLE installation (
    id            INTEGER PRIMARY KEY CHECK (id = 1),
    mark          TEXT NOT NULL,
    daily_backups INTEGER NOT NULL
) STRICT;
INSERT INTO installation VALUES (1, '', iif(EXISTS (SELECT 1 FROM heartbeat), 0, 7));
