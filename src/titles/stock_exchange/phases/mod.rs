//! Which moves are legal, and the way from a move to the part of the round that plays it.

mod closing;
mod ending;
mod news;
mod opening;
mod suspension;
mod trading;
mod windfall;

use super::components::Components;
use super::event::Event;
use super::money::Money;
use super::moves::Move;
use super::position::{Phase, Position};
use super::refusal::Refusal;
use crate::game::{Legal, Misdraw, Seat, Sink};

impl Position {
    pub(super) fn legal(&self, parts: &Components, seat: Seat, moves: &mut Vec<Legal<Move>>) {
        if self.phase == Phase::Over {
            return;
        }
        if self.has_unread(seat) {
            moves.push(Legal::exactly(Move::Ack));
        } else {
            match self.phase {
                Phase::Trading { seat: acting, .. } if acting == seat => self.turn_moves(parts, seat, moves),
                Phase::Suspending { seat: acting } if acting == seat => self.suspension_moves(moves),
                _ => {}
            }
            moves.extend(Legal::between(1, self.repayable(seat).amount(), |sum| Move::Repay(Money(sum.into()))));
        }
        if self[seat].computer.is_none() {
            moves.push(Legal::exactly(if self.votes.contains(seat) { Move::Stay } else { Move::End }));
        }
    }

    pub(super) fn play(
        &mut self,
        parts: &Components,
        seat: Seat,
        chosen: Move,
        log: &mut impl Sink<Event>,
    ) -> Result<(), Refusal> {
        self.check(parts, seat, chosen)?;
        if self.draws.is_fixed() {
            // A fixed number that does not fit its draw shows only half-way through the move.
            self.clone().make(parts, seat, chosen, &mut ())?;
        }
        Ok(self.make(parts, seat, chosen, log)?)
    }

    fn check(&self, parts: &Components, seat: Seat, chosen: Move) -> Result<(), Refusal> {
        let acting = self.acting().ok_or(Refusal::Over)?;
        match chosen {
            Move::End | Move::Stay => self.check_vote(seat, chosen),
            Move::Ack if self.has_unread(seat) => Ok(()),
            Move::Ack => Err(Refusal::NoUnreadNews),
            _ if self.has_unread(seat) => Err(Refusal::UnreadNews),
            Move::Repay(sum) => self.check_repayment(seat, sum),
            _ if seat != acting => Err(Refusal::NotYourTurn(acting)),
            _ if self.period().is_some() => self.check_turn(parts, seat, chosen),
            _ => self.check_suspension(chosen),
        }
    }

    /// Plays a move that has been checked.
    fn make(
        &mut self,
        parts: &Components,
        seat: Seat,
        chosen: Move,
        log: &mut impl Sink<Event>,
    ) -> Result<(), Misdraw> {
        match (chosen, self.period()) {
            (Move::Ack, _) => self.acknowledge(seat, log),
            (Move::End, _) => self.call_for_the_end(parts, seat, log),
            (Move::Stay, _) => self.stay(seat, log),
            (Move::Repay(sum), _) => self.repay(seat, sum, log),
            (_, Some(period)) => {
                self.take_turn(parts, seat, chosen, log);
                return self.next_turn(parts, period, seat, log);
            }
            (_, None) => {
                self.answer_suspension(seat, chosen, log);
                return self.ask_to_suspend(parts, log);
            }
        }
        Ok(())
    }

    fn next_turn(
        &mut self,
        parts: &Components,
        period: u8,
        last: Seat,
        log: &mut impl Sink<Event>,
    ) -> Result<(), Misdraw> {
        let next = self.after(last);
        if next != self.leader() {
            self.begin_turn(parts, period, next, log)
        } else if period < parts.game.periods_per_round {
            log.push(Event::PeriodBegan { period: period + 1 });
            self.begin_turn(parts, period + 1, next, log)
        } else {
            self.close_round(parts, log)
        }
    }

    fn begin_turn(
        &mut self,
        parts: &Components,
        period: u8,
        seat: Seat,
        log: &mut impl Sink<Event>,
    ) -> Result<(), Misdraw> {
        self.phase = Phase::Trading { period, seat };
        self.roll_for_an_incident(parts, period, log)
    }
}
