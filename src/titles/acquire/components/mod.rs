//! The numbers and names of the components file, checked.

pub mod chains;
pub mod money;
pub mod tiles;

use std::fmt;

use serde::Deserialize;
use serde::de::IgnoredAny;

use self::chains::{ByChain, Chain, Chains};
use self::money::Money;
use self::tiles::{MOST_COLUMNS, MOST_ROWS, Tile, Tiles};
use super::rules::position::MOST_SEATS;
use crate::game::drawing::Hue;
use crate::game::kit::index_by;

/// The size of the smallest chain.
pub const FOUNDING_SIZE: u8 = 2;
/// With more, a prompt's buttons would not fit.
const LARGEST_HAND: u8 = 10;
/// With more, a merger's amounts would not fit a menu.
const MOST_SHARES: u8 = 25;
const LONGEST_NAME: usize = 11;
const LARGEST_SUM: Money = Money(1_000_000);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Components {
    #[serde(default, rename = "edition")]
    _later_editions: IgnoredAny,
    pub game: Limits,
    pub board: Grid,
    pub bonus: Bonus,
    pub prices: Prices,
    #[serde(default)]
    variant: Variant,
    chain: ByChain<Charter>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limits {
    pub start_cash: Money,
    pub hand_size: u8,
    pub shares_per_chain: u8,
    pub buys_per_turn: u8,
    pub safe_size: u8,
    pub end_size: u8,
    pub trade_ratio: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grid {
    pub columns: u8,
    pub rows: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bonus {
    pub first: u8,
    pub second: u8,
    pub round_up_to: Money,
}

/// The numbers that only options use.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Variant {
    middle_bonuses: Vec<MiddleBonus>,
}

/// The second of three bonuses, at one share price.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MiddleBonus {
    price: Money,
    bonus: Money,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prices {
    pub bands: Vec<Band>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Band {
    pub min_size: u8,
    pub price: Money,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Charter {
    pub name: String,
    pub premium: Money,
    pub colour: String,
}

fn require(holds: bool, rule: impl fmt::Display) -> Result<(), String> {
    if holds { Ok(()) } else { Err(rule.to_string()) }
}

impl Components {
    pub fn read(file: &str) -> Result<Self, String> {
        let parts: Self = toml::from_str(file).map_err(|error| error.to_string())?;
        parts.check_numbers()?;
        parts.check_chains()?;
        Ok(parts)
    }

    fn check_numbers(&self) -> Result<(), String> {
        let Self { game, board, bonus, prices: Prices { bands }, .. } = self;
        require(
            board.columns <= MOST_COLUMNS && board.rows <= MOST_ROWS,
            format_args!("the board has at most {MOST_COLUMNS} columns and {MOST_ROWS} rows"),
        )?;
        require((1..=LARGEST_HAND).contains(&game.hand_size), format_args!("hand_size is 1 to {LARGEST_HAND}"))?;
        require(
            self.tiles().len() >= MOST_SEATS * usize::from(game.hand_size + 1),
            format_args!("the board has too few tiles for {MOST_SEATS} players"),
        )?;
        require(
            [game.shares_per_chain, game.buys_per_turn, game.trade_ratio].iter().all(|n| (1..=MOST_SHARES).contains(n)),
            format_args!("shares_per_chain, buys_per_turn and trade_ratio are 1 to {MOST_SHARES}"),
        )?;
        require(
            FOUNDING_SIZE < game.safe_size && game.safe_size <= game.end_size,
            format_args!("safe_size is more than {FOUNDING_SIZE}, and at most end_size"),
        )?;
        require(
            bands.first().is_some_and(|band| band.min_size == FOUNDING_SIZE)
                && bands.is_sorted_by(|a, b| a.min_size < b.min_size),
            format_args!("the price bands start at size {FOUNDING_SIZE} and go up"),
        )?;
        let mut sums = bands.iter().map(|band| band.price).chain([game.start_cash, bonus.round_up_to]);
        require(
            sums.all(|sum| Money::ZERO < sum && sum <= LARGEST_SUM),
            format_args!("start_cash, round_up_to and each price are $1 to {LARGEST_SUM}"),
        )?;
        require(
            self.variant.middle_bonuses.iter().all(|row| (Money::ZERO..=LARGEST_SUM).contains(&row.bonus)),
            format_args!("each middle bonus is $0 to {LARGEST_SUM}"),
        )
    }

    fn check_chains(&self) -> Result<(), String> {
        for chain in Chains::ALL.iter() {
            let Charter { name, premium, colour } = &self[chain];
            let is_word = name.starts_with(|letter: char| letter.is_ascii_uppercase())
                && name.bytes().all(|byte| byte.is_ascii_alphabetic());
            require(
                is_word && name.len() <= LONGEST_NAME,
                format_args!("the name “{name}” is not a capitalised word of up to {LONGEST_NAME} letters"),
            )?;
            require(
                Chains::ALL.without(chain).iter().all(|other| !self[other].name.starts_with(self[chain].letter())),
                format_args!("{name} shares its first letter with another chain"),
            )?;
            require((Money::ZERO..=LARGEST_SUM).contains(premium), format_args!("{name}'s premium is out of range"))?;
            require(
                Hue::NAMES.iter().any(|known| known.eq_ignore_ascii_case(colour)),
                format_args!("{name}'s colour is not one of {}", Hue::NAMES.join(", ")),
            )?;
        }
        Ok(())
    }

    /// The board's squares, row by row.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Tile>> {
        let Grid { columns, rows } = self.board;
        (0..rows).map(move |row| (0..columns).map(move |column| Tile::at(column, row)))
    }

    pub fn tiles(&self) -> Tiles {
        self.rows().flatten().collect()
    }

    /// The price of a share in a chain of `size` tiles. It is $0 for a chain that is not on the board.
    pub fn price(&self, chain: Chain, size: u8) -> Money {
        let band = self.prices.bands.iter().rfind(|band| band.min_size <= size);
        band.map_or(Money::ZERO, |band| band.price + self[chain].premium)
    }

    /// The chain's share prices, from the lowest.
    pub fn prices_of(&self, chain: Chain) -> impl Iterator<Item = Money> {
        self.prices.bands.iter().map(move |band| self.price(chain, band.min_size))
    }

    /// The second of three bonuses, if the file gives one for this share price.
    pub fn middle_bonus(&self, price: Money) -> Option<Money> {
        self.variant.middle_bonuses.iter().find(|row| row.price == price).map(|row| row.bonus)
    }
}

index_by! { Components[Chain] -> Charter = chain.0; }

impl Charter {
    pub fn letter(&self) -> char {
        self.name.chars().next().expect("a name is checked to have a first letter")
    }
}

impl fmt::Display for Charter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}
