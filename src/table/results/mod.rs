//! How a game stands or came out: its summary, whether it is rated, ratings, and public leaderboards.

mod eligibility;
mod leaderboard;
mod placings;
mod ratings;
mod summary;

pub(super) use eligibility::{Eligibility, Unrated};
pub(super) use leaderboard::submit;
pub use leaderboard::{BoardRow, LONGEST_BOARD_NAME, rating};
pub use placings::{Placing, late_placings, note_hint, would_a_hint_unrate};
pub(super) use placings::{update, why_unrated};
pub use ratings::{Finish, Standing, standings};
pub use summary::summary;
