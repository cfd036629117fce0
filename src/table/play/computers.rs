//! What the table remembers for its computers: the offers that each has made, and their rest after an undo.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::game::{OffersMade, Proposal, Seat};
use crate::table::Change;
use crate::table::stored::BySeat;

/// How long computers leave an undone position alone, so that a person can undo further, or redo.
const REST: SignedDuration = SignedDuration::from_mins(1);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Computers {
    #[serde(rename = "computers_rest_until", skip_serializing_if = "Option::is_none")]
    rest_until: Option<Timestamp>,
    #[serde(skip)]
    offers_made: Vec<OffersMade>,
}

impl BySeat for Computers {
    type Part = OffersMade;

    fn parts(&mut self) -> &mut Vec<OffersMade> {
        &mut self.offers_made
    }
}

impl Computers {
    pub fn rest_until(&self) -> Option<Timestamp> {
        self.rest_until
    }

    pub fn wake(&mut self) {
        self.rest_until = None;
    }

    /// An undo puts the computers to rest. A redo, a person's move, a start or an end wakes them.
    pub fn update_rest(&mut self, changes: &[Change], now: Timestamp) {
        for change in changes {
            match change {
                Change::Void { .. } => self.rest_until = Some(now + REST),
                Change::Restore { .. } => self.wake(),
                Change::Step(step) if step.chosen_by().is_some() || step.mover().is_none() => self.wake(),
                _ => {}
            }
        }
    }

    pub(super) fn offers_made(&self, seat: Seat) -> &OffersMade {
        &self.offers_made[seat.index()]
    }

    pub(super) fn note_offer(&mut self, seat: Seat, offer: Proposal) {
        self.offers_made[seat.index()].note(offer);
    }

    pub fn forget_offers(&mut self) {
        self.offers_made.fill(OffersMade::default());
    }
}
