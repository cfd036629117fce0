//! Counts how often a game has to wait for a person, with and without standing orders and plans.
//!
//! A wait begins when the game needs someone who is not at the screen. Those whom it needs at once share one wait.
//! With foresight, a player who leaves the screen leaves every order and plan that will turn out to make their recorded
//! moves, and no other. Nobody can do that, so the saving is an upper bound.

use std::collections::VecDeque;

use jiff::Timestamp;

use crate::game::site::GameFile;
use crate::game::{Amount, Match, Order, Record, Seat, Seats};
use crate::table::imagined::draft;
use crate::table::play::rehearsal;
use crate::table::seating::import;
use crate::table::{Actor, Person, Place, Status, Table, UserId};
use crate::titles::TITLES;

/// How many recorded moves ahead an order is tried out.
const LOOK_AHEAD: usize = 120;
/// The most orders that one player leaves at once.
const MOST_ORDERS: usize = 12;

type Recorded = (Seat, String);

/// What the players leave behind at each visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foresight {
    Nothing,
    Orders,
    OrdersAndPlans,
}

/// The number of waits in a record's game.
///
/// # Panics
///
/// If the record is refused.
pub fn waits(record: &str, foresight: Foresight) -> u32 {
    let mut replay = Replay::of(record);
    let mut waits = 0;
    let mut at_the_screen = None;
    // Those who were waited for when the present wait began, and whose decision is still the same.
    let mut called = Seats::NONE;
    while let Some(&(seat, _)) = replay.future.front() {
        let waiting = replay.table.waiting();
        if waiting.contains(seat) && at_the_screen != Some(seat) {
            if !called.contains(seat) {
                waits += 1;
                called = waiting;
            }
            at_the_screen = Some(seat);
            called.remove(seat);
        }
        called = called - replay.move_by_hand();
        called = called - replay.follow_orders(None).expect("no seat's orders are on trial").moved_on;
        let leaves = replay.future.front().is_some_and(|&(next, _)| next != seat);
        if at_the_screen == Some(seat) && leaves && foresight != Foresight::Nothing {
            replay.leave_orders(seat, foresight);
            called = called - replay.follow_orders(None).expect("no seat's orders are on trial").moved_on;
        }
    }
    waits
}

/// A table, and the recorded moves that it has yet to see.
struct Replay {
    table: Table,
    future: VecDeque<Recorded>,
}

/// What a run of moves by order has done.
#[derive(Default)]
struct Followed {
    moved_on: Seats,
    /// How many of them were those of the seat on trial.
    on_trial: usize,
}

/// The position after these moves. `None` if one is not legal.
fn after<'a>(start: &dyn Match, moves: impl IntoIterator<Item = &'a Recorded>) -> Option<Vec<u8>> {
    let mut game = start.copy();
    moves.into_iter().all(|(seat, notation)| game.play(*seat, notation).is_ok()).then(|| game.snapshot())
}

/// Puts off each move that was made out of turn until its seat's next move, where that changes nothing.
///
/// A computer acknowledges news at once. A person who is away does that when their turn comes, and only once.
fn as_people_would_play(start: &dyn Match, mut moves: Vec<Recorded>) -> Vec<Recorded> {
    let mut positions = vec![start.copy()];
    for (seat, notation) in &moves {
        let mut next = positions[positions.len() - 1].copy();
        next.play(*seat, notation).expect("a benchmark's moves are legal");
        positions.push(next);
    }
    for (place, before) in positions[..moves.len()].iter().enumerate().rev() {
        let seat = moves[place].0;
        let next_own = (place + 1..moves.len()).find(|&later| moves[later].0 == seat);
        let Some(next_own) = next_own.filter(|_| !before.waiting().contains(seat)) else { continue };
        let recorded = &moves[place..=next_own];
        let without = recorded[1..].to_vec();
        let mut put_off = recorded.to_vec();
        put_off[..next_own - place].rotate_left(1);
        if let Some(same) = [without, put_off].into_iter().find(|it| after(&**before, it) == after(&**before, recorded))
        {
            moves.splice(place..=next_own, same);
        }
    }
    moves
}

impl Replay {
    fn of(record: &str) -> Self {
        let mut record = Record::read(record.as_bytes(), TITLES).expect("a benchmark's record is well formed");
        let moves = std::mem::take(&mut record.moves);
        let components = record.listing.components;
        let editions = (record.listing.load)(components).expect("the files that are compiled in are sound");
        let nobody = Actor::new(Person::new(UserId::NOBODY, ""), false);
        let table = import::open(
            &GameFile { record, notes: Vec::new(), cut_short: None },
            components,
            editions,
            Place { server: 0, channel: 0 },
            &nobody,
            Timestamp::UNIX_EPOCH,
        );
        let mut table = table.expect("a benchmark's game starts");
        table.status = Status::Running;

        let start = table.started().expect("the game has begun");
        let mut game = start.copy();
        let spelt = moves.iter().map(|made| {
            (made.seat, game.play(made.seat, &made.notation).expect("a benchmark's moves are legal").notation)
        });
        Self { future: as_people_would_play(start, spelt.collect()).into(), table }
    }

    fn game(&self) -> &dyn Match {
        self.table.started().expect("the game has begun")
    }

    /// Makes the next recorded move. Its player first cancels their orders. Returns the seats that have moved on.
    fn move_by_hand(&mut self) -> Seats {
        let (seat, notation) = self.future.pop_front().expect("a move is left");
        if self.table.waiting().contains(seat) {
            rehearsal::clear_orders(&mut self.table, seat);
        }
        rehearsal::play(&mut self.table, seat, &notation).expect("the record's moves stay legal")
    }

    /// Lets orders move. One that departs from the record is cancelled or, if it is `on_trial`'s, gives `None`.
    fn follow_orders(&mut self, on_trial: Option<Seat>) -> Option<Followed> {
        let mut followed = Followed::default();
        while let Some((seat, notation)) = rehearsal::next_by_order(&mut self.table) {
            match self.place_in_future(seat, &notation) {
                Some(place) => {
                    self.future.remove(place);
                    followed.moved_on |= rehearsal::play(&mut self.table, seat, &notation).ok()?;
                    followed.on_trial += usize::from(on_trial == Some(seat));
                }
                None if on_trial == Some(seat) => return None,
                None => rehearsal::clear_orders(&mut self.table, seat),
            }
        }
        Some(followed)
    }

    /// Where the move stands in the record, if it is the seat's next, and making it now changes nothing.
    fn place_in_future(&self, seat: Seat, notation: &str) -> Option<usize> {
        let place = self.future.iter().position(|(mover, _)| *mover == seat)?;
        let earlier = || self.future.range(..place);
        let own = &self.future[place];
        let commutes =
            || after(self.game(), [own].into_iter().chain(earlier())) == after(self.game(), earlier().chain([own]));
        (own.1 == notation && (place == 0 || commutes())).then_some(place)
    }

    /// Gives the order that takes the seat furthest, again and again for as long as one takes it further.
    fn leave_orders(&mut self, seat: Seat, foresight: Foresight) {
        let mut reach = 0;
        for _ in 0..MOST_ORDERS {
            let tried = |order: Order| Some((self.reach_with(seat, order.clone())?, order));
            let best = self.candidates(seat, foresight).into_iter().filter_map(tried).max_by_key(|(reach, _)| *reach);
            let Some((further, order)) = best.filter(|(further, _)| *further > reach) else { return };
            reach = further;
            rehearsal::give_order(&mut self.table, seat, order);
        }
    }

    /// Each order that the seat could give, with each amount of its coming moves as a limit, and the plan of those moves.
    fn candidates(&self, seat: Seat, foresight: Foresight) -> Vec<Order> {
        let game = self.game();
        let coming = || self.future.iter().take(LOOK_AHEAD).map(|(mover, notation)| (*mover, notation.as_str()));
        let own = coming().filter(|&(mover, _)| mover == seat).take(MOST_ORDERS);
        let amounts: Vec<Amount> = own.filter_map(|(_, notation)| notation.rsplit(' ').next()?.parse().ok()).collect();

        let mut orders = Vec::new();
        for offer in game.orderable(seat, rehearsal::orders_of(&self.table, seat)) {
            let Some((least, ..)) = offer.limits else {
                orders.push(offer.order);
                continue;
            };
            let limited =
                amounts.iter().chain([&least]).filter_map(|&limit| game.limited(seat, offer.clone(), limit).ok());
            orders.extend(limited.map(|offer| offer.order));
        }
        if foresight == Foresight::OrdersAndPlans {
            orders.push(Order::of_plan(&draft(game, seat, coming()).plan));
        }
        orders
    }

    /// How many of the seat's moves its orders would make, with this one more, before it has to come back.
    /// `None` if they would make a move that is not the record's.
    fn reach_with(&self, seat: Seat, order: Order) -> Option<usize> {
        let mut trial =
            Self { table: self.table.clone(), future: self.future.iter().take(LOOK_AHEAD).cloned().collect() };
        rehearsal::give_order(&mut trial.table, seat, order);
        let mut reach = trial.follow_orders(Some(seat))?.on_trial;
        while trial.future.front().is_some_and(|&(next, _)| next != seat || !trial.table.waiting().contains(seat)) {
            trial.move_by_hand();
            reach += trial.follow_orders(Some(seat))?.on_trial;
        }
        Some(reach)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn orders_save_the_waits_for_passes_and_plans_save_more() {
        let header = "game: stock-exchange\nplayers: A, B\nchance: 99 99 99 99 99\n";
        let record = format!("{header}1 buy FIZ 2\n2 pass\n1 buy CRU 2\n2 pass\n1 buy GRU 2\n2 pass\n");
        let counts = [Foresight::Nothing, Foresight::Orders, Foresight::OrdersAndPlans].map(|it| waits(&record, it));
        assert_eq!(counts, [6, 3, 3]);
        let record = format!("{header}1 buy FIZ 2\n2 buy FIZ 2\n1 buy CRU 2\n2 buy CRU 2\n");
        let counts = [Foresight::Nothing, Foresight::Orders, Foresight::OrdersAndPlans].map(|it| waits(&record, it));
        assert_eq!(counts, [4, 4, 2]);
    }
}
