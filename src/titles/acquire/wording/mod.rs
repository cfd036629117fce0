//! The game in words, one file for each kind of document.

mod board;
mod log;
mod phrases;
mod previews;
mod prompts;
mod refusals;
mod routes;
pub(super) mod teaching;

use super::Acquire;
use super::components::Components;
use super::components::tiles::Tiles;
use super::rules::position::Position;
use crate::game::Viewer;

/// A position to describe to one viewer.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub parts: &'a Components,
    pub position: &'a Position,
    pub viewer: Viewer,
}

impl Acquire {
    pub(super) fn scene<'a>(&'a self, position: &'a Position, viewer: Viewer) -> Scene<'a> {
        Scene { parts: &self.parts, position, viewer }
    }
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
