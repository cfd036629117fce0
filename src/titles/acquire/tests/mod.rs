//! The rules as short records, and the drawn boards that they are played on.

mod buying;
mod computers;
mod documents;
mod mergers;
mod orders;
mod placing;
mod secrets;
mod setup;
mod third_bonus;
mod variants;

use std::sync::{Arc, LazyLock};

use serde_json::Value;

use super::Acquire;
use super::components::chains::{Chain, Chains};
use super::components::money::Money;
use super::components::tiles::{Tile, Tiles};
use super::rules::board::Board;
use super::rules::position::{Player, Position, Step};
use crate::game::{Line, Match, Text, Title, Typed, Viewer};
use crate::render::{Markup, Voice};
use crate::titles::suite::script::{seat, split};

pub const SAMPLE_HEADERS: &[&str] = &[
    "game: acquire\nplayers: Ana, Bo, Cy\nholdings: hidden\nbag: 1A 2A 5C 6C 3A 4C 12I\n",
    "game: acquire\nplayers: Ana, Bo, Cy, Di\nteams: 2v2\nfirst: tile\n",
    "game: acquire\nplayers: Ana, Bo\nbank: rival\n",
    "game: acquire\nplayers: Ana, Bo, Cy, Di, Ed\nbonuses: three\n",
];

static TITLE: LazyLock<Arc<Acquire>> = LazyLock::new(|| Arc::new(Acquire::load(Acquire::COMPONENTS).unwrap()));
static NAMES: LazyLock<[String; 6]> =
    LazyLock::new(|| ["Red", "Green", "Blue", "Yellow", "White", "Black"].map(str::to_owned));

/// Two safe chains, with dead squares in row B between them.
const TWO_SAFE: &str = "LLLLLLLLLLL. / . / TTTTTTTTTTT.";

fn voice() -> Voice<'static> {
    Voice { names: &*NAMES, markup: Markup::Plain }
}

fn say(text: &Text) -> String {
    voice().say(text)
}

fn chain(letter: char) -> Chain {
    Chains::ALL.iter().find(|&chain| TITLE.parts[chain].letter() == letter).unwrap()
}

fn tiles(written: &str) -> Tiles {
    written.split_whitespace().map(|tile| tile.parse::<Tile>().unwrap()).collect()
}

/// Seat 1 is to place a tile on this board, whose rows are parted by slashes. Everyone has $6,000 and one tile in
/// row I, and the bag is empty.
fn arranged(seats: u8, drawn: &str) -> Position {
    let mut board = Board::default();
    for (row, symbols) in (0..).zip(drawn.split('/')) {
        for (column, symbol) in (0..).zip(symbols.trim().chars()) {
            match symbol {
                '.' => {}
                'o' => board.loose |= Tiles::only(Tile::at(column, row)),
                letter => board.chains[chain(letter)] |= Tiles::only(Tile::at(column, row)),
            }
        }
    }
    let player = |index| Player { cash: Money(6000), hand: Tiles::only(Tile::at(2 * index, 8)), ..Player::default() };
    let players = (0..seats).map(player).collect();
    let bag = [].into_iter().collect();
    Position {
        turn: 1,
        step: Step::Place,
        idle_turns: 0,
        board,
        bag,
        players,
        hides_holdings: false,
        starter: seat(1),
        teams: None,
        rival_bank: None,
        has_third_bonus: false,
    }
}

impl Position {
    fn hand(mut self, number: usize, written: &str) -> Self {
        self[seat(number)].hand = tiles(written);
        self
    }

    fn cash(mut self, number: usize, cash: i64) -> Self {
        self[seat(number)].cash = Money(cash);
        self
    }

    fn shares(mut self, letter: char, holdings: &[u8]) -> Self {
        for (player, &held) in self.players.iter_mut().zip(holdings) {
            player.shares[chain(letter)] = held;
        }
        self
    }

    /// In the order drawn.
    fn next_draws(self, written: &str) -> Self {
        Self { bag: written.split(' ').rev().map(|tile| tile.parse().unwrap()).collect(), ..self }
    }

    fn hidden(self) -> Self {
        Self { hides_holdings: true, ..self }
    }

    #[track_caller]
    fn after<const N: usize>(&self, moves: [&str; N]) -> Game {
        let game = Typed::restored(&TITLE, self);
        Game { game, log: Vec::new() }.after(moves)
    }
}

struct Game {
    game: Box<dyn Match>,
    log: Vec<Line>,
}

impl Game {
    #[track_caller]
    fn after<const N: usize>(mut self, moves: [&str; N]) -> Self {
        for (seat, notation) in moves.map(split) {
            self.log.extend(self.game.play(seat, notation).unwrap().lines);
        }
        self
    }

    #[track_caller]
    fn refusal(&self, line: &str) -> String {
        let (seat, notation) = split(line);
        say(&self.game.copy().play(seat, notation).unwrap_err())
    }

    fn position(&self) -> Position {
        serde_json::from_slice(&self.game.snapshot()).unwrap()
    }

    /// A value of the replay JSON.
    #[track_caller]
    fn at(&self, pointer: &str) -> Value {
        self.game.replay_json().pointer(pointer).unwrap().clone()
    }

    /// The number of the seat that is waited for, and its legal moves.
    fn asked(&self) -> String {
        let seat = self.game.waiting().first().unwrap();
        let moves: Vec<String> = self.game.legal(seat).iter().map(ToString::to_string).collect();
        format!("{}: {}", seat.number(), moves.join(", "))
    }

    fn cash(&self) -> Vec<i64> {
        self.position().players.iter().map(|player| player.cash.0).collect()
    }

    fn told(&self, viewer: Viewer) -> Vec<String> {
        self.log.iter().filter(|line| line.is_for(viewer)).map(|line| say(&line.text)).collect()
    }

    fn buttons(&self, viewer: Viewer) -> Vec<String> {
        self.game.prompt(viewer).buttons.iter().map(|button| say(&button.label)).collect()
    }
}
