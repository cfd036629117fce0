//! The companies that nobody owns: the deck, the offering, and those that have left the game.

use std::ops::Not;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::game::Chance;
use crate::game::kit::Set;
use crate::titles::rolling_stock_stars::components::pieces::{Companies, Company, MOST_PIECES};
use crate::titles::rolling_stock_stars::components::{Components, Top};

/// Companies in the order of drawing.
pub type Stack = ArrayVec<Company, MOST_PIECES>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Deck {
    /// Top first. Unless the deck is open, this is the game's only secret.
    #[serde(skip_serializing_if = "ArrayVec::is_empty")]
    pub cards: Stack,
    /// The part of the offering that can be bought.
    #[serde(skip_serializing_if = "Set::is_none")]
    pub available: Companies,
    /// The part of the offering that was drawn this turn.
    #[serde(skip_serializing_if = "Set::is_none")]
    pub unavailable: Companies,
    #[serde(skip_serializing_if = "Set::is_none")]
    pub closed: Companies,
    #[serde(skip_serializing_if = "Not::not")]
    pub end_card_flipped: bool,
    /// Everyone may see the order of the cards.
    #[serde(skip_serializing_if = "Not::not")]
    pub open: bool,
}

impl Deck {
    pub fn offering(&self) -> Companies {
        self.available | self.unavailable
    }

    pub fn top(&self, parts: &Components) -> Top {
        self.top_after(parts, 0)
    }

    /// What will lie on top after `drawn` more cards. This is no secret: everyone knows the count of each colour.
    pub fn top_after(&self, parts: &Components, drawn: usize) -> Top {
        match self.cards.get(drawn) {
            Some(&company) => Top::Company(parts[company].colour),
            None if self.end_card_flipped => Top::FlippedEndCard,
            None => Top::EndCard,
        }
    }

    /// Builds the deck afresh from all the companies that nobody has seen, with as many of each colour as before.
    pub fn redeal(&mut self, parts: &Components, owned: Companies, chance: &mut Chance) {
        let left: Companies = self.cards.iter().copied().collect();
        let counts = parts.colours.iter().map(|colour| (left & colour.companies).count() as usize);
        self.cards = shuffled(parts, counts, owned | self.offering() | self.closed, chance);
    }
}

/// Builds a deck with `counts` cards of each colour, leaving out the `seen` companies.
/// Each colour includes its company of highest face value, unless that has been seen.
pub fn shuffled(
    parts: &Components,
    counts: impl Iterator<Item = usize>,
    seen: Companies,
    chance: &mut Chance,
) -> Stack {
    let mut deck = Stack::new();
    for (colour, count) in parts.colours.iter().zip(counts) {
        let dearest = colour.companies.last().filter(|&dearest| !seen.contains(dearest));
        let mut others: Stack = (colour.companies - seen).iter().filter(|&company| Some(company) != dearest).collect();
        chance.shuffle(&mut others);
        let mut chosen: Stack = dearest.into_iter().chain(others).take(count).collect();
        chance.shuffle(&mut chosen);
        deck.extend(chosen);
    }
    deck
}
