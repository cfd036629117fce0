//! Which question stands for each of the title's open deals.

use serde::{Deserialize, Serialize};

use super::{Question, QuestionId, QuestionIds, QuestionKind};
use crate::game::{Deal, Line, Seats};
use crate::table::journal::Journal;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct OpenDeals(Vec<OpenDeal>);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct OpenDeal {
    #[serde(rename = "card")]
    question: QuestionId,
    /// The title's [`Deal::key`].
    key: String,
    asked: Seats,
}

impl OpenDeals {
    pub fn has(&self, question: QuestionId) -> bool {
        self.0.iter().any(|open| open.question == question)
    }

    /// Those who owe an answer to a deal that is newer than this question.
    pub fn asked_after(&self, question: QuestionId) -> Seats {
        self.0.iter().filter(|open| open.question > question).flat_map(|open| open.asked.iter()).collect()
    }

    pub(super) fn questions(&self, deals: Vec<Deal>) -> impl Iterator<Item = Question> {
        deals.into_iter().filter_map(|deal| {
            let id = self.0.iter().find(|open| open.key == deal.key)?.question;
            let lines = [deal.terms].into_iter().chain(deal.effects).collect();
            Some(Question { id, lines, asked: deal.asked, kind: QuestionKind::Deal(deal.buttons) })
        })
    }

    /// Settles those that are not among `deals`, each with the line that tells how it ended, and opens the new ones.
    pub(super) fn update(&mut self, deals: Vec<Deal>, lines: &[Line], ids: &mut QuestionIds, journal: &mut Journal) {
        for ended in self.0.extract_if(.., |open| deals.iter().all(|deal| deal.key != open.key)) {
            if let Some(told) = lines.iter().find(|line| line.settles.as_ref() == Some(&ended.key)) {
                journal.settle(ended.question, &told.text);
            }
        }
        for Deal { key, asked, .. } in deals {
            if self.0.iter().all(|open| open.key != key) {
                self.0.push(OpenDeal { question: ids.next(), key, asked });
            }
        }
    }

    pub(super) fn close_all(&mut self, outcome: &str, journal: &mut Journal) {
        for open in self.0.drain(..) {
            journal.settle(open.question, &outcome.into());
        }
    }
}
