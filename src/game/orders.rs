//! What a title adds so that its games can move while a player is away: standing orders, and a move for a time-out.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Amount, Amounts, Button, Path, Pattern, Preview, Route, Seat, Seats, Tap, Text, Title, path_of};

/// Begins the first [`Tap::key`] of every order, which tells its path and its notation from those of moves.
pub const ORDER_MARK: char = '+';

/// One order that a seat could give now.
///
/// Its notation is its path, with the limit after it if it has one. A button may be pressed long after it was made,
/// so the keys hold all that the order depends on: `+max MHE`, not `+max`.
#[derive(Clone, Debug, PartialEq)]
pub struct Orderable<O> {
    /// As those of a [`Route`], with which they share the seat's panels.
    pub taps: Vec<Tap>,
    pub order: O,
    /// For an order with a limit: the least and the greatest that make sense, and how to ask for it.
    pub limits: Option<(Amount, Amount, Amounts)>,
    /// As a button says it.
    pub label: Text,
    pub preview: Preview,
    /// The panel to go on with once it is given. The empty path is the prompt.
    pub then: Path,
}

impl<O> Orderable<O> {
    pub fn path(&self) -> Path {
        path_of(&self.taps)
    }

    pub fn route(&self) -> Route {
        let amounts = self.limits.as_ref().map(|&(least, most, _)| least..=most);
        Route { taps: self.taps.clone(), pattern: Pattern { stem: self.path(), amounts } }
    }

    pub(super) fn map<P>(self, convert: impl FnOnce(O) -> P) -> Orderable<P> {
        let Self { taps, order, limits, label, preview, then } = self;
        Orderable { taps, order: convert(order), limits, label, preview, then }
    }
}

/// What an order does in a position where its seat is waited for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obeying<M> {
    /// Its place has not come.
    Waits,
    Plays(M),
    /// It plays a move that tells the others something which its owner had kept secret, as a maximum does.
    Betrays(M),
    /// Its place has come and it no longer fits, so the order has been changed to leave that out. Says why.
    Drops(Text),
}

/// A move that has just been made, by hand or by an order.
pub struct Happened<'a, T: Title> {
    pub before: &'a T::Position,
    pub seat: Seat,
    pub chosen: T::Move,
    pub events: &'a [T::Event],
    pub after: &'a T::Position,
}

/// What becomes of an order after a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fate {
    pub ends: bool,
    /// Why it, or a part of it, was dropped. An order that has run its course ends without a word.
    pub why: Option<Text>,
}

/// An order is secret to its owner, so all that it does must follow from what its seat may see. It is dropped when it
/// no longer fits, never bent, and orders alone must never keep a game going round.
pub trait Orders: Title {
    /// Its JSON is stored, so later releases must still read it.
    type Order: Clone + Debug + PartialEq + Serialize + DeserializeOwned;

    /// The legal move that commits a seat which is waited for to the least: what a time-out plays.
    fn harmless(&self, position: &Self::Position, seat: Seat) -> Self::Move;

    /// What the seat could order now, whether or not it is waited for, beside or in place of what it holds.
    fn orderable(&self, position: &Self::Position, seat: Seat, held: &[Self::Order]) -> Vec<Orderable<Self::Order>>;

    /// Completes an order that has [`Orderable::limits`] with any amount that was typed, or says why not.
    /// The preview's details are told to the owner once it is given.
    fn limited(
        &self,
        position: &Self::Position,
        seat: Seat,
        choice: Orderable<Self::Order>,
        limit: Amount,
    ) -> Result<Orderable<Self::Order>, Text>;

    /// Whether giving `new` takes `old` away.
    fn replaces(new: &Self::Order, old: &Self::Order) -> bool;

    /// The order in a line, for its owner.
    fn describe(&self, order: &Self::Order) -> Text;

    /// The orders' buttons on the public prompt, for any seat to press. They must not depend on what anyone holds.
    fn order_buttons(&self, position: &Self::Position) -> Vec<Button>;

    /// Asked again after [`Obeying::Drops`], so that must take something out of the order.
    fn obey(&self, position: &Self::Position, seat: Seat, order: &mut Self::Order) -> Obeying<Self::Move>;

    /// Brings the order of `owner` up to date with a move, its own included.
    fn review(&self, owner: Seat, order: &mut Self::Order, happened: &Happened<'_, Self>) -> Fate;

    /// The seats that this move has given a decision ahead, for which they could leave an order now.
    fn early_call(&self, happened: &Happened<'_, Self>) -> Seats;
}

/// An order of any title, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Order(serde_json::Value);

impl Order {
    /// Short enough for a button to name the order by, and telling nothing of it.
    pub fn fingerprint(&self) -> String {
        hex::encode(&Sha256::digest(self.0.to_string())[..4])
    }

    pub(super) fn of<T: Orders>(order: &T::Order) -> Self {
        Self(serde_json::to_value(order).expect("an order is plain data"))
    }

    /// `None` for one that this release cannot read, which is then as good as cancelled.
    pub(super) fn typed<T: Orders>(&self) -> Option<T::Order> {
        T::Order::deserialize(&self.0).ok()
    }
}
