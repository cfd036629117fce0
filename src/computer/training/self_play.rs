//! One game of the network against itself, and what it can learn from that game.

use super::returns::{Moment, samples};
use super::schedule::Stage;
use crate::computer::learner::{Candidate, Glancer};
use crate::computer::network::{Forecast, Sample};
use crate::computer::playout::next_of;
use crate::game::{Chance, Learning, OffersMade, Seat, Seats};

/// A game that runs longer is scored as it stands.
const MOST_MOVES: usize = 4_000;
/// The share of decisions at which any candidate is as likely as any other.
const AT_RANDOM: f32 = 0.02;
/// Of the games without an earlier network, the share in which some seats play by the judgement. The network then knows
/// other styles than its own.
const WITH_GUESTS: f32 = 0.2;
/// The share of positions that are also learned as a seat other than the mover sees them.
const WATCHED: f32 = 0.25;

pub struct SelfPlay<'a, T: Learning> {
    glancer: Glancer<'a, T>,
    /// An earlier state of the network, which plays the guests' seats in place of the judgement.
    earlier: Option<Glancer<'a, T>>,
    stage: Stage,
    chance: Chance,
    candidates: Vec<Candidate<T::Move>>,
    /// What the moves so far would have changed, had each been the best in place of an experiment.
    forgone: Forecast,
}

impl<'a, T: Learning> SelfPlay<'a, T> {
    pub fn new(glancer: Glancer<'a, T>, earlier: Option<Glancer<'a, T>>, stage: Stage, chance: Chance) -> Self {
        Self { glancer, earlier, stage, chance, candidates: Vec::new(), forgone: Forecast::default() }
    }

    /// An error means a bug in the title.
    pub fn play(mut self, mut position: T::Position) -> Result<Vec<Sample>, String> {
        let title = self.glancer.title;
        let seats = title.seats(&position);
        let has_guests = self.earlier.is_some() || self.chance.fraction() < WITH_GUESTS;
        let guests: Seats = seats.filter(|_| has_guests && self.chance.below(2) == 0);
        let mut offers_made = vec![OffersMade::default(); seats.len()];
        let mut moments = Vec::new();
        let mut last = None;
        for _ in 0..MOST_MOVES {
            let Some(seat) = title.follow_up(&position).or_else(|| next_of(title.asked(&position), last)) else {
                break;
            };
            last = Some(seat);
            let offers_made = &mut offers_made[seat.index()];
            let is_guest = guests.contains(seat);
            let glancer = self.earlier.as_mut().filter(|_| is_guest).unwrap_or(&mut self.glancer);
            glancer.glance(&position, seat, offers_made, &mut self.chance, &mut self.candidates);
            let chosen = if is_guest { self.choose_as_a_guest(seat) } else { self.choose(seat) };
            if let Some(proposal) = title.proposal(&position, seat, chosen) {
                offers_made.note(proposal);
            }
            if let Some(mut unrevealed) = title.short_of_a_reveal(&position, seat, chosen) {
                self.glancer.follow_up(&mut unrevealed);
                moments.push(self.moment(&unrevealed, seat));
            }
            let played = title.play(&mut position, seat, chosen, &mut ());
            played.map_err(|refusal| format!("“{}” was refused: {refusal:?}", title.print(chosen)))?;
            if title.follow_up(&position).is_none() && !title.waiting(&position).is_empty() {
                let onlooker = Seat::from_index(self.chance.below(seats.len()));
                let is_watched = self.chance.fraction() < WATCHED && onlooker != seat;
                let viewers = [seat].into_iter().chain(is_watched.then_some(onlooker));
                moments.extend(viewers.map(|viewer| self.moment(&position, viewer)));
            }
        }
        Ok(samples(moments, self.glancer.result(&position), self.forgone, self.stage.lambda))
    }

    fn moment(&mut self, position: &T::Position, viewer: Seat) -> Moment {
        let forecast = self.glancer.forecast(position, viewer);
        Moment { viewer, features: self.glancer.features().clone(), forecast, forgone: self.forgone }
    }

    fn choose_as_a_guest(&self, seat: Seat) -> T::Move {
        let liking = |it: &Candidate<T::Move>| {
            if self.earlier.is_some() { it.merit(seat, self.stage.aims) } else { -it.doubt }
        };
        self.candidates[place_of_best(self.candidates.iter().map(liking))].chosen
    }

    /// Mostly the best move, often one that is nearly as good, and now and then any.
    fn choose(&mut self, seat: Seat) -> T::Move {
        let Stage { aims, noise, .. } = self.stage;
        let merits = self.candidates.iter().map(|it| it.merit(seat, aims));
        let best = place_of_best(merits.clone());
        let tried = if self.chance.fraction() < AT_RANDOM {
            self.chance.below(self.candidates.len())
        } else {
            place_of_best(merits.map(|merit| merit + noise * self.chance.fraction()))
        };
        self.forgone.add_times(&self.candidates[best].forecast, 1.0);
        self.forgone.add_times(&self.candidates[tried].forecast, -1.0);
        self.candidates[tried].chosen
    }
}

/// A tie goes to the first.
fn place_of_best(merits: impl Iterator<Item = f32>) -> usize {
    merits.enumerate().min_by(|a, b| b.1.total_cmp(&a.1)).map_or(0, |(place, _)| place)
}
