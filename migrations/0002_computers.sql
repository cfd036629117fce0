-- `easy` or `strong`. A computer without a level is one that its title's rules define.
ALTER TABLE seats ADD COLUMN level TEXT;

-- Whether a computer has a move to think about.
ALTER TABLE games ADD COLUMN is_thinking INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_thinking ON games (id) WHERE is_thinking;
