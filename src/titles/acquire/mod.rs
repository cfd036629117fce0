//! Acquire, by Sid Sackson: the title's entry points, each handed to the file whose job it is.

mod board;
mod chains;
mod components;
mod event;
mod judgement;
mod money;
mod moves;
mod orders;
mod phases;
mod picture;
mod position;
mod refusal;
mod replay;
mod secrets;
mod setup;
#[cfg(test)]
mod tests;
mod tiles;
mod wording;
mod worth;

use serde_json::{Map, Value};

use self::components::Components;
use self::event::Event;
use self::money::Money;
use self::moves::Move;
use self::phases::Banker;
use self::position::{MOST_SEATS, Position, Task};
use self::refusal::Refusal;
use self::wording::Scene;
use crate::game::{
    About, Amount, Amounts, Chance, Deal, Drawing, Legal, Lesson, Line, Preview, Prompt, Reference, Score, Seat, Seats,
    Setup, SetupError, Sink, Tap, Text, Title, View, Viewer, Words, places_by_score,
};

pub struct Acquire {
    parts: Components,
}

impl Acquire {
    fn scene<'a>(&'a self, position: &'a Position, viewer: Viewer) -> Scene<'a> {
        Scene { parts: &self.parts, position, viewer }
    }
}

impl Title for Acquire {
    const ABOUT: &'static About = &About {
        id: "acquire",
        name: "Acquire",
        designer: "Sid Sackson",
        seats: 2..=MOST_SEATS,
        options: setup::OPTIONS,
        has_secrets: true,
        hands: |_| None,
        computers: &[],
        lots: &[],
        table_defaults: "",
        leaderboards: &[],
        cheer: "",
        goal: "Be the richest at the end: your cash, your shares, and bonuses for holding the most of a chain.",
        rules: include_str!("../../../docs/titles/acquire.md"),
        pages: &["Board"],
        score: |score| Money(score).to_string(),
    };
    const COMPONENTS: &'static str = include_str!("../../../config/titles/acquire.toml");

    type Position = Position;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    /// The turn and the task of a seat that is waited for.
    type Decision = Option<(u16, Task)>;

    fn load(components: &str) -> Result<Self, String> {
        Components::read(components).map(|parts| Self { parts })
    }

    fn setup(&self, setup: Setup<'_>, log: &mut impl Sink<Event>) -> Result<Position, SetupError> {
        setup::start(&self.parts, setup, log)
    }

    fn waiting(&self, position: &Position) -> Seats {
        position.asked().map_or(Seats::NONE, |(seat, _)| Seats::only(seat))
    }

    fn legal(&self, position: &Position, seat: Seat, moves: &mut Vec<Legal<Move>>) {
        position.legal(&self.parts, seat, moves);
    }

    fn play(
        &self,
        position: &mut Position,
        seat: Seat,
        chosen: Move,
        log: &mut impl Sink<Event>,
    ) -> Result<(), Refusal> {
        Banker { parts: &self.parts, position, log }.play(seat, chosen)
    }

    fn score(&self, position: &Position, seat: Seat) -> Score {
        position.worth(&self.parts, seat).0
    }

    fn ranking(&self, position: &Position) -> Vec<Seats> {
        places_by_score(position.seats(), |seat| self.score(position, seat))
    }

    fn redeal(&self, position: &mut Position, viewer: Viewer, chance: &mut Chance) {
        position.redeal(&self.parts, viewer, chance);
    }

    fn decision(&self, position: &Position, seat: Seat) -> Self::Decision {
        position.task_of(seat).map(|task| (position.turn, task))
    }

    fn parse(&self, words: &mut Words<'_>) -> Result<Move, Text> {
        Move::parse(&self.parts, words)
    }

    fn print(&self, chosen: Move) -> String {
        chosen.print(&self.parts)
    }

    fn with_amount(chosen: Move, amount: Amount) -> Move {
        chosen.with_amount(amount)
    }

    fn replay_json(&self, position: &Position) -> Map<String, Value> {
        replay::keys(&self.parts, position)
    }

    fn tell(&self, event: &Event) -> Option<Line> {
        Some(wording::tell(&self.parts, event))
    }

    fn explain(&self, refusal: &Refusal) -> Text {
        wording::explain(&self.parts, *refusal)
    }

    fn stage(&self, position: &Position) -> String {
        self.scene(position, Viewer::Public).stage()
    }

    fn board(&self, position: &Position, viewer: Viewer) -> View {
        self.scene(position, viewer).board()
    }

    fn draw(&self, position: &Position, before: Option<&Position>, viewer: Viewer, _page: usize) -> Drawing {
        picture::draw(self.scene(position, viewer), before)
    }

    fn breakdown(&self, position: &Position, seat: Seat) -> Vec<(&'static str, Score)> {
        let [cash, shares, bonuses] = position.assets(&self.parts, seat);
        vec![("cash", cash.0), ("shares", shares.0), ("bonuses", bonuses.0)]
    }

    fn lesson(&self, position: &Position, seat: Seat) -> Option<Lesson> {
        position.task_of(seat).map(|task| wording::lesson(task, position.board.allows_the_end(&self.parts)))
    }

    fn references(&self) -> Vec<Reference> {
        wording::references(&self.parts)
    }

    fn holdings(&self, position: &Position, seat: Seat) -> View {
        self.scene(position, Viewer::Seat(seat)).holdings(seat)
    }

    fn prompt(&self, position: &Position, viewer: Viewer) -> Prompt<Move> {
        self.scene(position, viewer).prompt()
    }

    fn deals(&self, _position: &Position) -> Vec<Deal<Move>> {
        Vec::new()
    }

    fn taps(&self, position: &Position, seat: Seat, entry: Legal<Move>) -> Vec<Tap> {
        self.scene(position, Viewer::Seat(seat)).taps(entry.first)
    }

    fn amounts(&self, position: &Position, seat: Seat, entry: Legal<Move>) -> Amounts {
        self.scene(position, Viewer::Seat(seat)).amounts(entry)
    }

    fn label(&self, position: &Position, seat: Seat, chosen: Move) -> Text {
        self.scene(position, Viewer::Seat(seat)).label(chosen)
    }

    fn preview(&self, position: &Position, seat: Seat, chosen: Move, events: &[Event]) -> Preview {
        self.scene(position, Viewer::Seat(seat)).preview(seat, chosen, events)
    }
}
