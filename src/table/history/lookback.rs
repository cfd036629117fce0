//! How far back a request must see. The store reads steps, latest first, until it has seen that far.

use super::{Past, Step, Target};
use crate::game::Seats;
use crate::table::Revision;

/// The most steps that are read in search of something that may not be there.
const LONGEST_SEARCH: usize = 5000;

#[derive(Clone, Debug)]
pub enum Lookback {
    /// To where an admin's undo would go.
    To(Target),
    /// To before the last move of these seats.
    LastMoveOf(Seats),
    /// To before the turn that these seats are in.
    TurnOf(Seats),
    /// To before this step.
    Before(Revision),
    /// To before the undo with this mark, and the steps that it undid.
    Undo { mark: Revision },
    /// Far enough to fill the list of targets that match what an admin has typed.
    TargetsLike(String),
    /// To a step that is only to be looked at, whether or not its position is stored.
    View(Target),
    /// Far enough to fill the list of such steps that match what is typed.
    ViewsLike(String),
}

impl Lookback {
    pub fn is_met_by(&self, past: &Past) -> bool {
        let Some((first, later)) = past.steps.split_first() else { return false };
        let is_by = |seats: Seats, step: &Step| step.mover().is_some_and(|seat| seats.contains(seat));
        let is_searched = past.has_start() || past.steps.len() >= LONGEST_SEARCH;
        match self {
            Self::To(Target::Stage(_)) | Self::View(Target::Stage(_)) if is_searched => true,
            Self::To(target) | Self::View(target) => past.settles(target),
            Self::LastMoveOf(seats) => is_searched || later.iter().any(|step| is_by(*seats, step)),
            Self::TurnOf(seats) => is_searched || past.steps.iter().any(|step| !is_by(*seats, step)),
            Self::Before(revision) | Self::Undo { mark: revision } => first.revision < *revision,
            Self::TargetsLike(typed) | Self::ViewsLike(typed) => is_searched || past.has_enough_targets(typed),
        }
    }

    pub fn needs_positions(&self) -> bool {
        !matches!(self, Self::TargetsLike(_)) && !self.is_for_viewing()
    }

    pub fn is_for_viewing(&self) -> bool {
        matches!(self, Self::View(_) | Self::ViewsLike(_))
    }
}
