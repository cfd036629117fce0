//! The action phase: whose turn it is, and how a turn ends.

use super::events::Event;
use super::moves::Move;
use super::position::{Phase, Position};
use super::refusals::{Refusal, ensure};
use super::{Moves, Outcome};
use crate::game::{Amount, Legal, Seat, Sink};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::pieces::Token;

impl Position {
    pub(super) fn open_actions(&mut self, parts: &Components, log: &mut impl Sink<Event>) {
        self.order = self.ordered_by(|seat| self.score(parts, seat));
        self.pending = self.solvent();
        self.phase = Phase::Action { seat: self.order[0], taken: 0 };
        log.push_with(|| Event::ActionsBegan { order: self.order.clone() });
    }

    /// The first move of every action that the seat could take.
    fn actions(&self, parts: &Components, seat: Seat) -> impl Iterator<Item = Legal<Move>> {
        let usable = self.buildings_of(seat).filter(move |building| self.check_use(parts, building).is_ok());
        let simple = usable.map(|building| Move::Use(building.id)).chain(self.hires(parts, seat));
        simple.chain(self.drives(parts, seat)).map(Legal::exactly).chain(self.constructions(parts, seat))
    }

    fn check_pass(&self, parts: &Components, seat: Seat, taken: Amount) -> Outcome {
        ensure(taken == 0, Refusal::AlreadyActed)?;
        ensure(self[seat].this_round.passes < parts.game.passes_per_round, Refusal::NoPassLeft)
    }

    pub(super) fn turn_moves(&self, parts: &Components, seat: Seat, taken: Amount, moves: &mut impl Moves) {
        moves.extend(self.actions(parts, seat));
        moves.allow((taken > 0).then_some(Move::End));
        moves.allow(self.check_pass(parts, seat, taken).is_ok().then_some(Move::Pass));
        moves.allow([Move::Done]);
    }

    pub(super) fn play_turn(
        &mut self,
        parts: &Components,
        seat: Seat,
        taken: Amount,
        chosen: Move,
        log: &mut impl Sink<Event>,
    ) -> Outcome {
        match chosen {
            Move::End => {
                ensure(taken > 0, Refusal::NoActionYet)?;
                log.push(Event::TurnEnded { seat });
            }
            Move::Pass => {
                self.check_pass(parts, seat, taken)?;
                self[seat].this_round.passes += 1;
                log.push(Event::TurnPassed { seat });
            }
            Move::Done => self.retire(seat, false, log),
            _ => {
                self.begin_action(parts, seat, chosen, log)?;
                self.phase = Phase::Action { seat, taken: taken + 1 };
                return Ok(());
            }
        }
        self.next_turn(seat, log);
        Ok(())
    }

    fn begin_action(&mut self, parts: &Components, seat: Seat, chosen: Move, log: &mut impl Sink<Event>) -> Outcome {
        match chosen {
            Move::Build { kind, at, level } => self.build(parts, seat, kind, at, level, log),
            Move::Upgrade(id, level) => self.upgrade(parts, seat, id, level, log),
            Move::Demolish(id) => self.demolish(parts, seat, id, log),
            Move::Use(id) => self.use_building(parts, seat, id, log),
            Move::Hire { size, site } => self.hire(parts, seat, size, site, log),
            Move::Drive { garage, transport, site } => self.drive(parts, seat, garage, transport, site, log),
            _ => Err(Refusal::NotNow(self.phase)),
        }
    }

    /// Spends a local or an executive action. For `Token::Own` this does nothing, and the caller records the use.
    pub(super) fn spend(&mut self, seat: Seat, token: Token) {
        match token {
            Token::Own => {}
            Token::Local(office) => self[office].spent += 1,
            Token::Executive => self[seat].executive -= 1,
        }
    }

    fn retire(&mut self, seat: Seat, by_itself: bool, log: &mut impl Sink<Event>) {
        self.pending.remove(seat);
        log.push(Event::Done { seat, by_itself, executive: self[seat].executive });
    }

    fn next_turn(&mut self, after: Seat, log: &mut impl Sink<Event>) {
        match self.order_from(after).into_iter().skip(1).chain([after]).find(|&seat| self.pending.contains(seat)) {
            Some(seat) => self.phase = Phase::Action { seat, taken: 0 },
            None => self.open_upkeep(log),
        }
    }

    pub(super) fn advance_turn(
        &mut self,
        parts: &Components,
        seat: Seat,
        taken: Amount,
        log: &mut impl Sink<Event>,
    ) -> bool {
        if self[seat].task.is_some() {
            return false;
        }
        if taken < self.turn_length(parts) {
            if self.actions(parts, seat).next().is_some() {
                return false;
            }
            self.retire(seat, true, log);
        }
        self.next_turn(seat, log);
        true
    }
}
