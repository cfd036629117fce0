//! The opening of a round: the tax or else a crash, then the deal.

use super::events::Event;
use super::position::Position;
use crate::game::{Misdraw, Sink};
use crate::titles::stock_exchange::components::Components;
use crate::titles::stock_exchange::components::pieces::Company;

impl Position {
    pub fn open_round(&mut self, parts: &Components, log: &mut impl Sink<Event>) -> Result<(), Misdraw> {
        self.round += 1;
        self.roll_for_the_tax(parts, log)?;
        if self.last_levy != Some(self.round) {
            self.roll_for_a_crash(parts, log)?;
        }
        self.opening = self.prices;
        for seat in self.seats().iter() {
            self[seat].opening_wealth = self.net_wealth(seat);
            self[seat].opening_holdings = self[seat].holdings;
        }
        self.deal(parts);
        log.push(Event::RoundOpened { round: self.round });
        log.push_with(|| Event::Dealt { cards: parts.hand_size(self.players.len()), leader: self.leader() });
        self.begin_turn(parts, 1, self.leader(), log)
    }

    /// Each company draws its own fall, also one that is bankrupt.
    fn roll_for_a_crash(&mut self, parts: &Components, log: &mut impl Sink<Event>) -> Result<(), Misdraw> {
        if self.round < parts.crash.first_round || !self.draws.roll(parts.crash.chance)? {
            return Ok(());
        }
        let from = self.prices;
        let (least, most) = parts.crash.drop_percent;
        for company in Company::all() {
            let more = i8::try_from(self.draws.below((least..=most).len())?).expect("it is below a percentage");
            self.prices[company] = from[company].moved(-(least + more), parts.game.price_step);
        }
        self.crashes.push(self.round);
        log.push(Event::CrashLooms { round: self.round });
        log.push(Event::Crashed { from, to: self.prices });
        Ok(())
    }
}
