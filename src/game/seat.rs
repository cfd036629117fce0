//! Places at the table. A title knows its players only by these.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::kit::{Id, Set};
use super::text::{SEAT_CLOSE, SEAT_OPEN};

/// A place at the table, numbered from 1.
///
/// It displays as a placeholder in a [`Text`](super::Text), where the holder's name goes when the text is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct Seat(u8);

impl Seat {
    /// The most seats that any title may have.
    pub const MOST: usize = 16;

    pub fn from_number(number: usize) -> Option<Self> {
        (1..=Self::MOST).contains(&number).then(|| Self::from_index(number - 1))
    }

    /// The seat at this place of a list in seat order.
    #[expect(clippy::cast_possible_truncation, reason = "the assertion bounds it")]
    pub const fn from_index(index: usize) -> Self {
        assert!(index < Self::MOST, "no title has that many seats");
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn number(self) -> usize {
        self.index() + 1
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{SEAT_OPEN}{}{SEAT_CLOSE}", self.number())
    }
}

impl From<Seat> for usize {
    fn from(seat: Seat) -> Self {
        seat.number()
    }
}

impl TryFrom<usize> for Seat {
    type Error = String;

    fn try_from(number: usize) -> Result<Self, String> {
        Self::from_number(number).ok_or_else(|| format!("there is no seat {number}"))
    }
}

impl Id for Seat {
    fn at(index: usize) -> Self {
        Self::from_index(index)
    }

    fn index(self) -> usize {
        self.0 as usize
    }
}

pub type Seats = Set<Seat, u16>;

impl Seats {
    /// Every seat of a table of this size.
    pub fn all(count: usize) -> Self {
        (0..count).map(Seat::from_index).collect()
    }
}

impl From<Seats> for Vec<Seat> {
    fn from(seats: Seats) -> Self {
        seats.iter().collect()
    }
}

/// Who something is shown to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// The channel, a spectator or an admin.
    Public,
    Seat(Seat),
}
