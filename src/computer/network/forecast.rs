//! How a game is expected to end for each seat.

use crate::game::{Score, Seat, Seats, roughly};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Forecast {
    /// By seat. They add up to 1.
    pub chances: [f32; Seat::MOST],
    /// By seat, how far its final score is above the table's mean, as a share of that mean: 0.1 for $220 against $200.
    pub margins: [f32; Seat::MOST],
}

impl Forecast {
    /// From the network's outputs for each seat: the logarithm of its odds, and its margin. Only differences count.
    pub(super) fn from_outputs(odds: &[f32], margins: &[f32]) -> Self {
        let mut forecast = Self::default();
        let best = odds.iter().copied().fold(f32::MIN, f32::max);
        let mean = margins.iter().sum::<f32>() / roughly(margins.len());
        for seat in 0..odds.len() {
            // The standard library's `exp` differs from system to system, and with it the trained weights would.
            forecast.chances[seat] = libm::expf(odds[seat] - best);
            forecast.margins[seat] = margins[seat] - mean;
        }
        let total: f32 = forecast.chances[..odds.len()].iter().sum();
        forecast.chances.iter_mut().for_each(|chance| *chance /= total);
        forecast
    }

    /// How a game did end.
    pub fn of_result(scores: &[Score], winners: Seats) -> Self {
        let seats = roughly(scores.len());
        let mean = scores.iter().map(|&score| roughly(score)).sum::<f32>() / seats;
        let size = scores.iter().map(|&score| roughly(score).abs()).sum::<f32>() / seats;
        let mut forecast = Self::default();
        for (margin, &score) in forecast.margins.iter_mut().zip(scores) {
            *margin = (roughly(score) - mean) / size.max(1.0);
        }
        for winner in winners.iter() {
            forecast.chances[winner.index()] = 1.0 / roughly(winners.len());
        }
        forecast
    }

    pub const fn chance(&self, seat: Seat) -> f32 {
        self.chances[seat.index()]
    }

    pub fn add_times(&mut self, other: &Self, times: f32) {
        for seat in 0..Seat::MOST {
            self.chances[seat] += other.chances[seat] * times;
            self.margins[seat] += other.margins[seat] * times;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_shares_the_win_and_measures_margins_from_the_mean() {
        let result = Forecast::of_result(&[250, 250, 100], Seats::all(2));
        assert_eq!((&result.chances[..3], &result.margins[..3]), (&[0.5, 0.5, 0.0][..], &[0.25, 0.25, -0.5][..]));
    }
}
