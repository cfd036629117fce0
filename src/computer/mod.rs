//! Chooses a move for a seat of any title, plays games among computers, and tunes their weights.

mod level;
mod opponent;
mod parameters;
mod playout;
mod search;
mod tally;
mod tuning;

pub use level::{Level, Skill};
pub use opponent::{ComputerListing, Opponent};
pub use playout::{Ending, Lineup};
pub use search::MoveQuery;
pub use tally::Tally;
pub use tuning::{Tuned, TuningRun};

use crate::titles::with_titles;

macro_rules! computer_listings {
    ($($module:ident::$title:ident,)*) => { &[$(ComputerListing::of::<crate::titles::$module::$title>()),*] };
}

/// In the order of the registry.
pub static OPPONENTS: &[ComputerListing] = with_titles!(computer_listings);
