//! What a title adds so that its games can move while a player is away: standing orders, and a move for a time-out.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{
    Amount, Amounts, Button, Path, Pattern, Plan, Preview, Route, Rules, Seat, Seats, Tap, Text, Title, path_of,
};

/// Begins the first [`Tap::key`] of every order, so that an order cannot be mistaken for a move.
pub const ORDER_MARK: char = '+';

/// One order that a seat could give now.
///
/// Its notation is its path, with the limit after it if it has one. A button may be pressed long after it was made,
/// so the keys hold all that the order depends on: `+max MHE`, not `+max`.
#[derive(Clone, Debug, PartialEq)]
pub struct Orderable<O> {
    /// They appear in the seat's panels, beside the taps of its [`Route`]s.
    pub taps: Vec<Tap>,
    pub order: O,
    /// For an order with a limit: the least and the greatest that make sense, and how to ask for it.
    pub limits: Option<(Amount, Amount, Amounts)>,
    /// The text of its button.
    pub label: Text,
    pub preview: Preview,
    /// The panel to show after it is given. The empty path is the prompt.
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
    /// The decision that it is for has not come yet.
    Waits,
    Plays(M),
    /// It plays a move that gives away a secret of its owner's, as an automatic bid shows how high they will go.
    PlaysRevealing(M),
    /// Its answer to this decision no longer fits, and has been taken out of it. The text tells the owner why.
    Drops(Text),
}

/// A move that has just been made, by a player or by an order.
pub struct Happened<'a, T: Title> {
    pub before: &'a T::Position,
    pub seat: Seat,
    pub chosen: T::Move,
    pub events: &'a [T::Event],
    pub after: &'a T::Position,
}

/// What becomes of an order after a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    pub ends: bool,
    /// Why it, or a part of it, was dropped. An order that is simply used up ends without a message.
    pub why: Option<Text>,
}

/// A title's standing orders, such as "bid for me up to $25". The defaults offer none.
///
/// Only its owner knows of an order, so it may act only on what that seat can see. An order that no longer fits is
/// dropped, never adapted. Orders alone must never keep a game going in a loop.
pub trait Orders: Rules {
    /// `()` for a title without orders. Its JSON is stored, so later releases must still read it.
    type Order: Clone + Debug + PartialEq + Serialize + DeserializeOwned;

    /// What a time-out plays for a seat that is waited for: the legal move that commits it to the least.
    /// By default it is the first that is listed.
    fn harmless(&self, position: &Self::Position, seat: Seat) -> Self::Move {
        self.legal_entries(position, seat).first().expect("a seat that is waited for has a move").first
    }

    /// The orders that the seat could give now, whether or not it is waited for. `held` are those that it has given.
    fn orderable(&self, _position: &Self::Position, _seat: Seat, _held: &[Self::Order]) -> Vec<Orderable<Self::Order>> {
        Vec::new()
    }

    /// Completes an order that has [`Orderable::limits`] with the amount that was typed, or says why not.
    /// The preview's details are told to the owner once it is given.
    fn limited(
        &self,
        _position: &Self::Position,
        _seat: Seat,
        _choice: Orderable<Self::Order>,
        _limit: Amount,
    ) -> Result<Orderable<Self::Order>, Text> {
        Err("That order takes no amount.".into())
    }

    /// Whether giving `new` cancels `old`. By default a seat holds one order at a time.
    fn replaces(_new: &Self::Order, _old: &Self::Order) -> bool {
        true
    }

    /// The order in one line, for its owner.
    fn describe(&self, _order: &Self::Order) -> Text {
        Text::default()
    }

    /// The orders' buttons on the public prompt, for any seat to press. They must not depend on what anyone holds.
    fn order_buttons(&self, _position: &Self::Position) -> Vec<Button> {
        Vec::new()
    }

    /// What the order does now that its seat is waited for. After [`Obeying::Drops`] it is called again, so that
    /// answer must take something out of the order.
    fn obey(&self, _position: &Self::Position, _seat: Seat, _order: &mut Self::Order) -> Obeying<Self::Move> {
        Obeying::Waits
    }

    /// Updates an order of `owner` after any seat's move.
    fn review(&self, _owner: Seat, _order: &mut Self::Order, _happened: &Happened<'_, Self>) -> Review {
        Review::default()
    }

    /// The seats that will soon have a decision because of this move, and could leave an order for it now. When an
    /// auction opens, these are the later bidders.
    fn early_call(&self, _happened: &Happened<'_, Self>) -> Seats {
        Seats::NONE
    }
}

/// The only key of the JSON of an order that is a [`Plan`].
const PLAN_KEY: &str = "sandbox_plan";

/// An order of any title, or a plan, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Order(serde_json::Value);

impl Order {
    /// A short name for the order in a button's id. It gives nothing of the order away.
    pub fn fingerprint(&self) -> String {
        hex::encode(&Sha256::digest(self.0.to_string())[..4])
    }

    pub(super) fn of<T: Orders>(order: &T::Order) -> Self {
        Self(serde_json::to_value(order).expect("an order is plain data"))
    }

    pub fn of_plan(plan: &Plan) -> Self {
        Self(serde_json::json!({ PLAN_KEY: plan }))
    }

    pub fn is_plan(&self) -> bool {
        self.0.get(PLAN_KEY).is_some()
    }

    pub fn plan(&self) -> Option<Plan> {
        Plan::deserialize(self.0.get(PLAN_KEY)?).ok()
    }

    /// `None` for a plan, and for an order that this release cannot read, which then counts as cancelled.
    pub(super) fn typed<T: Orders>(&self) -> Option<T::Order> {
        T::Order::deserialize(&self.0).ok().filter(|_| !self.is_plan())
    }
}
