//! Rolling Stock Stars, by Björn Rabenstein: the title's entry points, each handed to the file whose job it is.

mod banker;
mod books;
mod components;
mod deck;
mod earnings;
mod event;
mod judgement;
mod money;
mod moves;
mod orders;
mod phases;
mod picture;
mod pieces;
mod position;
mod refusal;
mod replay;
mod setup;
#[cfg(test)]
mod tests;
mod wording;

use serde_json::{Map, Value};

use self::books::MOST_SEATS;
use self::components::Components;
use self::event::Event;
use self::money::Money;
use self::moves::Move;
use self::position::{Decision, Position};
use self::refusal::Refusal;
use self::wording::Scene;
use crate::game::{
    About, Amount, Amounts, Chance, Deal, Drawing, Legal, Lesson, Line, Preview, Prompt, Reference, Score, Seat, Seats,
    Setup, SetupError, Sink, Tap, Text, Title, View, Viewer, Words,
};

pub struct RollingStockStars {
    parts: Components,
}

impl RollingStockStars {
    fn scene<'a>(&'a self, position: &'a Position) -> Scene<'a> {
        Scene::new(&self.parts, position)
    }
}

impl Title for RollingStockStars {
    const ABOUT: &'static About = &About {
        id: "rolling-stock-stars",
        name: "Rolling Stock Stars",
        designer: "Björn Rabenstein",
        seats: 2..=MOST_SEATS,
        options: setup::OPTIONS,
        has_secrets: false,
        hands: setup::hands,
        computers: &[],
        lots: &[],
        table_defaults: "",
        leaderboards: &[],
        cheer: "",
        goal: "Be worth the most at the end: your cash, your companies at face value and your shares at their price.",
        rules: include_str!("../../../docs/titles/rolling-stock-stars.md"),
        pages: picture::PAGES,
        score: |score| Money(score).to_string(),
    };
    const COMPONENTS: &'static str = include_str!("../../../config/titles/rolling-stock-stars.toml");

    type Position = Position;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type Decision = Decision;

    fn load(components: &str) -> Result<Self, String> {
        Components::read(components, Self::ABOUT.seats.clone()).map(|parts| Self { parts })
    }

    fn setup(&self, setup: Setup<'_>, log: &mut impl Sink<Event>) -> Result<Position, SetupError> {
        setup::start(&self.parts, setup, log)
    }

    fn waiting(&self, position: &Position) -> Seats {
        position.waiting(&self.parts)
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
        position.play(&self.parts, seat, chosen, log)
    }

    fn score(&self, position: &Position, seat: Seat) -> Score {
        position.books.worth(&self.parts, seat).0
    }

    fn ranking(&self, position: &Position) -> Vec<Seats> {
        position.books.ranking(&self.parts).into_iter().map(Seats::only).collect()
    }

    fn redeal(&self, position: &mut Position, _viewer: Viewer, chance: &mut Chance) {
        let books = &mut position.books;
        if !books.deck.open {
            let owned = books.owned();
            books.deck.redeal(&self.parts, owned, chance);
        }
    }

    fn decision(&self, position: &Position, seat: Seat) -> Decision {
        position.decision(&self.parts, seat)
    }

    fn parse(&self, words: &mut Words<'_>) -> Result<Move, Text> {
        Move::parse(&self.parts, words)
    }

    fn print(&self, chosen: Move) -> String {
        chosen.print(&self.parts)
    }

    fn with_amount(chosen: Move, amount: Amount) -> Move {
        chosen.with_amount(amount.into())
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
        self.scene(position).stage()
    }

    fn board(&self, position: &Position, _viewer: Viewer) -> View {
        self.scene(position).board()
    }

    fn draw(&self, position: &Position, before: Option<&Position>, _viewer: Viewer, page: usize) -> Drawing {
        picture::draw(&self.parts, position, before, page)
    }

    fn breakdown(&self, position: &Position, seat: Seat) -> Vec<(&'static str, Score)> {
        let [cash, companies, shares] = position.books.assets(&self.parts, seat);
        vec![("cash", cash.0), ("companies", companies.0), ("shares", shares.0)]
    }

    fn lesson(&self, position: &Position, seat: Seat) -> Option<Lesson> {
        wording::lesson(&self.parts, position, seat)
    }

    fn references(&self) -> Vec<Reference> {
        wording::references(&self.parts)
    }

    fn holdings(&self, position: &Position, seat: Seat) -> View {
        self.scene(position).holdings(seat)
    }

    fn prompt(&self, position: &Position, _viewer: Viewer) -> Prompt<Move> {
        self.scene(position).prompt()
    }

    fn deals(&self, position: &Position) -> Vec<Deal<Move>> {
        self.scene(position).deals()
    }

    fn taps(&self, position: &Position, seat: Seat, entry: Legal<Move>) -> Vec<Tap> {
        self.scene(position).taps(seat, entry.first)
    }

    fn amounts(&self, position: &Position, _seat: Seat, entry: Legal<Move>) -> Amounts {
        self.scene(position).amounts(entry)
    }

    fn label(&self, position: &Position, seat: Seat, chosen: Move) -> Text {
        self.scene(position).label(seat, chosen)
    }

    fn preview(&self, _position: &Position, seat: Seat, chosen: Move, events: &[Event]) -> Preview {
        wording::preview(&self.parts, seat, chosen, events)
    }
}
