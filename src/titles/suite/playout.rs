//! Seeded random games of any title, kept position by position.

use std::sync::Arc;

use crate::game::{
    Amount, Chance, Editions, Legal, Line, Match, OptionKind, Options, PathKind, Playable, Seat, Seats, Seed, Setup,
    Text, Typed, Viewer, tables_by_edition,
};
use crate::render::{Markup, Voice};

const MOST_MOVES: usize = 20_000;

pub struct Playout<T: Playable> {
    pub title: Arc<T>,
    pub seats: Seats,
    pub seed: u64,
    pub options: Options,
    pub steps: Vec<Step<T>>,
}

pub struct Step<T: Playable> {
    pub before: T::Position,
    pub seat: Seat,
    pub chosen: T::Move,
    pub events: Vec<T::Event>,
    pub after: T::Position,
}

/// The title with the components of each of its editions, from the first.
pub fn each_edition<T: Playable>() -> impl Iterator<Item = T> {
    tables_by_edition(T::COMPONENTS).unwrap().into_iter().map(|mut components| {
        components.retain(|key, _| !["summary", "options"].contains(&key));
        T::load(&components.to_string()).unwrap()
    })
}

impl<T: Playable> Playout<T> {
    /// Runs a check on two games at each number of seats: one with [`shortest_options`] and one with random ones.
    /// Then it runs it on a game for each value of an option that those left out, and on two of each later edition.
    pub fn check_all(check: fn(&Self)) {
        let title = Arc::new(T::load(T::COMPONENTS).unwrap());
        let mut games = Vec::new();
        for seats in T::ABOUT.seats.clone() {
            let seed = 2 * seats as u64;
            games.push((seats, seed, shortest_options::<T>()));
            games.push((seats, seed + 1, random_options(&*title, seats, seed)));
        }
        let met: Vec<&Options> = games.iter().map(|(_, _, options)| options).collect();
        for (seed, (seats, options)) in (101..).step_by(2).zip(options_not_met(&*title, &met)) {
            games.push((seats, seed, options));
        }
        for (seats, seed, options) in games {
            println!("{seats} seats, seed {seed}, {options:?}");
            check(&Self::play(Arc::clone(&title), seats, seed, options));
        }
        let editions = Editions::load::<T>(T::COMPONENTS).unwrap();
        for (edition, title) in (1..).zip(each_edition::<T>()).skip(1) {
            let title = Arc::new(title);
            let options = editions.with_defaults(&shortest_options::<T>().with(&Options::of_edition(edition)));
            for (seats, seed) in [(4, 200), (*T::ABOUT.seats.end(), 201)] {
                println!("{seats} seats, seed {seed}, {options:?}");
                check(&Self::play(Arc::clone(&title), seats, seed, options.clone()));
            }
        }
    }

    pub fn play(title: Arc<T>, seats: usize, seed: u64, options: Options) -> Self {
        let mut game = Self { title, seats: Seats::all(seats), seed, options, steps: Vec::new() };
        let mut position = game.title.setup(game.setup(), &mut ()).unwrap();
        let mut chance = Chance::new(Seed::from(!seed));
        while !game.title.waiting(&position).is_empty() {
            assert!(game.steps.len() < MOST_MOVES, "the game does not end: {position:?}");
            let (seat, chosen) = game.choose(&position, &mut chance);
            let before = position.clone();
            let mut events = Vec::new();
            game.title.play(&mut position, seat, chosen, &mut events).unwrap();
            game.steps.push(Step { before, seat, chosen, events, after: position.clone() });
        }
        game
    }

    /// A random move. A call to end the game is very rarely picked, so that most games are played out.
    pub fn choose(&self, position: &T::Position, chance: &mut Chance) -> (Seat, T::Move) {
        loop {
            let (seat, entry) = self.choose_entry(position, chance);
            if PathKind::of(&self.title.taps(position, seat, entry)[0].key) == PathKind::Aside && chance.below(200) > 0
            {
                continue;
            }
            let Some((least, most)) = entry.amounts else { return (seat, entry.first) };
            // Amounts lean low, so that the players stay rich enough to reach the later rules.
            let reach = if chance.below(8) == 0 { most - least } else { (most - least).min(2) };
            let more = Amount::try_from(chance.below(reach as usize + 1)).unwrap();
            return (seat, T::with_amount(entry.first, least + more));
        }
    }

    /// A random legal entry, now and then of a seat that is not waited for. The verb is drawn first, so that a verb
    /// with many entries is not picked more often than the others.
    fn choose_entry(&self, position: &T::Position, chance: &mut Chance) -> (Seat, Legal<T::Move>) {
        let seats: Vec<Seat> = match chance.below(8) {
            0 => self.seats.iter().filter(|&seat| !self.title.legal_entries(position, seat).is_empty()).collect(),
            _ => self.title.waiting(position).iter().collect(),
        };
        let seat = seats[chance.below(seats.len())];
        let entries = self.title.legal_entries(position, seat);
        assert!(!entries.is_empty(), "{seat:?} is waited for and has no move: {position:?}");
        let verb = |entry: &Legal<T::Move>| self.title.print(entry.first).split(' ').next().map(str::to_owned);
        let kinds: Vec<_> = entries.chunk_by(|a, b| verb(a) == verb(b)).collect();
        let kind = kinds[chance.below(kinds.len())];
        (seat, kind[chance.below(kind.len())])
    }

    pub fn setup(&self) -> Setup<'_> {
        Setup { seats: self.seats.len(), names: &[], options: &self.options, seed: Seed::from(self.seed) }
    }

    pub fn end(&self) -> &T::Position {
        &self.steps.last().unwrap().after
    }

    /// About `count` steps from all over the game, for the checks that are too slow for every one.
    pub fn sample(&self, count: usize) -> impl Iterator<Item = &Step<T>> {
        self.steps.iter().step_by(self.steps.len().div_ceil(count))
    }

    pub fn viewers(&self) -> impl Iterator<Item = Viewer> {
        self.seats.iter().map(Viewer::Seat).chain([Viewer::Public])
    }

    /// The seat's legal moves. Of a range, only the first and the last.
    pub fn moves(&self, position: &T::Position, seat: Seat) -> Vec<T::Move> {
        let ends = |entry: Legal<T::Move>| {
            let last = entry.amounts.filter(|(least, most)| least < most);
            [Some(entry.first), last.map(|(_, most)| T::with_amount(entry.first, most))]
        };
        self.title.legal_entries(position, seat).into_iter().flat_map(ends).flatten().collect()
    }

    /// The position as the layers above get it, by way of its stored form.
    pub fn restored(&self, position: &T::Position) -> Box<dyn Match> {
        Typed::restored_in(self.options.edition(), &self.title, position)
    }

    pub fn lines(&self, events: &[T::Event]) -> Vec<Line> {
        events.iter().filter_map(|event| self.title.tell(event)).collect()
    }

    /// The characters that a text takes when every name is as long as Discord allows.
    pub fn length(&self, text: &Text) -> usize {
        let names = vec!["n".repeat(32); self.seats.len()];
        Voice { names: &names, markup: Markup::Plain }.say(text).chars().count()
    }
}

/// The default options, except that a number, such as a count of rounds, has its smallest usual value.
pub fn shortest_options<T: Playable>() -> Options {
    let mut options = Options::default();
    for spec in T::ABOUT.options {
        if let OptionKind::Number { usual, .. } = spec.kind {
            options.set(spec, &usual.iter().min().unwrap().to_string()).unwrap();
        }
    }
    options
}

/// A value for each option, where the title accepts that with this many seats.
fn random_options<T: Playable>(title: &T, seats: usize, seed: u64) -> Options {
    let mut options = shortest_options::<T>();
    let mut chance = Chance::new(Seed::from(seed));
    for spec in T::ABOUT.options {
        let (OptionKind::OneOf(values) | OptionKind::Display(values)) = spec.kind else { continue };
        let mut tried = options.clone();
        tried.set(spec, values[chance.below(values.len())].0).unwrap();
        if title.setup(Setup { seats, names: &[], options: &tried, seed: Seed::default() }, &mut ()).is_ok() {
            options = tried;
        }
    }
    options
}

/// Each value of an option that is in none of `met`, with the fewest seats that suit it.
fn options_not_met<T: Playable>(title: &T, met: &[&Options]) -> Vec<(usize, Options)> {
    let mut left_out = Vec::new();
    for spec in T::ABOUT.options {
        let OptionKind::OneOf([_, values @ ..]) = spec.kind else { continue };
        for (value, _) in values.iter().filter(|(value, _)| met.iter().all(|it| it.get(spec.key) != Some(value))) {
            let mut options = shortest_options::<T>();
            options.set(spec, value).unwrap();
            let suits = |&seats: &usize| {
                title.setup(Setup { seats, names: &[], options: &options, seed: Seed::default() }, &mut ()).is_ok()
            };
            left_out.push((T::ABOUT.seats.clone().find(suits).unwrap(), options));
        }
    }
    left_out
}
