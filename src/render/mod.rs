//! Turns a title's documents into what people read.

pub mod lookup;
mod picture;
mod text;
mod topics;

#[cfg(test)]
pub use picture::Lettering;
pub use picture::{chart, png};
pub use text::{Markup, Voice};
pub use topics::{Topic, topics};
