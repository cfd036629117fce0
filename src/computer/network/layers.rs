//! The way from a position's features through the layers to a forecast.

#![expect(clippy::inline_always, reason = "only inlined code is compiled for the wider instructions")]

use fearless_simd::Simd;

use super::rows::{Row, WIDTH};
use super::{BIAS, Forecast, MARGIN, Network, OWN, TABLE, WIN};
use crate::game::{Features, Seat, roughly};

/// What each layer made of the last position.
pub struct Layers {
    /// For each part, the sum of its inputs' rows.
    sums: Vec<Row>,
    /// For each part, that sum with the common one, rectified.
    pub parts: Vec<Row>,
    /// For each seat, the sum of its stakes in the parts.
    pub first: Vec<Row>,
    /// The mean of those.
    pub table: Row,
    /// For each seat.
    pub second: Vec<Row>,
}

impl Default for Layers {
    fn default() -> Self {
        Self { sums: Vec::new(), parts: Vec::new(), first: Vec::new(), table: Row::ZERO, second: Vec::new() }
    }
}

impl Layers {
    /// `last` are the features of the last call, if it had the same network. Their parts are not added up again.
    #[inline(always)]
    pub fn forecast(
        &mut self,
        simd: impl Simd,
        network: &Network,
        features: &Features,
        last: Option<&Features>,
    ) -> Forecast {
        self.add_up_inputs(simd, network, features, last);
        self.add_up_stakes(features);
        self.mix_seats(simd, network);
        let mut odds = [0.0; Seat::MOST];
        let mut margins = [0.0; Seat::MOST];
        for (seat, (first, second)) in self.first.iter().zip(&self.second).enumerate() {
            odds[seat] = first.dot(&network.rows[WIN]) + second.dot(&network.rows[WIN + 1]);
            margins[seat] = first.dot(&network.rows[MARGIN]) + second.dot(&network.rows[MARGIN + 1]);
        }
        Forecast::from_outputs(&odds[..features.seats()], &margins[..features.seats()])
    }

    #[inline(always)]
    fn add_up_inputs(&mut self, simd: impl Simd, network: &Network, features: &Features, last: Option<&Features>) {
        self.sums.resize(features.parts(), Row::ZERO);
        for (part, kept) in self.sums.iter_mut().enumerate() {
            let inputs = features.inputs_of(part);
            if last.is_some_and(|last| last.inputs_of(part) == inputs) {
                continue;
            }
            let terms = inputs.iter().map(|input| (&network.rows[usize::from(input.index)], input.value));
            *kept = Row::ZERO.plus_all(simd, terms);
        }
    }

    #[inline(always)]
    fn add_up_stakes(&mut self, features: &Features) {
        self.parts.resize(features.parts(), Row::ZERO);
        for (part, &(mut sum)) in self.parts.iter_mut().zip(&self.sums) {
            sum.add_times(&self.sums[0], 1.0);
            *part = sum.rectified();
        }
        self.first.clear();
        self.first.resize(features.seats(), Row::ZERO);
        for stake in features.stakes() {
            self.first[stake.seat.index()].add_times(&self.parts[stake.part], stake.size);
        }
    }

    #[inline(always)]
    fn mix_seats(&mut self, simd: impl Simd, network: &Network) {
        let share = 1.0 / roughly(self.first.len());
        self.table = Row::ZERO;
        for first in &self.first {
            self.table.add_times(first, share);
        }
        let shared = network.rows[BIAS].plus_mix(simd, &network.rows[TABLE..TABLE + WIDTH], &self.table);
        self.second.resize(self.first.len(), Row::ZERO);
        for (second, first) in self.second.iter_mut().zip(&self.first) {
            *second = shared.plus_mix(simd, &network.rows[OWN..OWN + WIDTH], first).rectified();
        }
    }
}
