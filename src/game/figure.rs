//! The numbers that say how a game stands, such as each seat's cash, and how they have changed.

use super::{Score, Seat};

/// One number of a position. Its seat and its name tell it from the others.
#[derive(Clone, Debug)]
pub struct Figure {
    /// `None` for one that belongs to no seat, such as a share price.
    pub seat: Option<Seat>,
    /// "cash", "DA price".
    pub name: String,
    pub value: Score,
    /// A value with its unit: "$120".
    pub show: fn(Score) -> String,
}

impl Figure {
    pub fn of(seat: Seat, name: &str, value: impl Into<Score>, show: fn(Score) -> String) -> Self {
        Self { seat: Some(seat), name: name.to_owned(), value: value.into(), show }
    }

    /// A number of things that a seat has.
    pub fn count(seat: Seat, name: &str, count: impl TryInto<Score>) -> Self {
        Self::of(seat, name, count.try_into().unwrap_or(Score::MAX), |count| count.to_string())
    }

    /// One that belongs to no seat.
    pub fn common(name: String, value: impl Into<Score>, show: fn(Score) -> String) -> Self {
        Self { seat: None, name, value: value.into(), show }
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.seat == other.seat && self.name == other.name
    }

    pub fn shown(&self) -> String {
        (self.show)(self.value)
    }

    /// "cash −$300", or `None` if it had this value before.
    pub fn change_from(&self, before: Score) -> Option<String> {
        let sign = if self.value > before { '+' } else { '−' };
        (self.value != before).then(|| format!("{} {sign}{}", self.name, (self.show)((self.value - before).abs())))
    }
}
