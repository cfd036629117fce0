//! The computer players' judgement.

use serde::Deserialize;

use super::{Move, Position, RailroadRevolution};
use crate::game::{Judgement, Orders, Seat, Tact, Title, Weighed};

#[derive(Deserialize)]
pub struct Weights {}

impl Judgement for RailroadRevolution {
    const WEIGHTS: &'static str = include_str!("../../../../config/computers/railroad-revolution.toml");

    type Weights = Weights;

    fn weigh(&self, _: &Weights, position: &Position, seat: Seat, _: &Tact, choices: &mut Vec<Weighed<Move>>) {
        choices.push(Weighed { chosen: self.harmless(position, seat), worth: 0.0 });
    }

    fn prospect(&self, _: &Weights, position: &Position, seat: Seat) -> f32 {
        self.score(position, seat) as f32
    }

    fn era(&self, _: &Position) -> u32 {
        0
    }
}
