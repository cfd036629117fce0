//! A small neural network that estimates how a game will end for each seat.
//!
//! It has three layers:
//!
//! 1. Each [part](crate::game::Features) of the position adds up the rows of its inputs and those of the common part.
//!    Each seat then adds up its stakes in the parts.
//! 2. Each seat's sum is mixed with the mean of all seats' sums.
//! 3. Both layers give each seat a chance of winning and a margin.
//!
//! All seats share the same weights, so one network serves any number of seats.

mod adam;
mod evaluator;
mod file;
mod forecast;
mod gradient;
mod layers;
mod rows;

pub use adam::Adam;
pub use evaluator::Evaluator;
#[cfg(any(test, feature = "bench"))]
pub use evaluator::forecast_plainly;
pub use file::{NetworkFile, Provenance};
pub use forecast::Forecast;
pub use gradient::{Gradient, Sample};

use self::rows::{Row, WIDTH};
use crate::game::{Chance, Features};

/// Where each layer's rows begin. The rows of the inputs come first.
const OWN: usize = Features::INPUTS;
const TABLE: usize = OWN + WIDTH;
const BIAS: usize = TABLE + WIDTH;
/// An output has a row for the first layer, and then one for the second.
const WIN: usize = BIAS + 1;
const MARGIN: usize = WIN + 2;
const ROWS: usize = MARGIN + 2;

/// The largest weight of an untrained network.
const FIRST_SPREAD: f32 = 0.12;

#[derive(Clone, PartialEq)]
pub struct Network {
    rows: Vec<Row>,
}

impl Network {
    fn zeros() -> Self {
        Self { rows: vec![Row::ZERO; ROWS] }
    }

    /// Its outputs begin at 0, so it rates all positions alike.
    pub fn untrained(chance: &mut Chance) -> Self {
        let mut network = Self::zeros();
        for weight in network.weights_mut().take(BIAS * WIDTH) {
            *weight = (2.0 * chance.fraction() - 1.0) * FIRST_SPREAD;
        }
        network
    }

    fn weights(&self) -> impl Iterator<Item = f32> {
        self.rows.iter().flat_map(|row| row.0)
    }

    fn weights_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.rows.iter_mut().flat_map(|row| &mut row.0)
    }

    /// Every weight in full, for training that is to go on later.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.weights().flat_map(f32::to_le_bytes).collect()
    }

    /// Takes what [`Self::to_bytes`] wrote from the front of `bytes`.
    pub fn take_from(bytes: &mut &[u8]) -> Option<Self> {
        let own = bytes.split_off(..ROWS * WIDTH * size_of::<f32>())?;
        let mut network = Self::zeros();
        for (weight, &written) in network.weights_mut().zip(own.as_chunks().0) {
            *weight = f32::from_le_bytes(written);
        }
        Some(network)
    }
}
