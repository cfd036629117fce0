//! Who sits where: the lobby, its options, invitations, computers' seats, imported games, leagues' games and substitutes.

mod alternatives;
pub mod computers;
pub mod import;
pub(super) mod invitations;
pub mod league;
pub mod lobby;
mod options;
mod people;
mod personal;
mod publicity;
mod roster;
mod settings;
mod start;
pub mod substitutes;

pub(super) use alternatives::Alternative;
pub use options::apply_options;
pub(super) use options::change_options;
pub(super) use people::printable;
pub use people::{Computer, FORGOTTEN, Guest, Person, Player};
pub(super) use personal::keep_notes;
pub use personal::{LONGEST_NOTES, rename};
pub use publicity::read_name;
pub use roster::Roster;
pub use settings::Settings;
pub(super) use start::{set_up_game, start, start_if_full};
