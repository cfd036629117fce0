//! Refusals in words: the rule and the numbers.

use super::card_name;
use crate::game::{RefusalWording, Text, text};
use crate::titles::stock_exchange::StockExchange;
use crate::titles::stock_exchange::components::money::{LOT, Lots, Money};
use crate::titles::stock_exchange::rules::refusals::Refusal;

impl RefusalWording for StockExchange {
    fn explain(&self, refusal: &Refusal) -> Text {
        let parts = &self.parts;
        match *refusal {
            Refusal::Over => "The game has ended.".into(),
            Refusal::NotYourTurn(acting) => text!("It is {acting}'s turn."),
            Refusal::UnreadNews => "There is news that you must acknowledge before you act.".into(),
            Refusal::NoUnreadNews => "You have no news to acknowledge.".into(),
            Refusal::TradingIsClosed => "Trading has closed for this round. Suspend a company, or pass.".into(),
            Refusal::TooEarlyToSuspend => {
                "Share Suspend is played after the round summary, when its holder is asked.".into()
            }
            Refusal::AtOpeningPrice(company) => text!("{} is already at its opening price.", parts[company]),
            Refusal::Bankrupt(company) => {
                text!("{} is bankrupt: its shares cannot be bought, and only a Debenture sells them.", parts[company])
            }
            Refusal::NotBankrupt(company) => {
                text!("A Debenture is for a bankrupt company, and {} is not.", parts[company])
            }
            Refusal::BelowLeastPurchase => text!("The least that you can buy is {} shares.", parts.shares.min_buy),
            Refusal::PoolTooSmall { company, pool: Lots::ZERO } => text!("The pool of {} is empty.", parts[company]),
            Refusal::PoolTooSmall { company, pool } => text!("The pool of {} has only {pool} shares.", parts[company]),
            Refusal::CannotPay { company, lots, cost, cash } => {
                text!("You have {cash}; {lots} {} would cost {cost}.", parts[company])
            }
            Refusal::SellsNothing => text!("The least that you can sell is {LOT} shares."),
            Refusal::HoldsTooFew { company, held: Lots::ZERO } => text!("You hold no {}.", parts[company]),
            Refusal::HoldsTooFew { company, held } => text!("You hold only {held} {}.", parts[company]),
            Refusal::NoSuchCard(card) => text!("You have no {} card.", card_name(parts, card)),
            Refusal::NoEntitlement { company, held } => {
                let least = Lots(parts.rights.held_per_new_share);
                text!("A Rights Issue needs a holding of at least {least} shares; you hold {held} {}.", parts[company])
            }
            Refusal::NoDebt => "You have no loan to repay.".into(),
            Refusal::CannotRepay { cash: Money::ZERO, debt } => {
                text!("You owe {debt}, but have no cash to repay it with.")
            }
            Refusal::CannotRepay { cash, debt } => {
                text!("You have {cash} and owe {debt}, so you can repay from £1 to {}.", cash.min(debt))
            }
            Refusal::ComputersDoNotVote => "A computer has no say in ending the game.".into(),
            Refusal::HasVoted => "Your vote to end the game already stands.".into(),
            Refusal::HasNotVoted => "You have not voted to end the game.".into(),
            Refusal::Misdraw(misdraw) => text!("{misdraw}"),
        }
    }
}
