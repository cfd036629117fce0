//! Costs, gains and offers: the vocabulary of every tile.

use std::ops::Add;

use serde::{Deserialize, Serialize};

use super::pieces::{Colour, Place, Workers};
use crate::game::kit::index_by;

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Cost {
    pub money: u32,
    pub shares: u32,
    /// To be discarded.
    pub workers: u8,
}

impl Cost {
    pub fn money(money: u32) -> Self {
        Self { money, ..Self::default() }
    }

    pub fn is_free(self) -> bool {
        is_default(&self)
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let workers = self.workers + other.workers;
        Self { money: self.money + other.money, shares: self.shares + other.shares, workers }
    }
}

/// A gain that the player uses with a later move. It waits in the player's pool, and is lost when the turn ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Advance,
    Promote,
    Flip,
    Train,
    Rail,
    Exchange,
    /// A worker of the player's choice.
    Any,
}

impl Effect {
    pub const ALL: [Self; 7] =
        [Self::Advance, Self::Promote, Self::Flip, Self::Train, Self::Rail, Self::Exchange, Self::Any];

    const fn index(self) -> usize {
        self as usize
    }
}

/// A count of each [`Effect`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pool(pub [u8; 7]);

index_by! { mut Pool[Effect] -> u8 = 0; }

impl Add for Pool {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(Effect::ALL.map(|effect| self[effect].saturating_add(other[effect])))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "WrittenGain", into = "WrittenGain")]
pub struct Gain {
    pub money: u32,
    pub shares: u32,
    /// Those of a named colour.
    pub workers: Workers,
    pub pool: Pool,
}

impl Gain {
    pub fn one(effect: Effect) -> Self {
        let mut gain = Self::default();
        gain.pool[effect] = 1;
        gain
    }
}

impl Add for Gain {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            money: self.money + other.money,
            shares: self.shares + other.shares,
            workers: Workers(Colour::ALL.map(|colour| self.workers[colour] + other.workers[colour])),
            pool: self.pool + other.pool,
        }
    }
}

/// A gain as the components file and a stored position spell it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WrittenGain {
    money: u32,
    shares: u32,
    workers: Vec<Place>,
    advance: u8,
    promote: u8,
    flip: u8,
    train: u8,
    rail: u8,
    exchange: u8,
}

impl From<WrittenGain> for Gain {
    fn from(written: WrittenGain) -> Self {
        let WrittenGain { money, shares, workers, advance, promote, flip, train, rail, exchange } = written;
        let pool = Pool([advance, promote, flip, train, rail, exchange, 0]);
        let mut gain = Self { money, shares, workers: Workers::default(), pool };
        for place in workers {
            match place.colour() {
                Some(colour) => gain.workers[colour] += 1,
                None => gain.pool[Effect::Any] += 1,
            }
        }
        gain
    }
}

impl From<Gain> for WrittenGain {
    fn from(gain: Gain) -> Self {
        let [advance, promote, flip, train, rail, exchange, any] = gain.pool.0;
        let count = |place: Place| place.colour().map_or(any, |colour| gain.workers[colour]);
        let workers =
            Place::ALL.into_iter().flat_map(|place| std::iter::repeat_n(place, count(place).into())).collect();
        Self { money: gain.money, shares: gain.shares, workers, advance, promote, flip, train, rail, exchange }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Offer {
    pub pay: Cost,
    pub gain: Gain,
}
