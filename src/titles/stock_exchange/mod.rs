//! Stock Exchange: the title's entry points, each handed to the file whose job it is.

mod components;
mod deck;
mod event;
mod habits;
mod history;
mod judgement;
mod money;
mod moves;
mod orders;
mod phases;
mod picture;
mod pieces;
mod position;
mod rating;
mod refusal;
mod replay;
mod setup;
#[cfg(test)]
mod tests;
mod wording;

use serde_json::{Map, Value};

use self::components::{COMPUTERS, Components};
use self::event::Event;
use self::money::{LOT, Money};
use self::moves::Move;
use self::pieces::{Card, MOST_SEATS};
use self::position::{Phase, Position};
use self::rating::Working;
use self::refusal::Refusal;
use self::wording::Scene;
use crate::game::{
    About, Amount, Amounts, Chance, Deal, Drawing, Legal, Lesson, Line, Options, Preview, Prompt, Rating, Reference,
    Score, Seat, Seats, Setup, SetupError, Sink, Tap, Text, Title, View, Viewer, Words, places_by_score,
};

pub struct StockExchange {
    parts: Components,
}

/// What the acting seat is asked. Repaying, acknowledging and voting leave it as it is.
#[derive(Debug, PartialEq, Eq)]
pub struct Question {
    round: u32,
    phase: Phase,
    /// A seat with two Share Suspend cards is asked twice in a row.
    suspensions: usize,
}

impl StockExchange {
    fn scene<'a>(&'a self, position: &'a Position) -> Scene<'a> {
        Scene { parts: &self.parts, position }
    }
}

impl Title for StockExchange {
    const ABOUT: &'static About = &About {
        id: "stock-exchange",
        name: "Stock Exchange",
        designer: "an uncredited designer",
        seats: 2..=MOST_SEATS,
        options: setup::OPTIONS,
        has_secrets: true,
        hands: |_| None,
        computers: COMPUTERS,
        lots: &[("buy", LOT), ("sell", LOT)],
        table_defaults: "timer:off",
        leaderboards: rating::LEADERBOARDS,
        cheer: "🎆",
        goal: "Have the greatest net wealth at the end: your cash and your shares at their price, less your loans.",
        rules: include_str!("../../../docs/titles/stock-exchange.md"),
        pages: picture::PAGES,
        score: |score| Money(score).to_string(),
    };
    const COMPONENTS: &'static str = include_str!("../../../config/titles/stock-exchange.toml");

    type Position = Position;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type Decision = Option<Question>;

    fn load(components: &str) -> Result<Self, String> {
        Components::read(components).map(|parts| Self { parts })
    }

    fn setup(&self, setup: Setup<'_>, log: &mut impl Sink<Event>) -> Result<Position, SetupError> {
        setup::start(&self.parts, setup, log)
    }

    fn waiting(&self, position: &Position) -> Seats {
        position.acting().into_iter().collect()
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
        position.final_wealth(&self.parts, seat).0
    }

    fn ranking(&self, position: &Position) -> Vec<Seats> {
        places_by_score(position.seats(), |seat| self.score(position, seat))
    }

    fn redeal(&self, position: &mut Position, viewer: Viewer, chance: &mut Chance) {
        position.redeal(&self.parts, viewer, chance);
    }

    fn decision(&self, position: &Position, seat: Seat) -> Option<Question> {
        (position.acting() == Some(seat)).then(|| Question {
            round: position.round,
            phase: position.phase,
            suspensions: position.played.iter().filter(|&&card| card == Card::Suspend).count(),
        })
    }

    fn by_habit(&self, position: &Position, seat: Seat) -> Option<Move> {
        habits::choose(&self.parts, position, seat)
    }

    fn rating(&self, position: &Position, seat: Seat) -> Option<Rating> {
        Working::of(&self.parts, position, seat).map(|working| wording::rating(&self.parts, &working))
    }

    fn display(&self, position: &mut Position, options: &Options) {
        position.terms.shows_percentages = setup::shows_percentages(options);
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
        position.stage()
    }

    fn board(&self, position: &Position, _viewer: Viewer) -> View {
        self.scene(position).board()
    }

    fn pages(&self, position: &Position) -> Vec<String> {
        picture::pages(position)
    }

    fn page_text(&self, position: &Position, _viewer: Viewer, page: usize) -> View {
        self.scene(position).page(page)
    }

    fn epilogue(&self, position: &Position) -> Option<View> {
        (position.phase == Phase::Over).then(|| self.scene(position).stories())
    }

    fn draw(&self, position: &Position, before: Option<&Position>, viewer: Viewer, page: usize) -> Drawing {
        picture::draw(&self.parts, position, before, viewer, page)
    }

    fn breakdown(&self, position: &Position, seat: Seat) -> Vec<(&'static str, Score)> {
        let owed = position.settlement(&self.parts, seat);
        let mut parts = vec![("cash", position[seat].cash.0), ("shares", position.share_value(seat).0)];
        parts.extend((owed > Money::ZERO).then_some(("loans", (-owed).0)));
        parts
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

    fn prompt(&self, position: &Position, viewer: Viewer) -> Prompt<Move> {
        self.scene(position).prompt(viewer)
    }

    fn deals(&self, position: &Position) -> Vec<Deal<Move>> {
        self.scene(position).news_cards()
    }

    fn taps(&self, position: &Position, seat: Seat, entry: Legal<Move>) -> Vec<Tap> {
        self.scene(position).taps(seat, entry.first)
    }

    fn amounts(&self, position: &Position, seat: Seat, entry: Legal<Move>) -> Amounts {
        self.scene(position).amounts(seat, entry)
    }

    fn label(&self, position: &Position, seat: Seat, chosen: Move) -> Text {
        self.scene(position).label(seat, chosen)
    }

    fn preview(&self, _position: &Position, _seat: Seat, _chosen: Move, events: &[Event]) -> Preview {
        wording::preview(&self.parts, events)
    }
}
