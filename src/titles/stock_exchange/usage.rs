//! What a balance report counts: the companies that are bought, and the special cards that are played.

use super::StockExchange;
use super::rules::events::Event;
use crate::game::{Usage, Use};

const CARDS: &str = "Special cards";

impl Usage for StockExchange {
    fn usable(&self) -> Vec<(&'static str, Vec<String>)> {
        vec![(CARDS, ["rights", "debenture", "loan", "suspension"].map(str::to_owned).into())]
    }

    fn uses(&self, events: &[Event]) -> Vec<Use> {
        let of_event = |event: &Event| match *event {
            Event::Bought(trade) => Some(Use::of(trade.seat, "Purchases", &self.parts[trade.company].code)),
            Event::TookRights(trade) => Some(Use::of(trade.seat, CARDS, "rights")),
            Event::Redeemed(trade) => Some(Use::of(trade.seat, CARDS, "debenture")),
            Event::Borrowed { seat, .. } => Some(Use::of(seat, CARDS, "loan")),
            Event::Suspended { seat, .. } => Some(Use::of(seat, CARDS, "suspension")),
            _ => None,
        };
        events.iter().filter_map(of_event).collect()
    }
}
