//! Backpropagation: how each weight should change to bring the network's forecasts nearer to their targets.
//!
//! The loss is the cross-entropy of the chances plus a multiple of the squared error of the margins.

#![expect(clippy::inline_always, reason = "only inlined code is compiled for the wider instructions")]

use fearless_simd::{Level, Simd, dispatch};

use super::layers::Layers;
use super::rows::{Row, WIDTH};
use super::{BIAS, Forecast, MARGIN, Network, OWN, TABLE, WIN};
use crate::game::{Features, roughly};

/// How much an error in a margin counts beside an equal error in a chance.
const WEIGHT_OF_MARGINS: f32 = 4.0;
/// A larger error in a margin counts as this one, so that a freak game does not undo the others.
const LARGEST_ERROR: f32 = 0.5;

/// A position, with what the network should say of it.
pub struct Sample {
    pub features: Features,
    pub target: Forecast,
}

/// The slope of the loss in each weight, summed over samples.
pub struct Gradient {
    pub(super) slopes: Network,
    layers: Layers,
    /// The slope in each seat's first layer.
    of_seats: Vec<Row>,
    /// The slope in each part's layer.
    of_parts: Vec<Row>,
}

impl Default for Gradient {
    fn default() -> Self {
        Self { slopes: Network::zeros(), layers: Layers::default(), of_seats: Vec::new(), of_parts: Vec::new() }
    }
}

impl Gradient {
    pub fn add(&mut self, network: &Network, samples: &[Sample]) {
        let instructions = Level::new();
        for sample in samples {
            dispatch!(instructions, simd => self.add_one(simd, network, sample));
        }
    }

    #[inline(always)]
    fn add_one(&mut self, simd: impl Simd, network: &Network, sample: &Sample) {
        let mut error = self.layers.forecast(simd, network, &sample.features, None);
        error.add_times(&sample.target, -1.0);
        self.back_to_seats(network, &error);
        self.back_to_inputs(&sample.features);
    }

    /// Goes back through the outputs and the second layer.
    #[inline(always)]
    fn back_to_seats(&mut self, network: &Network, error: &Forecast) {
        let Layers { first, second, table, .. } = &self.layers;
        let slopes = &mut self.slopes.rows;
        let seats = first.len();
        let margin_errors = error.margins.map(|error| WEIGHT_OF_MARGINS * error.clamp(-LARGEST_ERROR, LARGEST_ERROR));
        let mean_margin_error = margin_errors.iter().sum::<f32>() / roughly(seats);
        let mut of_shared = Row::ZERO;
        self.of_seats.clear();
        for seat in 0..seats {
            let mut of_first = Row::ZERO;
            let mut of_second = Row::ZERO;
            for (output, error) in [(WIN, error.chances[seat]), (MARGIN, margin_errors[seat] - mean_margin_error)] {
                slopes[output].add_times(&first[seat], error);
                slopes[output + 1].add_times(&second[seat], error);
                of_first.add_times(&network.rows[output], error);
                of_second.add_times(&network.rows[output + 1], error);
            }
            let of_second = of_second.where_active(&second[seat]);
            for place in 0..WIDTH {
                slopes[OWN + place].add_times(&of_second, first[seat].0[place]);
                of_first.0[place] += network.rows[OWN + place].dot(&of_second);
            }
            of_shared.add_times(&of_second, 1.0);
            self.of_seats.push(of_first);
        }
        slopes[BIAS].add_times(&of_shared, 1.0);
        let mut of_table = Row::ZERO;
        for place in 0..WIDTH {
            slopes[TABLE + place].add_times(&of_shared, table.0[place]);
            of_table.0[place] = network.rows[TABLE + place].dot(&of_shared);
        }
        for of_first in &mut self.of_seats {
            of_first.add_times(&of_table, 1.0 / roughly(seats));
        }
    }

    /// Goes back through the stakes and the parts.
    #[inline(always)]
    fn back_to_inputs(&mut self, features: &Features) {
        self.of_parts.clear();
        self.of_parts.resize(features.parts(), Row::ZERO);
        for stake in features.stakes() {
            self.of_parts[stake.part].add_times(&self.of_seats[stake.seat.index()], stake.size);
        }
        let mut of_common = Row::ZERO;
        for part in 1..features.parts() {
            let of_part = self.of_parts[part].where_active(&self.layers.parts[part]);
            of_common.add_times(&of_part, 1.0);
            for input in features.inputs_of(part) {
                self.slopes.rows[usize::from(input.index)].add_times(&of_part, input.value);
            }
        }
        for input in features.inputs_of(0) {
            self.slopes.rows[usize::from(input.index)].add_times(&of_common, input.value);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::computer::network::forecast_plainly;
    use crate::game::{Chance, Seat, Seats, Seed};

    fn sample() -> Sample {
        let mut features = Features::default();
        features.clear(3);
        features.common().number(0.7);
        for (seat, value) in [(0, 1.5), (1, -0.8), (2, 0.3), (0, 0.4)] {
            let mut part = features.part(1);
            part.stake(Seat::from_index(seat), 0.9);
            part.curve(value, &[-1.0, 0.0, 2.0]);
        }
        Sample { features, target: Forecast::of_result(&[110, 100, 90], Seats::all(1)) }
    }

    fn loss(network: &Network, Sample { features, target }: &Sample) -> f32 {
        let forecast = forecast_plainly(network)(features);
        let of_seat = |seat: usize| {
            let of_margin = WEIGHT_OF_MARGINS * (forecast.margins[seat] - target.margins[seat]).powi(2) / 2.0;
            of_margin - target.chances[seat] * forecast.chances[seat].ln()
        };
        (0..features.seats()).map(of_seat).sum()
    }

    #[test]
    fn a_slope_is_what_a_small_change_of_the_weight_does_to_the_loss() {
        const NUDGE: f32 = 1e-3;
        let mut chance = Chance::new(Seed::from(1));
        let mut network = Network::zeros();
        network.weights_mut().for_each(|weight| *weight = 0.4 * chance.fraction() - 0.2);
        let mut gradient = Gradient::default();
        gradient.add(&network, &[sample()]);
        // The common part's input, a part's input, and a row of every later kind.
        let busiest = |first: usize| {
            let size = |row: &usize| gradient.slopes.rows[*row].dot(&gradient.slopes.rows[*row]);
            (first..first + WIDTH).max_by(|a, b| size(a).total_cmp(&size(b))).unwrap()
        };
        for row in [1, 130, busiest(OWN), busiest(TABLE), BIAS, WIN, WIN + 1, MARGIN, MARGIN + 1] {
            let slopes = gradient.slopes.rows[row].0;
            let place = (0..WIDTH).max_by(|&a, &b| slopes[a].abs().total_cmp(&slopes[b].abs())).unwrap();
            let nudged = |by: f32| {
                let mut nudged = network.clone();
                nudged.rows[row].0[place] += by;
                loss(&nudged, &sample())
            };
            let measured = (nudged(NUDGE) - nudged(-NUDGE)) / (2.0 * NUDGE);
            assert!(measured.abs() > 0.001, "row {row} has no effect");
            assert!(
                (measured - slopes[place]).abs() < 0.05 * measured.abs(),
                "row {row}: {measured} {}",
                slopes[place]
            );
        }
    }
}
