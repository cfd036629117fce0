//! Turns a title's documents into what people read.

mod picture;
mod text;

pub use picture::{chart, png};
pub use text::{Markup, Voice};
