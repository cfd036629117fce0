//! Open matters that get a message of their own: deals, votes and open seats.

use serde::{Deserialize, Serialize};

use super::{Notice, Table};
use crate::game::{Button, Deal, Line, Match, Seat, Seats, Text};

/// Counts a table's cards, and never repeats. A button that names an open card names its exact terms.
pub type CardId = i64;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct OpenDeal {
    card: CardId,
    key: String,
    asked: Seats,
}

/// Its JSON is stored while it is in the channel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub id: CardId,
    /// The matter itself first, then what bears on it.
    pub lines: Vec<Text>,
    pub asked: Seats,
    pub buttons: CardButtons,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CardButtons {
    Deal(Vec<(Seats, Button)>),
    Vote {
        yes: Text,
        no: Text,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        computer: Option<Text>,
    },
    OpenSeat,
    /// For whoever is invited to this seat.
    Invitation(Seat),
}

impl Table {
    /// The open cards, oldest first.
    pub fn cards(&self) -> Vec<Card> {
        let card = |deal: Deal| {
            let id = self.state.deals.iter().find(|open| open.key == deal.key)?.card;
            let lines = [deal.terms].into_iter().chain(deal.effects).collect();
            Some(Card { id, lines, asked: deal.asked, buttons: CardButtons::Deal(deal.buttons) })
        };
        let mut cards: Vec<Card> = self.deals().into_iter().filter_map(card).collect();
        cards.extend(self.vote_cards().chain(self.opening_cards()));
        cards.sort_by_key(|card| card.id);
        cards
    }

    fn deals(&self) -> Vec<Deal> {
        self.running().map(Match::deals).unwrap_or_default()
    }

    pub(super) fn has_deal(&self, card: CardId) -> bool {
        self.state.deals.iter().any(|open| open.card == card)
    }

    pub(super) fn new_card(&mut self) -> CardId {
        self.state.cards_made += 1;
        self.state.cards_made
    }

    /// Those who owe an answer to a deal that is newer than this card.
    pub(super) fn asked_on_deals_after(&self, card: CardId) -> Seats {
        self.state.deals.iter().filter(|open| open.card > card).flat_map(|open| open.asked.iter()).collect()
    }

    /// Closes the cards of deals that have ended, with the line that tells how, and opens those of new ones.
    pub(super) fn follow_deals(&mut self, lines: &[Line]) {
        let deals = self.deals();
        for open in std::mem::take(&mut self.state.deals) {
            if deals.iter().any(|deal| deal.key == open.key) {
                self.state.deals.push(open);
            } else if let Some(told) = lines.iter().find(|line| line.settles.as_ref() == Some(&open.key)) {
                self.notify(Notice::Settled { card: open.card, outcome: told.text.clone() });
            }
        }
        for Deal { key, asked, .. } in deals {
            if self.state.deals.iter().all(|open| open.key != key) {
                let card = self.new_card();
                self.state.deals.push(OpenDeal { card, key, asked });
            }
        }
    }

    /// Closes every card, so that none of their buttons works again.
    pub(super) fn void_cards(&mut self, why: &Text) {
        for open in std::mem::take(&mut self.state.deals) {
            self.notify(Notice::Settled { card: open.card, outcome: why.clone() });
        }
        self.close_votes(|_| true, why);
    }
}
