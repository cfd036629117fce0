//! The search put to a player's use: the best few moves of a decision, and a second guess at a move that was made.

use super::reasons::{Reason, reason};
use super::search::{Reach, Search, Tried};
use crate::game::{Figure, Playable, Viewer};

/// How many moves a hint names.
const MOVES_ADVISED: usize = 3;
/// How many games are imagined after each of them, at least and at most, to see what it does to the figures.
const PASSES_FOR_REASONS: (usize, usize) = (4, 24);
/// Such a game is stopped after this many moves, whatever its era.
const LONGEST_LOOK: usize = 200;

/// A move that a hint names.
#[derive(Clone, Debug)]
pub struct Advice {
    pub notation: String,
    /// The seat's chance of winning after it. `None` without a network.
    pub chance: Option<f32>,
    /// The best move is compared with the second best, and any other with the best.
    pub reason: Reason,
}

/// A move that looks better than the one that was made.
#[derive(Clone, Debug)]
pub struct SecondGuess {
    pub better: String,
    pub chance_after_better: f32,
    pub chance_after_played: f32,
}

impl<T: Playable> Search<'_, T> {
    /// The best moves of a seat that is asked, best first.
    pub fn advise(mut self) -> Vec<Advice> {
        let title = self.glancer.title;
        let seat = self.query.seat;
        let mut tried = self.first_look(None);
        if tried.len() == 1 {
            self.look_again(&mut tried, 1);
        }
        self.narrow_to(MOVES_ADVISED, &mut tried, self.effort() / 2);
        let outcomes = self.figures_after_each(&mut tried);

        // A player is shown the chances alone, so they decide the order wherever they differ by a point.
        let mut ranked = tried.clone();
        self.sort(&mut ranked);
        let chance = |it: &Tried<T::Move>| self.forecast(it).chance(seat);
        ranked.sort_by(|a, b| (100.0 * chance(b)).round().total_cmp(&(100.0 * chance(a)).round()));
        let outcomes_of = |rank: usize| {
            let chosen = ranked.get(rank)?.candidate.chosen;
            Some(&outcomes[tried.iter().position(|it| it.candidate.chosen == chosen)?][..])
        };
        let advice = |(rank, it): (usize, &Tried<T::Move>)| {
            let both = outcomes_of(rank).zip(outcomes_of(usize::from(rank == 0)));
            let reason = both.map(|(own, other)| reason(seat, own, other)).unwrap_or_default();
            Advice { notation: title.print(it.candidate.chosen), chance: Some(chance(it)), reason }
        };
        ranked.iter().enumerate().map(advice).collect()
    }

    /// For each move, the figures where each game that was imagined after it stopped. All stop in the same era.
    fn figures_after_each(&mut self, tried: &mut [Tried<T::Move>]) -> Vec<Vec<Vec<Figure>>> {
        let title = self.glancer.title;
        let viewer = Viewer::Seat(self.query.seat);
        let is_late = self.query.is_late;
        let reach = Reach { moves: LONGEST_LOOK, eras: self.glancer.learner.settings.horizon.div_ceil(2) };
        let (least, most) = PASSES_FOR_REASONS;
        let passes = if tried.len() > 1 { (self.effort() / 2 / tried.len()).clamp(least, most) } else { 0 };
        let mut outcomes = vec![Vec::new(); tried.len()];
        for _ in (0..passes).take_while(|&pass| pass < least || !is_late()) {
            let mut of_each = outcomes.iter_mut();
            self.try_each(tried, reach, |stopped| {
                of_each.next().expect("each move is tried once").push(title.figures(stopped, viewer));
            });
        }
        outcomes
    }

    /// `None` if the search finds nothing better than `played`, which must be legal.
    pub fn second_guess(mut self, played: T::Move) -> Option<SecondGuess> {
        let seat = self.query.seat;
        let mut tried = self.first_look(Some(played));
        let made = tried.iter().find(|it| it.candidate.chosen == played)?.candidate;
        self.narrow_to(1, &mut tried, self.effort() / 2);
        let better = Some(tried[0].candidate).filter(|best| best.chosen != played)?;
        // The games that picked the better move flatter it, so the two are compared in new ones.
        let mut both = [better, made].map(Tried::not_yet);
        self.try_in_games(&mut both, self.effort() / 2);
        let [chance_after_better, chance_after_played] = both.map(|it| self.forecast(&it).chance(seat));
        let better = self.glancer.title.print(better.chosen);
        (chance_after_better > chance_after_played).then_some(SecondGuess {
            better,
            chance_after_better,
            chance_after_played,
        })
    }
}
