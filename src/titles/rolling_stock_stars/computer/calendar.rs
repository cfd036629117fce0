//! The turns to come: how many there will be, and what companies and money will cost in each.

use super::weights::Weights;
use super::{few, whole};
use crate::titles::rolling_stock_stars::components::{Components, Cost, Top};
use crate::titles::rolling_stock_stars::rules::Stage;
use crate::titles::rolling_stock_stars::rules::books::{Books, Holder};
use crate::titles::rolling_stock_stars::rules::earnings::stars_with;

/// The turns that a forecast follows one by one.
const FORESIGHT: usize = 4;

pub struct Calendar {
    /// The Income phases still to come.
    pub turns: usize,
    /// What a dollar of the next Income phase is worth now. In Acquisition and Closing this is 1.
    pub wait: f32,
    /// Whether a company can be auctioned before the game ends.
    pub has_auctions: bool,
    ahead: [Turn; FORESIGHT],
}

#[derive(Clone, Copy)]
pub struct Turn {
    pub cost: Cost,
    /// What a dollar of this turn is worth in dollars of the first forecast turn.
    pub discount: f32,
    pub is_last: bool,
}

impl Calendar {
    pub fn new(parts: &Components, weights: &Weights, books: &Books, stage: Option<Stage>) -> Self {
        let deck = &books.deck;
        let is_dealing = matches!(stage, Some(Stage::Acquisition | Stage::Closing));
        let is_paying = stage == Some(Stage::Dividends);
        let pace = few(books.players.len()) / weights.sale_time.max(0.1);
        let unsold = deck.cards.len() + deck.offering().count() as usize;
        let delay = if is_dealing || deck.available.is_empty() { 1.0 } else { 0.0 };
        let by_deck = match (deck.end_card_flipped, unsold) {
            (true, _) => usize::from(!is_paying),
            (false, 0) => 1 + usize::from(!is_paying),
            (false, _) => 2 + count(delay + few(unsold) / pace),
        };
        let turns = by_deck.min(turns_to_top_price(parts, books));

        // Nothing is discounted in the last turn, since cash can no longer be invested.
        let discount = |turn: usize| if turn + 1 < turns { 1.0 / (1.0 + weights.interest.max(0.0)) } else { 1.0 };
        let mut so_far = 1.0;
        let ahead = std::array::from_fn(|turn| {
            so_far *= if turn == 0 { 1.0 } else { discount(turn) };

            let drawn = count(pace * (few(turn + 1) - delay));
            let top = if turn + 1 == by_deck { Top::FlippedEndCard } else { deck.top_after(parts, drawn) };
            Turn { cost: parts.cost(top), discount: so_far, is_last: turn + 1 == turns }
        });
        let has_auctions = unsold > 0 && turns > 1 + usize::from(is_dealing);
        Self { turns, wait: if is_dealing { 1.0 } else { discount(0) }, has_auctions, ahead }
    }

    pub fn ahead(&self) -> &[Turn] {
        &self.ahead[..self.turns.min(FORESIGHT)]
    }

    /// The turns after the first, in which a presidency or an ability can still be put to use.
    pub fn later_turns(&self) -> f32 {
        few(self.turns.saturating_sub(1))
    }
}

fn count(estimate: f32) -> usize {
    u8::try_from(whole(estimate.max(0.0)).0).unwrap_or(u8::MAX).into()
}

/// The turns until a corporation reaches the top price and ends the game, or `usize::MAX` if none is expected to.
/// It counts only corporations near the top that have the stars to rise, at two steps a turn.
fn turns_to_top_price(parts: &Components, books: &Books) -> usize {
    const NEAR: usize = 4;
    let climbs = books.corporations.iter().filter_map(|(corp, corporation)| {
        let steps = parts.top_card().index() - corporation.card.index();
        let has_stars = |required| {
            let cash = corporation.cash + books.income(parts, Holder::Corporation(corp));
            stars_with(parts, corp, corporation.companies, cash) > required
        };
        (steps <= NEAR && books.required_stars(parts, corp).is_none_or(has_stars)).then_some(steps.div_ceil(2))
    });
    climbs.min().unwrap_or(usize::MAX)
}
