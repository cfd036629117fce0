//! Turns a title's documents into what people read.

pub mod figure_sheet;
pub mod lookup;
mod picture;
pub mod ratings;
pub mod review;
mod spreadsheet;
pub mod standings;
mod text;
mod topics;

pub use picture::{Lettering, chart, png};
pub use text::{Markup, Voice};
pub use topics::{Topic, topics};
