//! What an admin can do to a game. All of it is announced, and none of it shows a secret.

mod actions;
mod previews;
mod seats;

use jiff::Timestamp;

pub(super) use actions::administer;
pub use seats::{suggest_move, suggest_seats};

use super::{Person, Revision};
use crate::computer::Level;
use crate::game::Text;

/// A seat is given by its number or its name, as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AdminAction {
    /// Goes back to the place named, or by one move.
    Undo(Option<String>),
    Redo,
    Reset,
    End,
    Pause,
    Resume,
    /// Makes a move for a seat: the one given, or else the one that a time-out would.
    Move {
        seat: Option<String>,
        notation: Option<String>,
    },
    /// Opens a seat to anyone.
    Unseat(String),
    /// Offers a seat to one person. Its holder keeps it until they accept.
    Invite {
        seat: String,
        person: Person,
    },
    /// Hands a seat to a computer.
    Computer {
        seat: String,
        level: Level,
    },
    /// Brings the game to another channel of its server.
    Relocate(u64),
}

/// A line of a game's admin history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AdminRecord {
    /// That of its announcement.
    pub revision: Revision,
    pub admin: Person,
    pub at: Timestamp,
    /// Without its subject: "undid #12".
    pub what: Text,
}
