//! What a balance report counts: the companies that are won at auction, and the corporations that are founded or bought.

use super::RollingStockStars;
use super::rules::events::{Event, InvestmentEvent, IpoEvent};
use crate::game::{Usage, Use};

const WON: &str = "Companies won";
const BOUGHT: &str = "Shares bought";
const FOUNDED: &str = "Corporations founded";

impl Usage for RollingStockStars {
    fn usable(&self) -> Vec<(&'static str, Vec<String>)> {
        let companies = self.parts.companies.iter().map(|facts| facts.code.clone()).collect();
        let corporations = || self.parts.charters.iter().map(|charter| charter.code.clone()).collect();
        vec![(WON, companies), (BOUGHT, corporations()), (FOUNDED, corporations())]
    }

    fn uses(&self, events: &[Event]) -> Vec<Use> {
        let parts = &self.parts;
        let of_event = |event: &Event| match *event {
            Event::Investment(InvestmentEvent::Won { seat, company, .. }) => {
                Some(Use::of(seat, WON, &parts[company].code))
            }
            Event::Investment(InvestmentEvent::Bought(trade)) => {
                Some(Use::of(trade.seat, BOUGHT, &parts[trade.corp].code))
            }
            Event::Ipo(IpoEvent::Founded { seat, corp, .. }) => Some(Use::of(seat, FOUNDED, &parts[corp].code)),
            _ => None,
        };
        events.iter().filter_map(of_event).collect()
    }
}
