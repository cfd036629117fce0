//! The door for one keyboard.

mod play;
mod replay;

pub use play::{NewGame, play};
pub use replay::{Output, draw, replay};
