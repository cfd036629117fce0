//! The rules as short records, and the small game that they are played on. Ann has seat 1 and Bob seat 2.

mod buildings;
mod caps;
mod computers;
mod deals;
mod documents;
mod ending;
mod events;
mod finance;
mod hauls;
mod laws;
mod open_deals;
mod orders;
mod second_edition;
mod technologies;
mod trips;
mod upkeep;

use std::sync::{Arc, LazyLock};

use serde_json::Value;

use super::Capital;
use super::components::goods::Commodity;
use super::components::money::Money;
use super::rules::position::Position;
use crate::game::{Amount, Draws, Match, Record, Rules, Score, Seed, Text, Title, Typed};
use crate::render::{Markup, Voice};
use crate::titles::TITLES;
use crate::titles::suite::script::{lines, numbers, played, seat};

pub const SAMPLE_HEADERS: &[&str] = &[
    "game: capital\nplayers: Ana, Bo\nlength: long\nmap: four\ntechs: green credit\nevents: fad redistribute\n\
     chance: 1 1 2\n",
    "game: capital\nplayers: Ana, Bo, Cy, Di\nseed: 7\ndeals: open\n",
];

static TITLE: LazyLock<Arc<Capital>> = LazyLock::new(|| Arc::new(Capital::load(Capital::COMPONENTS).unwrap()));
static NAMES: LazyLock<[String; 4]> = LazyLock::new(|| ["Ann", "Bob", "Cy", "Di"].map(str::to_owned));

fn voice() -> Voice<'static> {
    Voice { names: &*NAMES, markup: Markup::Plain }
}

fn say(text: &Text) -> String {
    voice().say(text)
}

/// A game in its setup.
fn started(players: usize, header: &str) -> Game {
    let file = format!("game: capital\nplayers: {}\n{header}", NAMES[..players].join(", "));
    let (game, _) = Record::read(file.as_bytes(), TITLES).unwrap().start(Capital::COMPONENTS).unwrap();
    Game::of(&*game).chance("")
}

/// Two players in the finance step of round 1. See [`Game::built`].
fn owning(builds: &str) -> Game {
    started(2, "").built(builds)
}

/// The same at Ann's turn in round 2, when each city's market holds two resources and two materials.
fn acting(builds: &str) -> Game {
    owning(builds).next_round().turn_of(1)
}

/// The same just after round 2 has drawn the first of these events, with these picks.
fn under(events: &str, picks: &str, builds: &str) -> Game {
    started(2, &format!("events: {events}")).built(builds).chance(&format!("2 1 {picks}")).next_round()
}

#[derive(Clone)]
struct Game {
    position: Position,
}

/// The givens.
impl Game {
    /// The next draws. After them every draw is a 2: tails, and a die that yields 1.
    fn chance(mut self, numbers: &str) -> Self {
        self.position.draws = Draws::new(Seed::default(), &format!("{numbers}{}", " 2".repeat(64))).unwrap();
        self
    }

    fn cash(mut self, number: usize, dollars: i64) -> Self {
        self.position[seat(number)].cash = Money(dollars);
        self
    }

    /// Sets how many of a commodity lie on a building or in a market.
    fn goods(mut self, site: &str, commodity: &str, count: Amount) -> Self {
        let position = &self.position;
        let found = position.seats().iter().flat_map(|seat| position.sites(seat)).find(|one| one.to_string() == site);
        let commodity = Commodity::all().find(|one| one.id() == commodity).unwrap();
        self.position.goods_at_mut(found.unwrap())[commodity] = count;
        self
    }

    /// Plays from the setup to the finance step of round 1, with builds such as "1 mine red 2; 2 garage metro 1, truck".
    /// They and their first maintenance are a gift: everyone is left with $100, less any interest.
    fn built(&self, builds: &str) -> Self {
        let mut game = self.next_round();
        let mut builds = lines(builds).collect::<Vec<_>>();
        while game.at("phase") == "action" {
            let number = game.waiting()[0];
            let moves = match builds.iter().position(|&(builder, _)| builder == seat(number)) {
                Some(place) => format!("build {}", builds.remove(place).1.replace(", ", &format!("; {number} "))),
                None => "done".to_owned(),
            };
            let funds = if moves == "done" { 100 } else { 1000 };
            game = game.cash(number, funds).after(&format!("{number} {moves}"));
            if moves != "done" {
                game = game.cash(number, 100);
            }
        }
        while game.at("phase") == "upkeep" {
            let number = game.waiting()[0];
            let owned = game.buildings().into_iter().filter(|building| building["owner"] == number);
            let maintenance: i64 = owned.map(|building| building["maintenance"].as_i64().unwrap()).sum();
            game = game.cash(number, 100 + maintenance).after(&format!("{number} pay"));
        }
        game
    }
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

    /// Whoever is waited for makes this move, for as long as the condition holds.
    #[track_caller]
    fn repeating(&self, notation: &str, condition: impl Fn(&Self) -> bool) -> Self {
        let mut game = self.clone();
        while condition(&game) {
            game = game.after(&format!("{} {notation}", game.waiting()[0]));
        }
        game
    }

    /// Everyone says ready.
    #[track_caller]
    fn next_round(&self) -> Self {
        self.repeating("ready", |game| game.position.round == self.position.round)
    }

    /// Those who act before this seat say done.
    #[track_caller]
    fn turn_of(&self, number: usize) -> Self {
        self.repeating("done", |game| game.waiting() != [number])
    }

    /// Everyone says done.
    #[track_caller]
    fn closed(&self) -> Self {
        self.repeating("done", |game| game.at("phase") == "action")
    }

    /// Everyone says done and pays.
    #[track_caller]
    fn settled(&self) -> Self {
        self.closed().repeating("pay", |game| game.at("phase") == "upkeep")
    }

    /// This seat bids for the only lot, and the others pass.
    #[track_caller]
    fn won(&self, number: usize, lot: &str, bid: Amount) -> Self {
        let pass = format!("pass {lot}");
        let game = self.repeating(&pass, |game| game.waiting() != [number]).after(&format!("{number} bid {lot} {bid}"));
        game.repeating(&pass, |game| game.at("lots/0/0") == lot)
    }
}

/// Reading the outcome.
impl Game {
    /// The value at a path of the replay JSON, such as `cash/0`; `null` if there is none.
    fn at(&self, path: &str) -> Value {
        Value::from_iter(TITLE.replay_keys(&self.position)).pointer(&format!("/{path}")).cloned().unwrap_or_default()
    }

    fn buildings(&self) -> Vec<Value> {
        serde_json::from_value(self.at("buildings")).unwrap()
    }

    fn building(&self, id: &str, key: &str) -> Value {
        self.buildings().iter().find(|building| building["id"] == id).unwrap()[key].clone()
    }

    /// Of every building, by number.
    fn maintenance(&self) -> Vec<i64> {
        self.buildings().iter().map(|building| building["maintenance"].as_i64().unwrap()).collect()
    }

    fn cash_of(&self, number: usize) -> i64 {
        self.position[seat(number)].cash.0
    }

    /// What an owner of buildings pays at upkeep if nobody acts again.
    fn bill(&self, number: usize) -> i64 {
        let game = self.closed();
        game.cash_of(number) - game.after(&format!("{number} pay")).cash_of(number)
    }

    fn waiting(&self) -> Vec<usize> {
        numbers(self.position.waiting())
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

    /// Whether this one line is legal. It must at least be a move.
    #[track_caller]
    fn allows(&self, line: &str) -> bool {
        let mut game = self.erased();
        let (seat, notation) = lines(line).next().unwrap();
        assert!(game.reads(notation), "{line}");
        game.play(seat, notation).is_ok()
    }
}
