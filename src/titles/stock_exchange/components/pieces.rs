//! Small value types: companies, cards, hands, and the offices of Director and Chairman.

use std::fmt;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::money::{Money, Price};
use crate::game::kit::{ids, index_by};

pub const COMPANIES: usize = 8;
pub const MOST_SEATS: usize = 12;
pub const MOST_IN_HAND: usize = 10;
pub const MOST_IN_DECK: usize = 160;

ids! {
    /// A company, by its place in the components.
    Company
}

/// One value for each company.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ByCompany<T>(pub [T; COMPANIES]);

/// A card. The derived order is the order in which a hand is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Card {
    Tip(Company, Price),
    /// In pounds.
    Currency(i32),
    Loan,
    Rights,
    Debenture,
    Suspend,
}

/// Always sorted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Hand(ArrayVec<Card, MOST_IN_HAND>);

/// A seat on a company's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Office {
    Director,
    Chairman,
}

impl Company {
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..COMPANIES).map(Self::at)
    }
}

impl<T> ByCompany<T> {
    pub fn from_fn(mut value: impl FnMut(Company) -> T) -> Self {
        Self(std::array::from_fn(|index| value(Company::at(index))))
    }
}

index_by! { mut ByCompany<T>[Company] -> T = 0; }

impl Hand {
    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    pub fn holds(&self, card: Card) -> bool {
        self.0.contains(&card)
    }

    /// Takes out one such card.
    pub fn remove(&mut self, card: Card) {
        if let Some(place) = self.0.iter().position(|&held| held == card) {
            self.0.remove(place);
        }
    }

    /// The tips for a company, lowest first.
    pub fn tips(&self, company: Company) -> impl Iterator<Item = Price> {
        self.0.iter().filter_map(move |&card| match card {
            Card::Tip(of, change) if of == company => Some(change),
            _ => None,
        })
    }

    /// The lowest tip for a company, if that is negative.
    pub fn worst_tip(&self, company: Company) -> Option<Price> {
        self.tips(company).next().filter(|&tip| tip < Price::ZERO)
    }

    pub fn currency(&self) -> impl Iterator<Item = Money> {
        self.0.iter().filter_map(|&card| match card {
            Card::Currency(pounds) => Some(Money(pounds.into())),
            _ => None,
        })
    }
}

impl FromIterator<Card> for Hand {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut cards: ArrayVec<_, MOST_IN_HAND> = cards.into_iter().collect();
        cards.sort_unstable();
        Self(cards)
    }
}

impl fmt::Display for Office {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Director => "Director",
            Self::Chairman => "Chairman",
        })
    }
}
