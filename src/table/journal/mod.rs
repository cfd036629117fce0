//! What a request has done so far: the changes to store, what the channel is owed, and the numbering of its log.

mod changes;
mod duels;

use serde::{Deserialize, Serialize};

pub use changes::{Change, Entry, Notice};

use super::{QuestionId, Revision, Step};
use crate::game::{Line, Seat, Text, Viewer};

/// An entry of the log that has grown to so many bytes takes no more moves.
const LONGEST_ENTRY: usize = 900;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Journal {
    revision: Revision,
    #[serde(rename = "moves")]
    last_number: u32,
    /// Whose the log's last entry is and what it says, for as long as more moves can join it.
    #[serde(rename = "last_entry", skip_serializing_if = "Option::is_none")]
    growing_entry: Option<(Seat, Text)>,
    /// All since the table was loaded.
    #[serde(skip)]
    changes: Vec<Change>,
}

impl Journal {
    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// The number of the log's last entry.
    pub fn last_number(&self) -> u32 {
        self.last_number
    }

    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    pub(super) fn without_changes(&self) -> Self {
        Self { changes: Vec::new(), growing_entry: self.growing_entry.clone(), ..*self }
    }

    /// The steps among the changes, as the viewer may read them.
    pub(super) fn new_entries(&self, viewer: Viewer) -> Vec<Entry> {
        self.changes.iter().filter_map(Change::step).map(|step| step.entry(viewer)).collect()
    }

    pub(super) fn push(&mut self, change: Change) {
        self.changes.push(change);
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.push(Change::Notice(notice));
    }

    pub(super) fn settle(&mut self, question: QuestionId, outcome: &Text) {
        self.notify(Notice::Settled { question, outcome: outcome.clone() });
    }

    pub(super) fn advance(&mut self) -> Revision {
        self.revision += 1;
        self.revision
    }

    pub(super) fn skip_to(&mut self, revision: Revision) {
        self.revision = revision;
        self.close_entry();
    }

    /// Has the channel show a change that the log does not tell.
    pub(super) fn redraw(&mut self) {
        self.advance();
        self.notify(Notice::Redraw);
    }

    /// Stores who sits where, and has the channel show it.
    pub(super) fn reseated(&mut self) {
        self.push(Change::Players);
        self.redraw();
    }

    /// Adds lines without a number to the channel's log.
    pub(super) fn announce(&mut self, lines: impl IntoIterator<Item = Text>) -> Revision {
        let revision = self.advance();
        let lines = lines.into_iter().map(Line::public).collect();
        self.close_entry();
        self.notify(Notice::Entry(Entry { number: None, lines, revision }));
        revision
    }

    /// The next move gets an entry of its own.
    pub(super) fn close_entry(&mut self) {
        self.growing_entry = None;
    }

    /// The log ends with this entry, as after an undo or a new start.
    pub(super) fn stand_at(&mut self, number: u32) {
        self.last_number = number;
        self.close_entry();
    }

    /// Gives a move a new entry of the log, or has it join the one that its turn began.
    ///
    /// After "Ana loads 2 coal", the move "Ana drives to Leeds" becomes "Ana loads 2 coal; drives to Leeds".
    pub(super) fn number_move(&mut self, seat: Seat, lines: &mut Vec<Line>) {
        let has_room = |(mover, entry): &(Seat, Text)| *mover == seat && entry.to_string().len() < LONGEST_ENTRY;
        let grown = self.growing_entry.take().filter(has_room).and_then(|(_, entry)| lines[0].after(&entry, seat));
        let takes_clauses = std::mem::replace(&mut lines[0].continues, grown.is_some());
        match grown {
            Some(entry) => lines[0].text = entry,
            None => self.last_number += 1,
        }
        while takes_clauses && let Some(entry) = lines.get(1).and_then(|next| next.after(&lines[0].text, seat)) {
            let next = lines.remove(1);
            lines[0].text = entry;
            lines[0].reveals |= next.reveals;
        }
        for line in &mut lines[1..] {
            line.continues = false;
        }
    }

    /// The seat's next move may join the last entry, which says this.
    pub(super) fn keep_entry_open(&mut self, seat: Seat, text: Text) {
        self.growing_entry = Some((seat, text));
    }

    /// What the last entry says, if more moves can join it.
    pub(super) fn open_entry(&self) -> Option<&Text> {
        self.growing_entry.as_ref().map(|(_, text)| text)
    }

    /// Makes the last entry longer without a move. `text` is all of it.
    pub(super) fn extend_entry(&mut self, seat: Seat, text: Text) {
        let lines = vec![Line { continues: true, ..Line::public(text.clone()) }];
        let revision = self.advance();
        self.notify(Notice::Entry(Entry { number: Some(self.last_number), lines, revision }));
        self.keep_entry_open(seat, text);
    }

    /// Stores a step, right after the notice that owes the channel its entry.
    pub(super) fn add_step(&mut self, step: Step) {
        let entry = step.entry(Viewer::Public);
        self.notify(if entry.lines.is_empty() { Notice::Redraw } else { Notice::Entry(entry) });
        self.push(Change::Step(step));
    }
}
