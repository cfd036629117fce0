//! The open votes, and how each is counted.

use serde::{Deserialize, Serialize};

use super::{Question, QuestionId, QuestionKind};
use crate::game::{Seat, Seats, Text};
use crate::table::clocks::ClockOptions;
use crate::table::journal::Journal;
use crate::table::seating::Roster;
use crate::table::wording::consent as says;
use crate::table::{Refusal, Revision, Step};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Votes(Vec<Vote>);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Vote {
    #[serde(rename = "card")]
    question: QuestionId,
    motion: Motion,
    /// Who proposed it. For [`Motion::Vanished`], whom it is about.
    seat: Seat,
    /// Those who have yet to answer.
    asked: Seats,
    ayes: Seats,
    noes: Seats,
    /// Those who want a computer in a vanished player's seat.
    #[serde(default)]
    for_computer: Seats,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ballot {
    Aye,
    No,
    Computer,
}

/// All but the last need everyone who is asked to agree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Motion {
    End,
    /// Takes back this step and all since.
    Undo {
        step: Revision,
        lines: Vec<Text>,
    },
    Clocks(ClockOptions),
    /// A player does not answer. More than half of the others open the seat (aye), end the game (no), or seat a computer.
    Vanished,
}

/// How a vote has ended.
pub(super) enum Verdict {
    Carried(Motion),
    Refused {
        by: Seat,
    },
    Withdrawn {
        by: Seat,
    },
    /// A majority has given this answer about a vanished player.
    Majority {
        about: Seat,
        ballot: Ballot,
    },
}

impl From<bool> for Ballot {
    fn from(agrees: bool) -> Self {
        if agrees { Self::Aye } else { Self::No }
    }
}

impl Votes {
    fn find(&self, question: QuestionId) -> Option<&Vote> {
        self.0.iter().find(|vote| vote.question == question)
    }

    pub fn motion(&self, question: QuestionId) -> Option<&Motion> {
        self.find(question).map(|vote| &vote.motion)
    }

    /// The open vote on a motion of the same kind.
    pub(super) fn like(&self, motion: &Motion) -> Option<QuestionId> {
        let is_alike = |vote: &&Vote| std::mem::discriminant(&vote.motion) == std::mem::discriminant(motion);
        self.0.iter().find(is_alike).map(|vote| vote.question)
    }

    pub(super) fn has_one_about(&self, seats: Seats) -> bool {
        self.0.iter().any(|vote| vote.is_about(seats))
    }

    /// Those who owe an answer to a vote that is newer than this question.
    pub fn asked_after(&self, question: QuestionId) -> Seats {
        self.0.iter().filter(|vote| vote.question > question).flat_map(|vote| vote.asked.iter()).collect()
    }

    pub(super) fn open(&mut self, question: QuestionId, motion: Motion, seat: Seat, asked: Seats, ayes: Seats) {
        self.0.push(Vote { question, motion, seat, asked, ayes, noes: Seats::NONE, for_computer: Seats::NONE });
    }

    /// Gives or changes the answer of the person who holds these seats. Returns false if they had given it already.
    pub(super) fn cast(&mut self, question: QuestionId, seats: Seats, ballot: Ballot) -> Result<bool, Refusal> {
        let vote = self.0.iter_mut().find(|vote| vote.question == question).ok_or(Refusal::Settled)?;
        if (vote.voters() & seats).is_empty() || ballot == Ballot::Computer && vote.motion != Motion::Vanished {
            return Err(Refusal::NotAsked);
        }
        if !(*vote.side(ballot) & seats).is_empty() {
            return Ok(false);
        }
        for side in [&mut vote.asked, &mut vote.ayes, &mut vote.noes, &mut vote.for_computer] {
            *side = *side - seats;
        }
        *vote.side(ballot) = *vote.side(ballot) | seats;
        Ok(true)
    }

    /// `None` while the vote is undecided.
    pub(super) fn verdict(&self, question: QuestionId, roster: &Roster) -> Option<Verdict> {
        let vote = self.find(question)?;
        if vote.motion == Motion::Vanished {
            let is_majority = |seats: Seats| 2 * roster.users(seats).len() > roster.users(vote.voters()).len();
            let sides = [(Ballot::Aye, vote.ayes), (Ballot::No, vote.noes), (Ballot::Computer, vote.for_computer)];
            let (ballot, _) = sides.into_iter().find(|&(_, seats)| is_majority(seats))?;
            return Some(Verdict::Majority { about: vote.seat, ballot });
        }
        match vote.noes.first() {
            Some(by) if vote.noes.contains(vote.seat) => Some(Verdict::Withdrawn { by }),
            Some(by) => Some(Verdict::Refused { by }),
            None => vote.asked.is_empty().then(|| Verdict::Carried(vote.motion.clone())),
        }
    }

    /// Ana asks for an undo, and Bo moves. If Bo had a say and chose that move, the request ends. Otherwise Bo gets a
    /// say, since the undo would now take his move back too. If the move brought something to light, everyone gets one.
    pub fn update_after_move(&mut self, step: &Step, roster: &Roster, journal: &mut Journal) {
        let Some(seat) = step.mover() else { return };
        let movers_seats = roster.linked_to(seat);
        let is_undo = |vote: &Vote| matches!(vote.motion, Motion::Undo { .. });
        if step.chosen_by().is_some() {
            let has_say = |vote: &Vote| !((vote.asked | vote.ayes) & movers_seats).is_empty();
            self.close_where(|vote| is_undo(vote) && has_say(vote), &says::moved_on(seat), journal);
        }
        for vote in self.0.iter_mut().filter(|vote| is_undo(vote)) {
            let concerned = if step.reveals_to(Seats::only(vote.seat)) { roster.seats() } else { movers_seats };
            vote.asked = (vote.asked | (concerned & roster.held())) - vote.ayes;
        }
    }

    pub(super) fn close(&mut self, question: QuestionId, outcome: &Text, journal: &mut Journal) {
        self.close_where(|vote| vote.question == question, outcome, journal);
    }

    pub fn close_all(&mut self, outcome: &str, journal: &mut Journal) {
        self.close_where(|_| true, &outcome.into(), journal);
    }

    /// Ends the votes about these seats, whose players have come back or are no longer waited for.
    pub fn close_about(&mut self, seats: Seats, journal: &mut Journal) {
        self.close_where(|vote| vote.is_about(seats), &says::NO_LONGER_WAITING.into(), journal);
    }

    fn close_where(&mut self, is_closed: impl Fn(&Vote) -> bool, outcome: &Text, journal: &mut Journal) {
        for vote in self.0.extract_if(.., |vote| is_closed(vote)) {
            journal.settle(vote.question, outcome);
        }
    }

    pub(super) fn questions(&self, is_rated: bool) -> impl Iterator<Item = Question> {
        self.0.iter().map(move |vote| vote.as_question(is_rated))
    }
}

impl Vote {
    fn is_about(&self, seats: Seats) -> bool {
        self.motion == Motion::Vanished && seats.contains(self.seat)
    }

    fn voters(&self) -> Seats {
        self.asked | self.ayes | self.noes | self.for_computer
    }

    fn side(&mut self, ballot: Ballot) -> &mut Seats {
        match ballot {
            Ballot::Aye => &mut self.ayes,
            Ballot::No => &mut self.noes,
            Ballot::Computer => &mut self.for_computer,
        }
    }

    fn as_question(&self, is_rated: bool) -> Question {
        let label = |ballot: Ballot| says::ballot(ballot, &self.motion);
        let mut lines = says::motion(&self.motion, self.seat, is_rated);
        let sides = [(Ballot::Aye, self.ayes), (Ballot::Computer, self.for_computer), (Ballot::No, self.noes)];
        for (ballot, seats) in sides.into_iter().filter(|(_, seats)| !seats.is_empty()) {
            lines.push(says::side(label(ballot), seats));
        }
        let computer = (self.motion == Motion::Vanished).then(|| label(Ballot::Computer).into());
        let kind = QuestionKind::Vote { yes: label(Ballot::Aye).into(), no: label(Ballot::No).into(), computer };
        Question { id: self.question, lines, asked: self.asked, kind }
    }
}
