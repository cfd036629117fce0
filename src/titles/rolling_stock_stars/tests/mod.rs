//! The rules as short records, and the small game that they are played on.

mod acquisition;
mod claims;
mod closing;
mod computers;
mod corporations;
mod documents;
mod facts;
mod investment;
mod orders;
mod plans;
mod setup;

use std::sync::{Arc, LazyLock};

use serde_json::Value;

use super::RollingStockStars;
use super::components::money::Money;
use super::components::pieces::{Card, Companies, Company, Corp};
use super::rules::banker::Banker;
use super::rules::books::{Books, Corporation, Investor};
use super::rules::position::Position;
use super::rules::{Stage, run_from};
use crate::game::{Line, LogWording, Match, Preview, Record, Seat, Text, Title, Typed, Viewer};
use crate::render::{Markup, Voice};
use crate::titles::TITLES;
use crate::titles::suite::script::{seat, split};

pub const SAMPLE_HEADERS: &[&str] = &[
    "game: rolling-stock-stars\nplayers: Ana, Bo\ndeck: KME MHE BSE AKE OL SX DSB NS\nclosing: all\n",
    "game: rolling-stock-stars\nplayers: Ana, Bo, Cy, Di\nseed: 7\nopen-deck: yes\ntwo-handed: yes\n",
];

static TITLE: LazyLock<Arc<RollingStockStars>> =
    LazyLock::new(|| Arc::new(RollingStockStars::load(RollingStockStars::COMPONENTS).unwrap()));
static NAMES: LazyLock<[String; 6]> =
    LazyLock::new(|| ["Red", "Green", "Blue", "Yellow", "White", "Black"].map(str::to_owned));

fn voice() -> Voice<'static> {
    Voice { names: &*NAMES, markup: Markup::Plain }
}

fn company(code: &str) -> Company {
    Company::at(TITLE.parts.companies.iter().position(|facts| facts.code == code).unwrap())
}

fn companies(codes: &str) -> Companies {
    codes.split_whitespace().map(company).collect()
}

/// A game that starts from a record's header.
fn started(seats: usize, header: &str) -> Result<Game, String> {
    let file = format!("game: rolling-stock-stars\nplayers: {}\n{header}", NAMES[..seats].join(", "));
    let record = Record::read(file.as_bytes(), TITLES).unwrap();
    let (game, log) = record.start(RollingStockStars::COMPONENTS).map_err(|error| voice().say(&error.cause))?;
    Ok(Game { game, log })
}

/// A position under construction, for the rules that a game takes many turns to reach.
struct Arrangement(Books);

/// Three players with $30 each, a penniless Foreign Investor, no cost of ownership, and an offering of LHR, which
/// nobody can afford and which keeps the end card from flipping.
fn arranged() -> Arrangement {
    arranged_for(3)
}

fn arranged_for(seats: usize) -> Arrangement {
    let mut books = started(seats, "").unwrap().position().books;
    books.foreign_investor.cash = Money::ZERO;
    Arrangement(books).offering("LHR").deck("SNCF")
}

impl Arrangement {
    fn player(mut self, number: usize, cash: i64, owns: &str) -> Self {
        self.0[seat(number)] = Investor { cash: Money(cash), companies: companies(owns) };
        self
    }

    fn foreign_investor(mut self, cash: i64, owns: &str) -> Self {
        self.0.foreign_investor = Investor { cash: Money(cash), companies: companies(owns) };
        self
    }

    /// `held` has each seat's shares and then the bank's. The first seat with the most is president.
    fn corporation(mut self, code: &str, price: i64, cash: i64, owns: &str, held: &[u8]) -> Self {
        let parts = &TITLE.parts;
        let corp = Corp::at(parts.charters.iter().position(|charter| charter.code == code).unwrap());
        let card = (0..=parts.top_card().index()).map(Card::at).find(|&card| parts[card].price == Money(price));
        let shares = &held[..self.0.players.len()];
        let president = shares.iter().position(|count| *count > 0 && Some(count) == shares.iter().max());
        *self.0.corporations.slot(corp) = Some(Corporation {
            card: card.unwrap(),
            cash: Money(cash),
            companies: companies(owns),
            president: president.map(Seat::from_index),
            shares: shares.iter().copied().collect(),
            issued: held.iter().sum(),
        });
        self
    }

    fn offering(mut self, codes: &str) -> Self {
        self.0.deck.available = companies(codes);
        self
    }

    fn deck(mut self, codes: &str) -> Self {
        self.0.deck.cards = codes.split_whitespace().map(company).collect();
        self
    }

    fn cost(mut self, amount: i64) -> Self {
        self.0.deck.end_card_flipped = amount == 10;
        self.deck(match amount {
            0 => "SNCF",
            2 => "RENFE",
            4 => "MAD",
            _ => "",
        })
    }

    fn begin(self, stage: Stage) -> Game {
        let Self(mut books) = self;
        let mut events = Vec::new();
        let phase = run_from(stage, &mut Banker { parts: &TITLE.parts, books: &mut books, log: &mut events });
        let game = Typed::restored(&TITLE, &Position { phase, books });
        Game { game, log: events.iter().filter_map(|event| TITLE.tell(event)).collect() }
    }
}

#[derive(Clone)]
struct Game {
    game: Box<dyn Match>,
    log: Vec<Line>,
}

impl Game {
    /// The game after these lines of a record.
    #[track_caller]
    fn after<const N: usize>(&self, lines: [&str; N]) -> Self {
        let mut next = self.clone();
        for line in lines {
            let (seat, notation) = split(line);
            match next.game.play(seat, notation) {
                Ok(played) => next.log.extend(played.lines),
                Err(cause) => panic!("{line}: {}", voice().say(&cause)),
            }
        }
        next
    }

    #[track_caller]
    fn refusal(&self, line: &str) -> String {
        let (seat, notation) = split(line);
        voice().say(&self.game.clone().play(seat, notation).unwrap_err())
    }

    #[track_caller]
    fn preview(&self, line: &str) -> Preview {
        let (seat, notation) = split(line);
        self.game.preview(seat, notation).unwrap().1
    }

    fn warnings(&self, line: &str) -> Vec<String> {
        self.preview(line).warnings.iter().map(say).collect()
    }

    /// The value at a path of the replay JSON, such as `players/0/cash`; `null` if there is none.
    fn at(&self, path: &str) -> Value {
        self.game.replay_json().pointer(&format!("/{path}")).cloned().unwrap_or_default()
    }

    fn waiting(&self) -> Vec<usize> {
        self.game.waiting().iter().map(Seat::number).collect()
    }

    fn legal(&self, number: usize) -> Vec<String> {
        self.game.legal(seat(number)).iter().map(ToString::to_string).collect()
    }

    fn position(&self) -> Position {
        serde_json::from_slice(&self.game.snapshot()).unwrap()
    }

    fn board(&self) -> String {
        voice().view(&self.game.board(Viewer::Public)).join("\n")
    }

    #[track_caller]
    fn assert_told(&self, expected: &str) {
        let log: Vec<String> = self.log.iter().map(|line| say(&line.text)).collect();
        assert!(log.iter().any(|line| line == expected), "“{expected}” is not in {log:#?}");
    }
}

fn say(text: &Text) -> String {
    voice().say(text)
}
