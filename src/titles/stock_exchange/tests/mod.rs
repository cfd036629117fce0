//! The rules as short records, and the small game that they are played on.

mod cards;
mod closing;
mod computers;
mod documents;
mod ending;
mod news;
mod opening;
mod reasons;
mod scripted;
mod setup;
mod trading;

use std::sync::{Arc, LazyLock};

use serde_json::Value;

use super::StockExchange;
use super::components::money::{LOT, Lots, Money, Price};
use super::components::pieces::{Company, Hand};
use super::rules::deck;
use super::rules::position::Position;
use crate::game::{Draws, Line, Match, Record, Seat, Seed, Text, Title, Typed};
use crate::render::{Markup, Voice};
use crate::titles::TITLES;
use crate::titles::suite::script::{seat, split};

pub const SAMPLE_HEADERS: &[&str] =
    &["game: stock-exchange\nplayers: Ana, HAL, Cy\nrounds: 10\nending: anyone\npercentages: hidden\ncomputers: 2\n\
     host: 3\ndeck: ZEP-100 debenture FIZ+50 rights\ndeck2: currency+2000 suspend\nchance: 5 1 1\n"];

static TITLE: LazyLock<Arc<StockExchange>> =
    LazyLock::new(|| Arc::new(StockExchange::load(StockExchange::COMPONENTS).unwrap()));
static NAMES: LazyLock<[String; 3]> = LazyLock::new(|| ["Red", "Green", "Blue"].map(str::to_owned));

/// The event rolls of one round of three players, all failing.
const QUIET_ROUND: &str = "100 100 100 100 100 100";

fn voice() -> Voice<'static> {
    Voice { names: &*NAMES, markup: Markup::Plain }
}

fn say(text: &Text) -> String {
    voice().say(text)
}

fn company(code: &str) -> Company {
    Company::all().find(|&company| TITLE.parts[company].code == code).unwrap()
}

/// A game that starts from a record's header.
fn started(players: &str, header: &str) -> Result<Game, String> {
    let file = format!("game: stock-exchange\nplayers: {players}\n{header}");
    let record = Record::read(file.as_bytes(), TITLES).unwrap();
    let (game, log) = record.start(StockExchange::COMPONENTS).map_err(|error| say(&error.cause))?;
    Ok(Game { position: serde_json::from_slice(&game.snapshot()).unwrap(), log })
}

/// Red, Green and Blue at Red's first turn, with no cards, and with every roll failing.
fn arranged() -> Game {
    let mut game = started("Red, Green, Blue", "chance: 100").unwrap().chance("");
    game.position.collect_cards();
    game.log.clear();
    game
}

#[derive(Clone)]
struct Game {
    position: Position,
    log: Vec<Line>,
}

impl Game {
    /// The next draws. After them every roll fails.
    fn chance(mut self, numbers: &str) -> Self {
        self.position.draws = Draws::new(Seed::default(), &format!("{numbers}{}", " 100".repeat(100))).unwrap();
        self
    }

    fn cash(mut self, number: usize, pounds: i64) -> Self {
        self.position[seat(number)].cash = Money(pounds);
        self
    }

    fn debt(mut self, number: usize, pounds: i64) -> Self {
        self.position[seat(number)].debt = Money(pounds);
        self
    }

    fn holding(mut self, number: usize, code: &str, shares: u32) -> Self {
        self.position[seat(number)].holdings[company(code)] = Lots(shares / LOT);
        self
    }

    fn hand(mut self, number: usize, cards: &str) -> Self {
        self.position[seat(number)].hand = Hand::from_iter(deck::read(&TITLE.parts, cards).unwrap());
        self
    }

    /// Also as the opening price.
    fn price(mut self, code: &str, pence: i32) -> Self {
        self.position.prices[company(code)] = Price(pence);
        self.position.opening[company(code)] = Price(pence);
        self
    }

    fn erased(&self) -> Box<dyn Match> {
        Typed::restored(&TITLE, &self.position)
    }

    /// The game after these lines of a record.
    #[track_caller]
    fn after<const N: usize>(&self, lines: [&str; N]) -> Self {
        let mut game = self.erased();
        let mut log = self.log.clone();
        for line in lines {
            let (seat, notation) = split(line);
            match game.play(seat, notation) {
                Ok(played) => log.extend(played.lines),
                Err(cause) => panic!("{line}: {}", say(&cause)),
            }
        }
        Self { position: serde_json::from_slice(&game.snapshot()).unwrap(), log }
    }

    /// The game once everyone has passed the rest of the round's turns. The next round's cards are taken away.
    fn closed(&self) -> Self {
        let mut game = self.clone();
        while let (Some(acting), Some(_)) = (game.position.acting(), game.position.period()) {
            game = game.after([&format!("{} {}", acting.number(), game.erased().harmless(acting))]);
            if game.position.round != self.position.round {
                game.position.players.iter_mut().for_each(|player| player.hand = Hand::default());
                break;
            }
        }
        game
    }

    #[track_caller]
    fn refusal(&self, line: &str) -> String {
        let (seat, notation) = split(line);
        say(&self.erased().play(seat, notation).unwrap_err())
    }

    /// The value at a path of the replay JSON, such as `players/0/cash`; `null` if there is none.
    fn at(&self, path: &str) -> Value {
        self.erased().replay_json().pointer(&format!("/{path}")).cloned().unwrap_or_default()
    }

    fn price_of(&self, code: &str) -> i32 {
        self.position.prices[company(code)].0
    }

    fn cash_of(&self, number: usize) -> i64 {
        self.position[seat(number)].cash.0
    }

    fn waiting(&self) -> Option<usize> {
        self.position.acting().map(Seat::number)
    }

    /// The seat's legal entries that start so.
    fn legal(&self, number: usize, start: &str) -> Vec<String> {
        let entries = self.erased().legal(seat(number));
        entries.iter().map(ToString::to_string).filter(|entry| entry.starts_with(start)).collect()
    }

    fn told(&self) -> Vec<String> {
        self.log.iter().map(|line| say(&line.text)).collect()
    }

    #[track_caller]
    fn assert_told(&self, expected: &str) {
        assert!(self.told().iter().any(|line| line == expected), "“{expected}” is not in {:#?}", self.told());
    }
}
