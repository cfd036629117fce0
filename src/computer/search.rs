//! One decision. `easy` takes the judgement's word; `strong` tries its best few moves in imagined games.
//!
//! The search is Monte Carlo over the seat's information set, with sequential halving. Each pass redeals what the seat
//! cannot see, and tries every remaining move in that same deal, with the judgement playing all seats from there.
//! After each share of the budget the worse half of the moves is dropped.

use super::Level;
use super::mind::{Mind, Strong};
use crate::game::{Chance, Judgement, Seat, Seats, Seed, Tact, Viewer, Weighed};

/// An imagined game is cut short after this many moves, whatever its horizon.
const LONGEST_LOOK: usize = 5_000;

/// All that a computer is told beside the game.
#[derive(Clone, Copy)]
pub struct Brief<'a> {
    pub seat: Seat,
    pub level: Level,
    pub tact: &'a Tact,
    /// With the seat's view, this fixes the move. It must tell nothing of the game's own seed.
    pub seed: Seed,
    /// In place of the title's own count of imagined games.
    pub effort: Option<u32>,
    /// Ends the search early.
    pub is_late: &'a dyn Fn() -> bool,
}

pub struct Thinker<'a, T: Judgement> {
    title: &'a T,
    mind: &'a Mind<T::Weights>,
    seats: Seats,
    choices: Vec<Weighed<T::Move>>,
}

struct Trial<M> {
    weighed: Weighed<M>,
    /// Summed over its imagined games. All remaining moves have had the same ones.
    lead: f32,
}

impl<'a, T: Judgement> Thinker<'a, T> {
    pub fn new(title: &'a T, mind: &'a Mind<T::Weights>, seats: Seats) -> Self {
        Self { title, mind, seats, choices: Vec::new() }
    }

    /// The move of a seat that is asked.
    pub fn choose(&mut self, real: &T::Position, brief: Brief<'_>) -> T::Move {
        let (mut seen, mut chance) = (real.clone(), Chance::new(brief.seed));
        // Nothing below gets the real position.
        self.title.redeal(&mut seen, Viewer::Seat(brief.seat), &mut chance);
        self.weigh(&seen, brief.seat, brief.tact);
        let is_tactful = |it: &Weighed<T::Move>| {
            self.title.proposal(&seen, brief.seat, it.chosen).is_none_or(|proposal| brief.tact.allows(proposal))
        };
        self.choices.retain(is_tactful);
        let chosen = match brief.level {
            Level::Easy => {
                self.choices.iter_mut().for_each(|it| it.worth += self.mind.easy.noise * chance.fraction());
                self.best()
            }
            Level::Strong => self.search(&seen, brief, &mut chance),
        };
        chosen.unwrap_or_else(|| self.title.harmless(&seen, brief.seat))
    }

    fn weigh(&mut self, position: &T::Position, seat: Seat, tact: &Tact) {
        self.choices.clear();
        self.title.weigh(&self.mind.weights, position, seat, tact, &mut self.choices);
    }

    /// Of equals, the first.
    fn best(&self) -> Option<T::Move> {
        self.choices.iter().min_by(|a, b| b.worth.total_cmp(&a.worth)).map(|it| it.chosen)
    }

    fn search(&mut self, seen: &T::Position, brief: Brief<'_>, chance: &mut Chance) -> Option<T::Move> {
        let Strong { effort, breadth, horizon, trust } = self.mind.strong;
        self.choices.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        let likely = self.choices.iter().take(breadth.into());
        let mut trials: Vec<_> = likely.map(|&weighed| Trial { weighed, lead: 0.0 }).collect();
        let halvings = trials.len().next_power_of_two().ilog2();
        let share = (brief.effort.unwrap_or(effort) / halvings.max(1)) as usize;
        let until = self.title.era(seen).saturating_add(horizon);
        let (mut dealt, mut imagined) = (seen.clone(), seen.clone());
        while trials.len() > 1 {
            for _ in (0..(share / trials.len()).max(1)).take_while(|_| !(brief.is_late)()) {
                self.title.redeal(&mut dealt, Viewer::Seat(brief.seat), chance);
                for trial in &mut trials {
                    imagined.clone_from(&dealt);
                    trial.lead += self.imagine(&mut imagined, brief.seat, trial.weighed.chosen, until);
                }
            }
            let merit = |trial: &Trial<T::Move>| trial.lead + trust * trial.weighed.worth;
            trials.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
            trials.truncate(trials.len().div_ceil(2));
        }
        trials.first().map(|trial| trial.weighed.chosen)
    }

    /// Plays the move, and on until that era, and returns the seat's lead.
    fn imagine(&mut self, position: &mut T::Position, seat: Seat, chosen: T::Move, until: u32) -> f32 {
        if self.title.play(position, seat, chosen, &mut ()).is_err() {
            return f32::NEG_INFINITY;
        }
        let silent = Tact::silent();
        for _ in 0..LONGEST_LOOK {
            let Some(mover) = self.title.asked(position).first().filter(|_| self.title.era(position) < until) else {
                break;
            };
            self.weigh(position, mover, &silent);
            if self.best().is_none_or(|best| self.title.play(position, mover, best, &mut ()).is_err()) {
                break;
            }
        }
        self.lead(position, seat)
    }

    /// Over the best rival and the average rival in equal parts: the first decides the game, the second is steadier.
    #[expect(clippy::cast_precision_loss, reason = "an estimate needs no more than seven digits")]
    fn lead(&self, position: &T::Position, seat: Seat) -> f32 {
        let is_over = self.title.waiting(position).is_empty();
        let outlook = |seat| {
            if is_over {
                self.title.score(position, seat) as f32
            } else {
                self.title.prospect(&self.mind.weights, position, seat)
            }
        };
        let rivals = self.seats - Seats::only(seat);
        let (best, sum) =
            (rivals.iter().map(outlook)).fold((f32::MIN, 0.0), |(best, sum), it| (best.max(it), sum + it));
        outlook(seat) - f32::midpoint(best, sum / rivals.len() as f32)
    }
}
