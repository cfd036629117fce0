//! The game in words, one file for each kind of document.

mod board;
mod buttons;
mod holdings;
mod labels;
mod log;
pub mod phrases;
mod previews;
mod prompts;
mod references;
mod refusals;
mod routes;
mod shortcuts;
mod teaching;

use super::RailroadRevolution;
use super::components::Components;
use super::rules::moves::Move;
use super::rules::position::{Phase, Position};
use crate::game::Seat;

/// A position to describe.
#[derive(Clone, Copy)]
struct Scene<'a> {
    title: &'a RailroadRevolution,
    parts: &'a Components,
    position: &'a Position,
}

impl RailroadRevolution {
    fn scene<'a>(&'a self, position: &'a Position) -> Scene<'a> {
        Scene { title: self, parts: &self.parts, position }
    }
}

impl Scene<'_> {
    fn legal(self, seat: Seat) -> Vec<Move> {
        let mut moves = Vec::new();
        self.position.each_legal(self.parts, seat, |chosen| moves.push(chosen));
        moves
    }

    fn stage(self) -> String {
        let round = self.position.round;
        match self.position.phase {
            Phase::Draft => "Draft".to_owned(),
            Phase::Over => format!("Round {round} · Final scores"),
            Phase::Turn | Phase::Deal => phrases::round(round, self.position.last_round == Some(round)),
        }
    }
}
