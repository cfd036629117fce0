//! What happens in a game. Every event is public.

use super::position::{News, Story};
use crate::game::Seat;
use crate::titles::stock_exchange::components::money::{Lots, Money, Price};
use crate::titles::stock_exchange::components::pieces::{ByCompany, Company, Office};

/// The most seats that one event lists, so that its line stays short whatever their names.
pub const SEATS_A_LINE: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    SetUp {
        cash: Money,
    },
    TaxLevied {
        cause: usize,
    },
    Taxed {
        seat: Seat,
        company: Company,
        levy: Money,
        sold: Lots,
    },
    CrashLooms {
        round: u32,
    },
    Crashed {
        from: ByCompany<Price>,
        to: ByCompany<Price>,
    },
    RoundOpened {
        round: u32,
    },
    Dealt {
        cards: usize,
        leader: Seat,
    },
    PeriodBegan {
        period: u8,
    },

    Bought(Trade),
    Sold(Trade),
    TookRights(Trade),
    Redeemed(Trade),
    Borrowed {
        seat: Seat,
        cash: Money,
        debt: Money,
    },
    Repaid {
        seat: Seat,
        sum: Money,
        cash: Money,
        debt: Money,
    },
    Passed {
        seat: Seat,
    },

    Reported {
        story: Story,
        shows_percentage: bool,
    },
    Acknowledged {
        seat: Seat,
    },
    /// The news needs no more acknowledging, because everyone has acknowledged it or the game has ended.
    Filed {
        news: News,
        shows_percentage: bool,
    },

    HandsRevealed {
        round: u32,
    },
    /// The total of a seat's tips for each company that it has any for.
    HeldTips {
        seat: Seat,
        totals: Vec<(Company, Price)>,
    },
    Tipped {
        company: Company,
        tips: Vec<Price>,
        discards: Vec<Discard>,
        from: Price,
        to: Price,
    },
    CurrencyMoved {
        total: Money,
    },
    InterestCharged {
        debts: Vec<(Seat, Money)>,
    },
    Suspended {
        seat: Seat,
        company: Company,
        from: Price,
        to: Price,
        gain: Money,
    },
    DeclinedToSuspend {
        seat: Seat,
    },
    /// Part of the leaderboard: places with their seats and net wealth. The first part names the round.
    Standings {
        round: Option<u32>,
        rows: Vec<(usize, Seat, Money)>,
    },

    Voted {
        seat: Seat,
        votes: usize,
        needed: usize,
    },
    Stayed {
        seat: Seat,
    },
    Ended {
        seat: Seat,
    },
    LastRoundClosed,
    Settled {
        seat: Seat,
        paid: Money,
    },
}

/// Shares that pass between a seat and the pool, and what the seat has afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trade {
    pub seat: Seat,
    pub company: Company,
    pub lots: Lots,
    pub price: Price,
    pub cash: Money,
    pub held: Lots,
}

/// A negative tip that a Chairman or a Director discards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Discard {
    /// Whose card it was.
    pub seat: Seat,
    pub by: Office,
    pub tip: Price,
}
