//! Turns a drawing into a PNG.

use crate::game::{About, Drawing, Score};

/// `names` are in seat order.
pub fn png(_drawing: &Drawing, _names: &[String]) -> Vec<u8> {
    Vec::new()
}

/// Every seat's score over a game. Each moment is its stage, such as "Turn 3 · Investment", and the scores then.
pub fn chart(_about: &About, _moments: &[(&str, &[Score])]) -> Drawing {
    Drawing::default()
}
