//! The windfall tax: its chance from round to round, and who pays what.

use super::events::Event;
use super::position::Position;
use crate::game::{Misdraw, Seat, Sink};
use crate::titles::stock_exchange::components::Components;
use crate::titles::stock_exchange::components::money::{Lots, Money};
use crate::titles::stock_exchange::components::pieces::Company;

impl Position {
    pub(super) fn roll_for_the_tax(&mut self, parts: &Components, log: &mut impl Sink<Event>) -> Result<(), Misdraw> {
        let chance = self.review_tax_chance(parts);
        let is_owed = |company| self.seats().iter().any(|seat| self.is_liable(parts, seat, company));
        if chance == 0 || !Company::all().any(is_owed) || !self.draws.roll(chance)? {
            return Ok(());
        }
        log.push(Event::TaxLevied { cause: self.draws.below(parts.windfall.causes.len())? });
        self.last_levy = Some(self.round);
        self.tax_looms = false;
        for company in Company::all() {
            for seat in self.seats().iter() {
                if self.is_liable(parts, seat, company) {
                    self.levy(parts, seat, company, log);
                }
            }
        }
        Ok(())
    }

    /// The chance of the tax in the round that is opening.
    /// Once escalated, the chance stays so until the tax is levied, even if Chairmen sell their shares.
    fn review_tax_chance(&mut self, parts: &Components) -> u8 {
        let tax = &parts.windfall;
        match self.last_levy.map(|levied| self.round - levied) {
            _ if self.round < tax.first_round => 0,
            Some(since) if since <= tax.breather_rounds => 0,
            Some(since) if since <= tax.breather_rounds + tax.normal_rounds => tax.chance,
            _ => {
                let chaired = Company::all().filter(|&company| self.is_chaired(parts, company)).count();
                self.tax_looms |= chaired >= tax.escalate_at_chaired_companies;
                if self.tax_looms { tax.escalated_chance } else { tax.chance }
            }
        }
    }

    fn is_liable(&self, parts: &Components, seat: Seat, company: Company) -> bool {
        self[seat].holdings[company] >= parts.windfall.min_shares && self.prices[company] >= parts.windfall.min_price
    }

    /// Takes the tax on one holding. If cash is short, sells the fewest lots of that holding that cover the rest.
    fn levy(&mut self, parts: &Components, seat: Seat, company: Company, log: &mut impl Sink<Event>) {
        let price = self.prices[company];
        let levy = Money((price * self[seat].holdings[company]).0 * i64::from(parts.windfall.levy_percent) / 100);
        let short = levy - self[seat].cash;
        let sold = if short > Money::ZERO { (short - Money(1)).buys(price) + Lots(1) } else { Lots::ZERO };
        self.return_to_pool(seat, company, sold, price);
        self[seat].cash -= levy;
        log.push(Event::Taxed { seat, company, levy, sold });
    }
}
