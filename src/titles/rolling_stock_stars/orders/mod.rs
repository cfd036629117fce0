//! The standing orders: which there are, and when each can be given.

mod bidding;
mod harmless;
mod passing;
mod plan;
mod projection;
mod wizard;

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use self::bidding::Proxy;
use self::passing::{AutoPass, NoDeals};
use self::plan::Plan;
#[cfg(test)]
pub use self::plan::Step;
use self::projection::Projection;
use super::RollingStockStars;
use super::rules::Phase;
use super::rules::moves::Move;
use super::rules::position::Position;
use crate::game::{Amount, Button, Obeying, Orderable, Orders, Path, Preview, Review, Seat, Seats, Tap, Text, Tone};

type Happened<'a> = crate::game::Happened<'a, RollingStockStars>;

/// A standing order. A seat holds at most one of each kind.
/// Each order records its turn or its auction, so that it cannot apply to a different one after an undo.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    AutoPass(AutoPass),
    Proxy(Proxy),
    NoDeals(NoDeals),
    Plan(Plan),
}

impl Order {
    fn plan(&self) -> Option<&Plan> {
        if let Self::Plan(plan) = self { Some(plan) } else { None }
    }

    /// Offers the order as a choice that takes a single tap.
    fn at_one_tap(self, key: Path, label: &str, summary: Text) -> Orderable<Self> {
        Orderable {
            taps: vec![Tap { key, label: label.into(), ..Tap::default() }],
            order: self,
            limits: None,
            label: label.into(),
            preview: Preview { summary, ..Preview::default() },
            then: Path::new(),
        }
    }
}

/// Whether this turn's Acquisition is over. A plan answers the decisions of the phases that follow it.
fn is_past_dealing(position: &Position) -> bool {
    matches!(position.phase, Phase::Closing(_) | Phase::Dividends(_) | Phase::Issue(_) | Phase::Ipo(_))
}

impl Orders for RollingStockStars {
    type Order = Order;

    fn harmless(&self, position: &Position, seat: Seat) -> Move {
        harmless::choose(&self.parts, position, seat)
    }

    fn orderable(&self, position: &Position, seat: Seat, held: &[Order]) -> Vec<Orderable<Order>> {
        let mut choices = Proxy::orderable(&self.parts, position, seat);
        choices.extend(AutoPass::both(position.books.turn).into_iter().filter_map(|order| order.orderable(position)));
        choices.extend(wizard::next_steps(&self.parts, position, seat, held.iter().find_map(Order::plan)));
        choices.extend(NoDeals::orderable(position));
        choices.retain(|choice| choice.limits.is_some() || !held.contains(&choice.order));
        choices
    }

    fn limited(
        &self,
        position: &Position,
        seat: Seat,
        choice: Orderable<Order>,
        limit: Amount,
    ) -> Result<Orderable<Order>, Text> {
        Proxy::limited(&self.parts, position, seat, choice, limit.into())
    }

    fn replaces(new: &Order, old: &Order) -> bool {
        let bids_after_all =
            matches!((new, old), (Order::Proxy(_), Order::AutoPass(AutoPass { leaves_auctions: true, .. })));
        discriminant(new) == discriminant(old) || bids_after_all
    }

    fn describe(&self, order: &Order) -> Text {
        match order {
            Order::AutoPass(order) => order.describe(),
            Order::Proxy(order) => order.describe(&self.parts),
            Order::NoDeals(order) => order.describe(),
            Order::Plan(order) => order.describe(&self.parts),
        }
    }

    fn order_buttons(&self, position: &Position) -> Vec<Button> {
        let turn = position.books.turn;
        let plan = Button::open("Plan my turn…", Tone::Plain, wizard::path(turn));
        match (&position.phase, position.phase.auction()) {
            (_, Some(auction)) => Proxy::buttons(&self.parts, auction.company),
            (Phase::Investment(_), _) => AutoPass::both(turn).map(AutoPass::button).into(),
            (Phase::Acquisition(_), _) => vec![plan, NoDeals { turn }.button()],
            (Phase::Over, _) => Vec::new(),
            _ => vec![plan],
        }
    }

    fn obey(&self, position: &Position, seat: Seat, order: &mut Order) -> Obeying<Move> {
        match order {
            Order::AutoPass(order) => order.obey(position),
            Order::Proxy(order) => order.obey(position, seat),
            Order::NoDeals(order) => order.obey(&self.parts, position, seat),
            Order::Plan(order) => order.obey(&self.parts, position, seat),
        }
    }

    fn review(&self, owner: Seat, order: &mut Order, happened: &Happened<'_>) -> Review {
        match order {
            Order::AutoPass(order) => order.review(&self.parts, owner, happened),
            Order::Proxy(order) => order.review(owner, happened),
            Order::NoDeals(order) => order.review(happened),
            Order::Plan(order) => order.review(&self.parts, owner, happened),
        }
    }

    fn early_call(&self, happened: &Happened<'_>) -> Seats {
        let Happened { before, after, seat, chosen, .. } = *happened;
        if let (Move::Auction(..), Some(auction)) = (chosen, after.phase.auction()) {
            return auction.bidders - Seats::only(seat);
        }
        let turn = after.books.turn;
        if !is_past_dealing(after) || (is_past_dealing(before) && before.books.turn == turn) {
            return Seats::NONE;
        }
        let has_decision = |&seat: &Seat| Projection::of(&self.parts, after, seat, Plan::empty(turn)).is_some();
        after.books.seats().iter().filter(has_decision).collect()
    }
}
