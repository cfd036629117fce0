//! A game of any title with its standing orders, driven as a table drives them.

use super::playout::Playout;
use crate::game::{Amount, Chance, Happened, Obeying, Orderable, Playable, Seat, Seats, Seed, Text, path_of};

/// If orders make this many moves in a row, they are in a loop.
const MOST_IN_A_ROW: usize = 1_000;
const MOST_REQUESTS: usize = 20_000;

pub struct OrderRunner<'a, T: Playable> {
    title: &'a T,
    pub position: T::Position,
    /// In seat order.
    held: Vec<Vec<T::Order>>,
    pub fired: Vec<Fired<T>>,
    /// Why orders were dropped, each with its owner.
    pub told: Vec<(Seat, Text)>,
    /// The early call of the last move.
    pub called: Seats,
}

/// A move that an order made.
pub struct Fired<T: Playable> {
    pub before: T::Position,
    pub seat: Seat,
    pub order: T::Order,
    pub chosen: T::Move,
    pub reveals: bool,
}

impl<'a, T: Playable> OrderRunner<'a, T> {
    pub fn new(title: &'a T, seats: usize, position: T::Position) -> Self {
        let held = vec![Vec::new(); seats];
        Self { title, position, held, fired: Vec::new(), told: Vec::new(), called: Seats::NONE }
    }

    /// A whole game with the playout's set-up, of random moves and random orders. `inspect` sees it, and the seat,
    /// each time that a seat looks at what it could order.
    pub fn at_random(game: &'a Playout<T>, inspect: impl FnMut(&Self, Seat)) -> Self {
        Self::with_seed(game, game.seed, inspect)
    }

    /// The same, with the moves and orders of another seed.
    pub fn with_seed(game: &'a Playout<T>, seed: u64, mut inspect: impl FnMut(&Self, Seat)) -> Self {
        let mut runner = Self::new(&game.title, game.seats.len(), game.steps[0].before.clone());
        let mut chance = Chance::new(Seed::from(seed));
        for _ in 0..MOST_REQUESTS {
            if game.title.waiting(&runner.position).is_empty() {
                return runner;
            }
            if chance.below(4) == 0 {
                let seat = Seat::from_index(chance.below(game.seats.len()));
                inspect(&runner, seat);
                while runner.give_any(seat, &mut chance) && chance.below(8) > 0 {
                    inspect(&runner, seat);
                }
            } else {
                let (seat, chosen) = game.choose(&runner.position, &mut chance);
                runner.play(seat, chosen);
            }
        }
        panic!("the game does not end: {:?}", runner.position);
    }

    /// Gives a random order. Returns whether its panel then offers another.
    fn give_any(&mut self, seat: Seat, chance: &mut Chance) -> bool {
        let choices = self.orderable(seat);
        let kinds: Vec<_> = choices.chunk_by(|a, b| a.taps[0].key == b.taps[0].key).collect();
        if kinds.is_empty() {
            return false;
        }
        let kind = kinds[chance.below(kinds.len())];
        let choice = &kind[chance.below(kind.len())];
        let limit = choice.limits.as_ref().map(|&(least, most, _)| {
            least + Amount::try_from(chance.below((most - least).min(5) as usize + 1)).unwrap()
        });
        !self.give(seat, &path_of(&choice.taps), limit).unwrap().then.is_empty()
    }

    pub fn held(&self, seat: Seat) -> &[T::Order] {
        &self.held[seat.index()]
    }

    pub fn orderable(&self, seat: Seat) -> Vec<Orderable<T::Order>> {
        self.title.orderable(&self.position, seat, self.held(seat))
    }

    pub fn paths(&self, seat: Seat) -> Vec<String> {
        self.orderable(seat).iter().map(|choice| path_of(&choice.taps)).collect()
    }

    #[track_caller]
    pub fn give(&mut self, seat: Seat, pressed: &str, limit: Option<Amount>) -> Result<Orderable<T::Order>, Text> {
        let found = self.orderable(seat).into_iter().find(|choice| path_of(&choice.taps) == pressed);
        let Some(mut choice) = found else { panic!("{pressed} is not among {:?}", self.paths(seat)) };
        if let Some(limit) = limit {
            choice = self.title.limited(&self.position, seat, choice, limit)?;
        }
        let held = &mut self.held[seat.index()];
        held.retain(|old| !T::replaces(&choice.order, old));
        held.push(choice.order.clone());
        self.run_orders();
        Ok(choice)
    }

    /// A player's own move, and all that orders then do.
    #[track_caller]
    pub fn play(&mut self, seat: Seat, chosen: T::Move) {
        self.make(seat, chosen);
        self.run_orders();
    }

    #[track_caller]
    fn make(&mut self, seat: Seat, chosen: T::Move) {
        let before = self.position.clone();
        let mut events = Vec::new();
        if let Err(refusal) = self.title.play(&mut self.position, seat, chosen, &mut events) {
            panic!("{chosen:?} of {seat:?} is refused, {refusal:?}, with {:?} in {before:?}", self.held);
        }
        let happened = Happened { before: &before, seat, chosen, events: &events, after: &self.position };
        self.called = self.title.early_call(&happened);
        for (owner, held) in Seats::all(self.held.len()).iter().zip(&mut self.held) {
            held.retain_mut(|order| {
                let review = self.title.review(owner, order, &happened);
                self.told.extend(review.why.map(|why| (owner, why)));
                !review.ends
            });
        }
    }

    fn run_orders(&mut self) {
        let rests = (0..MOST_IN_A_ROW).any(|_| !self.obey_one());
        assert!(rests, "these orders go round: {:?}", self.held);
    }

    /// Lets one order act. Returns whether any did.
    fn obey_one(&mut self) -> bool {
        for seat in self.title.waiting(&self.position).iter() {
            for held in &mut self.held[seat.index()] {
                let order = held.clone();
                let (chosen, reveals) = match self.title.obey(&self.position, seat, held) {
                    Obeying::Waits => continue,
                    Obeying::Plays(chosen) => (chosen, false),
                    Obeying::PlaysRevealing(chosen) => (chosen, true),
                    Obeying::Drops(why) => {
                        assert_ne!(*held, order, "nothing was dropped: {why}");
                        self.told.push((seat, why));
                        return true;
                    }
                };
                self.fired.push(Fired { before: self.position.clone(), seat, order, chosen, reveals });
                self.make(seat, chosen);
                return true;
            }
        }
        false
    }
}
