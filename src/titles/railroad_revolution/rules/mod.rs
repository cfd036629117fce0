//! The rules: a move is checked, carried out, and followed by all that needs no decision.

mod actions;
mod checks;
pub mod costs;
mod effects;
pub mod events;
mod flow;
mod foresight;
mod listing;
pub mod moves;
pub mod network;
pub mod position;
pub mod refusals;
mod replay;
pub mod scoring;
pub mod setup;
pub mod yields;

use serde_json::Value;

use self::events::Event;
use self::moves::Move;
use self::position::{Main, Player, Position, Question};
use self::refusals::Refusal;
use super::RailroadRevolution;
use super::components::Components;
use crate::game::{Chance, Legal, Rules, Score, Seat, Seats, Setup, SetupError, Sink, Viewer};

/// A position that one seat is changing by moves which have been checked.
struct Play<'a, S> {
    parts: &'a Components,
    position: &'a mut Position,
    seat: Seat,
    log: &'a mut S,
}

impl Rules for RailroadRevolution {
    /// The round, whose turn it is, and how many moves the seat has made in it.
    type Decision = Option<(u8, Seat, u16)>;

    fn setup(&self, setup: Setup<'_>, log: &mut impl Sink<Event>) -> Result<Position, SetupError> {
        setup::start(&self.parts, setup, log)
    }

    fn seats(&self, position: &Position) -> Seats {
        position.seats()
    }

    fn waiting(&self, position: &Position) -> Seats {
        position.waiting
    }

    fn decision(&self, position: &Position, seat: Seat) -> Self::Decision {
        position.waiting.contains(seat).then(|| (position.round, position.active, position[seat].turn.moves))
    }

    fn legal(&self, position: &Position, seat: Seat, moves: &mut Vec<Legal<Move>>) {
        position.each_legal(&self.parts, seat, |chosen| moves.push(Legal::exactly(chosen)));
    }

    fn play(
        &self,
        position: &mut Position,
        seat: Seat,
        chosen: Move,
        log: &mut impl Sink<Event>,
    ) -> Result<(), Refusal> {
        let parts = &self.parts;
        position.allows(parts, seat, chosen)?;
        position[seat].turn.moves = position[seat].turn.moves.saturating_add(1);
        let mut play = Play { parts, position, seat, log };
        play.carry_out(chosen);
        play.settle();
        Ok(())
    }

    fn score(&self, position: &Position, seat: Seat) -> Score {
        position.score(&self.parts, seat).total().into()
    }

    fn ranking(&self, position: &Position) -> Vec<Seats> {
        position.ranking(&self.parts)
    }

    fn redeal(&self, position: &mut Position, viewer: Viewer, chance: &mut Chance) {
        position.redeal(&self.parts, viewer, chance);
    }

    fn is_in_mid_turn(&self, position: &Position, seat: Seat) -> bool {
        position.waiting.contains(seat) && position[seat].turn.moves > 0
    }

    fn decides_in_secret(&self, position: &Position, seat: Seat) -> bool {
        position.question(seat) == Some(Question::Keep)
    }

    fn replay_keys(&self, position: &Position) -> Vec<(&'static str, Value)> {
        replay::keys(&self.parts, position)
    }
}

impl<S> Play<'_, S> {
    fn player(&mut self) -> &mut Player {
        &mut self.position[self.seat]
    }
}

impl Position {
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
