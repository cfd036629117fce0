//! The wins and scores of one skill over many games.

use std::iter::Sum;
use std::ops::AddAssign;

use super::Ending;
use crate::game::Seat;

/// Each seat in each game is one entry. A shared first place is a share of a win.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    entries: f64,
    pub wins: f64,
    score: f64,
}

impl Tally {
    #[expect(clippy::cast_precision_loss, reason = "no score or table comes near fifteen digits")]
    pub fn count(&mut self, ending: &Ending, seat: Seat) {
        self.entries += 1.0;
        self.score += ending.scores[seat.index()] as f64;
        if let Some(winners) = ending.ranking.first().filter(|winners| winners.contains(seat)) {
            self.wins += 1.0 / winners.len() as f64;
        }
    }

    pub fn mean_score(&self) -> f64 {
        self.score / self.entries
    }

    /// Wilson's 95% interval for the share of these games that it wins.
    pub fn interval(&self, games: u32) -> (f64, f64) {
        const Z: f64 = 1.96;
        let games = f64::from(games);
        let share = self.wins / games;
        let pull = Z * Z / games;
        let middle = (share + pull / 2.0) / (1.0 + pull);
        let reach = Z * ((share * (1.0 - share)).max(0.0) / games + pull / (4.0 * games)).sqrt() / (1.0 + pull);
        ((middle - reach).max(0.0), (middle + reach).min(1.0))
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        *self = Self {
            entries: self.entries + other.entries,
            wins: self.wins + other.wins,
            score: self.score + other.score,
        };
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        let mut all = Self::default();
        tallies.for_each(|tally| all += tally);
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let percent = |wins| {
            let (low, high) = Tally { wins, ..Tally::default() }.interval(100);
            format!("{:.1} {:.1}", low * 100.0, high * 100.0)
        };
        assert_eq!([percent(50.0), percent(0.0)], ["40.4 59.6", "0.0 3.7"]);
    }
}
