//! The numbers that the judgement rests on.

use serde::Deserialize;

/// Each is explained in `config/computers/stock-exchange.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    pub early_hint: f32,
    pub late_hint: f32,
    pub suspension: f32,
    pub salvage: f32,
    pub tenure: f32,
    pub volatility: f32,
    pub inertia: f32,
    pub foresight: f32,
}
