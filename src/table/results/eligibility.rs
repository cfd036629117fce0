//! Whether a game counts toward ratings, and who has put it on a leaderboard.

use serde::{Deserialize, Serialize};

use crate::game::{Seat, Seats};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Eligibility {
    /// In the order that they arose. None is ever taken back.
    unrated: Vec<Unrated>,
    /// The seats that have put this game on a leaderboard.
    submitted: Seats,
    /// Whether the last move ended the game by a player's call, and not by the rules of play.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_called_off: bool,
    /// Whether its lobby said that a hint would unrate it. Games from before that rule stay rated.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    hints_unrate: bool,
}

/// A reason that a game does not count toward ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unrated {
    FixedChance,
    SeenAhead,
    SeatedAdmin,
    EndedByAdmin,
    Abandoned,
    Computer,
    Imported,
    CalledOff,
    SecondSeat,
    Hint,
}

impl Eligibility {
    pub fn unrate(&mut self, why: Unrated) {
        if !self.unrated.contains(&why) {
            self.unrated.push(why);
        }
    }

    pub fn let_hints_unrate(&mut self) {
        self.hints_unrate = true;
    }

    pub(super) fn would_a_hint_unrate(&self) -> bool {
        self.hints_unrate && !self.unrated.iter().any(|why| matches!(why, Unrated::Hint | Unrated::Computer))
    }

    pub fn note_move(&mut self, calls_the_game_off: bool) {
        self.is_called_off = calls_the_game_off;
    }

    pub(super) fn why_unrated(&self, has_computer: bool, is_over: bool) -> Option<Unrated> {
        let computer = has_computer.then_some(Unrated::Computer);
        let called_off = (self.is_called_off && is_over).then_some(Unrated::CalledOff);
        self.unrated.first().copied().or(computer).or(called_off)
    }

    /// A public leaderboard takes a game that ended early, but none in which someone could have known too much. Nor
    /// does it take one with a hint, or with a computer of a level, which the rules count as a person.
    pub(super) fn why_not_for_leaderboards(&self) -> Option<Unrated> {
        use Unrated::{Computer, FixedChance, Hint, Imported, SecondSeat, SeenAhead};
        self.unrated
            .iter()
            .copied()
            .find(|why| matches!(why, FixedChance | SeenAhead | SecondSeat | Imported | Computer | Hint))
    }

    pub(super) fn has_submitted(&self, seat: Seat) -> bool {
        self.submitted.contains(seat)
    }

    pub(super) fn note_submission(&mut self, seats: Seats) {
        self.submitted |= seats;
    }
}
