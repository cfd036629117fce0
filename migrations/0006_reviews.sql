-- The review of a finished game. It names seats, and no people.
-- `head` is the step at which the game stood. After an undo the review no longer counts.
CREATE TABLE reviews (
    game   INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    head   INTEGER NOT NULL,
    review TEXT NOT NULL
) STRICT;
