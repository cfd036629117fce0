//! A title's file in `config/computers/`: how its two levels think, and the weights of their judgement.

use serde::Deserialize;
use serde::de::DeserializeOwned;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters<W> {
    pub easy: Easy,
    pub strong: Strong,
    pub weights: W,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Easy {
    /// The largest random error that is added to a move's worth, in the units of the score.
    pub noise: f32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Strong {
    /// How many games it imagines for one decision.
    pub effort: u32,
    /// How many of the judgement's best moves it tries.
    pub breadth: u16,
    /// How many eras an imagined game runs for.
    pub horizon: u32,
    /// How many imagined games the judgement's own opinion of a move counts for.
    pub trust: f32,
}

impl<W: DeserializeOwned> Parameters<W> {
    pub fn read(file: &str) -> Result<Self, String> {
        toml::from_str(file).map_err(|error| error.message().replace('\n', "; "))
    }
}
