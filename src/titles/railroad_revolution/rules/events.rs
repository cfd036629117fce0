//! What happens in a game. A move's own event comes first, and what it yields follows as `Gained`.

use arrayvec::ArrayVec;

use super::position::{Bundle, Phase};
use crate::game::Seat;
use crate::titles::railroad_revolution::components::gains::{Cost, Gain, Offer, Pool};
use crate::titles::railroad_revolution::components::pieces::{
    Action, BundleNumber, Car, City, Colour, DRAW, DealTile, Milestone, Piece, Section, Set, Slot, Source, Space,
    Stack, Tile, TrainKind, TrainNumber, Worker,
};

/// A cost, and how the player paid it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paid {
    pub cost: Cost,
    /// The shares sold to raise the money.
    pub sold: u32,
    /// What the player had straight afterwards.
    pub money_left: u32,
    pub shares_left: u32,
}

/// Why something is gained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Setup,
    /// The flip that Trade gives.
    Trade,
    City,
    Section,
    Train,
    /// The offer just taken.
    Taken,
    /// An offer without a cost, which is taken by itself.
    Free(Source),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    DraftBegan,
    RoundBegan {
        round: u8,
        is_last: bool,
    },
    /// `unasked` is true for the last bundle, which is taken automatically.
    Drafted {
        seat: Seat,
        number: BundleNumber,
        bundle: Bundle,
        unasked: bool,
    },
    /// The workers on the board went back to an empty supply.
    Recalled {
        seat: Seat,
        workers: u8,
    },
    Placed {
        seat: Seat,
        colour: Colour,
        action: Action,
        as_white: bool,
    },
    /// `paid` is `None` for a Reward tile's station.
    StationBuilt {
        seat: Seat,
        city: City,
        first: bool,
        paid: Option<Paid>,
    },
    RailLaid {
        seat: Seat,
        from: City,
        to: City,
        space: Space,
        how: Laid,
        connects: Set<City>,
    },
    OfficeOpened {
        seat: Seat,
        section: Section,
        first: bool,
    },
    /// `car` is `None` if no tender was left.
    Traded {
        seat: Seat,
        piece: Piece,
        price: u32,
        car: Option<Car>,
    },
    /// `gain` is never empty. It leaves out any workers that the common supply did not have.
    Gained {
        seat: Seat,
        cause: Cause,
        gain: Gain,
    },
    /// An offer with a cost is open. A deal's offers come as `DealOpened`.
    Offered {
        seat: Seat,
        source: Source,
        offer: Offer,
    },
    Took {
        seat: Seat,
        source: Source,
        paid: Paid,
    },
    Promoted {
        seat: Seat,
        milestone: Milestone,
        worker: Worker,
    },
    Flipped {
        seat: Seat,
        train: TrainNumber,
        kind: TrainKind,
        face_up: bool,
    },
    TrainTaken {
        seat: Seat,
        kind: TrainKind,
    },
    /// `paid` is `None` for a worker from the pool.
    Recruited {
        seat: Seat,
        colour: Colour,
        paid: Option<Paid>,
    },
    Exchanged {
        seat: Seat,
        worker: Worker,
        colour: Colour,
    },
    Stepped {
        seat: Seat,
        step: u8,
        paid: Paid,
    },
    Lifted {
        seat: Seat,
        tile: Tile,
        to: Slot,
        points: u8,
        paid: Paid,
    },
    Discarded {
        seat: Seat,
        worker: Worker,
    },
    Coupled {
        seat: Seat,
        car: Car,
        train: TrainNumber,
        kind: TrainKind,
    },
    TileClaimed {
        seat: Seat,
        tile: Tile,
        slot: Slot,
    },
    RewardClaimed {
        seat: Seat,
        piece: Piece,
    },
    /// The player chose `skip`. An automatic skip is not logged.
    Skipped {
        seat: Seat,
    },
    Completed {
        seat: Seat,
        milestone: Milestone,
    },
    /// The seat drew `count` milestones. This event is public and counts as revealing hidden cards. `Saw` follows it.
    Drew {
        seat: Seat,
        stack: Stack,
        count: usize,
    },
    /// The milestones that the seat drew. Only that seat is shown this event.
    Saw {
        seat: Seat,
        milestones: ArrayVec<Milestone, DRAW>,
    },
    Kept {
        seat: Seat,
        milestone: Milestone,
    },
    /// `declined` is true if the seat ends its answer to a deal without taking either offer.
    Ended {
        seat: Seat,
        phase: Phase,
        lost: Pool,
        declined: bool,
        unasked: bool,
    },
    DealOpened {
        seat: Seat,
        deal: DealTile,
    },
    /// The seat can pay for neither offer, and is not asked.
    DealMissed {
        seat: Seat,
    },
    /// The next deal tile is turned face up. This event counts as revealing a hidden tile.
    DealShown {
        deal: DealTile,
        reshuffled: bool,
    },
    EndTriggered {
        seat: Seat,
        last_round: u8,
    },
}

/// What let the player lay a rail: the Railroad action, a free rail from the pool, or a Reward tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Laid {
    Action(Paid),
    Free,
    Reward,
}
