//! The building blocks that several titles need, so that none has to write its own.

mod ids;
mod ranking;
mod set;
mod units;
mod verbs;

pub use ids::Id;
pub(crate) use ids::{ids, index_by, word_enums};
pub use ranking::places_by_score;
pub use set::{AsBits, AsWords, Set};
pub(crate) use units::{additive, money};
pub use verbs::{Verb, read_move};
