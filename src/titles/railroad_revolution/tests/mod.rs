//! The rules as short records, played with every shuffle in file order. Ann has seat 1 and Bob seat 2.

mod abilities;
mod actions;
mod computers;
mod deals;
mod ending;
mod givens;
mod orders;
mod performance;
mod second_edition;
mod turns;

use std::sync::{Arc, LazyLock};

use serde_json::Value;

use super::RailroadRevolution;
use super::rules::position::Position;
use crate::game::{Match, Record, Rules, Score, Text, Title, Typed};
use crate::render::{Markup, Voice};
use crate::titles::TITLES;
use crate::titles::suite::script::{lines, numbers, played, seat};

pub const SAMPLE_HEADERS: &[&str] =
    &["game: railroad-revolution\nplayers: Ana, Bo, Cy\ndeals: together\norder: p13 w11 d7 g6 r2 turquoise a1\n"];

static TITLE: LazyLock<Arc<RailroadRevolution>> =
    LazyLock::new(|| Arc::new(RailroadRevolution::load(RailroadRevolution::COMPONENTS).unwrap()));
static NAMES: LazyLock<[String; 4]> = LazyLock::new(|| ["Ann", "Bob", "Cy", "Di"].map(str::to_owned));

/// In the order of `supply` and `board` in the replay JSON.
const COLOURS: [&str; 5] = ["white", "purple", "grey", "orange", "turquoise"];
/// In the order of `pool` in the replay JSON.
const POOL: [&str; 7] = ["advance", "promote", "flip", "train", "rail", "exchange", "any"];
/// Enough that no share is sold, and that `hire` keeps a turn from ending by itself.
const FUNDS: i64 = 3000;
/// Two rails with one terrain icon and a deal icon under them.
const TO_CHICAGO: &str = "1 rail washington chicago; 1 rail washington chicago";

fn say(text: &Text) -> String {
    Voice { names: &*NAMES, markup: Markup::Plain }.say(text)
}

fn index_of(word: &str, among: &[&str]) -> usize {
    among.iter().position(|&one| one == word).unwrap()
}

/// A game at its draft.
fn started(players: usize, header: &str) -> Game {
    let file = format!("game: railroad-revolution\nplayers: {}\n{header}", NAMES[..players].join(", "));
    let record = Record::read(file.as_bytes(), TITLES).unwrap();
    Game::of(&*record.start(RailroadRevolution::COMPONENTS).unwrap().0)
}

/// Two players at Ann's first turn. She has [`FUNDS`], 3 shares, 4 white workers and one of this colour, the tile `p5`
/// and the milestones `a1` and `a5`.
fn with_a(colour: &str) -> Game {
    started(2, "order: file").after("2 draft 1").funds(1, FUNDS, 3).staff(4, colour)
}

/// Three players, each with [`FUNDS`] and 3 shares. Ann has just triggered the deal and has not ended her turn.
fn triggered(header: &str) -> Game {
    let game = started(3, header).after("3 draft 3; 3 end; 2 draft 1");
    (1..=3).fold(game, |game, number| game.funds(number, FUNDS, 3)).after("1 place white railroad").after(TO_CHICAGO)
}

#[derive(Clone)]
struct Game {
    position: Position,
}

/// Playing on.
impl Game {
    fn of(game: &dyn Match) -> Self {
        Self { position: serde_json::from_slice(&game.snapshot()).unwrap() }
    }

    fn erased(&self) -> Box<dyn Match> {
        Typed::restored(&TITLE, &self.position)
    }

    #[track_caller]
    fn after(&self, record: &str) -> Self {
        Self::of(&*played(self.erased(), record, say))
    }

    /// The seat whose turn it is trades a piece for a tender, which scores nothing and touches nobody else.
    #[track_caller]
    fn idle(&self) -> Self {
        let number = self.waiting()[0];
        let place = self.legal(number, "place ").into_iter().rfind(|entry| entry.ends_with(" trade")).unwrap();
        let game = self.after(&format!("{number} {place}"));
        let sale = game.legal(number, "trade ").into_iter().rfind(|entry| entry.ends_with(" tender")).unwrap();
        let game = game.after(&format!("{number} {sale}"));
        if game.waiting() == [number] { game.after(&format!("{number} end")) } else { game }
    }

    /// Ann plays these moves and ends her turn, and Bob idles.
    #[track_caller]
    fn round_of(&self, record: &str) -> Self {
        self.after(record).after("1 end").idle()
    }
}

/// Reading the outcome.
impl Game {
    /// The value at a path of the replay JSON, such as `players/0/money`; `null` if there is none.
    fn at(&self, path: &str) -> Value {
        Value::from_iter(TITLE.replay_keys(&self.position)).pointer(&format!("/{path}")).cloned().unwrap_or_default()
    }

    fn ann(&self, path: &str) -> Value {
        self.at(&format!("players/0/{path}"))
    }

    fn bob(&self, path: &str) -> Value {
        self.at(&format!("players/1/{path}"))
    }

    /// How far Ann's money is below [`FUNDS`].
    fn paid(&self) -> i64 {
        FUNDS - self.ann("money").as_i64().unwrap()
    }

    /// One count of Ann's pool.
    fn pool(&self, kind: &str) -> i64 {
        self.ann(&format!("pool/{}", index_of(kind, &POOL))).as_i64().unwrap()
    }

    /// Ann's workers of a colour, in her supply and on her board.
    fn workers(&self, colour: &str) -> i64 {
        let count = |place| self.ann(&format!("{place}/{}", index_of(colour, &COLOURS))).as_i64().unwrap();
        count("supply") + count("board")
    }

    fn workforce(&self) -> i64 {
        COLOURS.iter().map(|colour| self.workers(colour)).sum()
    }

    fn waiting(&self) -> Vec<usize> {
        numbers(TITLE.waiting(&self.position))
    }

    fn scores(&self) -> Vec<Score> {
        self.erased().scores()
    }

    fn ranking(&self) -> Vec<Vec<usize>> {
        self.erased().ranking().into_iter().map(numbers).collect()
    }

    /// The seat's legal entries that start so, sorted.
    fn legal(&self, number: usize, start: &str) -> Vec<String> {
        let mut entries: Vec<String> = self.erased().legal(seat(number)).iter().map(ToString::to_string).collect();
        entries.retain(|entry| entry.starts_with(start));
        entries.sort();
        entries
    }

    /// Whether this one line is legal. It must at least be a move, and be listed exactly if it can be played.
    #[track_caller]
    fn allows(&self, line: &str) -> bool {
        let mut game = self.erased();
        let (seat, notation) = lines(line).next().unwrap();
        assert!(game.reads(notation), "{line}");
        let is_listed = self.legal(seat.number(), notation).iter().any(|entry| entry == notation);
        assert_eq!(game.play(seat, notation).is_ok(), is_listed, "{line}");
        is_listed
    }
}
