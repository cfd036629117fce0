//! Share Suspend: each card's holder may put one company back to its opening price.

use super::events::Event;
use super::moves::Move;
use super::position::{Phase, Position};
use super::refusals::Refusal;
use crate::game::{Legal, Misdraw, Seat, Sink};
use crate::titles::stock_exchange::components::Components;
use crate::titles::stock_exchange::components::pieces::{Card, Company};

impl Position {
    /// The companies that are away from their opening price.
    pub fn suspendable(&self) -> impl DoubleEndedIterator<Item = Company> {
        Company::all().filter(|&company| self.prices[company] != self.opening[company])
    }

    /// Asks the first seat from the leader that holds a Share Suspend card. Either answer spends the card.
    /// Finishes the round if no seat holds one, or if every price is at its opening price.
    pub(super) fn ask_to_suspend(&mut self, parts: &Components, log: &mut impl Sink<Event>) -> Result<(), Misdraw> {
        let holder = self.rotation().find(|&seat| self[seat].hand.holds(Card::Suspend));
        let Some(seat) = holder.filter(|_| self.suspendable().next().is_some()) else {
            return self.finish_round(parts, log);
        };
        self.phase = Phase::Suspending { seat };
        Ok(())
    }

    pub(super) fn suspension_moves(&self, moves: &mut Vec<Legal<Move>>) {
        moves.extend(self.suspendable().map(Move::Suspend).chain([Move::Pass]).map(Legal::exactly));
    }

    pub(super) fn check_suspension(&self, chosen: Move) -> Result<(), Refusal> {
        match chosen {
            Move::Suspend(company) if self.prices[company] == self.opening[company] => {
                Err(Refusal::AtOpeningPrice(company))
            }
            Move::Suspend(_) | Move::Pass => Ok(()),
            _ => Err(Refusal::TradingIsClosed),
        }
    }

    pub(super) fn answer_suspension(&mut self, seat: Seat, chosen: Move, log: &mut impl Sink<Event>) {
        self.spend(seat, Card::Suspend);
        let Move::Suspend(company) = chosen else { return log.push(Event::DeclinedToSuspend { seat }) };
        let from = self.prices[company];
        let to = self.opening[company];
        self.prices[company] = to;
        log.push(Event::Suspended { seat, company, from, to, gain: (to - from) * self[seat].holdings[company] });
    }
}
