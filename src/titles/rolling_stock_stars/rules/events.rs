//! What can happen in a game, with the figures that the log and the previews quote.

use super::books::Holder;
use super::{Flotation, Offer, Question, Stage};
use crate::game::kit::Set;
use crate::game::{Seat, Seats};
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Card, Companies, Company, Corp};
use crate::titles::rolling_stock_stars::components::{Cost, Stars};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    SetUp { cash: Money, offering: Companies },
    Began { turn: u32, stage: Stage },
    Drew { company: Company, was_hidden: bool },
    CostChanged(Cost),
    Bankrupt { corp: Corp, companies: Companies, cash: Money, loss: Option<Money> },
    Investment(InvestmentEvent),
    Reordered(Vec<(Seat, Money)>),
    ForeignInvestorBought(Company),
    Acquisition(AcquisitionEvent),
    Closing(ClosingEvent),
    Earned(Vec<(Holder, Money)>),
    Dividend(Dividend),
    EndCardFlipped(Cost),
    Ended(Ending),
    Issue(IssueEvent),
    Ipo(IpoEvent),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change<T> {
    pub from: T,
    pub to: T,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvestmentEvent {
    Passed(Seat),
    /// They can neither auction, buy nor sell.
    Skipped(Seats),
    /// `left` is the bidder's cash if the bid wins.
    Opened {
        seat: Seat,
        company: Company,
        bid: Money,
        left: Money,
    },
    Raised {
        seat: Seat,
        bid: Money,
        left: Money,
    },
    Left(Seat),
    PricedOut {
        seats: Seats,
        bid: Money,
    },
    Won {
        seat: Seat,
        company: Company,
        price: Money,
    },
    Bought(ShareTrade),
    Sold(ShareTrade),
    NewPresident {
        corp: Corp,
        president: Change<Option<Seat>>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShareTrade {
    pub seat: Seat,
    pub corp: Corp,
    pub card: Change<Card>,
    pub cash: Change<Money>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AcquisitionEvent {
    /// They have no legal offer as the phase begins.
    Skipped(Seats),
    Offered {
        offer: Offer,
        sale: Sale,
        replaces: Option<Offer>,
    },
    Accepted {
        offer: Offer,
        sale: Sale,
    },
    /// The seat controls both sides.
    Transferred {
        seat: Seat,
        sale: Sale,
    },
    Rejected(Offer),
    Withdrawn(Offer),
    Lapsed {
        offer: Offer,
        cause: Lapse,
    },
    /// `seat` is `None` for a receiver. Without rivals, the sale is made at once.
    Claimed {
        seat: Option<Seat>,
        sale: Sale,
        rivals: Set<Corp>,
    },
    Intervened {
        question: Question,
        sale: Sale,
    },
    Declined(Question),
    /// A rival can no longer pay. `question` is set if that rival was the one being asked.
    RivalDropped {
        rival: Corp,
        company: Company,
        question: Option<Question>,
    },
    /// No rival is left, so the claimant buys the company.
    ClaimGranted(Sale),
    Done(Seat),
}

/// A company's sale to a corporation, made or proposed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sale {
    pub company: Company,
    pub price: Money,
    pub buyer: Side,
    pub seller: Side,
}

/// What gaining or losing a company does to a holder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    pub holder: Holder,
    pub cash: Change<Money>,
    pub income: Change<Money>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lapse {
    Sold,
    LastCompany,
    TooDear { free: Money },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClosingEvent {
    /// They have no company that there is a reason to close.
    NotAsked(Seats),
    Closed {
        by: Closer,
        companies: Companies,
        owner: Side,
    },
    Done(Seat),
    NothingLeft(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closer {
    Seat(Seat),
    /// The owner could not pay its loss, and had nothing else to close.
    Debt,
    Receiver,
    ForeignInvestor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dividend {
    pub corp: Corp,
    pub by: Payer,
    pub per_share: Money,
    /// The corporation's cash afterwards.
    pub left: Money,
    pub stars: Stars,
    pub required: Stars,
    pub card: Change<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Payer {
    President {
        seat: Seat,
        receives: Money,
    },
    /// The corporation could not pay even $1 a share, so its president was not asked.
    TooPoor,
    Receiver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    TopPrice(Corp),
    EndCard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IssueEvent {
    /// `seat` is `None` for a receiver.
    Issued {
        seat: Option<Seat>,
        corp: Corp,
        card: Change<Card>,
        cash: Change<Money>,
    },
    Passed {
        seat: Seat,
        corp: Corp,
    },
    NoShareLeft(Corp),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IpoEvent {
    /// `left` is the founder's cash afterwards.
    Founded {
        seat: Seat,
        corp: Corp,
        company: Company,
        card: Card,
        terms: Flotation,
        left: Money,
    },
    Passed {
        seat: Seat,
        company: Company,
    },
    /// The owner cannot afford to go public at any free share price.
    NoPrice {
        seat: Seat,
        company: Company,
    },
    NoCharter(Companies),
}

macro_rules! events_of_a_phase {
    ($($phase:ident($events:ty),)*) => {$(
        impl From<$events> for Event {
            fn from(event: $events) -> Self {
                Self::$phase(event)
            }
        }
    )*};
}

events_of_a_phase! {
    Investment(InvestmentEvent),
    Acquisition(AcquisitionEvent),
    Closing(ClosingEvent),
    Issue(IssueEvent),
    Ipo(IpoEvent),
}
