//! What every title is: the traits that it implements, and the plain values and documents that they use.

mod chance;
mod document;
pub mod drawing;
mod editions;
mod erased;
mod event;
mod features;
mod figure;
mod figure_sheet;
mod judgement;
pub mod kit;
mod learning;
mod notation;
mod options;
mod orders;
mod overlay;
mod picture;
mod plan;
mod record;
mod rules;
mod seat;
pub mod site;
mod teaching;
mod text;
mod title;
mod trial;
mod typed;
mod usage;
mod wording;

pub use chance::{Chance, Draws, Misdraw, Seed};
pub use document::{
    ASIDE_MARK, Action, Amounts, Button, Deal, Path, PathKind, Preview, Prompt, Rating, Route, Section, Shortcut, Tap,
    Tone, View, path_of,
};
pub use drawing::Drawing;
pub use editions::Editions;
pub use erased::{Listing, Match, Played};
pub use event::{Line, LineKind, Sink};
pub use features::{Features, Part, roughly};
pub use figure::Figure;
pub use figure_sheet::{FigureSheet, SheetRow, SheetTopic};
pub use judgement::{Judgement, OffersMade, Proposal, Weighed};
pub use learning::Learning;
pub use notation::{Amount, Legal, Notation, Pattern, Words, closest, read_amount};
pub use options::{OptionKind, OptionSpec, Options, Preset, QUOTATION_MARKS, option_pairs, unknown_option};
pub use orders::{Happened, ORDER_MARK, Obeying, Order, Orderable, Orders, Review};
pub use overlay::tables_by_edition;
pub use picture::Picture;
pub use plan::{Consequence, Occasion, Plan, PlannedMove, Planning};
pub use record::{Record, RecordError, decode};
pub use rules::{Rules, Score, Setup, SetupError};
pub use seat::{Seat, Seats, Viewer};
pub use teaching::{Lesson, Reference, Teaching};
pub(crate) use text::text;
pub use text::{Quoted, Span, Strong, Text, capitalised, counted, joined, listed, without_marks};
pub use title::{About, Playable, Title};
pub use trial::Trial;
pub use typed::Typed;
pub use usage::{Usage, Use};
pub use wording::{BoardWording, LogWording, PanelWording, PreviewWording, PromptWording, RefusalWording};
