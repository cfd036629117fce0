//! The three units of the game: whole pounds, share prices in pence, and lots of shares.

use std::fmt;
use std::ops::Mul;

use serde::{Deserialize, Serialize};

use crate::game::Amount;
use crate::game::kit::{additive, money};

/// The shares in a lot. Recorded moves count lots, so the components file cannot change this.
pub const LOT: Amount = 500;

/// Whole pounds. Shown as "£60,000".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Money(pub i64);

/// The price of a share, or a change to it, in pence. Shown as "£2.50".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Price(pub i32);

/// A number of lots. Shown as the shares in them: "3,000".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Lots(pub Amount);

/// A change in [`Money`] or a [`Price`], shown with its sign: "+£1.50".
pub struct Signed<T>(pub T);

/// A number with commas between its thousands.
pub struct Grouped(pub i64);

impl Money {
    /// The cap on a debt, so that compound interest cannot overflow in a very long game.
    const MOST: i64 = 1_000_000_000_000_000;

    /// A debt after one charge of interest, which is rounded up.
    pub fn with_interest(self, percent: u8) -> Self {
        Self(((self.0 * (100 + i64::from(percent)) + 99) / 100).min(Self::MOST))
    }

    /// How many whole lots this sum buys at `price`, which must be above 0.
    pub fn buys(self, price: Price) -> Lots {
        Lots(Self(self.0 / (price * Lots(1)).0).amount())
    }
}

impl Price {
    const MOST: i32 = 1_000_000_000;

    /// The price after a change of `percent`, rounded to the nearest `step`. A half rounds up.
    pub fn moved(self, percent: i8, step: Self) -> Self {
        let step = i64::from(step.0);
        let pence = (i64::from(self.0) * (100 + i64::from(percent)) + 50 * step) / (100 * step) * step;
        Self(i32::try_from(pence).unwrap_or(Self::MOST).min(Self::MOST))
    }
}

impl Lots {
    pub fn shares(self) -> i64 {
        i64::from(self.0) * i64::from(LOT)
    }
}

impl Mul<Lots> for Price {
    type Output = Money;

    fn mul(self, lots: Lots) -> Money {
        Money(i64::from(self.0) * (lots.shares() / 100))
    }
}

money!(Money);
additive!(Price, Lots);

fn minus(number: i64) -> &'static str {
    if number < 0 { "−" } else { "" }
}

impl fmt::Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            -999..=999 => write!(f, "{}{}", minus(self.0), self.0.abs()),
            number => write!(f, "{},{:03}", Self(number / 1000), (number % 1000).abs()),
        }
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}£{}", minus(self.0), Grouped(self.0.abs()))
    }
}

impl fmt::Display for Price {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}£{}.{:02}", minus(self.0.into()), self.0.abs() / 100, self.0.abs() % 100)
    }
}

impl fmt::Display for Lots {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Grouped(self.shares()).fmt(f)
    }
}

impl<T: fmt::Display + Default + PartialOrd> fmt::Display for Signed<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.0 > T::default() { "+" } else { "" }, self.0)
    }
}
