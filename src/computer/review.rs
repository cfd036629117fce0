//! The review of a game: each seat's chance of winning through it, and each seat's costliest decisions.
//!
//! It is worked out in small steps, so that it can give way to games that wait. The first steps go through the moves
//! and glance at each. The later ones search those decisions that looked worst.

use serde::{Deserialize, Serialize};

use super::learner::SecondGuess;
use super::{Level, MoveQuery, Opponent};
use crate::game::{Chance, Match, OffersMade, Score, Seat, Seed, Text};

/// How many of a seat's decisions are searched, and how many of those are kept.
const SEARCHED: usize = 7;
const KEPT: usize = 3;
/// A decision that cost less of the chance of winning than this is no mistake.
const LEAST_COST: f32 = 0.01;
/// A longer game has its chances noted only after every few moves.
const MOST_POINTS: usize = 400;

/// Its JSON is stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameReview {
    /// Points of the game, each with its stage and the seats' chances in percent. Empty if no network fits the game.
    pub chances: Vec<(String, Vec<Score>)>,
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    pub seat: Seat,
    /// How many moves were made before it.
    pub moves_before: usize,
    pub stage: String,
    pub played: Appraised,
    pub better: Appraised,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraised {
    pub label: Text,
    /// The seat's chance of winning after this move, in percent.
    pub chance: Score,
}

pub struct Reviewer {
    /// The position before the next move to glance at.
    game: Box<dyn Match>,
    moves: Vec<(Seat, String)>,
    glanced_at: usize,
    /// The decisions that looked worst at a glance and have yet to be searched, the worst first.
    doubtful: Vec<Doubt>,
    review: GameReview,
}

struct Doubt {
    game: Box<dyn Match>,
    moves_before: usize,
    cost: f32,
}

/// A chance from 0 to 1, in whole percent.
#[expect(clippy::cast_possible_truncation, reason = "a chance is at most 1")]
pub fn in_percent(chance: f32) -> Score {
    (chance * 100.0).round() as Score
}

fn cost_of(guess: &SecondGuess) -> f32 {
    guess.chance_after_better - guess.chance_after_played
}

impl Reviewer {
    /// The moves must be legal from `start`.
    pub fn new(start: Box<dyn Match>, moves: Vec<(Seat, String)>) -> Self {
        Self { game: start, moves, glanced_at: 0, doubtful: Vec::new(), review: GameReview::default() }
    }

    /// Does one step. Returns whether there is more to do.
    pub fn work(&mut self, opponent: &dyn Opponent) -> bool {
        if self.glanced_at < self.moves.len() {
            self.glance(opponent);
        } else if let Some(doubt) = self.doubtful.pop() {
            self.review.mistakes.extend(self.search(opponent, &doubt));
        }
        self.glanced_at < self.moves.len() || !self.doubtful.is_empty()
    }

    pub fn finish(self) -> GameReview {
        let GameReview { chances, mistakes: mut found } = self.review;
        found.sort_by_key(|it| (it.played.chance - it.better.chance, it.moves_before));
        let mut mistakes: Vec<Mistake> = Vec::new();
        for mistake in found {
            if mistakes.iter().filter(|kept| kept.seat == mistake.seat).count() < KEPT {
                mistakes.push(mistake);
            }
        }
        GameReview { chances, mistakes }
    }

    fn glance(&mut self, opponent: &dyn Opponent) {
        let moves_before = self.glanced_at;
        let (seat, notation) = self.moves[moves_before].clone();
        if let Some(guess) = self.second_guess(opponent, &*self.game, moves_before, Some(0)) {
            self.note_doubt(Doubt { game: self.game.copy(), moves_before, cost: cost_of(&guess) });
        }
        self.glanced_at += 1;
        if self.game.play(seat, &notation).is_err() {
            self.moves.truncate(self.glanced_at);
        }
        let moves_to_come = self.moves.len() - self.glanced_at;
        if moves_to_come.is_multiple_of(self.moves.len().div_ceil(MOST_POINTS))
            && let Some(chances) = opponent.chances(&*self.game, seat)
        {
            self.review.chances.push((self.game.stage(), chances.into_iter().map(in_percent).collect()));
        }
    }

    /// Keeps it if it is among the worst of its seat's so far.
    fn note_doubt(&mut self, new: Doubt) {
        let seat = self.moves[new.moves_before].0;
        self.doubtful.insert(self.doubtful.partition_point(|doubt| doubt.cost >= new.cost), new);
        let mut of_the_seat = 0;
        self.doubtful.retain(|doubt| {
            let is_the_seats = self.moves[doubt.moves_before].0 == seat;
            of_the_seat += usize::from(is_the_seats);
            !is_the_seats || of_the_seat <= SEARCHED
        });
    }

    fn search(&self, opponent: &dyn Opponent, doubt: &Doubt) -> Option<Mistake> {
        let Doubt { ref game, moves_before, .. } = *doubt;
        let (seat, ref played) = self.moves[moves_before];
        let guess = self.second_guess(opponent, &**game, moves_before, None).filter(|it| cost_of(it) >= LEAST_COST)?;
        let appraised = |notation: &str, chance: f32| {
            Some(Appraised { label: game.preview(seat, notation).ok()?.0, chance: in_percent(chance) })
        };
        Some(Mistake {
            seat,
            moves_before,
            stage: game.stage(),
            played: appraised(played, guess.chance_after_played)?,
            better: appraised(&guess.better, guess.chance_after_better)?,
        })
    }

    /// A move out of turn, or a call to end the game, is not judged.
    fn second_guess(
        &self,
        opponent: &dyn Opponent,
        game: &dyn Match,
        moves_before: usize,
        effort: Option<u32>,
    ) -> Option<SecondGuess> {
        let (seat, ref played) = self.moves[moves_before];
        if !game.asked().contains(seat) || game.is_call_to_end(played) {
            return None;
        }
        // Nobody knows whether another seat would have taken an offer, so none is suggested.
        let offers_made = &OffersMade::allowing_none();
        let seed = Chance::branch(Seed::default(), moves_before as u64).seed();
        let query = MoveQuery { seat, level: Level::Strong, offers_made, seed, effort, is_late: &|| false };
        opponent.second_guess(game, played, query)
    }
}
