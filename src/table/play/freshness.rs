//! Which buttons still hold.
//!
//! Ana presses Bid $10 on a message from before Bo's raise. Her decision has changed since, so the press is stale. It
//! would also be stale if she had moved since, or if there had been an undo.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::game::{Seat, Seats};
use crate::table::Revision;
use crate::table::panels::Subject;
use crate::table::stored::BySeat;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Freshness {
    /// The revision of the last undo, redo or reset, before which no button holds.
    voided_at: Revision,
    /// The revisions that were skipped when the database was restored. Buttons from after the backup have them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lost_revisions: Vec<Range<Revision>>,
    /// For each seat, the oldest revision whose buttons for moves still hold.
    #[serde(skip)]
    fresh_since: Vec<Revision>,
}

impl BySeat for Freshness {
    type Part = Revision;

    fn parts(&mut self) -> &mut Vec<Revision> {
        &mut self.fresh_since
    }
}

impl Freshness {
    pub fn voided_at(&self) -> Revision {
        self.voided_at
    }

    /// Whether the seat's button from that revision holds at this one.
    pub(super) fn holds(&self, seat: Seat, subject: Subject, made_at: Revision, now: Revision) -> bool {
        let oldest = match subject {
            Subject::Moves => self.fresh_since[seat.index()],
            // An order's path has all that it depends on, so it need not go stale as the turn goes round.
            Subject::Orders => self.voided_at,
        };
        (oldest..=now).contains(&made_at) && !self.lost_revisions.iter().any(|lost| lost.contains(&made_at))
    }

    /// These seats' buttons for moves hold only from this revision on.
    pub(super) fn renew(&mut self, seats: Seats, revision: Revision) {
        for seat in seats.iter() {
            self.fresh_since[seat.index()] = revision;
        }
    }

    pub fn void_before(&mut self, revision: Revision) {
        self.voided_at = revision;
        self.fresh_since.fill(revision);
    }

    pub fn lose(&mut self, revisions: Range<Revision>) {
        self.lost_revisions.push(revisions);
    }
}
