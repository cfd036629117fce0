//! The numbers that self-play tunes. Each is explained in `config/computers/rolling-stock-stars.toml`.

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    // Time, cash and rivals.
    pub sale_time: f32,
    pub interest: f32,
    pub ready_cash: f32,
    pub purse: f32,
    pub rivalry: f32,
    // Shares.
    pub rise: f32,
    pub fall: f32,
    pub rounding: f32,
    pub payout: f32,
    pub reinvestment: f32,
    pub appetite: f32,
    pub short_faith: f32,
    pub long_faith: f32,
    pub lasting_stars: f32,
    pub lasting_income: f32,
    pub minority: f32,
    pub outlet: f32,
    pub outlet_discount: f32,
    pub outlet_synergy: f32,
    pub presidency: f32,
    // Private companies.
    pub resale_discount: f32,
    pub resale_star: f32,
    pub loser_discount: f32,
    pub private_faith: f32,
    pub synergy: f32,
    pub queue: f32,
    // Investment.
    pub keenness: f32,
    pub patience: f32,
    pub second_best: f32,
    pub opening: f32,
    pub reach: f32,
    pub saving: f32,
    pub thrift: f32,
    // Corporations.
    pub transfer_margin: f32,
    pub claim_margin: f32,
    pub dividend: f32,
    pub issue_bonus: f32,
    pub ipo_margin: f32,
    pub scrapping: f32,
    pub synergy_bonus: f32,
    pub foreign_priority: f32,
    pub steady_issue: f32,
    pub company_bonus: f32,
    pub double_income: f32,
    pub cost_relief: f32,
    pub extra_stars: f32,
}
