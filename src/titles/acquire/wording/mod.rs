//! The game in words, one file for each kind of document.

mod board;
mod log;
mod phrases;
mod previews;
mod prompts;
mod refusals;
mod routes;
mod teaching;

pub use self::log::tell;
pub use self::refusals::explain;
pub use self::teaching::{lesson, references};
use super::components::Components;
use super::position::Position;
use super::tiles::Tiles;
use crate::game::Viewer;

/// A position to describe to one viewer.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub parts: &'a Components,
    pub position: &'a Position,
    pub viewer: Viewer,
}

impl Scene<'_> {
    /// The viewer's own tiles, while they matter.
    pub fn hand(self) -> Tiles {
        match self.viewer {
            Viewer::Seat(seat) if !self.position.is_over() => self.position[seat].hand,
            _ => Tiles::NONE,
        }
    }
}
