//! Each refusal as a sentence that names the rule and the numbers.

use crate::game::{RefusalWording, Text, counted, text};
use crate::titles::acquire::Acquire;
use crate::titles::acquire::components::Limits;
use crate::titles::acquire::rules::position::Task;
use crate::titles::acquire::rules::refusals::Refusal;

impl RefusalWording for Acquire {
    fn explain(&self, refusal: &Refusal) -> Text {
        let parts = &self.parts;
        let Limits { buys_per_turn, safe_size, end_size, trade_ratio, .. } = parts.game;
        match *refusal {
            Refusal::Over => text!("The game has ended."),
            Refusal::NotYourTurn(seat) => text!("The game waits for {seat}."),
            Refusal::NotNow(Task::Place) => text!("Place a tile first."),
            Refusal::NotNow(Task::Found(_)) => text!("First choose the chain that your tile founds."),
            Refusal::NotNow(Task::Survive(_)) => text!("First choose the chain that survives the merger."),
            Refusal::NotNow(Task::Settle(_)) => text!("First choose the chain that is settled next."),
            Refusal::NotNow(Task::Dispose(chain)) => text!("First sell, trade or hold your {}.", parts[chain]),
            Refusal::NotNow(Task::Buy) => {
                text!("Buy shares now, or say that you are done. Shares are sold and traded only in a merger.")
            }
            Refusal::NotInHand(tile) => text!("{tile} is not one of your tiles."),
            Refusal::Unplayable(tile, obstacle) => text!("{tile} is {}.", parts.obstacle(obstacle)),
            Refusal::AlreadyActive { chain, free } => {
                text!("{} is already on the board. Found {}.", parts[chain], parts.names(free, "or"))
            }
            Refusal::CannotSurvive { chain, largest } => {
                text!("The merger's largest chain survives: {}, not {}.", parts.names(largest, "or"), parts[chain])
            }
            Refusal::NotNextToSettle { chain, largest } => {
                text!(
                    "The largest defunct chain is settled next: {}, not {}.",
                    parts.names(largest, "or"),
                    parts[chain]
                )
            }
            Refusal::NoShares => text!("The amount is at least one share."),
            Refusal::TooFewToSell { chain, held } => text!("You have only {held} {} to sell.", parts[chain]),
            Refusal::TooFewToTrade { chain, held } => text!(
                "A trade names the shares that you receive, each for {trade_ratio} {0}. Your {held} {0} can get {1}.",
                parts[chain],
                held / trade_ratio
            ),
            Refusal::BankIsShort { chain, bank: 0 } => text!("The bank has no {} left.", parts[chain]),
            Refusal::BankIsShort { chain, bank } => text!("The bank has only {bank} {} left.", parts[chain]),
            Refusal::NotActive(chain) => text!("{} is not on the board, so its shares are not for sale.", parts[chain]),
            Refusal::OverTheLimit { left } => {
                text!("You may buy {} a turn, and have {left} left to buy.", counted(buys_per_turn, "share"))
            }
            Refusal::CannotAfford { chain, count, cost, cash } => {
                text!("You have {cash}; {count} {} would cost {cost}.", parts[chain])
            }
            Refusal::TooEarlyToEnd { largest } => text!(
                "The end can be declared once a chain has {end_size} tiles (the largest has {largest}), or once there are \
             chains and all have {safe_size} or more."
            ),
        }
    }
}
