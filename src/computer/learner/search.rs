//! The search of `strong`: tries the most promising moves in imagined games, which the network judges.
//!
//! Each pass redeals what the seat cannot see, and tries every remaining move on that same redeal. All seats then play
//! for their own gain, one move deep, and the network judges where they get to. After each share of the effort the
//! worse half of the moves is dropped.

use super::{Aims, Candidate, Glancer, Learner};
use crate::computer::MoveQuery;
use crate::computer::network::Forecast;
use crate::computer::parameters::ImaginedPlayers;
use crate::computer::playout::next_of;
use crate::game::{Chance, Learning, OffersMade, Seat, Seed, Viewer, roughly};

/// How many redeals the first look at each move is averaged over, unless the effort is lower than that.
const FIRST_LOOKS: usize = 8;

/// One decision of one seat.
pub struct Search<'a, T: Learning> {
    pub(super) glancer: Glancer<'a, T>,
    pub(super) real: &'a T::Position,
    pub(super) query: MoveQuery<'a>,
    chance: Chance,
    /// Memory for the candidates of the imagined games' decisions.
    replies: Vec<Candidate<T::Move>>,
}

/// A move, and how the games that were imagined after it went.
#[derive(Clone, Copy)]
pub(super) struct Tried<M> {
    pub candidate: Candidate<M>,
    games: usize,
    /// The sum of the forecasts where those games stopped.
    total: Forecast,
}

/// How far one imagined game goes. It stops at whichever comes first.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub moves: usize,
    pub eras: u32,
}

impl<M> Tried<M> {
    pub fn not_yet(candidate: Candidate<M>) -> Self {
        Self { candidate, games: 0, total: Forecast::default() }
    }
}

impl<'a, T: Learning> Search<'a, T> {
    pub fn new(title: &'a T, learner: Learner<'a, T::Weights>, real: &'a T::Position, query: MoveQuery<'a>) -> Self {
        let glancer = Glancer::new(title, learner);
        Self { glancer, real, query, chance: Chance::new(query.seed), replies: Vec::new() }
    }

    /// The move of a seat that is asked.
    pub fn choose(mut self) -> T::Move {
        let mut tried = self.first_look(None);
        self.narrow_to(1, &mut tried, self.effort());
        tried[0].candidate.chosen
    }

    pub(super) fn effort(&self) -> usize {
        self.query.effort.unwrap_or(self.glancer.learner.settings.effort) as usize
    }

    /// Keeps the best `count` of these moves, which come best first. It imagines at most `effort` games.
    pub(super) fn narrow_to(&mut self, count: usize, tried: &mut Vec<Tried<T::Move>>, effort: usize) {
        let settings = self.glancer.learner.settings;
        let least = self.merit(&tried[0]) - settings.hopeless;
        let hopeful = tried.iter().take(settings.breadth.into()).filter(|it| self.merit(it) >= least).count();
        tried.truncate(hopeful.max(count));
        let halvings = tried.len().div_ceil(count).next_power_of_two().ilog2();
        let share = effort / halvings.max(1) as usize;
        while tried.len() > count {
            self.try_in_games(tried, share);
            self.sort(tried);
            tried.truncate(tried.len().div_ceil(2).max(count));
        }
    }

    /// Shares this many imagined games among the moves, for as long as there is time.
    pub(super) fn try_in_games(&mut self, tried: &mut [Tried<T::Move>], games: usize) {
        let settings = self.glancer.learner.settings;
        let is_late = self.query.is_late;
        for _ in (0..games / tried.len()).take_while(|_| !is_late()) {
            // The games differ in length, so that the network's error in any one position is averaged away.
            let depth = usize::from(settings.depth);
            let reach = Reach { moves: depth / 2 + self.chance.below(depth + 1), eras: settings.horizon };
            self.try_each(tried, reach, |_| {});
        }
    }

    /// Every candidate, and the move `also`, each with its forecast one move ahead. The best is first.
    pub(super) fn first_look(&mut self, also: Option<T::Move>) -> Vec<Tried<T::Move>> {
        let MoveQuery { seat, offers_made, is_late, .. } = self.query;
        self.glancer.glance(self.real, seat, offers_made, &mut self.chance, &mut self.replies);
        let goes_on = |reply: &Candidate<T::Move>| !self.glancer.title.is_reversal(self.real, seat, reply.chosen);
        if self.replies.iter().any(goes_on) {
            self.replies.retain(goes_on);
        }
        let unlisted = also.filter(|&chosen| self.replies.iter().all(|listed| listed.chosen != chosen));
        self.replies.extend(unlisted.map(|chosen| Candidate { chosen, doubt: 1.0, forecast: Forecast::default() }));
        let mut tried: Vec<_> = self.replies.iter().copied().map(Tried::not_yet).collect();
        if tried.len() > 1 {
            let looks = self.effort().clamp(1, FIRST_LOOKS);
            for look in (1..=looks).take_while(|&look| look == 1 || !is_late()) {
                self.look_again(&mut tried, look);
            }
            self.sort(&mut tried);
        }
        tried
    }

    /// Makes each move's first forecast the mean of `look` looks.
    pub(super) fn look_again(&mut self, tried: &mut [Tried<T::Move>], look: usize) {
        let dealt = self.redealt();
        let mut after = dealt.clone();
        for Tried { candidate, .. } in tried {
            after.clone_from(&dealt);
            if self.glancer.play_to_its_end(&mut after, self.query.seat, candidate.chosen) {
                let mut change = self.glancer.forecast(&after, self.query.seat);
                change.add_times(&candidate.forecast, -1.0);
                candidate.forecast.add_times(&change, 1.0 / roughly(look));
            }
        }
    }

    fn redealt(&mut self) -> T::Position {
        let mut dealt = self.real.clone();
        self.glancer.title.redeal(&mut dealt, Viewer::Seat(self.query.seat), &mut self.chance);
        dealt
    }

    /// A mix of the first look, which counts for `faith`, and the mean of the imagined games.
    pub(super) fn forecast(&self, tried: &Tried<T::Move>) -> Forecast {
        if tried.games == 0 {
            return tried.candidate.forecast;
        }
        let faith = self.glancer.learner.settings.faith;
        let mut mix = Forecast::default();
        mix.add_times(&tried.candidate.forecast, faith);
        mix.add_times(&tried.total, (1.0 - faith) / roughly(tried.games));
        mix
    }

    fn merit(&self, tried: &Tried<T::Move>) -> f32 {
        self.aims().merit(self.query.seat, &self.forecast(tried), tried.candidate.doubt)
    }

    fn aims(&self) -> Aims {
        let settings = self.glancer.learner.settings;
        Aims { worth_of_a_win: settings.worth_of_a_win, trust: settings.trust }
    }

    pub(super) fn sort(&self, tried: &mut [Tried<T::Move>]) {
        tried.sort_by(|a, b| self.merit(b).total_cmp(&self.merit(a)));
    }

    /// Imagines one game after each move, all on the same redeal and with the same luck. `stopped` is shown where each
    /// got to, in the order of the moves.
    pub(super) fn try_each(
        &mut self,
        tried: &mut [Tried<T::Move>],
        reach: Reach,
        mut stopped: impl FnMut(&T::Position),
    ) {
        let seat = self.query.seat;
        let dealt = self.redealt();
        let last_era = self.glancer.title.era(&dealt).saturating_add(reach.eras);
        let luck = self.chance.seed();
        let mut imagined = dealt.clone();
        for tried in tried {
            imagined.clone_from(&dealt);
            if self.glancer.play_to_its_end(&mut imagined, seat, tried.candidate.chosen) {
                self.play_on(&mut imagined, reach.moves, last_era, luck);
                tried.total.add_times(&self.glancer.forecast(&imagined, seat), 1.0);
                tried.games += 1;
            }
            stopped(&imagined);
        }
    }

    /// Lets every seat make the moves that look best to it, until `last_era` begins.
    fn play_on(&mut self, position: &mut T::Position, moves: usize, last_era: u32, luck: Seed) {
        let title = self.glancer.title;
        let mut chance = Chance::new(luck);
        let mut last = self.query.seat;
        for _ in 0..moves {
            let Some(mover) = next_of(title.asked(position), Some(last)).filter(|_| title.era(position) < last_era)
            else {
                return;
            };
            last = mover;
            let has_moved = match self.glancer.learner.settings.played_by {
                ImaginedPlayers::Network => self.play_by_network(position, mover, &mut chance),
                ImaginedPlayers::Judgement => self.glancer.play_by_judgement(position, mover),
            };
            if !has_moved {
                return;
            }
            self.glancer.follow_up(position);
        }
    }

    fn play_by_network(&mut self, position: &mut T::Position, mover: Seat, chance: &mut Chance) -> bool {
        let noise = self.glancer.learner.settings.noise;
        let aims = self.aims();
        self.glancer.glance(position, mover, &OffersMade::allowing_none(), chance, &mut self.replies);
        let with_noise =
            |reply: &Candidate<T::Move>| (reply.chosen, reply.merit(mover, aims) + noise * chance.fraction());
        let best = self.replies.iter().map(with_noise).max_by(|a, b| a.1.total_cmp(&b.1));
        best.is_some_and(|(chosen, _)| self.glancer.title.play(position, mover, chosen, &mut ()).is_ok())
    }
}
