//! What the deck has in store, as far as everyone can know it: the next cost of ownership, and the end of the game.

use super::Scene;
use crate::game::{Strong, Text, counted, text};
use crate::titles::rolling_stock_stars::components::Top;
use crate::titles::rolling_stock_stars::components::pieces::Companies;
use crate::titles::rolling_stock_stars::rules::Stage;

impl Scene<'_> {
    /// The companies that may yet be drawn. Once a colour has left the deck, those of it that were left out never come.
    pub fn drawable(self) -> Companies {
        let deck = &self.books.deck;
        let in_deck: Companies = deck.cards.iter().copied().collect();
        if deck.open {
            return in_deck;
        }
        let colours = self.parts.colours.iter().map(|colour| colour.companies);
        let of_colours_left: Companies = colours.filter(|&colour| !(colour & in_deck).is_empty()).collect();
        of_colours_left - self.books.owned() - deck.offering() - deck.closed
    }

    /// "After 3 more draws, the cost of ownership is $4 on each red and orange company (★ to ★★)".
    pub(super) fn next_cost(self) -> Option<Text> {
        let parts = self.parts;
        let deck = &self.books.deck;
        let mut costs = (1..=deck.cards.len()).map(|drawn| (drawn, parts.cost(deck.top_after(parts, drawn))));
        let (when, cost) = match costs.find(|&(_, cost)| cost != self.books.cost(parts) && !cost.on.is_empty()) {
            Some((drawn, cost)) => (format!("After {}", counted(drawn, "more draw")), cost),
            None if deck.end_card_flipped => return None,
            None => ("In the last turn".to_owned(), parts.cost(Top::FlippedEndCard)),
        };
        Some(text!("{when}, the cost of ownership is {}", parts.cost_in_words(cost)))
    }

    /// How near the end is, once that is certain.
    pub(super) fn ending(self) -> Option<Text> {
        let deck = &self.books.deck;
        let is_past_end_card = matches!(self.position.phase.stage()?, Stage::Issue | Stage::Ipo);
        let is_at_top = self.books.corporations.values().any(|corporation| corporation.card == self.parts.top_card());
        let news = match (deck.end_card_flipped, is_past_end_card) {
            (true, true) => "Next turn is the last.",
            (true, false) => "This is the last turn: the game ends after Dividends.",
            (false, false) if is_at_top => "A corporation is at the top price, so this is the last turn.",
            (false, false) if deck.offering().is_empty() => "No company is left, so next turn is the last.",
            (false, _) => return None,
        };
        Some(text!("{}", Strong(news)))
    }
}
