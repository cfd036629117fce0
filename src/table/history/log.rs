//! Reading the log a part at a time, so that a page of a long game costs no more than one of a short game.

use super::Step;
use crate::game::{Line, LineKind, Viewer};
use crate::table::{Entry, Revision};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogScope {
    /// Everything since the game's start.
    Whole,
    /// The last move that the reader chose themselves and all since, under the name of each phase. A spectator gets the present phase.
    CatchUp,
}

/// Where a part of the log begins or ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bookmark {
    From(Revision),
    Before(Revision),
}

impl Bookmark {
    pub const FIRST: Self = Self::From(0);
    pub const LAST: Self = Self::Before(Revision::MAX);
}

/// Consecutive entries of the log, each of them whole.
#[derive(Clone, Debug)]
pub struct LogWindow {
    pub entries: Vec<Entry>,
    pub has_earlier: bool,
    /// Where the entries after these begin, if there are any.
    pub next: Option<Revision>,
}

impl LogScope {
    /// The steps as the viewer may read them. `stage_before` is the stage in which the first of them was made.
    pub fn entries(self, stage_before: &str, steps: &[Step], viewer: Viewer) -> Vec<Entry> {
        let mut entries = Vec::new();
        let mut stage = stage_before;
        let mut stage_named = None;
        for step in steps {
            if self == Self::CatchUp && stage_named != Some(stage) {
                entries.push(Entry { number: None, lines: vec![Line::heading(stage.into())], revision: step.revision });
            }
            // A title may name the next phase itself.
            let names_next = step.lines.iter().any(|line| line.kind == LineKind::Heading);
            stage_named = Some(if names_next { step.stage.as_str() } else { stage });
            stage = &step.stage;
            entries.push(step.entry(viewer));
        }
        let mut entries = Entry::joined(entries);
        entries.retain(|entry| !entry.lines.is_empty());
        entries
    }
}

impl LogWindow {
    /// Drops the first entry, whose first steps may not have been read.
    pub fn drop_first(&mut self) {
        let first = self.entries.first().map(|entry| entry.revision);
        self.entries.retain(|entry| Some(entry.revision) != first);
        self.has_earlier = true;
    }

    /// Drops the last entry, whose last steps may not have been read.
    pub fn drop_last(&mut self) {
        self.next = self.entries.last().map(|entry| entry.revision);
        self.entries.retain(|entry| Some(entry.revision) != self.next);
    }

    /// The bytes of its wording.
    pub fn size(&self) -> usize {
        self.entries.iter().flat_map(|entry| &entry.lines).map(|line| line.text.to_string().len()).sum()
    }
}
