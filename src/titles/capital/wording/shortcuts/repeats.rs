//! One move several times: all of a building's work that the turn has room for, and all of a garage's new transports.

use super::Trial;
use crate::game::{Amount, Seat, Shortcut, Tap, text};
use crate::titles::capital::components::pieces::Kind;
use crate::titles::capital::rules::moves::Move;
use crate::titles::capital::rules::position::{Building, Phase};
use crate::titles::capital::rules::task::Task;
use crate::titles::capital::wording::Scene;

impl Scene<'_> {
    pub(super) fn repeats(self, seat: Seat) -> Vec<Shortcut<Move>> {
        match self.position[seat].task {
            Some(Task::Fit { .. }) => self.new_transports(seat).into_iter().collect(),
            Some(_) => Vec::new(),
            None => self.position.buildings_of(seat).filter_map(|building| self.repeated_work(building)).collect(),
        }
    }

    /// The actions that the seat may still take in this turn.
    pub(super) fn actions_in_turn(self, seat: Seat) -> Amount {
        match self.position.phase {
            Phase::Action { seat: acting, taken } if acting == seat => self.position.turn_length(self.parts) - taken,
            _ => 0,
        }
    }

    /// Only for a building whose use asks no question, and only with its own actions.
    fn repeated_work(self, building: &Building) -> Option<Shortcut<Move>> {
        let asks_nothing =
            matches!((building.kind, building.at.colour()), (Kind::Mine | Kind::Refinery, Some(_)) | (Kind::Lab, _));
        let times = self.position.uses_left(self.parts, building).min(self.actions_in_turn(building.owner));
        if !asks_nothing || times < 2 || self.position.check_use(self.parts, building).is_err() {
            return None;
        }
        let label = text!("{} ×{times}", self.work_label(building));
        let taps = vec![Tap::first(format!("work-{}-{times}", building.id), label.clone())];
        Some(Shortcut { taps, moves: vec![Move::Use(building.id); times as usize], label })
    }

    fn new_transports(self, seat: Seat) -> Option<Shortcut<Move>> {
        let start = Trial::new(self.title, self.position, seat);
        let trial = std::iter::successors(Some(start), |trial| trial.then(Move::Truck)).last()?;
        let label = text!("Spend the points on new transports");
        (trial.moves.len() > 1).then(|| Shortcut {
            taps: vec![Tap::first("fleet", label.clone())],
            moves: trial.moves,
            label,
        })
    }
}
