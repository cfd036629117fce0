//! The door for one keyboard.

mod replay;

pub use replay::{Output, replay};
