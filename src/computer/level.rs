//! How well a computer plays.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::game::{Text, Words};

/// A level that people play against. Its JSON is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// The title's judgement, one move deep, with a little noise.
    Easy,
    /// Search on top of that judgement.
    Medium,
    /// Search on top of a trained network. Without one it plays as `Medium` does.
    #[default]
    Strong,
}

/// How a seat plays in a simulation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// Picks uniformly among the legal entries, and then within a range.
    Random,
    Level(Level),
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Strong];

    pub const fn word(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Strong => "strong",
        }
    }
}

impl Skill {
    const ALL: [Self; 4] =
        [Self::Random, Self::Level(Level::Easy), Self::Level(Level::Medium), Self::Level(Level::Strong)];

    pub const fn word(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Level(level) => level.word(),
        }
    }
}

fn read<L: Copy>(typed: &str, all: &[L], word: fn(L) -> &'static str) -> Result<L, Text> {
    let one_word = typed.split_whitespace().collect::<Vec<_>>().join("-");
    Words::new(&one_word).one_of("level", all.iter().map(|&level| word(level))).map(|place| all[place])
}

impl FromStr for Level {
    type Err = Text;

    fn from_str(typed: &str) -> Result<Self, Text> {
        read(typed, &Self::ALL, Self::word)
    }
}

impl FromStr for Skill {
    type Err = Text;

    fn from_str(typed: &str) -> Result<Self, Text> {
        read(typed, &Self::ALL, Self::word)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}
