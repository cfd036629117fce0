//! What a request leaves to be stored, and what it leaves owed to the channel.

use serde::{Deserialize, Serialize};

use crate::game::{Line, Seats, Text, Viewer};
use crate::table::results::{BoardRow, Pace, Placing};
use crate::table::{AdminRecord, QuestionId, Revision, Step, UserId};

/// A row that the store must write.
#[derive(Clone, Debug)]
pub enum Change {
    Step(Step),
    /// The steps after this one are undone, and get this mark.
    Void {
        after: Revision,
        mark: Revision,
    },
    /// The steps with this mark, which all come after that one, count again.
    Restore {
        after: Revision,
        mark: Revision,
    },
    Admin(AdminRecord),
    Rated(BoardRow),
    /// The places that count toward ratings, in place of any that the game had.
    Result(Vec<Placing>),
    Pace(UserId, Pace),
    /// Who sits where has changed.
    Players,
    /// Only the table's state has changed, in a way that the channel does not show.
    Private,
    Notice(Notice),
}

impl Change {
    pub fn step(&self) -> Option<&Step> {
        if let Self::Step(step) = self { Some(step) } else { None }
    }

    pub(super) fn step_mut(&mut self) -> Option<&mut Step> {
        if let Self::Step(step) = self { Some(step) } else { None }
    }
}

/// A row of the outbox. It names seats, never people, and holds no secret. Its JSON is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    Entry(Entry),
    /// These seats are owed a ping.
    Call(Seats),
    /// These seats are owed another, with their buttons in a new message.
    Reminder(Seats),
    /// These seats want to be told that they could leave an order now.
    EarlyCall(Seats),
    /// How a question ended.
    Settled {
        #[serde(rename = "card")]
        question: QuestionId,
        outcome: Text,
    },
    /// The entries after the one of this number no longer count.
    Undone {
        last_kept: u32,
    },
    /// Something has changed that the log does not tell.
    Redraw,
    /// The game has begun, so the door says how to win and how to move.
    Welcome,
    /// What follows must not be missed, so it starts a new message.
    Break,
    /// What the channel was owed could not be read, so it gets a new live message, with a ping for whoever must act.
    Rebuild,
    /// The database was put back from a copy, so the channel may show moves that the game no longer has.
    Restored,
}

/// A move with what followed from it, or an announcement.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
    pub lines: Vec<Line>,
    /// When it happened, which settles who held the seats and which admin's action it announces.
    pub revision: Revision,
}

impl Entry {
    /// Where an entry has grown by later moves of the same turn, keeps only its last form.
    pub fn joined(entries: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut joined: Vec<Self> = Vec::new();
        for entry in entries {
            let has_grown = entry.lines.first().is_some_and(|line| line.continues);
            match joined.last_mut().filter(|last| has_grown && last.number == entry.number) {
                Some(last) => {
                    let mut lines = entry.lines.into_iter();
                    last.lines.splice(..1, lines.next());
                    last.lines.extend(lines);
                }
                None => joined.push(entry),
            }
        }
        joined
    }

    /// As the channel is shown it.
    pub(super) fn in_brief(mut self) -> Self {
        for line in &mut self.lines {
            if let Some(brief) = line.brief.take() {
                line.text = brief;
            }
        }
        self.lines.retain(|line| !line.text.is_empty());
        self
    }

    pub fn for_viewer(mut self, viewer: Viewer) -> Self {
        self.lines.retain(|line| line.is_for(viewer));
        self
    }
}
