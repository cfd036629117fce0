//! A deal, a vote or an open seat, as its message shows it.

use serde::{Deserialize, Serialize};

use crate::game::{Button, Seat, Seats, Text};

/// Counts a table's questions, and never repeats. Changed terms make a new question, so an id names exact terms.
pub type QuestionId = i64;

/// The id of the table's latest question.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct QuestionIds(QuestionId);

/// Its JSON is stored while it is in the channel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub id: QuestionId,
    /// The matter itself first, then what bears on it.
    pub lines: Vec<Text>,
    pub asked: Seats,
    #[serde(rename = "buttons")]
    pub kind: QuestionKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum QuestionKind {
    /// Each of its buttons, with the seats that may press it.
    Deal(Vec<(Seats, Button)>),
    /// The labels of its buttons.
    Vote {
        yes: Text,
        no: Text,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        computer: Option<Text>,
    },
    OpenSeat,
    /// For whoever is invited to this seat.
    Invitation(Seat),
}

impl QuestionIds {
    pub fn last(self) -> QuestionId {
        self.0
    }

    pub fn next(&mut self) -> QuestionId {
        self.0 += 1;
        self.0
    }

    pub fn skip_to(&mut self, id: QuestionId) {
        self.0 = id;
    }
}
