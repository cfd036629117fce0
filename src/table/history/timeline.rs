//! Where the table stands among its steps, what could be redone, and the seed that they follow from.

use serde::{Deserialize, Serialize};

use super::{Rewind, Step};
use crate::game::{Seat, Seed};
use crate::table::Revision;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Timeline {
    head: Revision,
    #[serde(rename = "before")]
    before_latest_moves: Option<Revision>,
    /// The mark on the steps that were last undone.
    #[serde(rename = "redo")]
    undo_mark: Option<Revision>,
    /// Who made the last move, if they chose it and it brought nothing to light.
    #[serde(skip_serializing_if = "Option::is_none")]
    may_take_back: Option<Seat>,
    seed: Seed,
    /// Seeds that a final message has shown.
    seeds_shown: Vec<Seed>,
}

/// What the players will know after an undo that they did not know at that point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeenAhead {
    Seed,
    Draw,
}

impl Timeline {
    /// The step that gave the present position. It is 0 in a lobby.
    pub fn head(&self) -> Revision {
        self.head
    }

    /// The step from which the latest moves were made, so that a picture can mark what they changed.
    pub fn before_latest_moves(&self) -> Option<Revision> {
        self.before_latest_moves
    }

    pub(in crate::table) fn mark_latest_moves(&mut self, from: Option<Revision>) {
        self.before_latest_moves = from;
    }

    pub(in crate::table) fn seed(&self) -> Seed {
        self.seed
    }

    pub(super) fn may_take_back(&self) -> Option<Seat> {
        self.may_take_back
    }

    pub(super) fn undo_mark(&self) -> Option<Revision> {
        self.undo_mark
    }

    /// Whether a move has been made since the last undo. A redo then has to play the undone moves again.
    pub(in crate::table) fn has_diverged(&self) -> bool {
        self.undo_mark.is_some_and(|mark| self.head > mark)
    }

    /// The mark for the steps that are being undone. Undos in a row share one, so that one redo restores them all.
    pub(super) fn mark_for_undo(&mut self, revision: Revision) -> Revision {
        *self.undo_mark.get_or_insert(revision)
    }

    pub(super) fn forget_undone(&mut self) {
        self.undo_mark = None;
    }

    /// `seed` is that of the step's game, if it may be another than now.
    pub(super) fn stand_at(&mut self, step: &Step, seed: Option<Seed>, is_over: bool) {
        self.head = step.revision;
        self.may_take_back = step.can_be_taken_back_by();
        self.seed = seed.unwrap_or(self.seed);
        if is_over && !self.seeds_shown.contains(&self.seed) {
            self.seeds_shown.push(self.seed);
        }
    }

    pub(in crate::table) fn seen_ahead(&self, rewind: Rewind<'_>) -> Option<SeenAhead> {
        if rewind.seed.is_some_and(|seed| self.seeds_shown.contains(&seed)) {
            Some(SeenAhead::Seed)
        } else {
            rewind.crosses_a_reveal().then_some(SeenAhead::Draw)
        }
    }
}
