//! Places at the table. A title knows its players only by these.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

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

/// A set of seats, which iterates in ascending order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Seat>", into = "Vec<Seat>")]
pub struct Seats(u16);

impl Seats {
    pub const NONE: Self = Self(0);

    /// Every seat of a table of this size.
    pub fn all(count: usize) -> Self {
        (0..count).map(Seat::from_index).collect()
    }

    pub const fn only(seat: Seat) -> Self {
        Self(1 << seat.0)
    }

    pub const fn contains(self, seat: Seat) -> bool {
        self.0 & Self::only(seat).0 != 0
    }

    pub const fn insert(&mut self, seat: Seat) {
        self.0 |= Self::only(seat).0;
    }

    pub const fn remove(&mut self, seat: Seat) {
        self.0 &= !Self::only(seat).0;
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(self) -> Option<Seat> {
        (!self.is_empty()).then(|| Seat::from_index(self.0.trailing_zeros() as usize))
    }

    pub fn iter(mut self) -> impl Iterator<Item = Seat> {
        std::iter::from_fn(move || self.first().inspect(|&seat| self.remove(seat)))
    }
}

impl BitOr for Seats {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Seats {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Seats {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NONE, |set, seat| set | Self::only(seat))
    }
}

impl From<Vec<Seat>> for Seats {
    fn from(seats: Vec<Seat>) -> Self {
        seats.into_iter().collect()
    }
}

impl From<Seats> for Vec<Seat> {
    fn from(seats: Seats) -> Self {
        seats.iter().collect()
    }
}

/// Whose eyes something is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// The channel, a spectator or an admin.
    Public,
    Seat(Seat),
}
