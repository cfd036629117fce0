//! What happens by itself: forced answers, milestones, and the order of drafts, turns and deals.

use std::mem;

use super::Play;
use super::events::{Cause, Event};
use super::moves::Move;
use super::position::{Goal, Main, Phase, Question, Turn};
use crate::game::{Seat, Seats, Sink};
use crate::titles::railroad_revolution::components::pieces::{BundleNumber, DRAW, Milestone, Source, Stack, ids};

impl<S: Sink<Event>> Play<'_, S> {
    /// Does all that needs no decision, for the mover and then for the others who are waited for.
    pub(super) fn settle(&mut self) {
        while self.skip_one() {}
        while self.position.waiting.iter().any(|seat| {
            self.seat = seat;
            self.skip_one()
        }) {
            while self.skip_one() {}
        }
    }

    /// Takes one automatic step: completes a milestone, or plays the seat's only legal move. Returns whether it did.
    fn skip_one(&mut self) -> bool {
        let Some(question) = self.position.question(self.seat) else { return false };
        if self.player().open_question().is_none() && self.complete_milestone() {
            return true;
        }
        if matches!(question, Question::Place | Question::Main(_) | Question::NextRail) {
            return false;
        }
        let mut count = 0;
        let mut only = None;
        self.position.each_candidate(self.parts, self.seat, &mut |chosen| {
            if count < 2 && self.position.allows(self.parts, self.seat, chosen).is_ok() {
                count += 1;
                only = Some(chosen).filter(|_| count == 1);
            }
        });
        match only {
            None => return false,
            Some(Move::Draft(number)) => self.draft(number, true),
            Some(Move::End) => self.end(true),
            Some(Move::Skip) => self.player().turn.claiming = false,
            Some(answer) => self.carry_out(answer),
        }
        true
    }

    pub(super) fn draft(&mut self, number: BundleNumber, unasked: bool) {
        let parts = self.parts;
        let bundle = self.position.bundles[number.index()].take().expect("the bundle was checked");
        let player = self.player();
        player.extension[parts.start_slot.index()] = Some(bundle.tile);
        player.supply[bundle.worker] += 1;
        player.turn.main = Main::Done;
        self.log.push(Event::Drafted { seat: self.seat, number, bundle, unasked });
        self.gain(Cause::Setup, parts[bundle.setup].gain);
    }

    /// Completes the oldest milestone that is reached, if any is, and draws for its replacement.
    fn complete_milestone(&mut self) -> bool {
        let parts = self.parts;
        let seat = self.seat;
        let player = self.player();
        let Some(index) = player.milestones.iter().position(|&goal| player.has_reached(parts, goal)) else {
            return false;
        };
        let Goal { milestone, workers } = player.milestones.remove(index);
        player.completed.push(milestone);
        workers.into_iter().flatten().for_each(|colour| self.dismiss(colour));
        self.log.push(Event::Completed { seat, milestone });
        if let Some(next) = parts[milestone].stack.next().filter(|&next| !self.position.stacks[next].is_empty()) {
            let stack = &mut self.position.stacks[next];
            let count = stack.len().min(DRAW);
            self.position[seat].turn.drawn = stack.drain(..count).collect();
            self.log.push(Event::Drew { seat, stack: Stack::DRAWN[next], count });
            self.log.push(Event::Saw { seat, milestones: self.position[seat].turn.drawn.clone() });
        }
        true
    }

    pub(super) fn keep(&mut self, milestone: Milestone) {
        let stack = Stack::DRAWN.iter().position(|&stack| stack == self.parts[milestone].stack);
        let rest = mem::take(&mut self.player().turn.drawn).into_iter().filter(|&drawn| drawn != milestone);
        self.position.stacks[stack.expect("it was drawn from one")].extend(rest);
        self.player().milestones.push(Goal::new(milestone));
        self.log.push(Event::Kept { seat: self.seat, milestone });
    }

    pub(super) fn end(&mut self, unasked: bool) {
        let seat = self.seat;
        let phase = self.position.phase;
        let turn = mem::take(&mut self.player().turn);
        let declined = phase == Phase::Deal && !turn.offers.is_empty();
        self.log.push(Event::Ended { seat, phase, lost: turn.pool, declined, unasked });
        self.position.waiting.remove(seat);
        match phase {
            Phase::Draft if seat.index() == 0 => self.begin_turn(seat),
            Phase::Draft => self.hand_to(Seat::from_index(seat.index() - 1)),
            Phase::Turn if !turn.triggers_deal => self.next_turn(),
            Phase::Deal if self.position.deals_together => self.close_deal(),
            _ => {
                self.ask_after(seat);
                self.close_deal();
            }
        }
    }

    fn after(&self, seat: Seat) -> Seat {
        Seat::from_index((seat.index() + 1) % self.position.players.len())
    }

    fn hand_to(&mut self, seat: Seat) {
        self.position.active = seat;
        self.position.waiting = Seats::only(seat);
    }

    fn next_turn(&mut self) {
        let next = self.after(self.position.active);
        if next.index() == 0 && self.position.last_round == Some(self.position.round) {
            self.position.phase = Phase::Over;
        } else {
            self.begin_turn(next);
        }
    }

    fn begin_turn(&mut self, seat: Seat) {
        self.position.phase = Phase::Turn;
        self.hand_to(seat);
        if seat.index() == 0 {
            self.position.round = self.position.round.saturating_add(1);
            let round = self.position.round;
            self.log.push(Event::RoundBegan { round, is_last: self.position.last_round == Some(round) });
        }
        let player = &mut self.position[seat];
        if player.supply.total() == 0 {
            player.supply = mem::take(&mut player.board);
            self.log.push(Event::Recalled { seat, workers: player.supply.total() });
        }
    }

    pub(super) fn offer_deal(&mut self, seat: Seat) {
        let [first, second] = self.parts[self.position.deal].offers;
        self.position[seat].turn.offers.extend([(Source::Deal1, first), (Source::Deal2, second)]);
    }

    /// Offers the deal to the next seat that can pay for either offer.
    /// With `deals_together`, offers it to all such seats.
    fn ask_after(&mut self, last: Seat) {
        self.position.phase = Phase::Deal;
        let offers = self.parts[self.position.deal].offers;
        let mut seat = self.after(last);
        while seat != self.position.active && (self.position.deals_together || self.position.waiting.is_empty()) {
            if offers.iter().any(|offer| self.position[seat].can_pay(self.parts, offer.pay).is_ok()) {
                self.position[seat].turn = Turn { main: Main::Done, ..Turn::default() };
                self.offer_deal(seat);
                self.position.waiting.insert(seat);
            } else {
                self.log.push(Event::DealMissed { seat });
            }
            seat = self.after(seat);
        }
    }

    /// Once nobody is left to answer, shows the next deal and goes on to the next turn.
    fn close_deal(&mut self) {
        let position = &mut *self.position;
        if !position.waiting.is_empty() {
            return;
        }
        let reshuffled = position.deals.is_empty();
        if reshuffled {
            position.deals = position.deal_order.clone().unwrap_or_else(|| ids(&self.parts.deals).collect());
            if position.deal_order.is_none() {
                position.draws.shuffle(&mut position.deals);
            }
        }
        position.deal = position.deals.remove(0);
        self.log.push(Event::DealShown { deal: position.deal, reshuffled });
        self.next_turn();
    }
}
