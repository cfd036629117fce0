//! Railroad Revolution: the title's entry points, each handed to the file whose job it is.

mod components;
mod costs;
mod event;
mod gains;
mod judgement;
mod loading;
mod moves;
mod network;
mod orders;
mod picture;
mod pieces;
mod position;
mod refusal;
mod replay;
mod rules;
mod scoring;
mod setup;
mod shortcuts;
#[cfg(test)]
mod tests;
mod wording;
mod yields;

use serde_json::{Map, Value};

use self::components::Components;
use self::event::Event;
use self::moves::Move;
use self::pieces::MOST_SEATS;
use self::position::{Position, Question};
use self::refusal::Refusal;
use crate::game::{
    About, Amount, Amounts, Chance, Deal, Drawing, Legal, Lesson, Line, Preview, Prompt, Reference, Score, Seat, Seats,
    Setup, SetupError, Shortcut, Sink, Tap, Text, Title, View, Viewer, Words,
};

pub struct RailroadRevolution {
    parts: Components,
}

impl Title for RailroadRevolution {
    const ABOUT: &'static About = &About {
        id: "railroad-revolution",
        name: "Railroad Revolution",
        designer: "Marco Canetta and Stefania Niccolini",
        seats: 2..=MOST_SEATS,
        options: setup::OPTIONS,
        has_secrets: false,
        hands: |_| None,
        computers: &[],
        lots: &[],
        table_defaults: "",
        leaderboards: &[],
        cheer: "",
        goal: "Score the most victory points from milestones, Performance, telegraph links and face-up trains.",
        rules: include_str!("../../../docs/titles/railroad-revolution.md"),
        pages: &["Map", "Telegraph", "Performance", "Players"],
        score: |score| format!("{score} VP"),
    };
    const COMPONENTS: &'static str = include_str!("../../../config/titles/railroad-revolution.toml");

    type Position = Position;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    /// The round, whose turn it is, and how many moves the seat has made in it.
    type Decision = Option<(u8, Seat, u16)>;

    fn load(components: &str) -> Result<Self, String> {
        loading::read(components).map(|parts| Self { parts })
    }

    fn setup(&self, setup: Setup<'_>, log: &mut impl Sink<Event>) -> Result<Position, SetupError> {
        setup::start(&self.parts, setup, log)
    }

    fn waiting(&self, position: &Position) -> Seats {
        position.waiting
    }

    fn legal(&self, position: &Position, seat: Seat, moves: &mut Vec<Legal<Move>>) {
        position.each_legal(&self.parts, seat, |chosen| moves.push(Legal::exactly(chosen)));
    }

    fn play(
        &self,
        position: &mut Position,
        seat: Seat,
        chosen: Move,
        log: &mut impl Sink<Event>,
    ) -> Result<(), Refusal> {
        position.play(&self.parts, seat, chosen, log)
    }

    fn score(&self, position: &Position, seat: Seat) -> Score {
        position.score(&self.parts, seat).total().into()
    }

    fn ranking(&self, position: &Position) -> Vec<Seats> {
        position.ranking(&self.parts)
    }

    fn redeal(&self, position: &mut Position, viewer: Viewer, chance: &mut Chance) {
        position.redeal(&self.parts, viewer, chance);
    }

    fn decision(&self, position: &Position, seat: Seat) -> Self::Decision {
        position.waiting.contains(seat).then(|| (position.round, position.active, position[seat].turn.moves))
    }

    fn is_in_mid_turn(&self, position: &Position, seat: Seat) -> bool {
        position.waiting.contains(seat) && position[seat].turn.moves > 0
    }

    fn decides_in_secret(&self, position: &Position, seat: Seat) -> bool {
        position.question(seat) == Some(Question::Keep)
    }

    fn parse(&self, words: &mut Words<'_>) -> Result<Move, Text> {
        Move::parse(&self.parts, words)
    }

    fn print(&self, chosen: Move) -> String {
        chosen.print(&self.parts)
    }

    fn with_amount(chosen: Move, _amount: Amount) -> Move {
        chosen
    }

    fn replay_json(&self, position: &Position) -> Map<String, Value> {
        replay::keys(&self.parts, position)
    }

    fn tell(&self, event: &Event) -> Option<Line> {
        wording::tell(self, event)
    }

    fn explain(&self, refusal: &Refusal) -> Text {
        wording::explain(self, refusal)
    }

    fn stage(&self, position: &Position) -> String {
        wording::stage(self, position)
    }

    fn board(&self, position: &Position, viewer: Viewer) -> View {
        wording::board(self, position, viewer)
    }

    fn page_text(&self, position: &Position, viewer: Viewer, page: usize) -> View {
        wording::page_text(self, position, viewer, page)
    }

    fn draw(&self, position: &Position, before: Option<&Position>, viewer: Viewer, page: usize) -> Drawing {
        picture::draw(self, position, before, viewer, page)
    }

    fn breakdown(&self, position: &Position, seat: Seat) -> Vec<(&'static str, Score)> {
        wording::breakdown(self, position, seat)
    }

    fn lesson(&self, position: &Position, seat: Seat) -> Option<Lesson> {
        wording::lesson(self, position, seat)
    }

    fn references(&self) -> Vec<Reference> {
        wording::references(self)
    }

    fn holdings(&self, position: &Position, seat: Seat) -> View {
        wording::holdings(self, position, seat)
    }

    fn prompt(&self, position: &Position, viewer: Viewer) -> Prompt<Move> {
        wording::prompt(self, position, viewer)
    }

    fn deals(&self, position: &Position) -> Vec<Deal<Move>> {
        wording::deals(self, position)
    }

    fn taps(&self, position: &Position, seat: Seat, entry: Legal<Move>) -> Vec<Tap> {
        wording::taps(self, position, seat, entry)
    }

    fn shortcuts(&self, position: &Position, seat: Seat) -> Vec<Shortcut<Move>> {
        shortcuts::all(self, position, seat)
    }

    fn amounts(&self, position: &Position, seat: Seat, entry: Legal<Move>) -> Amounts {
        wording::amounts(self, position, seat, entry)
    }

    fn label(&self, position: &Position, seat: Seat, chosen: Move) -> Text {
        wording::label(self, position, seat, chosen)
    }

    fn preview(&self, position: &Position, seat: Seat, chosen: Move, events: &[Event]) -> Preview {
        wording::preview(self, position, seat, chosen, events)
    }
}
