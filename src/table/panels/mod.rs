//! A seat's private choices: its prompt, the panels below that, previews, autocomplete and hints.
//!
//! All of it is worked out from the title's list of legal moves, and none of it changes anything.

mod choices;
mod completion;
mod hints;
mod panel;
mod prompt;
mod review;
mod tree;

pub use choices::SeatChoices;
pub(super) use choices::{Intent, Selection, Stage};
pub(super) use completion::starts_with;
pub use completion::{PartialMove, Slot, Suggestion};
pub use hints::{hint, hint_decision, hinted};
pub use panel::{Choice, Field, Gesture, ORDERS_PATH, Panel, Subject};

use super::{Refusal, Table};
use crate::game::{Seat, Seats};

/// What the seat can do now. It is refused unless the game is in play.
pub fn choices(table: &Table, seat: Seat) -> Result<SeatChoices<'_>, Refusal> {
    let other_seats = table.roster.linked_to(seat) - Seats::only(seat);
    Ok(SeatChoices::new(table.in_play()?, seat, other_seats, table.orders.of(seat)))
}

/// The seat's prompt, with all that it can do now, if the game is in play.
pub fn prompt(table: &Table, seat: Seat) -> Option<Panel> {
    Some(choices(table, seat).ok()?.prompt())
}

/// The seat's panel at a path, or its prompt if nothing is there any more.
pub fn panel_at(table: &Table, seat: Seat, path: &str) -> Option<Panel> {
    let choices = choices(table, seat).ok()?;
    Some(choices.open(path).unwrap_or_else(|_| choices.prompt()))
}
