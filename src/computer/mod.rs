//! Chooses a move for a seat of any title, plays games among computers, and tunes their weights.

mod level;
mod mind;
mod opponent;
mod playout;
mod search;
mod tally;
mod tuning;

pub use level::{Level, Skill};
pub use opponent::{Hire, Opponent};
pub use playout::{Ending, Lineup};
pub use search::Brief;
pub use tally::Tally;
pub use tuning::{Course, Tuned};

use crate::titles::each_title;

/// In the order of the registry.
pub static OPPONENTS: &[Hire] = each_title!(Hire::of);
