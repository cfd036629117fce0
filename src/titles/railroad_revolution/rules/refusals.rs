//! Why a move is not legal.

use super::position::Question;
use crate::titles::railroad_revolution::components::gains::Effect;
use crate::titles::railroad_revolution::components::pieces::{
    Action, BundleNumber, Car, City, Colour, Milestone, Piece, Place, Prize, Section, Slot, Source, TrainKind,
    TrainNumber, Wagon, Worker,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotWaitedFor,
    /// The move does not answer the current question, which is the one given here.
    NotNow(Question),
    NoSuchBundle(BundleNumber),
    /// `funds` counts the shares that could be sold.
    TooLittleMoney {
        funds: u32,
        needs: u32,
    },
    TooFewShares {
        has: u32,
        needs: u32,
    },
    /// The player must keep `least`.
    TooFewWorkers {
        has: u8,
        least: u8,
    },
    NoSuchWorker(Worker),
    NoneInPool(Effect),
    TooFewPoints {
        has: u8,
        needs: u8,
    },
    /// Afterwards the main action would lack this piece.
    NoPieceFor(Action, Piece),
    /// Afterwards the main action would have nowhere to go.
    NoTargetFor(Action),
    /// Afterwards the rest of the main action would cost at least `needs`.
    NoFundsFor {
        action: Action,
        funds: u32,
        needs: u32,
    },
    NoPieceLeft(Piece),
    NotConnected(City),
    NoRoute(City, City),
    RouteFull(City, City),
    HasStation(City),
    HasOffice(Section),
    /// The leftmost board section with a piece has none of this kind.
    NotLeftmost(Piece),
    WagonGone(Wagon),
    /// The wagon's section already holds such a piece.
    SectionHolds(Wagon, Piece),
    NoOffer(Source),
    NotYourMilestone(Milestone),
    NoOpenPlace(Milestone, Place),
    WrongColour(Place, Colour),
    NoSuchTrain(TrainNumber),
    NoTrainLeft(TrainKind),
    /// The common supply has none. It never has a white one.
    NoWorkerLeft(Colour),
    SameColour(Colour),
    TopOfTrack,
    SlotEmpty(Slot),
    SlotFull(Slot),
    TopRow(Slot),
    /// This step's tiles go to the extension row of this number, from 1.
    WrongRow(usize),
    NotInRow(Prize),
    /// A player takes one Reward tile of each kind in a game.
    HadReward(Piece),
    NoReward(Piece),
    NotLoose(Car),
    NoRoom(Car, TrainNumber),
    WagonFirst,
    NotDrawn(Milestone),
}
