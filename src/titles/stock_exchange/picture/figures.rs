//! Numbers written to fit a column, however long the game has run.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use crate::game::drawing::Ink;
use crate::titles::stock_exchange::components::money::{Lots, Money, Price};

/// "12.3m" for a number from 1,000 up, never rounded up.
fn abridged(number: i64) -> String {
    let mut tenths = number / 100;
    let mut units = ["k", "m", "bn", "tn", "qd"].as_slice();
    while tenths >= 10_000 && units.len() > 1 {
        tenths /= 1000;
        units = &units[1..];
    }
    let fraction = if tenths < 1000 && tenths % 10 > 0 { format!(".{}", tenths % 10) } else { String::new() };
    format!("{}{fraction}{}", tenths / 10, units[0])
}

/// In full, up to seven figures.
pub fn money(sum: Money) -> String {
    match sum.0 {
        -999_999..=9_999_999 => sum.to_string(),
        pounds => format!("{}£{}", if pounds < 0 { "−" } else { "" }, abridged(pounds.abs())),
    }
}

/// The size of a price or a change, without its signs: "2.50", and from £100 without the pence.
pub fn pounds(price: Price) -> String {
    match price.0.abs() {
        pence @ ..10_000 => format!("{}.{:02}", pence / 100, pence % 100),
        pence @ ..100_000 => (pence / 100).to_string(),
        pence => abridged((pence / 100).into()),
    }
}

/// "▲0.50", "▼1.25", or "=" for no change, and its ink on a dark ground.
pub fn movement(change: Price) -> (String, Ink) {
    match change.cmp(&Price::ZERO) {
        Ordering::Greater => (format!("▲{}", pounds(change)), Ink::Good),
        Ordering::Less => (format!("▼{}", pounds(change)), Ink::Bad),
        Ordering::Equal => ("=".to_owned(), Ink::Muted),
    }
}

/// A holding in thousands of shares: "149.5k".
pub fn thousands(holding: Lots) -> String {
    match (holding.shares() / 1000, holding.shares() % 1000) {
        (0, shares) => shares.to_string(),
        (whole, 0) => format!("{whole}k"),
        (whole, rest) => format!("{whole}.{}k", rest / 100),
    }
}

/// "Rounds 1–12", or "Round 1".
pub fn span(rounds: &RangeInclusive<u32>) -> String {
    match (rounds.start(), rounds.end()) {
        (first, last) if first == last => format!("Round {first}"),
        (first, last) => format!("Rounds {first}–{last}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn money_is_abridged_only_past_seven_figures() {
        let shown = [9_999_999, 12_399_999, 250_000_000, -1_000_000, -1_000_000_000_000_000].map(Money).map(money);
        assert_eq!(shown, ["£9,999,999", "£12.3m", "£250m", "−£1m", "−£1qd"]);
    }

    #[test]
    fn a_movement_shows_its_direction_without_colour() {
        let shown = [5, -125, 0, 12_345, -250_000].map(|pence| movement(Price(pence)).0);
        assert_eq!(shown, ["▲0.05", "▼1.25", "=", "▲123", "▼2.5k"]);
    }

    #[test]
    fn a_holding_in_thousands_is_exact() {
        assert_eq!([1, 2, 299, 400].map(Lots).map(thousands), ["500", "1k", "149.5k", "200k"]);
    }
}
