//! The log: in the channel, and in pages for one reader.

use super::Layout;
use crate::discord::control::Look;
use crate::discord::message::{Button, CONTENT_LIMIT, Message, joined_length, length};
use crate::render::Voice;
use crate::table::{Bookmark, Entry, LogScope, LogWindow, Revision};

/// Leaves room for a page's own heading.
const PAGE_LIMIT: usize = CONTENT_LIMIT - 200;
/// So much of the log's stored wording is more than a page.
pub const LOG_PAGE_BYTES: usize = 2 * CONTENT_LIMIT;

impl Layout<'_> {
    /// Entries that are public, or were already cut down to what their reader may see.
    pub fn log(&self, entries: &[Entry]) -> Vec<String> {
        let worded = |entry: &Entry| {
            let names = if self.names.is_empty() { Vec::new() } else { self.table.roster.names_at(entry.revision) };
            let voice = Voice { names: &names, ..self.voice() };
            let mut lines = voice.entry(entry.number, &entry.lines);
            let by_admin = self
                .history
                .iter()
                .flat_map(|history| &history.admin_records)
                .find(|record| record.revision == entry.revision);
            if let (Some(first), Some(record)) = (lines.first_mut(), by_admin) {
                first.push_str(&format!(" ({})", voice.words(&record.admin.name)));
            }
            lines
        };
        Entry::joined(entries.iter().cloned()).iter().flat_map(worded).collect()
    }

    /// As many entries as fill a page, from the end of the window that is at the bookmark.
    pub fn page_of(&self, window: &LogWindow, bookmark: Bookmark) -> LogWindow {
        // A phase's name has the revision of the entry under it, and stays with it.
        let groups: Vec<&[Entry]> = window.entries.chunk_by(|a, b| a.revision == b.revision).collect();
        let mut used = 0;
        let mut fits = |group: &&&[Entry]| {
            let is_first = used == 0;
            used += joined_length(&self.log(group)) + 1;
            is_first || used <= PAGE_LIMIT
        };
        let shown = match bookmark {
            Bookmark::From(_) => 0..groups.iter().take_while(&mut fits).count(),
            Bookmark::Before(_) => groups.len() - groups.iter().rev().take_while(&mut fits).count()..groups.len(),
        };
        LogWindow {
            has_earlier: window.has_earlier || shown.start > 0,
            next: groups.get(shown.end).map(|group| group[0].revision).or(window.next),
            entries: groups[shown].concat(),
        }
    }

    /// What [`Layout::page_of`] gave, with buttons for the pages around it.
    pub fn log_page(&self, scope: LogScope, page: &LogWindow) -> Message {
        let first = page.entries.first().map_or(Revision::MAX, |entry| entry.revision);
        let earlier = page.has_earlier.then_some([("First", Bookmark::FIRST), ("Earlier", Bookmark::Before(first))]);
        let later = page.next.map(|next| [("Later", Bookmark::From(next)), ("Last", Bookmark::LAST)]);
        let turns = earlier.into_iter().chain(later).flatten();
        let buttons: Vec<Button> = turns.map(|(label, to)| self.look(label, Look::LogPage(scope, to))).collect();
        let mut numbers = page.entries.iter().filter_map(|entry| entry.number);
        let heading = match (numbers.next(), numbers.next_back()) {
            (Some(first), last) => {
                format!("-# Moves {first} to {} of {}", last.unwrap_or(first), self.table.journal.last_number())
            }
            (None, _) => "-# The log".to_owned(),
        };
        Message::of(&self.log(&page.entries)).preceded_by(&heading).with_buttons(&buttons)
    }

    /// A prompt under the end of what the reader has missed.
    pub fn catch_up(&self, missed: &LogWindow, prompt: Message) -> Message {
        let above = missed.entries.is_empty().then(|| "Nobody has moved yet.".to_owned());
        match self.under_log(above.into_iter().collect(), &missed.entries, prompt) {
            (message, true) if !missed.has_earlier => message,
            (message, _) => message.with_buttons(&[self.look("Read it all", Look::Since(Some(1)))]),
        }
    }

    /// A message under some lines and as much of the end of the entries as there is room for, and whether that is all.
    pub fn under_log(&self, mut lines: Vec<String>, entries: &[Entry], below: Message) -> (Message, bool) {
        const MORE: &str = "-# There is more before this.";
        let log = self.log(entries);
        let room = CONTENT_LIMIT.saturating_sub(joined_length(&lines) + length(&below.content) + length(MORE) + 4);
        let from = (0..log.len()).rev().take_while(|&from| joined_length(&log[from..]) <= room).last();
        let from = from.unwrap_or(log.len());
        lines.extend((from > 0).then(|| MORE.to_owned()));
        lines.extend_from_slice(&log[from..]);
        let gap = if below.content.is_empty() { "" } else { "\n" };
        (below.preceded_by(&(lines.join("\n") + gap)), from == 0)
    }
}
