//! The numbers that name a game, a league, a person, a channel and a moment.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UserId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct LeagueId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeagueTableId {
    pub league: LeagueId,
    /// Its place among all of the league's tables, from 0.
    pub table: usize,
}

/// A channel, thread or forum post. It holds one open game at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub server: u64,
    pub channel: u64,
}

/// Counts the changes to a table that others can see. Unlike a move's number, it never repeats.
pub type Revision = i64;

impl UserId {
    /// Stands for a computer, or a person who was forgotten, among those who once held a seat.
    pub const NOBODY: Self = Self(0);
}

impl Place {
    /// The server of the games that are played at a keyboard.
    pub const TERMINAL: u64 = 0;
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for LeagueId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
