//! The game's money.

use std::fmt;
use std::ops::{Div, Mul, Neg};

use serde::{Deserialize, Serialize};

use crate::game::Amount;
use crate::game::kit::additive;

/// Whole dollars. Shown as "$120" or "−$5"; `{:+}` also signs a gain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Money(pub i64);

impl Money {
    /// As the number of a move.
    pub fn amount(self) -> Amount {
        Amount::try_from(self.0.max(0)).unwrap_or(Amount::MAX)
    }

    /// How many whole times it holds `price`, which is above 0.
    pub fn covers(self, price: Self) -> Amount {
        Self(self.0 / price.0).amount()
    }

    pub fn at_least_zero(self) -> Self {
        self.max(Self::ZERO)
    }
}

impl From<Amount> for Money {
    fn from(amount: Amount) -> Self {
        Self(amount.into())
    }
}

impl Neg for Money {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<Amount> for Money {
    type Output = Self;

    fn mul(self, count: Amount) -> Self {
        Self(self.0 * i64::from(count))
    }
}

/// Rounds towards minus infinity, as every division of the game does.
impl Div<Amount> for Money {
    type Output = Self;

    fn div(self, count: Amount) -> Self {
        Self(self.0.div_euclid(count.into()))
    }
}

additive!(Money);

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = match self.0 {
            ..=-1 => "−",
            1.. if f.sign_plus() => "+",
            _ => "",
        };
        write!(f, "{sign}${}", self.0.abs())
    }
}
