//! The rules: which moves are legal, and which part of the round plays them.

mod closing;
pub mod deck;
mod ending;
pub mod events;
pub mod history;
pub mod moves;
mod news;
mod opening;
pub mod position;
pub mod rating;
pub mod refusals;
mod replay;
pub mod setup;
mod suspension;
mod trading;
mod windfall;

use serde_json::Value;

use self::events::Event;
use self::moves::Move;
use self::position::{Phase, Position};
use self::refusals::Refusal;
use super::StockExchange;
use super::components::Components;
use super::components::money::Money;
use super::components::pieces::Card;
use crate::game::{Chance, Legal, Misdraw, Options, Rules, Score, Seat, Seats, Setup, SetupError, Sink, Viewer};

/// Identifies the acting seat's decision. Repaying, acknowledging news and voting do not change it.
#[derive(Debug, PartialEq, Eq)]
pub struct Question {
    round: u32,
    phase: Phase,
    /// The Share Suspend cards spent this round. This tells apart the two questions to a seat that holds two.
    suspensions: usize,
}

impl Rules for StockExchange {
    type Decision = Option<Question>;

    fn setup(&self, setup: Setup<'_>, log: &mut impl Sink<Event>) -> Result<Position, SetupError> {
        setup::start(&self.parts, setup, log)
    }

    fn seats(&self, position: &Position) -> Seats {
        position.seats()
    }

    fn waiting(&self, position: &Position) -> Seats {
        position.acting().into_iter().collect()
    }

    fn decision(&self, position: &Position, seat: Seat) -> Option<Question> {
        (position.acting() == Some(seat)).then(|| Question {
            round: position.round,
            phase: position.phase,
            suspensions: position.played.iter().filter(|&&card| card == Card::Suspend).count(),
        })
    }

    fn legal(&self, position: &Position, seat: Seat, moves: &mut Vec<Legal<Move>>) {
        let parts = &self.parts;
        if position.phase == Phase::Over {
            return;
        }
        if position.has_unread(seat) {
            moves.push(Legal::exactly(Move::Ack));
        } else {
            match position.phase {
                Phase::Trading { seat: acting, .. } if acting == seat => position.turn_moves(parts, seat, moves),
                Phase::Suspending { seat: acting } if acting == seat => position.suspension_moves(moves),
                _ => {}
            }
            moves.extend(Legal::between(1, position.repayable(seat).amount(), |sum| Move::Repay(Money(sum.into()))));
        }
        if position[seat].computer.is_none() {
            moves.push(Legal::exactly(if position.votes.contains(seat) { Move::Stay } else { Move::End }));
        }
    }

    fn play(
        &self,
        position: &mut Position,
        seat: Seat,
        chosen: Move,
        log: &mut impl Sink<Event>,
    ) -> Result<(), Refusal> {
        let parts = &self.parts;
        position.check(parts, seat, chosen)?;
        if position.draws.is_fixed() {
            // A record's header can fix the random numbers, and one may be out of range for its draw.
            // That is found only partway through the move, so try the move on a copy first.
            position.clone().make(parts, seat, chosen, &mut ())?;
        }
        Ok(position.make(parts, seat, chosen, log)?)
    }

    fn score(&self, position: &Position, seat: Seat) -> Score {
        position.final_wealth(&self.parts, seat).0
    }

    fn redeal(&self, position: &mut Position, viewer: Viewer, chance: &mut Chance) {
        position.redeal(&self.parts, viewer, chance);
    }

    fn display(&self, position: &mut Position, options: &Options) {
        position.terms.shows_percentages = setup::shows_percentages(options);
    }

    fn replay_keys(&self, position: &Position) -> Vec<(&'static str, Value)> {
        replay::keys(&self.parts, position)
    }
}

impl Position {
    /// The position once this turn is taken and every period is over, but before the hands are revealed.
    /// `None` if the move is illegal, or takes no turn.
    pub fn before_the_close(&self, parts: &Components, seat: Seat, chosen: Move) -> Option<Self> {
        let takes_no_turn = matches!(chosen, Move::Ack | Move::End | Move::Stay | Move::Repay(_));
        if takes_no_turn || self.check(parts, seat, chosen).is_err() {
            return None;
        }
        let mut after = self.clone();
        after.take_turn(parts, seat, chosen, &mut ());
        after.phase = Phase::Trading { period: parts.game.periods_per_round + 1, seat: self.leader() };
        Some(after)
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
