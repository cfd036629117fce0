//! How a game stands or came out: its summary, whether it is rated, ratings, statistics, pace, and public leaderboards.

mod eligibility;
mod leaderboard;
mod pace;
mod placings;
mod ratings;
mod statistics;
mod summary;

pub(super) use eligibility::{Eligibility, Unrated};
pub(super) use leaderboard::submit;
pub use leaderboard::{BoardRow, LONGEST_BOARD_NAME, rating};
pub(super) use pace::note_pace;
pub use pace::{Pace, PaceSummary, TimedStep, late_pace};
pub use placings::{Placing, late_placings, note_hint, would_a_hint_unrate};
pub(super) use placings::{update, why_unrated};
pub use ratings::{Finish, Standing, rating_history, standings};
pub use statistics::{Rivalry, Totals};
pub use summary::{result_in_a_line, summary};
