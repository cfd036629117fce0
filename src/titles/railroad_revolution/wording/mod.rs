//! The game in words, one file for each kind of document.

mod board;
mod buttons;
mod holdings;
mod labels;
mod lessons;
mod log;
pub mod phrases;
mod previews;
mod prompts;
mod references;
mod refusals;
mod routes;

pub use self::lessons::lesson;
pub use self::log::tell;
pub use self::references::references;
pub use self::refusals::explain;
use super::RailroadRevolution;
use super::components::Components;
use super::event::Event;
use super::moves::Move;
use super::position::{Phase, Position};
use crate::game::{Amounts, Deal, Legal, Preview, Prompt, Score, Seat, Tap, Text, View, Viewer};

/// A position to describe.
#[derive(Clone, Copy)]
struct Scene<'a> {
    parts: &'a Components,
    position: &'a Position,
}

impl<'a> Scene<'a> {
    fn new(title: &'a RailroadRevolution, position: &'a Position) -> Self {
        Self { parts: &title.parts, position }
    }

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

pub fn stage(title: &RailroadRevolution, position: &Position) -> String {
    Scene::new(title, position).stage()
}

pub fn board(title: &RailroadRevolution, position: &Position, _: Viewer) -> View {
    Scene::new(title, position).map()
}

pub fn page_text(title: &RailroadRevolution, position: &Position, _: Viewer, page: usize) -> View {
    let scene = Scene::new(title, position);
    match page {
        1 => scene.telegraph(),
        2 => scene.performance(),
        3 => scene.players(),
        _ => scene.map(),
    }
}

pub fn breakdown(title: &RailroadRevolution, position: &Position, seat: Seat) -> Vec<(&'static str, Score)> {
    Scene::new(title, position).breakdown(seat)
}

pub fn holdings(title: &RailroadRevolution, position: &Position, seat: Seat) -> View {
    Scene::new(title, position).holdings(seat)
}

pub fn prompt(title: &RailroadRevolution, position: &Position, viewer: Viewer) -> Prompt<Move> {
    Scene::new(title, position).prompt(viewer)
}

/// The face-up deal is with the bank and is answered from the prompt, so it needs no card.
pub fn deals(_: &RailroadRevolution, _: &Position) -> Vec<Deal<Move>> {
    Vec::new()
}

pub fn taps(title: &RailroadRevolution, position: &Position, seat: Seat, entry: Legal<Move>) -> Vec<Tap> {
    Scene::new(title, position).taps(seat, entry.first)
}

/// No move of this title has an amount.
pub fn amounts(_: &RailroadRevolution, _: &Position, _: Seat, _: Legal<Move>) -> Amounts {
    Amounts { question: Text::default(), suggested: Vec::new() }
}

pub fn label(title: &RailroadRevolution, position: &Position, seat: Seat, chosen: Move) -> Text {
    Scene::new(title, position).label(seat, chosen).into()
}

pub fn preview(title: &RailroadRevolution, position: &Position, seat: Seat, chosen: Move, events: &[Event]) -> Preview {
    Scene::new(title, position).preview(seat, chosen, events)
}
