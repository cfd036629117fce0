//! The printed facts of the game, as tables that the rules look up by piece.

mod file;
pub mod money;
pub mod pieces;

use std::fmt;
use std::ops::RangeInclusive;

use serde::Deserialize;

use self::money::Money;
use self::pieces::{Card, Colour, Companies, Company, Corp};
use crate::game::kit::{Set, index_by};

pub type Stars = i64;

/// The fewest issued shares that a corporation can have: the president's and the bank's.
const FEWEST_ISSUED: u8 = 2;

pub struct Components {
    pub colours: Vec<ColourFacts>,
    pub companies: Vec<CompanyFacts>,
    pub charters: Vec<Charter>,
    cards: Vec<CardFacts>,
    setups: Vec<SetupFacts>,
    /// The cost of ownership for each [`Top`] of the deck: the colours in order, the end card, the flipped end card.
    costs: Vec<Cost>,
    pub foreign_investor: ForeignInvestorFacts,
    pub cash_per_star: Money,
}

pub struct ColourFacts {
    pub name: String,
    pub stars: Stars,
    pub companies: Companies,
    /// The prices at which a company of this colour may go public.
    pub ipo_cards: Set<Card>,
}

/// Displays as its code.
pub struct CompanyFacts {
    pub code: String,
    pub name: String,
    pub colour: Colour,
    pub stars: Stars,
    pub face: Money,
    /// The prices at which it may be sold to a corporation.
    pub span: RangeInclusive<Money>,
    pub income: Money,
    pub partners: Companies,
    /// The bonus with each company, by its index.
    synergies: Vec<Money>,
}

/// Displays as its code.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Charter {
    pub code: String,
    pub name: String,
    pub shares: u8,
    pub ability: Ability,
    /// The ability in words.
    pub summary: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Ability {
    /// Is paid `times` the printed income of each company that it closes.
    Scrapping {
        times: u8,
    },
    /// Earns `bonus` for every `pairs` synergies.
    SynergyBonus {
        bonus: Money,
        pairs: std::num::NonZeroU32,
    },
    /// Ranks first for the Foreign Investor's companies, and pays face value.
    ForeignPriority,
    /// Keeps its price when it issues a share.
    SteadyIssue,
    /// Earns `bonus` for each company.
    CompanyBonus {
        bonus: Money,
    },
    /// Earns the printed income of its company of highest face value twice.
    DoubleIncome,
    /// Has `amount` taken off the sum of its costs of ownership.
    CostRelief {
        amount: Money,
    },
    ExtraStars {
        stars: Stars,
    },
}

/// Displays as its price.
pub struct CardFacts {
    pub price: Money,
    pub max_dividend: Money,
    /// The stars needed to keep this price, for 2 issued shares, then 3, and so on.
    /// Empty for the lowest and the highest price.
    required_stars: Vec<Stars>,
}

pub struct SetupFacts {
    seats: usize,
    pub cash: Money,
    pub offering: usize,
    /// The cards in play of each colour.
    pub deck: Vec<usize>,
}

/// A cost of ownership.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    pub amount: Money,
    /// The companies that bear it.
    pub on: Companies,
    /// Those of them that a receiver closes.
    pub closed_by_receivers: Companies,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ForeignInvestorFacts {
    pub cash: Money,
    /// What it earns each turn on top of its companies.
    pub income: Money,
}

/// What lies on top of the deck.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Top {
    Company(Colour),
    EndCard,
    FlippedEndCard,
}

impl Components {
    pub fn setup(&self, seats: usize) -> &SetupFacts {
        self.setups.iter().find(|setup| setup.seats == seats).expect("every seat count was checked to have a set-up")
    }

    pub fn cost(&self, top: Top) -> Cost {
        self.costs[match top {
            Top::Company(colour) => colour.index(),
            Top::EndCard => self.colours.len(),
            Top::FlippedEndCard => self.colours.len() + 1,
        }]
    }

    pub fn corps(&self) -> Set<Corp> {
        (0..self.charters.len()).map(Corp::at).collect()
    }

    /// The card whose price ends the game.
    pub fn top_card(&self) -> Card {
        Card::at(self.cards.len() - 1)
    }

    /// Whether this is the lowest or the highest price card. Only those two can hold several corporations at once.
    pub fn ends_row(&self, card: Card) -> bool {
        card.is_bankrupt() || card == self.top_card()
    }
}

impl Card {
    pub fn is_bankrupt(self) -> bool {
        self.index() == 0
    }
}

impl CompanyFacts {
    pub fn synergy(&self, partner: Company) -> Money {
        self.synergies[partner.index()]
    }
}

impl CardFacts {
    /// The stars needed to keep this price with `issued` shares.
    /// `None` for the lowest and the highest price, where no dividend is ever paid.
    pub fn required_stars(&self, issued: u8) -> Option<Stars> {
        self.required_stars.get(usize::from(issued - FEWEST_ISSUED)).copied()
    }
}

impl Cost {
    pub fn of(self, companies: Companies) -> Money {
        self.amount * (companies & self.on).count()
    }
}

index_by! {
    Components[Colour] -> ColourFacts = colours;
    Components[Company] -> CompanyFacts = companies;
    Components[Corp] -> Charter = charters;
    Components[Card] -> CardFacts = cards;
}

/// Makes each of these display as one of its fields.
macro_rules! shown_as {
    ($($facts:ident.$field:ident),*) => {$(
        impl fmt::Display for $facts {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.$field.fmt(f)
            }
        }
    )*};
}

shown_as!(ColourFacts.name, CompanyFacts.code, Charter.code, CardFacts.price);
