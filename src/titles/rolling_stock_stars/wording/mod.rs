//! The game in words, one file for each kind of document.

mod board;
mod closings;
mod deals;
mod log;
mod outlook;
mod phrases;
mod previews;
mod prompts;
mod prospects;
mod refusals;
mod routes;
mod teaching;

pub use self::phrases::range;
pub use self::previews::preview;
pub use self::refusals::explain;
use super::RollingStockStars;
use super::components::Components;
use super::rules::books::Books;
use super::rules::events::Event;
use super::rules::moves::Move;
use super::rules::position::Position;
use crate::game::{Legal, Seat};

/// A position to describe. All of it is public but the deck's order, so every viewer gets the same words.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    parts: &'a Components,
    position: &'a Position,
    books: &'a Books,
}

impl RollingStockStars {
    fn scene<'a>(&'a self, position: &'a Position) -> Scene<'a> {
        Scene::new(&self.parts, position)
    }
}

impl<'a> Scene<'a> {
    pub fn new(parts: &'a Components, position: &'a Position) -> Self {
        Self { parts, position, books: &position.books }
    }

    fn legal(self, seat: Seat) -> Vec<Legal<Move>> {
        let mut moves = Vec::new();
        self.position.legal(self.parts, seat, &mut moves);
        moves
    }

    /// The event that tells a move, from playing it on a copy. The later events could show the deck.
    pub fn outcome(self, seat: Seat, chosen: Move) -> Option<Event> {
        let mut events = Vec::new();
        self.position.clone().play(self.parts, seat, chosen, &mut events).ok()?;
        events.into_iter().next()
    }
}
