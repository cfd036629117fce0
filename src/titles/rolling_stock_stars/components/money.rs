//! Sums of money. An income can be negative, but cash cannot.

use std::fmt;
use std::ops::Mul;

use serde::{Deserialize, Serialize};

use crate::game::kit::money;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Money(pub i64);

impl Money {
    /// What each of `shares` gets, rounded down.
    pub fn split(self, shares: u8) -> Self {
        Self(self.0 / i64::from(shares))
    }
}

money!(Money);

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}${}", if self.0 < 0 { "−" } else { "" }, self.0.unsigned_abs())
    }
}

impl<Count: Into<i64>> Mul<Count> for Money {
    type Output = Self;

    fn mul(self, count: Count) -> Self {
        Self(self.0 * count.into())
    }
}
