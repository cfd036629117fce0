//! A trained network's file: one line of JSON that says what made it, and then each weight in two bytes.

use serde::{Deserialize, Serialize};

use super::rows::WIDTH;
use super::{Network, ROWS};

/// A weight is stored as a whole number of these, in a little-endian `i16`.
const STEP: f32 = 1.0 / 4096.0;

/// What made a network.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Provenance {
    /// The command that makes the same weights again.
    pub command: String,
    /// A digest of what the title told the network in a sample game. It changes when the features or the rules do.
    pub features: String,
}

pub struct NetworkFile {
    pub provenance: Provenance,
    pub network: Network,
}

#[expect(clippy::cast_possible_truncation, reason = "the cast saturates")]
fn in_steps(weight: f32) -> i16 {
    (weight / STEP).round() as i16
}

impl NetworkFile {
    /// The weights are rounded as the file will have them.
    pub fn new(provenance: Provenance, mut network: Network) -> Self {
        network.weights_mut().for_each(|weight| *weight = f32::from(in_steps(*weight)) * STEP);
        Self { provenance, network }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = serde_json::to_vec(&self.provenance).expect("it is plain data");
        bytes.push(b'\n');
        bytes.extend(self.network.weights().flat_map(|weight| in_steps(weight).to_le_bytes()));
        bytes
    }

    pub fn read(bytes: &[u8]) -> Option<Self> {
        let (heading, weights) = bytes.split_at(bytes.len().checked_sub(ROWS * WIDTH * size_of::<i16>())?);
        let provenance = serde_json::from_slice(heading).ok()?;
        let mut network = Network::zeros();
        for (weight, &written) in network.weights_mut().zip(weights.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(written)) * STEP;
        }
        Some(Self { provenance, network })
    }
}
