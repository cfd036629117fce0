//! Why a move is not legal, with the figures that show it.

use super::position::Task;
use crate::game::kit::Set;
use crate::game::{Seat, Seats};
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Card, Company, Corp};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    OutOfTurn {
        waiting: Seats,
        task: Task,
    },
    /// The move does not answer what the game asks.
    NotNow {
        waiting: Seats,
        task: Task,
    },
    NotInPlay(Corp),
    NotOwned(Company),
    /// The company is the last of this corporation.
    LastCompany(Corp, Company),

    // Investment
    NotInOffering(Company),
    DrawnThisTurn(Company),
    BelowFace {
        company: Company,
        bid: Money,
    },
    NoRaise {
        standing: Money,
    },
    BidBeyondCash {
        bid: Money,
        cash: Money,
    },
    NoShareInBank(Corp),
    ShareBeyondCash {
        corp: Corp,
        price: Money,
        cash: Money,
    },
    NoShareHeld(Corp),

    // Acquisition
    ReceiverMakesNoDeals(Corp),
    AlreadyOwns(Corp, Company),
    NeitherSide(Corp, Company),
    AlreadySold(Company),
    OutsideSpan {
        company: Company,
        price: Money,
    },
    BeyondFreeCash {
        corp: Corp,
        company: Company,
        price: Money,
        free: Money,
    },
    NoSuchOffer(Corp, Company),
    NotYoursToAnswer {
        asked: Seat,
    },
    NotYoursToWithdraw {
        proposer: Seat,
    },
    PriceDiffers {
        named: Money,
        open: Money,
    },
    NotPresident {
        corp: Corp,
        president: Seat,
    },
    WrongClaimPrice {
        corp: Corp,
        company: Company,
        price: Money,
    },
    AnotherClaimOpen(Corp, Company),
    NoClaimOn(Company),
    OtherRivalAsked {
        rival: Corp,
        president: Seat,
    },
    AlreadyDone,
    OwesAnswer(Corp, Company),
    NoDealToMake,

    // Closing
    NotYoursToClose(Company),
    MustClose {
        cash: Money,
        loss: Money,
    },

    // Dividends
    AboveMaxDividend {
        corp: Corp,
        card: Card,
    },
    DividendBeyondCash {
        corp: Corp,
        cash: Money,
        issued: u8,
    },

    // IPO
    CharterInUse(Corp),
    NoIpoPrice {
        company: Company,
        price: Money,
        free: Set<Card>,
    },
    IpoBeyondCash {
        price: Money,
        payment: Money,
        cash: Money,
    },
}
