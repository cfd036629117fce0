//! The numbers that the judgement rests on.

use serde::Deserialize;

/// Each is explained in `config/computers/acquire.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    pub thirst: f32,
    pub comfort: f32,
    pub liquidity: f32,
    pub bridge: f32,
    pub own_bridge: f32,
    pub near: f32,
    pub far: f32,
    pub growth: f32,
    pub momentum: f32,
    pub appetite: f32,
    pub rise: f32,
    pub swap: f32,
    pub bonus: f32,
    pub doubt: f32,
    pub drift: f32,
    pub haste: f32,
    pub pursuit: f32,
    pub resolve: f32,
    pub latecomer: f32,
    pub rivalry: f32,
    pub founding: f32,
    pub founding_stake: f32,
    pub founding_price: f32,
    pub growing: f32,
    pub bulk: f32,
    pub outgrowing: f32,
    pub merging: f32,
    pub payout: f32,
    pub patience: f32,
    pub release: f32,
    pub opening: f32,
    pub pairing: f32,
    pub approach: f32,
    pub thrift: f32,
    pub trading: f32,
    pub revival: f32,
    pub crowding: f32,
}
