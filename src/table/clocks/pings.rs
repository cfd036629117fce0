//! Who has been pinged, and has not acted since.

use serde::{Deserialize, Serialize};

use crate::game::{Seat, Seats};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Pings(Seats);

impl Pings {
    /// Those of these seats that have no ping outstanding.
    pub(super) fn not_yet_pinged(self, seats: Seats) -> Seats {
        seats - self.0
    }

    /// A ping stands for as long as its seat is waited for.
    pub(super) fn add(&mut self, pinged: Seats, waiting: Seats) {
        self.0 = (self.0 | pinged) & waiting;
    }

    pub(super) fn is_outstanding(self, seat: Seat) -> bool {
        self.0.contains(seat)
    }

    pub fn answered_by(&mut self, seats: Seats) {
        self.0 = self.0 - seats;
    }
}
