//! Why a move is refused, with the rule and the numbers.

use super::phrases::{self, a_worker, car_kind, city};
use crate::game::{RefusalWording, Text, capitalised, counted};
use crate::titles::railroad_revolution::RailroadRevolution;
use crate::titles::railroad_revolution::components::pieces::{Car, Colour};
use crate::titles::railroad_revolution::rules::refusals::Refusal;

impl RefusalWording for RailroadRevolution {
    fn explain(&self, refusal: &Refusal) -> Text {
        let parts = &self.parts;
        let name = |site| city(parts, site);
        let quoted = |milestone| format!("“{}”", phrases::milestone(parts, milestone));
        let words = match *refusal {
            Refusal::NotWaitedFor => "it is not your move".to_owned(),
            Refusal::NotNow(question) => format!("not now: you are to {}", super::prompts::task(question)),
            Refusal::NoSuchBundle(number) => format!("bundle {} is not on offer", number.0 + 1),
            Refusal::TooLittleMoney { funds, needs } => {
                format!("that costs ${needs}, and you can raise ${funds} even by selling shares")
            }
            Refusal::TooFewShares { has, needs } => {
                format!("that costs {}, and you have {has}", counted(needs, "share"))
            }
            Refusal::TooFewWorkers { has, least } => format!("you must keep {least} workers, and you have {has}"),
            Refusal::NoSuchWorker(worker) => {
                format!("your {} has no {} worker", worker.whence.id(), worker.colour.id())
            }
            Refusal::NoneInPool(effect) => format!("that takes {}, and you have none", phrases::effect(effect, 1)),
            Refusal::TooFewPoints { has, needs } => {
                format!("that takes {}, and you have {has}", counted(needs, "advancement point"))
            }
            Refusal::NoPieceFor(action, piece) => {
                format!("you would have no {} for the {} action", piece.id(), phrases::action(action))
            }
            Refusal::NoTargetFor(action) => {
                format!("the {} action would have nowhere to build", phrases::action(action))
            }
            Refusal::NoFundsFor { action, funds, needs } => format!(
                "you must finish the {} action, which would cost at least ${needs} when you could raise ${funds}",
                phrases::action(action)
            ),
            Refusal::NoPieceLeft(piece) => format!("your board has no {} left", piece.id()),
            Refusal::NotConnected(site) => format!("your rails do not connect {} to {}", name(site), name(parts.home)),
            Refusal::NoRoute(from, to) => format!("no route joins {} and {}", name(from), name(to)),
            Refusal::RouteFull(from, to) => {
                format!("you have a rail on every space from {} to {}", name(from), name(to))
            }
            Refusal::HasStation(site) => format!("you already have a station in {}", name(site)),
            Refusal::HasOffice(section) => format!("you already have an office on {}", phrases::section(section)),
            Refusal::NotLeftmost(piece) => {
                format!("Trade sells from the leftmost section of your board with a piece, which has no {}", piece.id())
            }
            Refusal::WagonGone(wagon) => format!("that {} has been taken", phrases::car(parts, Car::Wagon(wagon))),
            Refusal::SectionHolds(wagon, piece) => {
                let wagon = phrases::car(parts, Car::Wagon(wagon));
                format!("the section of that {wagon} already holds a {}, and takes only one", piece.id())
            }
            Refusal::NoOffer(source) => format!("{} is not open to you", phrases::source(source)),
            Refusal::NotYourMilestone(milestone) => {
                format!("{} is no unfinished milestone of yours", quoted(milestone))
            }
            Refusal::NoOpenPlace(milestone, place) => {
                format!("{} has no open place marked for {}", quoted(milestone), phrases::place(place))
            }
            Refusal::WrongColour(place, colour) => {
                format!("that place takes {}, not {}", phrases::place(place), a_worker(colour))
            }
            Refusal::NoSuchTrain(number) => format!("you have no train {}", number.0 + 1),
            Refusal::NoTrainLeft(kind) => format!("no {} is left to take", phrases::train_kind(parts, kind)),
            Refusal::NoWorkerLeft(Colour::White) => "a new worker is never white".to_owned(),
            Refusal::NoWorkerLeft(colour) => format!("the common supply has no {} worker left", colour.id()),
            Refusal::SameColour(colour) => format!("{} must be exchanged for another colour", a_worker(colour)),
            Refusal::TopOfTrack => "your marker is at the top of the track".to_owned(),
            Refusal::SlotEmpty(slot) => format!("you have no tile in {}", phrases::slot(parts, slot)),
            Refusal::SlotFull(slot) => format!("you already have a tile in {}", phrases::slot(parts, slot)),
            Refusal::TopRow(slot) => format!("a tile in {} can rise no further", phrases::slot(parts, slot)),
            Refusal::WrongRow(row) => format!("this step's tiles go to {}", phrases::row(row - 1)),
            Refusal::NotInRow(prize) => format!("this step's row does not have {}", phrases::prize(parts, prize)),
            Refusal::HadReward(piece) => format!("you may take only one {} Reward in a game", piece.id()),
            Refusal::NoReward(piece) => format!("you hold no {} Reward", piece.id()),
            Refusal::NotLoose(car) => format!("you have no such loose {}", car_kind(car)),
            Refusal::NoRoom(car, number) => format!("train {} already has a {}", number.0 + 1, car_kind(car)),
            Refusal::WagonFirst => "couple your loose wagon before a tender".to_owned(),
            Refusal::NotDrawn(milestone) => format!("you did not draw {}", quoted(milestone)),
        };
        format!("{}.", capitalised(&words)).into()
    }
}
