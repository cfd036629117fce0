//! Every sentence of the table's own, in a file for each room. A title's sentences are in its own folder.

pub mod admin;
pub mod clocks;
pub mod consent;
pub mod hints;
pub mod history;
pub mod imagined;
pub mod lobby;
pub mod options;
pub mod panels;
pub mod plans;
pub mod play;
mod refusals;
pub mod results;
pub mod seating;

pub use refusals::Refusal;
pub use results::result_of;
