//! Sums of dollars, which are never negative.

use std::fmt;
use std::ops::Mul;

use serde::{Deserialize, Serialize};

use crate::game::kit::additive;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Money(pub i64);

impl Money {
    /// How many shares this sum buys at `price`.
    pub fn buys(self, price: Self) -> u8 {
        u8::try_from(self.0 / price.0).unwrap_or(u8::MAX)
    }

    /// One of `count` equal parts, rounded up to a whole number of `unit`s.
    pub fn part(self, count: u8, unit: Self) -> Self {
        let step = (unit * count).0;
        Self((self.0 + step - 1) / step * unit.0)
    }
}

additive!(Money);

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 / 1000 {
            0 => write!(f, "${}", self.0),
            thousands => write!(f, "{},{:03}", Self(thousands), self.0 % 1000),
        }
    }
}

impl Mul<u8> for Money {
    type Output = Self;

    fn mul(self, count: u8) -> Self {
        Self(self.0 * i64::from(count))
    }
}
