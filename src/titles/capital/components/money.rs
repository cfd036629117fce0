//! The game's money.

use std::fmt;
use std::ops::{Div, Mul};

use serde::{Deserialize, Serialize};

use crate::game::Amount;
use crate::game::kit::money;

/// Whole dollars. Shown as "$120" or "−$5"; `{:+}` also signs a gain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Money(pub i64);

impl Money {
    /// How many whole times `price` fits into this sum. `price` must be above 0.
    pub fn covers(self, price: Self) -> Amount {
        Self(self.0 / price.0).amount()
    }

    pub fn at_least_zero(self) -> Self {
        self.max(Self::ZERO)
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

money!(Money);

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
