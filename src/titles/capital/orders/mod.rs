//! The standing orders: which there are, and when each can be given.

mod bidding;
mod harmless;
mod routine;

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use self::bidding::{Auction, Proxy};
use self::routine::{AlwaysPay, NoFinance};
use super::Capital;
use super::rules::moves::Move;
use super::rules::position::{Phase, Position};
use crate::game::{
    Amount, Button, Happened, Obeying, Orderable, Orders, Path, Preview, Review, Seat, Seats, Tap, Text,
};

/// A seat holds at most one of each kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    AlwaysPay(AlwaysPay),
    NoFinance(NoFinance),
    Proxy(Proxy),
}

impl Order {
    fn proxy(&self) -> Option<&Proxy> {
        if let Self::Proxy(proxy) = self { Some(proxy) } else { None }
    }

    /// Offers the order as a choice that takes a single tap.
    fn at_one_tap(self, key: Path, label: &str, summary: &str, detail: &str) -> Orderable<Self> {
        Orderable {
            taps: vec![Tap { key, label: label.into(), ..Tap::default() }],
            order: self,
            limits: None,
            label: label.into(),
            preview: Preview { summary: summary.into(), details: vec![detail.into()], ..Preview::default() },
            then: Path::new(),
        }
    }
}

fn is_playing(position: &Position, seat: Seat) -> bool {
    position.phase != Phase::Over && position.solvent().contains(seat)
}

impl Orders for Capital {
    type Order = Order;

    fn harmless(&self, position: &Position, seat: Seat) -> Move {
        harmless::choose(&self.parts, position, seat)
    }

    fn orderable(&self, position: &Position, seat: Seat, held: &[Order]) -> Vec<Orderable<Order>> {
        if !is_playing(position, seat) {
            return Vec::new();
        }
        let mut choices = Proxy::orderable(&self.parts, position, seat, held.iter().find_map(Order::proxy));
        choices.push(AlwaysPay::orderable());
        choices.extend(NoFinance::orderable(position, seat));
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
        discriminant(new) == discriminant(old)
    }

    fn describe(&self, order: &Order) -> Text {
        match order {
            Order::AlwaysPay(_) => AlwaysPay::describe(),
            Order::NoFinance(order) => order.describe(),
            Order::Proxy(order) => order.describe(),
        }
    }

    /// "No finance" is offered in the action phase too, since a player with `AlwaysPay` never gets an upkeep prompt.
    fn order_buttons(&self, position: &Position) -> Vec<Button> {
        let no_finance = NoFinance { round: position.round }.button();
        match position.phase {
            Phase::Auction { .. } => Proxy::buttons(&self.parts, position),
            Phase::Upkeep => vec![AlwaysPay::button(), no_finance],
            Phase::Action { .. } | Phase::Finance => vec![no_finance],
            Phase::Setup | Phase::LaborWar { .. } | Phase::Strike { .. } | Phase::Over => Vec::new(),
        }
    }

    fn obey(&self, position: &Position, seat: Seat, order: &mut Order) -> Obeying<Move> {
        match order {
            Order::AlwaysPay(_) => AlwaysPay::obey(&self.parts, position, seat),
            Order::NoFinance(order) => order.obey(position, seat),
            Order::Proxy(order) => order.obey(position, seat),
        }
    }

    fn review(&self, owner: Seat, order: &mut Order, &Happened { after, .. }: &Happened<'_, Self>) -> Review {
        let has_work = match order {
            Order::AlwaysPay(_) => true,
            Order::NoFinance(order) => order.has_work(after, owner),
            Order::Proxy(order) => order.has_work(after),
        };
        Review { ends: !(has_work && is_playing(after, owner)), why: None }
    }

    fn early_call(&self, &Happened { before, after, .. }: &Happened<'_, Self>) -> Seats {
        let has_opened = Auction::of(after).is_some_and(|auction| Auction::of(before) != Some(auction));
        if has_opened { after.order.iter().copied().collect::<Seats>() - after.waiting() } else { Seats::NONE }
    }
}
