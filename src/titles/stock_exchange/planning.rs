//! The conditions of a planned move: no worse a price, and only cards of the present hand.

use super::StockExchange;
use super::rules::events::Event;
use super::rules::moves::Move;
use super::rules::position::Position;
use super::wording::news;
use crate::game::{Consequence, Planning, Seat, Text, listed, text};

impl Planning for StockExchange {
    fn subject(&self, position: &Position, seat: Seat) -> Text {
        let stories = position.unread(seat).map(|unread| news::in_brief(&self.parts, unread.story, false));
        if position.has_unread(seat) { text!("the news that {}", listed(stories, "and")) } else { Text::default() }
    }

    fn is_side_question(&self, position: &Position, seat: Seat) -> bool {
        position.has_unread(seat)
    }

    fn consequence(&self, position: &Position, seat: Seat, events: &[Event]) -> Consequence {
        let cost = match events.first() {
            Some(Event::Bought(trade) | Event::Sold(trade) | Event::TookRights(trade) | Event::Redeemed(trade)) => {
                (position[seat].cash - trade.cash).0
            }
            Some(Event::Suspended { gain, .. }) => -gain.0,
            _ => 0,
        };
        Consequence { effect: Text::default(), cost }
    }

    fn names_a_guess(&self, known: &Position, position: &Position, _seat: Seat, chosen: Move) -> bool {
        match chosen {
            Move::Loan | Move::Rights(_) | Move::Debenture(_) | Move::Suspend(_) => position.round != known.round,
            Move::Ack => position.news_count != known.news_count,
            _ => false,
        }
    }
}
