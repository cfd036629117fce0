//! The end of the game: calling for it, and the final settlement.

use super::events::Event;
use super::moves::Move;
use super::position::{Phase, Position};
use super::refusals::Refusal;
use crate::game::{Seat, Seats, Sink};
use crate::titles::stock_exchange::components::Components;
use crate::titles::stock_exchange::components::money::Money;

impl Position {
    /// Every person but the host. The game ends if all of them call for the end.
    pub fn voters(&self) -> Seats {
        self.people() - Seats::only(self.terms.host)
    }

    pub(super) fn check_vote(&self, seat: Seat, chosen: Move) -> Result<(), Refusal> {
        match (chosen, self.votes.contains(seat)) {
            _ if self[seat].computer.is_some() => Err(Refusal::ComputersDoNotVote),
            (Move::End, true) => Err(Refusal::HasVoted),
            (Move::Stay, false) => Err(Refusal::HasNotVoted),
            _ => Ok(()),
        }
    }

    pub(super) fn call_for_the_end(&mut self, parts: &Components, seat: Seat, log: &mut impl Sink<Event>) {
        if self.terms.anyone_ends || seat == self.terms.host {
            log.push(Event::Ended { seat });
        } else {
            self.votes.insert(seat);
            log.push(Event::Voted { seat, votes: self.votes.len(), needed: self.voters().len() });
            if self.votes != self.voters() {
                return;
            }
        }
        if matches!(self.phase, Phase::Suspending { .. }) {
            self.count_round(parts);
        }
        self.settle(parts, log);
    }

    pub(super) fn stay(&mut self, seat: Seat, log: &mut impl Sink<Event>) {
        self.votes.remove(seat);
        log.push(Event::Stayed { seat });
    }

    /// Ends the game. Each seat repays its debt with one last charge of interest, even if its cash goes negative.
    pub(super) fn settle(&mut self, parts: &Components, log: &mut impl Sink<Event>) {
        for seat in self.seats().iter() {
            let paid = self.settlement(parts, seat);
            if paid > Money::ZERO {
                self[seat].cash -= paid;
                self[seat].debt = Money::ZERO;
                log.push(Event::Settled { seat, paid });
            }
        }
        for &news in &self.news {
            log.push(Event::Filed { news, shows_percentage: self.terms.shows_percentages });
        }
        self.collect_cards();
        self.phase = Phase::Over;
    }
}
