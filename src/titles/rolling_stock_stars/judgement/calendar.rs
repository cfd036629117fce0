//! The turns to come: how many there will be, and what companies and money will cost in each.

use super::weights::Weights;
use super::{few, whole};
use crate::titles::rolling_stock_stars::books::{Books, Holder};
use crate::titles::rolling_stock_stars::components::{Components, Cost, Top};
use crate::titles::rolling_stock_stars::earnings::stars_with;
use crate::titles::rolling_stock_stars::phases::Stage;
use crate::titles::rolling_stock_stars::pieces::Piece;

/// The turns that a forecast follows one by one.
const FORESIGHT: usize = 4;

pub struct Calendar {
    /// The Income phases still to come.
    pub turns: usize,
    /// What a dollar of the first of them is worth now. Once Investment is over, that is a full dollar.
    pub wait: f32,
    /// Whether a company can be auctioned before the game ends.
    pub has_auctions: bool,
    ahead: [Turn; FORESIGHT],
}

#[derive(Clone, Copy)]
pub struct Turn {
    pub cost: Cost,
    /// What a dollar of this turn is worth in the first.
    pub discount: f32,
    pub is_last: bool,
}

impl Calendar {
    pub fn new(parts: &Components, weights: &Weights, books: &Books, stage: Option<Stage>) -> Self {
        let deck = &books.deck;
        let (is_dealing, is_paying) =
            (matches!(stage, Some(Stage::Acquisition | Stage::Closing)), stage == Some(Stage::Dividends));
        // Only the colours of the deck's cards are read, and those are no secret.
        let each = 1.0 / few(books.players.len());
        let mut time = if is_dealing || deck.available.is_empty() { 1.0 } else { 0.0 };
        let (mut unsold, mut drawn) = (0, [0; FORESIGHT]);
        for company in deck.offering().iter().chain(deck.cards.iter().copied()) {
            time += (each * (weights.sale_time + weights.star_time * few(parts[company].stars))).max(0.01);
            unsold += 1;
            for (turn, drawn) in (1_u8..).zip(&mut drawn) {
                *drawn += usize::from(time <= f32::from(turn));
            }
        }
        let by_deck = match (deck.end_card_flipped, unsold) {
            (true, _) => usize::from(!is_paying),
            (false, 0) => 1 + usize::from(!is_paying),
            (false, _) => 2 + count(time),
        };
        let turns = by_deck.min(turns_to_top_price(parts, books));

        let discount = |turn: usize| match turns.saturating_sub(turn + 1) {
            0 => 1.0,
            later => 1.0 / (1.0 + (weights.interest + weights.early_interest * few(later)).max(0.0)),
        };
        let mut so_far = 1.0;
        let ahead = std::array::from_fn(|turn| {
            so_far *= if turn == 0 { 1.0 } else { discount(turn) };

            let top = if turn + 1 == by_deck { Top::FlippedEndCard } else { deck.top_after(parts, drawn[turn]) };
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

/// The game ends early if a corporation near the top has the stars to climb on, two steps a turn.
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
