//! What every title is: the rules trait, and the plain values and documents that it speaks in.

mod chance;
mod document;
pub mod drawing;
mod erased;
mod event;
mod judgement;
mod notation;
mod options;
mod orders;
mod ranking;
mod record;
mod seat;
mod teaching;
mod text;
mod title;
mod units;

pub use chance::{Chance, Draws, Misdraw, Seed};
pub use document::{
    ASIDE_MARK, Action, Amounts, Button, Deal, Path, Preview, Prompt, Rating, Route, Section, Shortcut, Tap, Tone,
    View, path_of,
};
pub use drawing::Drawing;
pub use erased::{Edition, Listing, Match, Played, Typed};
pub use event::{Line, LineKind, Sink};
pub use judgement::{Judgement, Proposal, Tact, Weighed};
pub use notation::{Amount, Legal, Pattern, Words, closest, read_amount};
pub use options::{OptionKind, OptionSpec, Options};
pub use orders::{Fate, Happened, ORDER_MARK, Obeying, Order, Orderable, Orders};
pub use ranking::places_by_score;
pub use record::{Record, RecordError, decode};
pub use seat::{Seat, Seats, Viewer};
pub use teaching::{Lesson, Reference};
pub(crate) use text::text;
pub use text::{Quoted, Span, Strong, Text, capitalised, counted, listed};
pub use title::{About, Score, Setup, SetupError, Title};
pub(crate) use units::additive;
