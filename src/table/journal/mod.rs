//! What a request has done so far: the changes to store, what the channel is owed, and the numbering of its log.

mod changes;
mod duels;
mod turns;

use serde::{Deserialize, Serialize};

pub use changes::{Change, Entry, Notice};
pub(super) use turns::OpenEntry;

use super::{QuestionId, Revision, Step};
use crate::game::{Figure, Line, Seat, Text, Viewer};

/// A seat's figures on both sides of its move, and whether its turn goes on.
pub struct TurnProgress {
    pub figures_before: Vec<Figure>,
    pub figures_after: Vec<Figure>,
    pub goes_on: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Journal {
    revision: Revision,
    #[serde(rename = "moves")]
    last_number: u32,
    #[serde(rename = "last_entry", skip_serializing_if = "Option::is_none")]
    growing_entry: Option<OpenEntry>,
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

    /// Gives a move a new entry of the log, or has it join the one that its turn began. Returns that entry if the
    /// seat's next move can join it too.
    ///
    /// After "Ana loads 2 coal", the move "Ana drives to Leeds" becomes "Ana loads 2 coal; drives to Leeds".
    pub(super) fn number_move(&mut self, seat: Seat, lines: &mut Vec<Line>, turn: &TurnProgress) -> Option<OpenEntry> {
        let is_clause = lines[0].clause_of(seat).is_some();
        let begun = self.growing_entry.take().filter(|entry| is_clause && entry.seat() == seat);
        let is_new = begun.is_none();
        self.last_number += u32::from(is_new);

        let mut entry = begun.unwrap_or_else(|| OpenEntry::new(seat, &turn.figures_before));
        let clauses = entry.add(lines);
        let stays_open = is_clause && turn.goes_on && !entry.is_full();
        for line in &mut lines[clauses..] {
            line.brief.take_if(|_| line.continues);
            line.continues = false;
        }
        if is_clause {
            let told = if stays_open { entry.line() } else { entry.last_line(&turn.figures_after, is_new) };
            let reveals = lines[..clauses].iter().any(|line| line.reveals);
            lines.splice(..clauses, [Line { reveals, continues: !is_new, ..told }]);
        }
        stays_open.then_some(entry)
    }

    /// The seat's next move may join this entry, which is the last.
    pub(super) fn keep_entry_open(&mut self, entry: OpenEntry) {
        self.growing_entry = Some(entry);
    }

    /// The last entry, if more moves can join it.
    pub(super) fn open_entry(&self) -> Option<&OpenEntry> {
        self.growing_entry.as_ref()
    }

    /// Makes the last entry longer without a move.
    pub(super) fn correct_entry(&mut self, mut entry: OpenEntry, words: &Text) {
        entry.add_correction(words);
        let lines = vec![Line { continues: true, ..entry.line() }];
        let revision = self.advance();
        self.notify(Notice::Entry(Entry { number: Some(self.last_number), lines, revision }.in_brief()));
        self.keep_entry_open(entry);
    }

    /// Stores a step, right after the notice that owes the channel its entry.
    pub(super) fn add_step(&mut self, step: Step) {
        let entry = step.entry(Viewer::Public).in_brief();
        self.notify(if entry.lines.is_empty() { Notice::Redraw } else { Notice::Entry(entry) });
        self.push(Change::Step(step));
    }
}
