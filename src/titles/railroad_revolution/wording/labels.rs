//! A legal move as a button says it.

use super::Scene;
use super::phrases::{self, a_worker, car_kind, city};
use crate::game::Seat;
use crate::titles::railroad_revolution::components::pieces::{Source, TrainNumber};
use crate::titles::railroad_revolution::rules::moves::Move;
use crate::titles::railroad_revolution::rules::position::{Phase, Train};

/// The characters that fit a button.
const BUTTON: usize = 38;

pub(super) fn fits(label: &str) -> bool {
    label.chars().count() <= BUTTON
}

impl Scene<'_> {
    pub(super) fn label(self, seat: Seat, chosen: Move) -> String {
        let parts = self.parts;
        let player = &self.position[seat];
        let way = |from, to| format!("{} → {}", city(parts, from), city(parts, to));
        match chosen {
            Move::Draft(number) => format!("Take bundle {}", number.0 + 1),
            Move::Place { colour, action, as_white } => {
                let role = if as_white { " as white" } else { "" };
                format!("{} with {}{role}", phrases::action(action), colour.id())
            }
            Move::Station(site) => format!("Build in {}", city(parts, site)),
            Move::Rail(from, to) => format!("Rail {}", way(from, to)),
            Move::Office(section) => format!("Open an office on {}", phrases::section(section)),
            Move::Trade(piece, car) => format!("Trade a {} for a {}", piece.id(), phrases::car(parts, car)),
            Move::Take(source) => self.offer_label(seat, source),
            Move::Promote(milestone, _, worker) => {
                let name = phrases::milestone_name(parts, milestone);
                format!("Promote {} ({}) to {name}", worker.colour.id(), worker.whence.id())
            }
            Move::Flip(number) => {
                let side = if self.train(seat, number).face_up { "down" } else { "up" };
                format!("Flip {} face {side}", self.train_name(seat, number))
            }
            Move::Train(kind) => format!("Take the {}", phrases::train_kind(parts, kind)),
            Move::Worker(colour) => format!("Take {}", a_worker(colour)),
            Move::Exchange(worker, colour) => {
                format!("Exchange {} ({}) for {}", worker.colour.id(), worker.whence.id(), colour.id())
            }
            Move::Lay(from, to) => format!("Free: {}", way(from, to)),
            Move::Step => format!("Climb to step {}", player.step + 1),
            Move::Lift(slot) => format!("Raise the tile in {}", phrases::slot(parts, slot)),
            Move::Hire(colour) => format!("Hire {} for ${}", a_worker(colour), parts.game.worker_price),
            Move::RewardRail(from, to) => format!("Reward rail {}", way(from, to)),
            Move::RewardBuilding(site) => format!("Reward station in {}", city(parts, site)),
            Move::Discard(worker) => format!("Give up {} ({})", worker.colour.id(), worker.whence.id()),
            Move::Couple(car, number) => format!("Couple {} to {}", car_kind(car), self.train_name(seat, number)),
            Move::ClaimTile(tile, _) => format!("Take {}", phrases::scorer(&parts[tile].scorer)),
            Move::ClaimReward(piece) => format!("Take the {} Reward", piece.id()),
            Move::Skip => "Pass on these tiles".to_owned(),
            Move::Keep(milestone) => {
                format!("Keep {} ({} VP)", phrases::milestone_name(parts, milestone), parts[milestone].vp)
            }
            Move::End if self.position.phase == Phase::Turn => "End turn".to_owned(),
            Move::End if self.is_asked_about_the_deal(seat) => "Pass on the deal".to_owned(),
            Move::End => "Done".to_owned(),
        }
    }

    /// Its terms if they fit, or else where it comes from.
    fn offer_label(self, seat: Seat, source: Source) -> String {
        let terms = self.position[seat].offer(source).map(|offer| format!("Take {}", phrases::brief_offer(offer)));
        terms.filter(|terms| fits(terms)).unwrap_or_else(|| format!("Take {}", phrases::source(source)))
    }

    /// Whether the seat answers another's deal and has taken neither offer yet.
    pub(super) fn is_asked_about_the_deal(self, seat: Seat) -> bool {
        let is_open = |source| self.position[seat].offer(source).is_some();
        self.position.phase == Phase::Deal && is_open(Source::Deal1) && is_open(Source::Deal2)
    }

    pub(super) fn train(self, seat: Seat, number: TrainNumber) -> Train {
        self.position[seat].trains[number.index()]
    }

    /// `None` for a train that the move being previewed brings.
    pub(super) fn train_so_far(self, seat: Seat, number: TrainNumber) -> Option<Train> {
        self.position[seat].trains.get(number.index()).copied()
    }

    /// With its number if the seat has several of the kind.
    pub(super) fn train_name(self, seat: Seat, number: TrainNumber) -> String {
        let kind = self.train(seat, number).kind;
        let name = phrases::train_kind(self.parts, kind);
        let alike = self.position[seat].trains.iter().filter(|train| train.kind == kind).count();
        if alike > 1 { format!("{name} {}", number.0 + 1) } else { name }
    }
}
