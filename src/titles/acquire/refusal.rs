//! Why a move is not allowed, with the numbers that show it.

use super::board::Obstacle;
use super::chains::{Chain, Chains};
use super::money::Money;
use super::position::Task;
use super::tiles::Tile;
use crate::game::Seat;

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
