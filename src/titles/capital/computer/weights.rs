//! The numbers that the judgement leans on. `config/computers/capital.toml` explains each.

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    pub pace: f32,
    pub growth: f32,
    pub foresight: f32,
    pub thirst: f32,
    pub need: f32,
    pub raw_hope: f32,
    pub refined_hope: f32,
    pub fed: f32,
    pub stocked: f32,
    pub repeats: f32,
    pub variety: f32,
    pub offices: f32,
    pub hired: f32,
    pub refining: f32,
    pub making: f32,
    pub exporting: f32,
    #[serde(default)]
    pub importing: f32,
    #[serde(default)]
    pub batch_price: f32,
    #[serde(default)]
    pub reselling: f32,
    pub carrying: f32,
    pub truck_size: f32,
    pub discovery: f32,
    pub levels_built: f32,
    pub goods_sold: f32,
    pub reach: f32,
    pub bidding: f32,
    pub dealing: f32,
    pub dilution: f32,
    pub share_return: f32,
    pub bond_return: f32,
    pub outlay: f32,
    pub sales: f32,
}
