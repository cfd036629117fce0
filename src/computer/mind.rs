//! A title's file in `config/computers/`: how its two levels think, and the weights of their judgement.

use serde::Deserialize;
use serde::de::DeserializeOwned;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mind<W> {
    pub easy: Easy,
    pub strong: Strong,
    pub weights: W,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Easy {
    /// The most that it misjudges one move against another, in the units of the score.
    pub noise: f32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Strong {
    /// The games that it imagines for one decision.
    pub effort: u32,
    /// How many of the judgement's best moves it tries.
    pub breadth: u16,
    /// The eras that an imagined game runs for.
    pub horizon: u32,
    /// How many imagined games the judgement's own opinion of a move counts for.
    pub trust: f32,
}

impl<W: DeserializeOwned> Mind<W> {
    pub fn read(file: &str) -> Result<Self, String> {
        toml::from_str(file).map_err(|error| error.message().replace('\n', "; "))
    }
}
