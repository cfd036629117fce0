//! Turns a title's documents into what people read.

mod text;

pub use text::{Markup, Voice};
