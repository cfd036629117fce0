//! Company events, and the news that every person must acknowledge.

use arrayvec::ArrayVec;

use super::events::Event;
use super::position::{Incident, News, Position, Story};
use crate::game::{Misdraw, Seat, Sink};
use crate::titles::stock_exchange::components::Components;
use crate::titles::stock_exchange::components::pieces::{COMPANIES, Company};

impl Position {
    pub(super) fn roll_for_an_incident(
        &mut self,
        parts: &Components,
        period: u8,
        log: &mut impl Sink<Event>,
    ) -> Result<(), Misdraw> {
        let rules = &parts.company_events;
        let round = self.round;
        if !rules.periods.contains(&period) || self.incidents.last().is_some_and(|last| last.round == round) {
            return Ok(());
        }
        let trading: ArrayVec<Company, COMPANIES> = Company::all().filter(|&it| !self.is_bankrupt(it)).collect();
        if trading.is_empty() || !self.draws.roll(rules.chance_per_turn)? {
            return Ok(());
        }
        let company = trading[self.draws.below(trading.len())?];
        let entry = self.draws.below(parts.events.len())?;
        let from = self.prices[company];
        let to = from.moved(parts.events[entry].percent, parts.game.price_step);
        self.prices[company] = to;
        let incident = Incident { round, company, entry, from, to };
        self.incidents.push(incident);
        self.report(Story::Incident(incident), log);
        Ok(())
    }

    pub(super) fn report(&mut self, story: Story, log: &mut impl Sink<Event>) {
        self.news_count += 1;
        self.news.push(News { number: self.news_count, story, unread: self.people() });
        log.push(Event::Reported { story, shows_percentage: self.terms.shows_percentages });
    }

    pub(super) fn acknowledge(&mut self, seat: Seat, log: &mut impl Sink<Event>) {
        log.push(Event::Acknowledged { seat });
        let shows_percentage = self.terms.shows_percentages;
        self.news.retain_mut(|news| {
            news.unread.remove(seat);
            if news.unread.is_empty() {
                log.push(Event::Filed { news: *news, shows_percentage });
            }
            !news.unread.is_empty()
        });
    }
}
