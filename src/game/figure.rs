//! The numbers that say how a game stands, such as each seat's cash, and how they have changed.

use std::fmt::Display;

use super::{Score, Seat};

/// One number of a position. Its owner and its name tell it from the others.
#[derive(Clone, Debug)]
pub struct Figure {
    /// It belongs either to a seat or to a piece.
    pub seat: Option<Seat>,
    pub piece: Option<Piece>,
    /// "cash", "price".
    pub name: &'static str,
    pub value: Score,
    /// A value with its unit: "$120".
    pub show: fn(Score) -> String,
    /// Whether its seat would always like more of it.
    pub is_an_asset: bool,
}

/// Something in a game that has figures of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// "corporation".
    pub kind: &'static str,
    /// "DA".
    pub name: String,
}

impl Figure {
    pub fn of(seat: Seat, name: &'static str, value: impl Into<Score>, show: fn(Score) -> String) -> Self {
        Self { seat: Some(seat), piece: None, name, value: value.into(), show, is_an_asset: true }
    }

    /// A number of things that a seat has.
    pub fn count(seat: Seat, name: &'static str, count: impl TryInto<Score>) -> Self {
        Self::of(seat, name, count.try_into().unwrap_or(Score::MAX), |count| count.to_string())
    }

    /// The piece is given by its kind and its name.
    pub fn of_piece(
        (kind, piece): (&'static str, &dyn Display),
        name: &'static str,
        value: impl Into<Score>,
        show: fn(Score) -> String,
    ) -> Self {
        let piece = Piece { kind, name: piece.to_string() };
        Self { seat: None, piece: Some(piece), name, value: value.into(), show, is_an_asset: false }
    }

    /// For a figure such as a debt, of which more is not better.
    pub fn no_asset(self) -> Self {
        Self { is_an_asset: false, ..self }
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.seat == other.seat && self.piece == other.piece && self.name == other.name
    }

    /// What it has in common with the same figure of other owners: "cash", "corporation price".
    pub fn topic(&self) -> String {
        self.piece.as_ref().map_or(self.name.to_owned(), |piece| format!("{} {}", piece.kind, self.name))
    }

    pub fn shown(&self) -> String {
        (self.show)(self.value)
    }

    /// "cash −$300" or "DA price +$4", or `None` if it had this value before.
    pub fn change_from(&self, before: Score) -> Option<String> {
        let sign = if self.value > before { '+' } else { '−' };
        let piece = self.piece.as_ref().map(|piece| format!("{} ", piece.name)).unwrap_or_default();
        let difference = (self.show)((self.value - before).abs());
        (self.value != before).then(|| format!("{piece}{} {sign}{difference}", self.name))
    }
}
