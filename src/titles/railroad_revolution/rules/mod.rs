//! Playing a move: it is checked, carried out, and followed by all that needs no decision.

mod actions;
mod checks;
mod effects;
mod flow;
mod foresight;
mod listing;

use super::components::Components;
use super::event::Event;
use super::moves::Move;
use super::position::{Main, Player, Position, Question};
use super::refusal::Refusal;
use crate::game::{Seat, Sink};

/// A position that one seat is changing by moves which have been checked.
struct Play<'a, S> {
    parts: &'a Components,
    position: &'a mut Position,
    seat: Seat,
    log: &'a mut S,
}

impl<S> Play<'_, S> {
    fn player(&mut self) -> &mut Player {
        &mut self.position[self.seat]
    }
}

impl Position {
    pub fn play(
        &mut self,
        parts: &Components,
        seat: Seat,
        chosen: Move,
        log: &mut impl Sink<Event>,
    ) -> Result<(), Refusal> {
        self.allows(parts, seat, chosen)?;
        self[seat].turn.moves = self[seat].turn.moves.saturating_add(1);
        let mut play = Play { parts, position: self, seat, log };
        play.carry_out(chosen);
        play.settle();
        Ok(())
    }

    /// Whether a move is legal, and if not, why.
    pub fn allows(&self, parts: &Components, seat: Seat, chosen: Move) -> Result<(), Refusal> {
        let question = self.question(seat).ok_or(Refusal::NotWaitedFor)?;
        self.check(parts, seat, question, chosen)?;
        let may_strand = match chosen {
            Move::Place { .. } => true,
            Move::Rail(..) => self[seat].rails_due(parts) > 1,
            Move::Station(_) | Move::Office(_) | Move::Trade(..) => false,
            _ => matches!(question, Question::Main(_)),
        };
        if !may_strand {
            return Ok(());
        }
        let mut after = self.clone();
        Play { parts, position: &mut after, seat, log: &mut () }.carry_out(chosen);
        match after[seat].turn.placed {
            Some(placed) if after[seat].turn.main != Main::Done => after[seat].can_finish(parts, placed.action),
            _ => Ok(()),
        }
    }

    pub fn each_legal(&self, parts: &Components, seat: Seat, mut found: impl FnMut(Move)) {
        self.each_candidate(parts, seat, &mut |chosen| {
            if self.allows(parts, seat, chosen).is_ok() {
                found(chosen);
            }
        });
    }
}

impl<S: Sink<Event>> Play<'_, S> {
    fn carry_out(&mut self, chosen: Move) {
        match chosen {
            Move::Draft(number) => self.draft(number, false),
            Move::Place { colour, action, as_white } => self.place(colour, action, as_white),
            Move::Station(city) => self.station(city),
            Move::Rail(from, to) => self.rail(from, to),
            Move::Office(section) => self.office(section),
            Move::Trade(piece, car) => self.trade(piece, car),
            Move::Take(source) => self.take(source),
            Move::Promote(milestone, place, worker) => self.promote(milestone, place, worker),
            Move::Flip(train) => self.flip(train),
            Move::Train(kind) => self.take_train(kind),
            Move::Worker(colour) => self.choose_worker(colour),
            Move::Exchange(worker, colour) => self.exchange(worker, colour),
            Move::Lay(from, to) => self.free_rail(from, to),
            Move::Step => self.step(),
            Move::Lift(slot) => self.lift(slot),
            Move::Hire(colour) => self.hire(colour),
            Move::RewardRail(from, to) => self.reward_rail(from, to),
            Move::RewardBuilding(city) => self.reward_building(city),
            Move::Discard(worker) => self.discard(worker),
            Move::Couple(car, train) => self.couple(car, train),
            Move::ClaimTile(tile, slot) => self.claim_tile(tile, slot),
            Move::ClaimReward(piece) => self.claim_reward(piece),
            Move::Skip => {
                self.player().turn.claiming = false;
                self.log.push(Event::Skipped { seat: self.seat });
            }
            Move::Keep(milestone) => self.keep(milestone),
            Move::End => self.end(false),
        }
    }
}
