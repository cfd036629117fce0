//! Why a move is not legal.

use crate::game::{Misdraw, Seat};
use crate::titles::stock_exchange::components::money::{Lots, Money};
use crate::titles::stock_exchange::components::pieces::{Card, Company};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    NotYourTurn(Seat),
    UnreadNews,
    NoUnreadNews,
    /// The seat tried a trading move while it was being asked about Share Suspend.
    TradingIsClosed,
    TooEarlyToSuspend,
    AtOpeningPrice(Company),
    Bankrupt(Company),
    NotBankrupt(Company),
    BelowLeastPurchase,
    PoolTooSmall {
        company: Company,
        pool: Lots,
    },
    CannotPay {
        company: Company,
        lots: Lots,
        cost: Money,
        cash: Money,
    },
    SellsNothing,
    HoldsTooFew {
        company: Company,
        held: Lots,
    },
    NoSuchCard(Card),
    NoEntitlement {
        company: Company,
        held: Lots,
    },
    NoDebt,
    CannotRepay {
        cash: Money,
        debt: Money,
    },
    ComputersDoNotVote,
    HasVoted,
    HasNotVoted,
    Misdraw(Misdraw),
}

impl From<Misdraw> for Refusal {
    fn from(misdraw: Misdraw) -> Self {
        Self::Misdraw(misdraw)
    }
}
