//! The computer players' judgement, with one file for each task that it weighs.

mod buying;
mod features;
mod outlook;
mod placing;
mod settling;
mod weights;

use self::outlook::Outlook;
use self::weights::Weights;
use super::components::chains::Chains;
use super::rules::position::{Step, Task};
use super::{Acquire, Move, Position};
use crate::game::{Features, Judgement, Learning, Legal, Notation, OffersMade, Rules, Seat, Weighed};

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

impl Learning for Acquire {
    const NETWORKS: &'static [&'static [u8]] = &[include_bytes!("../../../../config/computers/acquire.network")];

    /// Training has no teams, no rival bank and no third bonus.
    fn is_familiar(&self, position: &Position) -> bool {
        position.teams.is_none() && position.rival_bank.is_none() && !position.has_third_bonus
    }

    fn write_features(&self, weights: &Weights, position: &Position, viewer: Seat, features: &mut Features) {
        Outlook::new(&self.parts, weights, position, viewer).describe(features);
    }

    /// Every legal move. Of a sale it tries only all, and all but one.
    fn further_moves(&self, _weights: &Weights, position: &Position, seat: Seat, moves: &mut Vec<Move>) {
        for Legal { first, amounts } in self.legal_entries(position, seat) {
            let Some((least, most)) = amounts else {
                moves.push(first);
                continue;
            };
            let least = if matches!(first, Move::Sell(_)) { least.max(most - 1) } else { least };
            moves.extend((least..=most).map(|amount| Self::with_amount(first, amount)));
        }
    }

    /// Positions are compared before a tile is placed, and before the first purchase of a turn.
    fn follow_up(&self, position: &Position) -> Option<Seat> {
        let is_settled = matches!(position.step, Step::Place | Step::Buy { bought: 0 });
        position.asked().filter(|_| !is_settled).map(|(seat, _)| seat)
    }
}
