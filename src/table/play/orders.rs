//! Each seat's standing orders, and the news of those that were dropped.
//!
//! Only its owner sees an order. No change here advances the revision, since buttons would give that away.

use serde::{Deserialize, Serialize};

use super::plans::{Verdict, consult};
use crate::game::{Match, Obeying, Order, Seat, Seats, Text};
use crate::table::stored::BySeat;
use crate::table::wording::play::{self as says, Cause};
use crate::table::{Act, Maker, Refusal, Revision, Step};

/// Far more than any order has parts to drop. It stops a title's mistake from holding a game's lock for ever.
const MOST_DROPS: usize = 5000;
const MOST_NEWS: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct StandingOrders(Vec<SeatOrders>);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SeatOrders {
    orders: Vec<Order>,
    /// The revision at which their owner last changed them.
    touched_at: Revision,
    /// Why orders were dropped, and when, until their owner has been told.
    #[serde(rename = "tidings")]
    news: Vec<(Revision, Text)>,
}

impl SeatOrders {
    fn tell(&mut self, revision: Revision, why: Text) {
        self.news.push((revision, why));
        self.news.drain(..self.news.len().saturating_sub(MOST_NEWS));
    }

    /// Consults the plan, if there is one, and keeps what is left of it.
    fn consult_plan(&mut self, seat: Seat, game: &dyn Match) -> Verdict {
        let Some(mut plan) = self.orders.iter().find_map(Order::plan) else { return Verdict::Waits };
        let verdict = consult(&mut plan, game, seat);
        self.orders.retain(|order| !order.is_plan());
        self.orders.extend((!plan.0.is_empty()).then(|| Order::of_plan(&plan)));
        verdict
    }

    fn drop_plan(&mut self, revision: Revision, why: Text) {
        self.orders.retain(|order| !order.is_plan());
        self.tell(revision, why);
    }

    /// The move that one of the title's own orders makes now, if any does.
    fn obey(&mut self, seat: Seat, game: &dyn Match, revision: Revision) -> Option<(String, Maker)> {
        for place in 0..self.orders.len() {
            for _ in 0..MOST_DROPS {
                match game.obey(seat, &mut self.orders[place]) {
                    Obeying::Waits => break,
                    Obeying::Plays(notation) => return Some((notation, Maker::Order)),
                    Obeying::PlaysRevealing(notation) => return Some((notation, Maker::SecretOrder)),
                    Obeying::Drops(why) => self.tell(revision, why),
                }
            }
        }
        None
    }
}

impl BySeat for StandingOrders {
    type Part = SeatOrders;

    fn parts(&mut self) -> &mut Vec<SeatOrders> {
        &mut self.0
    }
}

impl StandingOrders {
    pub(in crate::table) fn of(&self, seat: Seat) -> &[Order] {
        &self.0[seat.index()].orders
    }

    /// In seat order.
    pub(super) fn all(&self) -> Vec<Vec<Order>> {
        self.0.iter().map(|seat| seat.orders.clone()).collect()
    }

    /// Adds an order, in place of those that the title says it replaces.
    pub(super) fn give(&mut self, seat: Seat, order: Order, game: &dyn Match, revision: Revision) {
        let own = &mut self.0[seat.index()];
        own.orders.retain(|old| !game.replaces(&order, old));
        own.orders.push(order);
        own.touched_at = revision;
    }

    pub(super) fn withdraw(&mut self, seat: Seat, fingerprint: &str, revision: Revision) -> Result<(), Refusal> {
        let own = &mut self.0[seat.index()];
        let place = own.orders.iter().position(|order| order.fingerprint() == fingerprint).ok_or(Refusal::OrderGone)?;
        own.orders.remove(place);
        own.touched_at = revision;
        Ok(())
    }

    /// Keeps the orders as a move has left them, and why it dropped any.
    pub(super) fn update(&mut self, orders: Vec<Vec<Order>>, dropped: Vec<(Seat, Text)>, revision: Revision) {
        for (own, orders) in self.0.iter_mut().zip(orders) {
            own.orders = orders;
        }
        for (seat, why) in dropped {
            self.0[seat.index()].tell(revision, why);
        }
    }

    /// In place of any plan that the seat had.
    pub(super) fn set_plan(&mut self, seat: Seat, plan: Option<Order>, revision: Revision) {
        let own = &mut self.0[seat.index()];
        own.orders.retain(|order| !order.is_plan());
        own.orders.extend(plan);
        own.touched_at = revision;
    }

    /// The move that the seat's plan makes now, or else one of its other orders, if any does.
    pub(super) fn next_move(&mut self, seat: Seat, game: &dyn Match, revision: Revision) -> Option<(String, Maker)> {
        let own = &mut self.0[seat.index()];
        match own.consult_plan(seat, game) {
            Verdict::Plays(notation) => Some((notation, Maker::Plan)),
            Verdict::Waits => own.obey(seat, game, revision),
            Verdict::Fails(why) => {
                own.drop_plan(revision, why);
                own.obey(seat, game, revision)
            }
            Verdict::OtherDecision(why) => {
                let answer = own.obey(seat, game, revision);
                if answer.is_none() {
                    own.drop_plan(revision, why);
                }
                answer
            }
        }
    }

    pub(super) fn cancel(&mut self, seats: Seats, cause: Cause, game: &dyn Match, revision: Revision) {
        for seat in seats.iter() {
            let own = &mut self.0[seat.index()];
            for order in std::mem::take(&mut own.orders).iter().filter_map(|order| game.describe(order)) {
                own.tell(revision, says::order_cancelled(cause, &order));
            }
        }
    }

    /// For seats that pass to someone else, who must learn nothing of them.
    pub(in crate::table) fn clear(&mut self, seats: Seats) {
        for seat in seats.iter() {
            self.0[seat.index()] = SeatOrders::default();
        }
    }

    /// Puts these seats' orders back as they were before a move, unless their owners have changed them since.
    pub(in crate::table) fn restore(&mut self, seats: Seats, step: &Step) {
        let Act::Move { orders_before, .. } = &step.act else { return };
        for seat in seats.iter() {
            let own = &mut self.0[seat.index()];
            if own.touched_at < step.revision {
                own.orders = orders_before.get(seat.index()).cloned().unwrap_or_default();
                own.news.retain(|&(revision, _)| revision < step.revision);
            }
        }
    }

    /// Whether an order of these seats was dropped, and their holder has not been told.
    pub fn has_news(&self, seats: Seats) -> bool {
        seats.iter().filter_map(|seat| self.0.get(seat.index())).any(|own| !own.news.is_empty())
    }

    pub(super) fn take_news(&mut self, seats: Seats) -> Vec<Text> {
        let news = seats.iter().flat_map(|seat| std::mem::take(&mut self.0[seat.index()].news));
        news.map(|(_, why)| why).collect()
    }
}
