//! Standing orders: giving, listing and cancelling them, and playing their moves. Nothing here is shown to anyone but
//! an order's owner, and none of it advances the revision, which buttons would give away.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::desk::{Desk, branches};
use super::{Act, Answer, Change, Choice, Gesture, Maker, Panel, Refusal, Revision, Step, Table, UserId};
use crate::game::{Obeying, Order, Orderable, Path, Seat, Seats, Strong, Text, Tone, read_amount, text};

/// The path of the panel that lists a seat's orders.
pub const ORDERS_PATH: &str = "+";
/// Far more than any duel of maximums takes. It stops a title's mistake from holding a game's lock for ever.
const MOST_IN_A_ROW: usize = 5000;
const MOST_TIDINGS: usize = 5;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Tray {
    pub orders: Vec<Order>,
    /// The revision at which its owner last changed it.
    touched_at: Revision,
    /// Why orders were dropped, and when, until the owner has been told.
    tidings: Vec<(Revision, Text)>,
}

impl Tray {
    fn tell(&mut self, revision: Revision, why: Text) {
        self.tidings.push((revision, why));
        self.tidings.drain(..self.tidings.len().saturating_sub(MOST_TIDINGS));
    }
}

impl Desk<'_> {
    /// The order that this notation stands for.
    pub fn order(&self, notation: &str) -> Result<Orderable<Order>, Refusal> {
        let at = |path: &str| self.orderable.iter().find(|choice| choice.path() == path).cloned();
        let with_limit = notation.rsplit_once(' ').and_then(|(path, limit)| Some((at(path)?, limit)));
        match (at(notation), with_limit) {
            (Some(choice), _) if choice.limits.is_none() => Ok(choice),
            (_, Some((choice, limit))) if choice.limits.is_some() => {
                Ok(self.game.limited(self.seat, choice, read_amount(limit)?)?)
            }
            _ => Err(Refusal::NoSuchOrder),
        }
    }

    pub fn held_orders(&self) -> impl Iterator<Item = (&Order, Text)> {
        self.held.iter().filter_map(|order| Some((order, self.game.describe(order)?)))
    }

    pub fn orders_panel(&self) -> Panel {
        let mut lines = vec![text!("{} Only you see them.", Strong("Standing orders."))];
        let mut choices = Vec::new();
        for (number, (order, described)) in (1..).zip(self.held_orders()) {
            lines.push(text!("({number}) {described}"));
            let gesture = Gesture::Withdraw(order.fingerprint());
            choices.push(Choice {
                label: text!("Cancel ({number})"),
                detail: Text::default(),
                tone: Tone::No,
                gesture,
            });
        }
        if choices.is_empty() {
            lines.push("You have none.".into());
        }
        let routes = self.routes.iter().filter(|route| route.is_order());
        choices.extend(branches(routes, 0).iter().map(|branch| self.branch_choice(branch, 0)));
        Panel::new(self.seat, lines, choices, Some(Path::new()))
    }
}

impl Table {
    fn tray(&mut self, seat: Seat) -> &mut Tray {
        &mut self.state.seats[seat.index()].tray
    }

    /// Each seat's orders.
    pub(super) fn orders(&self) -> Vec<Vec<Order>> {
        self.state.seats.iter().map(|seat| seat.tray.orders.clone()).collect()
    }

    /// Returns what to tell the owner, and the panel to go on with.
    pub(super) fn give_order(&mut self, seat: Seat, notation: &str) -> Result<(Vec<Text>, Path), Refusal> {
        let desk = self.desk(seat)?;
        let Orderable { order, preview, then, .. } = desk.order(notation)?;
        let mut orders: Vec<Order> = desk.held.iter().filter(|old| !desk.game.replaces(&order, old)).cloned().collect();
        let given = desk.game.describe(&order).map(|order| text!("{} {order}", Strong("Your order:")));
        let said = given.into_iter().chain(if then.is_empty() { preview.details } else { Vec::new() }).collect();
        orders.push(order);
        self.set_orders(seat, orders);
        Ok((said, then))
    }

    pub(super) fn withdraw_order(&mut self, seat: Seat, fingerprint: &str) -> Result<Answer, Refusal> {
        let mut orders = self.tray(seat).orders.clone();
        let place = orders.iter().position(|order| order.fingerprint() == fingerprint).ok_or(Refusal::OrderGone)?;
        orders.remove(place);
        self.set_orders(seat, orders);
        let said = vec!["The order is cancelled.".into()];
        Ok(Answer::Played { seat, said, entries: Vec::new(), then: ORDERS_PATH.into() })
    }

    fn set_orders(&mut self, seat: Seat, orders: Vec<Order>) {
        let touched_at = self.state.revision;
        let tray = self.tray(seat);
        (tray.orders, tray.touched_at) = (orders, touched_at);
        self.changes.push(Change::Private);
    }

    /// Keeps the orders as a move has left them.
    pub(super) fn keep_orders(&mut self, orders: Vec<Vec<Order>>, dropped: Vec<(Seat, Text)>) {
        for (seat, orders) in self.state.seats.iter_mut().zip(orders) {
            seat.tray.orders = orders;
        }
        let revision = self.state.revision;
        for (seat, why) in dropped {
            self.tray(seat).tell(revision, why);
        }
    }

    /// Plays what orders and computers call for, until the game waits only for people.
    pub(super) fn play_on(&mut self, now: Timestamp) -> Result<(), Refusal> {
        for _ in 0..MOST_IN_A_ROW {
            let next =
                self.waiting().iter().find_map(|seat| self.next_by_habit(seat).or_else(|| self.next_by_order(seat)));
            let Some((seat, notation, maker)) = next else {
                return Ok(());
            };
            // One seat's faulty order must not refuse the move of another that set it off.
            if self.play(seat, &notation, maker, now).is_err() {
                self.cancel_orders(Seats::only(seat), "its move was not legal");
            }
        }
        Err(text!("The moves that follow by themselves go round in a circle, so nothing was played.").into())
    }

    fn next_by_order(&mut self, seat: Seat) -> Option<(Seat, String, Maker)> {
        let (game, revision) = (self.game.as_deref()?, self.state.revision);
        let tray = &mut self.state.seats[seat.index()].tray;
        for place in 0..tray.orders.len() {
            for _ in 0..MOST_IN_A_ROW {
                match game.obey(seat, &mut tray.orders[place]) {
                    Obeying::Waits => break,
                    Obeying::Plays(notation) => return Some((seat, notation, Maker::Order)),
                    Obeying::PlaysRevealing(notation) => return Some((seat, notation, Maker::SecretOrder)),
                    Obeying::Drops(why) => tray.tell(revision, why),
                }
            }
        }
        None
    }

    /// `because` finishes the sentence "… was cancelled because".
    pub(super) fn cancel_orders(&mut self, seats: Seats, because: &str) {
        let (Some(game), revision) = (self.game.as_deref(), self.state.revision) else { return };
        for seat in seats.iter() {
            let Some(tray) = self.state.seats.get_mut(seat.index()).map(|seat| &mut seat.tray) else { continue };
            for order in std::mem::take(&mut tray.orders).iter().filter_map(|order| game.describe(order)) {
                tray.tell(revision, text!("This order was cancelled because {because}: {order}"));
            }
        }
    }

    /// Puts these seats' orders back as they were before a move, unless their owners have changed them since.
    pub(super) fn restore_orders(&mut self, seats: Seats, step: &Step) {
        let Act::Move { orders_before, .. } = &step.act else { return };
        for seat in seats.iter() {
            let tray = self.tray(seat);
            if tray.touched_at < step.revision {
                tray.orders = orders_before.get(seat.index()).cloned().unwrap_or_default();
                tray.tidings.retain(|&(revision, _)| revision < step.revision);
            }
        }
    }

    /// Those of these seats that have something to leave an order for. It does not depend on what they hold.
    pub fn could_order(&self, seats: Seats) -> Seats {
        let Ok(game) = self.in_play() else { return Seats::NONE };
        seats.iter().filter(|&seat| !game.orderable(seat, &[]).is_empty()).collect()
    }

    pub fn has_tidings(&self, user: UserId) -> bool {
        let tray = |seat: Seat| self.state.seats.get(seat.index()).map(|seat| &seat.tray);
        self.seats_of(user).iter().filter_map(tray).any(|tray| !tray.tidings.is_empty())
    }

    /// What has become of a person's orders since they were last told.
    pub fn take_tidings(&mut self, user: UserId) -> Vec<Text> {
        if !self.has_tidings(user) {
            return Vec::new();
        }
        self.changes.push(Change::Private);
        let tidings = self.seats_of(user).iter().flat_map(|seat| std::mem::take(&mut self.tray(seat).tidings));
        tidings.map(|(_, why)| why).collect()
    }
}
