//! What needs someone's answer, and gets a message of its own for that: deals, votes and open seats.

mod deals;
mod openings;
mod question;
mod votes;
pub(super) mod voting;

pub(super) use deals::OpenDeals;
pub(super) use openings::{Opening, OpeningKind, Openings};
pub(super) use question::QuestionIds;
pub use question::{Question, QuestionId, QuestionKind};
pub(super) use votes::{Ballot, Motion, Votes};

use super::{Status, Table, results};
use crate::game::{Line, Match};

/// The open questions, oldest first. An open seat has none while the game is over.
pub fn questions(table: &Table) -> Vec<Question> {
    let is_rated = results::why_unrated(table).is_none();
    let mut questions: Vec<Question> = table.votes.questions(is_rated).collect();
    if let Ok(game) = table.running() {
        questions.extend(table.deals.questions(game.deals()));
    }
    if matches!(table.status, Status::Lobby | Status::Running) {
        questions.extend(table.openings.questions(table.listing.about, table.status == Status::Lobby));
    }
    questions.sort_by_key(|question| question.id);
    questions
}

/// Brings the open deals up to date with the position. `lines` tell how any of them ended.
pub(super) fn update_deals(table: &mut Table, lines: &[Line]) {
    let deals = table.running().map(Match::deals).unwrap_or_default();
    table.deals.update(deals, lines, &mut table.question_ids, &mut table.journal);
}

/// Closes every deal's and vote's question, so that none of their buttons works again.
pub(super) fn void_questions(table: &mut Table, why: &str) {
    table.deals.close_all(why, &mut table.journal);
    table.votes.close_all(why, &mut table.journal);
}
