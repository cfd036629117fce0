//! The computer players' judgement, with one file for each task that it weighs.

mod buying;
mod outlook;
mod placing;
mod settling;
mod weights;

use self::outlook::Outlook;
use self::weights::Weights;
use super::components::chains::Chains;
use super::rules::position::{Step, Task};
use super::{Acquire, Move, Position};
use crate::game::{Judgement, OffersMade, Seat, Weighed};

type Choices = Vec<Weighed<Move>>;

impl Judgement for Acquire {
    const WEIGHTS: &'static str = include_str!("../../../../config/computers/acquire.toml");

    type Weights = Weights;

    fn weigh(&self, weights: &Weights, position: &Position, seat: Seat, _: &OffersMade, choices: &mut Choices) {
        let Some(task) = position.task_of(seat) else { return };
        let outlook = Outlook::new(&self.parts, weights, position, seat);
        match (task, &position.step) {
            (Task::Found(free), &Step::Found(tile)) => outlook.weigh_foundings(free, tile, choices),
            (Task::Survive(largest), &Step::Survive(tile)) => outlook.weigh_survivors(largest, tile, choices),
            (Task::Settle(largest), _) => outlook.weigh_settlements(largest, choices),
            (Task::Dispose(chain), Step::Merger(merger)) => outlook.weigh_disposals(chain, merger.survivor, choices),
            (Task::Buy, _) => outlook.weigh_purchases(choices),
            _ => outlook.weigh_tiles(choices),
        }
    }

    fn prospect(&self, weights: &Weights, position: &Position, seat: Seat) -> f32 {
        let outlook = Outlook::new(&self.parts, weights, position, seat);
        let holdings = Chains::ALL.iter().map(|chain| outlook.forecast(chain).value(position[seat].shares[chain], 0));
        outlook.own_cash() + holdings.sum::<f32>()
    }

    fn era(&self, position: &Position) -> u32 {
        position.turn.into()
    }
}
