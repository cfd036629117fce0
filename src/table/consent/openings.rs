//! The seats that are on offer: those of a running game, and those that a lobby holds for someone.

use serde::{Deserialize, Serialize};

use super::{Question, QuestionId, QuestionKind};
use crate::game::{About, Seat, Seats, Text};
use crate::table::journal::Journal;
use crate::table::wording::consent as says;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Openings(Vec<Opening>);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Opening {
    #[serde(rename = "card")]
    question: QuestionId,
    seat: Seat,
    is_invitation: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_return: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpeningKind {
    /// To anyone outside the game.
    ToAnyone,
    /// To one person whom an admin, or the host of a lobby, has chosen.
    Invitation,
    /// To the person for whom a computer stands in.
    Return,
}

impl Opening {
    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn kind(&self) -> OpeningKind {
        match *self {
            Self { is_return: true, .. } => OpeningKind::Return,
            Self { is_invitation: true, .. } => OpeningKind::Invitation,
            _ => OpeningKind::ToAnyone,
        }
    }
}

impl Openings {
    pub fn find(&self, question: QuestionId) -> Option<&Opening> {
        self.0.iter().find(|opening| opening.question == question)
    }

    /// Whether anyone could take one of these seats.
    pub fn offers_to_anyone(&self, seats: Seats) -> bool {
        self.0.iter().any(|opening| !opening.is_invitation && seats.contains(opening.seat))
    }

    pub fn add(&mut self, question: QuestionId, seat: Seat, kind: OpeningKind) {
        let is_invitation = kind != OpeningKind::ToAnyone;
        self.0.push(Opening { question, seat, is_invitation, is_return: kind == OpeningKind::Return });
    }

    pub fn close(&mut self, is_closed: impl Fn(&Opening) -> bool, outcome: &Text, journal: &mut Journal) {
        for opening in self.0.extract_if(.., |opening| is_closed(opening)) {
            journal.settle(opening.question, outcome);
        }
    }

    pub(super) fn questions(&self, about: &About, is_lobby: bool) -> impl Iterator<Item = Question> {
        let words = move |opening: &Opening| {
            if is_lobby {
                says::invitation_to_a_lobby(about)
            } else {
                says::opening(opening.kind(), opening.seat, about)
            }
        };
        self.0.iter().map(move |opening| Question {
            id: opening.question,
            lines: vec![words(opening)],
            asked: Seats::NONE,
            kind: if opening.is_invitation { QuestionKind::Invitation(opening.seat) } else { QuestionKind::OpenSeat },
        })
    }
}
