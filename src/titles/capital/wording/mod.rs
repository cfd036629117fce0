//! The game in words, one file for each kind of document.

mod board;
mod deals;
mod effects;
mod labels;
mod lessons;
mod log;
pub(super) mod phrases;
mod previews;
mod prompts;
mod references;
mod refusals;
mod routes;
mod sheets;
mod steps;
mod turn_log;

pub use self::lessons::lesson;
pub use self::log::tell;
pub use self::references::references;
pub use self::refusals::explain;
use super::Capital;
use super::components::Components;
use super::event::Event;
use super::moves::Move;
use super::position::Position;
use super::task::Task;
use crate::game::{Amounts, Deal, Legal, Preview, Prompt, Score, Seat, Tap, Text, View, Viewer};

/// A position to describe.
#[derive(Clone, Copy)]
struct Scene<'a> {
    title: &'a Capital,
    parts: &'a Components,
    position: &'a Position,
}

impl<'a> Scene<'a> {
    fn new(title: &'a Capital, position: &'a Position) -> Self {
        Self { title, parts: &title.parts, position }
    }

    fn legal(self, seat: Seat) -> Vec<Legal<Move>> {
        let mut moves = Vec::new();
        self.position.legal(self.parts, seat, &mut moves);
        moves
    }
}

pub fn stage(_: &Capital, position: &Position) -> String {
    position.stage()
}

pub fn board(title: &Capital, position: &Position, _: Viewer) -> View {
    Scene::new(title, position).board()
}

pub fn page_text(title: &Capital, position: &Position, _: Viewer, page: usize) -> View {
    let scene = Scene::new(title, position);
    match page {
        1 => scene.balance_sheets(),
        2 => scene.markets(),
        _ => scene.board(),
    }
}

pub fn breakdown(title: &Capital, position: &Position, seat: Seat) -> Vec<(&'static str, Score)> {
    Scene::new(title, position).breakdown(seat)
}

pub fn holdings(title: &Capital, position: &Position, seat: Seat) -> View {
    Scene::new(title, position).holdings(seat)
}

pub fn prompt(title: &Capital, position: &Position, viewer: Viewer) -> Prompt<Move> {
    Scene::new(title, &without_drafts(position, viewer)).prompt(viewer)
}

pub fn deals(title: &Capital, position: &Position) -> Vec<Deal<Move>> {
    Scene::new(title, &without_drafts(position, Viewer::Public)).deals()
}

pub fn taps(title: &Capital, position: &Position, seat: Seat, entry: Legal<Move>) -> Vec<Tap> {
    Scene::new(title, position).taps(seat, entry.first)
}

pub fn amounts(title: &Capital, position: &Position, _: Seat, entry: Legal<Move>) -> Amounts {
    Scene::new(title, position).amounts(entry)
}

pub fn label(title: &Capital, position: &Position, seat: Seat, chosen: Move) -> Text {
    Scene::new(title, position).label(seat, chosen)
}

pub fn preview(title: &Capital, position: &Position, seat: Seat, chosen: Move, events: &[Event]) -> Preview {
    Scene::new(title, position).preview(seat, chosen, events)
}

/// The position as if nobody but the viewer were writing an offer.
fn without_drafts(position: &Position, viewer: Viewer) -> Position {
    let mut seen = position.clone();
    for seat in position.seats().iter().filter(|&seat| viewer != Viewer::Seat(seat)) {
        seen[seat].task.take_if(|task| matches!(task, Task::Draft(_)));
    }
    seen
}
