//! What a title adds so that computers can play it: what a move is worth, and what a position promises.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Orders, Seat, Seats};

/// A move worth considering.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weighed<M> {
    pub chosen: M,
    /// In the units of [`Judgement::prospect`]. Only the differences within one decision count.
    pub worth: f32,
}

/// Search runs these methods millions of times, so they neither allocate nor word anything.
pub trait Judgement: Orders {
    /// The text of the computers' file that is compiled in.
    const WEIGHTS: &'static str;
    /// The options of games among computers alone, as keys and values, where the defaults would never end one.
    const UNATTENDED: &'static [(&'static str, &'static str)] = &[];

    /// The `[weights]` of that file: a flat struct of `f32`.
    type Weights: DeserializeOwned + Send + Sync;

    /// Appends the legal moves that a sensible player might make: at least one, for a seat that is [`Self::asked`].
    /// Noise or search may pick any of them, so none may be a blunder, undo an earlier move or stall the game.
    ///
    /// The position is redealt, and search also asks this of the other seats, so it reads only what `seat` may see.
    fn weigh(
        &self,
        weights: &Self::Weights,
        position: &Self::Position,
        seat: Seat,
        tact: &Tact,
        choices: &mut Vec<Weighed<Self::Move>>,
    );

    /// The score that the seat can expect to end with, in a game that is not over.
    fn prospect(&self, weights: &Self::Weights, position: &Self::Position, seat: Seat) -> f32;

    /// The turn or round, which never falls. Search looks ahead by these, so that it compares like with like.
    fn era(&self, position: &Self::Position) -> u32;

    /// The seats whose computers should move now: those waited for, and any that owe something out of turn. A seat
    /// that can only wait for the answer to its own offer is left out. Empty exactly when the game is over.
    fn asked(&self, position: &Self::Position) -> Seats {
        self.waiting(position)
    }

    /// Whether this is a call to end the game. Not even a random player makes one, and a game that it ends is unrated.
    fn shuns(_chosen: Self::Move) -> bool {
        false
    }

    /// What this legal move would put to another seat, if it is an offer or a counter.
    fn proposal(&self, _position: &Self::Position, _seat: Seat, _chosen: Self::Move) -> Option<Proposal> {
        None
    }
}

/// An offer, as far as good manners care. Its JSON is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    pub to: Seat,
    /// Tells one phase of dealing from the next.
    pub phase: u32,
    /// Equal for offers of the same thing at the same price.
    pub terms: u64,
}

/// The offers that one computer has made, so that it pesters nobody. Its JSON is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tact {
    made: Vec<Proposal>,
    #[serde(skip)]
    is_silent: bool,
}

impl Tact {
    const MOST_IN_A_PHASE: usize = 2;

    /// For the games that search imagines, in which offers are answered and none are made.
    pub const fn silent() -> Self {
        Self { made: Vec::new(), is_silent: true }
    }

    /// Whether any offer could be put to this seat in this phase.
    pub fn may_approach(&self, to: Seat, phase: u32) -> bool {
        !self.is_silent
            && self.made.iter().filter(|made| made.to == to && made.phase == phase).count() < Self::MOST_IN_A_PHASE
    }

    /// The same terms are never put to a seat twice.
    pub fn allows(&self, new: Proposal) -> bool {
        self.may_approach(new.to, new.phase)
            && !self.made.iter().any(|made| made.to == new.to && made.terms == new.terms)
    }

    pub fn note(&mut self, made: Proposal) {
        self.made.push(made);
    }

    pub fn is_blank(&self) -> bool {
        self.made.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tact_allows_two_offers_to_a_seat_in_a_phase_and_never_the_same_twice() {
        let offer = |to, phase, terms| Proposal { to: Seat::from_index(to), phase, terms };
        let mut tact = Tact::default();
        tact.note(offer(0, 1, 10));
        assert!(tact.allows(offer(0, 1, 11)) && !tact.allows(offer(0, 1, 10)));
        tact.note(offer(0, 1, 11));
        assert!(!tact.allows(offer(0, 1, 12)) && tact.allows(offer(1, 1, 10)));
        assert!(tact.allows(offer(0, 2, 12)) && !tact.allows(offer(0, 2, 10)));
    }
}
