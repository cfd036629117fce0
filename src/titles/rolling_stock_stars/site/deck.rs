//! The deck of a game on 18xx.games. An export does not list it, but it follows from the seed.

use crate::game::{Text, Words};
use crate::titles::rolling_stock_stars::components::Components;
use crate::titles::rolling_stock_stars::components::pieces::Company;
use crate::titles::rolling_stock_stars::rules::moves;

/// Each colour in the site's order, which its shuffle depends on. The last company is always in the deck.
const COLOURS: [&str; 5] = [
    "BME BSE KME AKE BPM MHE",
    "WT BY BD OL HE SX MS PR",
    "DSB KK NS SBB B PKP SNCF DR",
    "SZD SJ FS RENFE BR BSR E",
    "HH HA HR MAD FRA LHR CDG",
];

/// The site's random numbers: a linear congruential generator.
struct SiteChance(u64);

impl SiteChance {
    fn draw(&mut self) -> u64 {
        self.0 = (1_103_515_245 * self.0 + 12_345) % (1 << 31);
        self.0
    }

    /// Draws a number for each card from the front, and sorts them by those.
    fn shuffle(&mut self, cards: &mut Vec<&str>) {
        let mut drawn: Vec<(u64, &str)> = cards.drain(..).map(|card| (self.draw(), card)).collect();
        drawn.sort_unstable();
        cards.extend(drawn.into_iter().map(|(_, card)| card));
    }
}

/// Top first.
pub fn dealt(parts: &Components, seats: usize, seed: u64) -> Result<Vec<Company>, Text> {
    let mut chance = SiteChance(seed);
    let mut deck = Vec::new();
    for (codes, &count) in COLOURS.into_iter().zip(&parts.setup(seats).deck) {
        let mut cards: Vec<&str> = codes.split(' ').collect();
        let dearest = cards.pop();
        chance.shuffle(&mut cards);
        cards.truncate(count - 1);
        cards.extend(dearest);
        chance.shuffle(&mut cards);
        deck.extend(cards);
    }
    deck.into_iter().map(|code| moves::company(parts, &mut Words::new(code))).collect()
}
