//! Adam, by Kingma and Ba: moves each weight against its slope, in steps scaled to how steady that slope has been.

use fearless_simd::{Level, dispatch};

use super::rows::WIDTH;
use super::{Gradient, Network, ROWS};

/// How much of the running mean of a slope is kept at each step.
const KEPT_OF_MEAN: f32 = 0.9;
/// The same for the running mean of its square.
const KEPT_OF_SQUARE: f32 = 0.998;
/// Added to each squared slope. It keeps the steps of a rarely used weight small.
const LEAST_SQUARE: f32 = 1e-4;
/// A smaller mean counts as 0. A processor is very slow with numbers that have all but vanished.
const LEAST_MEAN: f32 = 1e-12;

#[derive(Clone, PartialEq)]
pub struct Adam {
    pub means: Network,
    pub squares: Network,
}

impl Default for Adam {
    fn default() -> Self {
        let mut squares = Network::zeros();
        // This makes the first steps small, until the running means can be trusted.
        squares.weights_mut().for_each(|square| *square = 1.0);
        Self { means: Network::zeros(), squares }
    }
}

impl Adam {
    /// Takes one step, in which no weight moves by much more than `rate`. It leaves the gradient at 0.
    pub fn step(&mut self, network: &mut Network, gradient: &mut Gradient, rate: f32) {
        dispatch!(Level::new(), _ => self.step_each_weight(network, &mut gradient.slopes, rate));
    }

    #[expect(clippy::inline_always, reason = "only inlined code is compiled for the wider instructions")]
    #[inline(always)]
    fn step_each_weight(&mut self, network: &mut Network, slopes: &mut Network, rate: f32) {
        for row in 0..ROWS {
            let weights = &mut network.rows[row].0;
            let slopes = &mut slopes.rows[row].0;
            let means = &mut self.means.rows[row].0;
            let squares = &mut self.squares.rows[row].0;
            for place in 0..WIDTH {
                let slope = std::mem::take(&mut slopes[place]);
                let mean = KEPT_OF_MEAN * means[place] + (1.0 - KEPT_OF_MEAN) * slope;
                let square = KEPT_OF_SQUARE * squares[place] + (1.0 - KEPT_OF_SQUARE) * (slope * slope + LEAST_SQUARE);
                means[place] = if mean.abs() < LEAST_MEAN { 0.0 } else { mean };
                squares[place] = square;
                weights[place] -= rate * mean / square.sqrt();
            }
        }
    }
}
