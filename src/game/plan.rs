//! What a title adds so that moves tried in a sandbox can be left as a plan, and such a plan as it is stored.
//!
//! Ana plans "buy 3 Tower" in her sandbox, where that costs $900. In the real game it is played only in the same phase,
//! and only if it costs no more.

use serde::{Deserialize, Serialize};

use super::{Rules, Score, Seat, Text, joined, text};

/// How many of a plan's moves its description names.
const MOVES_DESCRIBED: usize = 8;

/// By default a planned move is played whenever it is legal in the same [stage](super::BoardWording::stage).
pub trait Planning: Rules {
    /// What the seat's decision is about, where the stage does not say: "the auction of MHE".
    fn subject(&self, _position: &Self::Position, _seat: Seat) -> Text {
        Text::default()
    }

    /// Whether the seat is asked something that is no part of its own turn, such as another player's deal. A plan for
    /// its turn waits until that is answered. The [subject](Self::subject) must tell one such question from another.
    fn is_side_question(&self, _position: &Self::Position, _seat: Seat) -> bool {
        false
    }

    /// `events` come from playing the move, and stop before the first that reveals anything.
    fn consequence(&self, _position: &Self::Position, _seat: Seat, _events: &[Self::Event]) -> Consequence {
        Consequence::default()
    }

    /// The move as a plan names it, where its label has figures that may have changed by the time that it is played.
    fn name_in_a_plan(&self, _chosen: Self::Move) -> Option<Text> {
        None
    }

    /// Whether the move names something, such as a tile, that was drawn only after the position `known`.
    fn names_a_guess(
        &self,
        _known: &Self::Position,
        _position: &Self::Position,
        _seat: Seat,
        _chosen: Self::Move,
    ) -> bool {
        false
    }

    /// A sum of money with its unit. By default it is that of the score.
    fn money(sum: Score) -> String {
        (Self::ABOUT.score)(sum)
    }
}

/// What a move does, as far as that must stay the same for a plan to go on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Consequence {
    /// The kind of effect, to follow "it": "founds a chain". It may be empty.
    pub effect: Text,
    /// What the seat pays. It is below zero for what the seat is paid.
    pub cost: Score,
}

/// When a seat is asked, and about what.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occasion {
    pub stage: String,
    pub subject: Text,
    pub is_side_question: bool,
}

impl Occasion {
    /// A side question is the same whenever it comes.
    pub fn is_like(&self, other: &Self) -> bool {
        let are_side_questions = self.is_side_question && other.is_side_question;
        self == other || are_side_questions && self.subject == other.subject
    }
}

/// A move, with the conditions that it was chosen under.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlannedMove {
    pub notation: String,
    pub label: Text,
    pub occasion: Occasion,
    pub consequence: Consequence,
    /// The cost or the proceeds with its unit, and without a sign.
    pub sum: String,
    /// The first warning of its preview.
    pub warning: Option<Text>,
    /// No other seat moved between it and the move before it.
    pub follows_at_once: bool,
}

/// One seat's next moves, in order. It is kept among the seat's standing orders, and its JSON is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Plan(pub Vec<PlannedMove>);

impl Plan {
    /// "Plan: Place 4C; Buy 3 Tower".
    pub fn describe(&self) -> Text {
        let labels = joined(self.0.iter().take(MOVES_DESCRIBED).map(|planned| &planned.label), "; ");
        match self.0.len().saturating_sub(MOVES_DESCRIBED) {
            0 => text!("Plan: {labels}"),
            more => text!("Plan: {labels}; and {more} more"),
        }
    }
}
