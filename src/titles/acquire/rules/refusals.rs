//! Why a move is not allowed, with the numbers that show it.

use super::board::Obstacle;
use super::position::Task;
use crate::game::Seat;
use crate::titles::acquire::components::chains::{Chain, Chains};
use crate::titles::acquire::components::money::Money;
use crate::titles::acquire::components::tiles::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    NotYourTurn(Seat),
    NotNow(Task),
    NotInHand(Tile),
    Unplayable(Tile, Obstacle),
    AlreadyActive { chain: Chain, free: Chains },
    CannotSurvive { chain: Chain, largest: Chains },
    NotNextToSettle { chain: Chain, largest: Chains },
    NoShares,
    TooFewToSell { chain: Chain, held: u8 },
    TooFewToTrade { chain: Chain, held: u8 },
    BankIsShort { chain: Chain, bank: u8 },
    NotActive(Chain),
    OverTheLimit { left: u8 },
    CannotAfford { chain: Chain, count: u8, cost: Money, cash: Money },
    TooEarlyToEnd { largest: u8 },
}
