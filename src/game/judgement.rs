//! What a title adds so that computers can play it: what a move is worth, and what a position promises.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Legal, Notation, Orders, Seat, Seats};

/// A move worth considering.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weighed<M> {
    pub chosen: M,
    /// In the units of [`Judgement::prospect`]. Only the differences within one decision count.
    pub worth: f32,
}

/// The computers' file of a title that has none.
const DEFAULT_FILE: &str = "
    easy = { noise = 1.0 }
    medium = { effort = 200, breadth = 8, horizon = 1, trust = 1.0 }
    weights = {}
";

/// How computers judge a title. By default they go by the score alone.
///
/// Search calls these methods millions of times, so a title's own should neither allocate nor word anything.
pub trait Judgement: Orders + Notation {
    /// The text of the title's file in `config/computers/`, which is compiled in.
    const WEIGHTS: &'static str = DEFAULT_FILE;
    /// Options for games among computers alone, as keys and values, if such a game would never end by default.
    const UNATTENDED: &'static [(&'static str, &'static str)] = &[];

    /// The `[weights]` of that file: a flat struct of `f32`, or [`serde::de::IgnoredAny`] if there are none.
    type Weights: DeserializeOwned + Send + Sync;

    /// Appends the legal moves that a sensible player might make: at least one, for a seat that is [`Self::asked`].
    /// A computer may pick any of them, so none may be a blunder, undo an earlier move or stall the game.
    ///
    /// Search also calls this for the other seats, so it must read only what `seat` may see.
    ///
    /// By default it takes each legal entry with its least amount, and values it by the prospect after it.
    fn weigh(
        &self,
        weights: &Self::Weights,
        position: &Self::Position,
        seat: Seat,
        _offers_made: &OffersMade,
        choices: &mut Vec<Weighed<Self::Move>>,
    ) {
        for Legal { first: chosen, .. } in self.legal_entries(position, seat) {
            let mut after = position.clone();
            if !Self::is_call_to_end(chosen) && self.play(&mut after, seat, chosen, &mut ()).is_ok() {
                choices.push(Weighed { chosen, worth: self.prospect(weights, &after, seat) });
            }
        }
    }

    /// The score that the seat can expect to end with. By default it is the score that it has.
    #[expect(clippy::cast_precision_loss, reason = "an estimate needs no more than seven digits")]
    fn prospect(&self, _weights: &Self::Weights, position: &Self::Position, seat: Seat) -> f32 {
        self.score(position, seat) as f32
    }

    /// The number of the turn or round, which never falls. Search plays each move out to the same era before it
    /// compares them. By default the whole game is one era.
    fn era(&self, _position: &Self::Position) -> u32 {
        0
    }

    /// The seats whose computers should move now: those waited for, and any that owe something out of turn. A seat
    /// that can only wait for the answer to its own offer is left out. Empty exactly when the game is over.
    fn asked(&self, position: &Self::Position) -> Seats {
        self.waiting(position)
    }

    /// Whether this move asks to stop the game early. No computer makes one, and a game that it ends is unrated.
    fn is_call_to_end(_chosen: Self::Move) -> bool {
        false
    }

    /// The offer that this legal move would make to another seat, if it is an offer or a counter-offer.
    fn proposal(&self, _position: &Self::Position, _seat: Seat, _chosen: Self::Move) -> Option<Proposal> {
        None
    }

    /// The move that the rules prescribe for one of their own [computer players](super::About::computers), when its
    /// seat is waited for. The position is redealt, so it cannot see any secret.
    fn scripted_move(&self, _position: &Self::Position, _seat: Seat) -> Option<Self::Move> {
        None
    }
}

/// What [`OffersMade`] remembers of an offer. Its JSON is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    pub to: Seat,
    /// A number that differs for each phase in which offers can be made.
    pub phase: u32,
    /// Equal for offers of the same thing at the same price.
    pub terms: u64,
}

/// The offers that one computer has made, so that it does not keep asking the same player. Its JSON is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct OffersMade {
    made: Vec<Proposal>,
    #[serde(skip)]
    allows_none: bool,
}

impl OffersMade {
    const MOST_IN_A_PHASE: usize = 2;

    /// For the games that search imagines, in which offers are answered and none are made.
    pub const fn allowing_none() -> Self {
        Self { made: Vec::new(), allows_none: true }
    }

    /// Whether any offer could be put to this seat in this phase.
    pub fn may_approach(&self, to: Seat, phase: u32) -> bool {
        !self.allows_none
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
    fn a_seat_gets_two_offers_in_a_phase_and_never_the_same_twice() {
        let offer = |to, phase, terms| Proposal { to: Seat::from_index(to), phase, terms };
        let mut offers_made = OffersMade::default();
        offers_made.note(offer(0, 1, 10));
        assert!(offers_made.allows(offer(0, 1, 11)) && !offers_made.allows(offer(0, 1, 10)));
        offers_made.note(offer(0, 1, 11));
        assert!(!offers_made.allows(offer(0, 1, 12)) && offers_made.allows(offer(1, 1, 10)));
        assert!(offers_made.allows(offer(0, 2, 12)) && !offers_made.allows(offer(0, 2, 10)));
    }
}
