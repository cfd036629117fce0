//! Chooses a move for a seat of any title, plays games among computers, and trains them.

mod learner;
mod level;
mod network;
mod opponent;
mod parallel;
mod parameters;
mod playout;
mod review;
mod search;
mod tally;
#[cfg(test)]
mod tests;
mod training;
mod tuning;

pub use learner::{Advice, Reason};
pub use level::{Level, Skill};
#[cfg(any(test, feature = "bench"))]
pub use network::{Evaluator, forecast_plainly};
pub use network::{NetworkFile, Provenance};
pub use opponent::{ComputerListing, Opponent};
pub use parallel::for_each_in_parallel;
pub use playout::{Ending, Lineup};
pub use review::{GameReview, Mistake, Reviewer, in_percent};
pub use search::MoveQuery;
pub use tally::Tally;
#[cfg(test)]
use training::Shipped;
pub use training::{Contest, Course, Trainee, Training, USUAL_SEATS};
pub use tuning::{Tuned, TuningRun};

use crate::titles::with_titles;

macro_rules! computer_listings {
    ($($module:ident::$title:ident,)*) => { &[$(ComputerListing::of::<crate::titles::$module::$title>()),*] };
}

/// In the order of the registry.
pub static OPPONENTS: &[ComputerListing] = with_titles!(computer_listings);
