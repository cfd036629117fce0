-- What /tables needs of a game without loading it.
-- `waits_since` is when the longest present wait began. `has_room` says whether anyone could sit down.
ALTER TABLE games ADD COLUMN waits_since INTEGER;
ALTER TABLE games ADD COLUMN has_room INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN is_listed INTEGER NOT NULL DEFAULT 0;
UPDATE games SET has_room = 1 WHERE status = 'lobby'
    OR status = 'running' AND EXISTS (SELECT 1 FROM seats WHERE game = id AND user IS NULL AND NOT is_computer);
UPDATE games
SET waits_since = (SELECT 1000 * min(unixepoch(value ->> '$.wait.since')) FROM json_each(state, '$.seats') WHERE type = 'object')
WHERE status = 'running' AND iif(json_valid(state), NOT coalesce(state ->> 'is_paused', 0), 0);

CREATE INDEX guests_invited ON guests (user) WHERE until IS NULL;

-- How often a person has answered within each band of time, been reminded or run out of time. People are named here too.
-- `what` is a band from 0, -1 for a reminder, or -2 for a time-out.
CREATE TABLE pace (
    user   INTEGER NOT NULL,
    server INTEGER NOT NULL,
    title  TEXT NOT NULL,
    what   INTEGER NOT NULL,
    times  INTEGER NOT NULL,
    PRIMARY KEY (user, server, title, what)
) STRICT, WITHOUT ROWID;

-- Games whose steps up to `revision` were stored before pace was counted, until they have been counted.
CREATE TABLE unpaced (
    game     INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    revision INTEGER NOT NULL
) STRICT;
INSERT INTO unpaced SELECT id, revision FROM games WHERE status IN ('running', 'over') AND server != 0;

-- Ids are never used twice, because old buttons carry them. `state` names members by their place, and no people.
-- `is_open` holds while it takes members or runs, and `has_jobs` while it needs anything posted, opened or started.
CREATE TABLE leagues (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server     INTEGER NOT NULL,
    channel    INTEGER NOT NULL,
    title      TEXT NOT NULL,
    state      TEXT NOT NULL,
    is_open    INTEGER NOT NULL,
    has_jobs   INTEGER NOT NULL,
    changed_at INTEGER NOT NULL
) STRICT;
CREATE INDEX leagues_by_place ON leagues (server, channel);

-- People are named here too. Someone who was forgotten has no user.
CREATE TABLE league_members (
    league          INTEGER NOT NULL REFERENCES leagues (id) ON DELETE CASCADE,
    place           INTEGER NOT NULL,
    user            INTEGER,
    name            TEXT NOT NULL,
    has_dropped_out INTEGER NOT NULL,
    PRIMARY KEY (league, place)
) STRICT, WITHOUT ROWID;
CREATE INDEX league_members_by_user ON league_members (user);

-- `league_table` is the game's place among all of its league's tables, from 0.
ALTER TABLE games ADD COLUMN league INTEGER;
ALTER TABLE games ADD COLUMN league_table INTEGER;
CREATE UNIQUE INDEX one_game_a_league_table ON games (league, league_table) WHERE league IS NOT NULL;
