//! The log: in the channel, and in pages for one reader.

use super::Scene;
use crate::discord::control::Look;
use crate::discord::message::{CONTENT_LIMIT, Key, Message, joined_length, length};
use crate::render::Voice;
use crate::table::Entry;

/// Leaves room for a page's own heading.
const PAGE_LIMIT: usize = CONTENT_LIMIT - 200;

impl Scene<'_> {
    /// Entries that are public, or were already cut down to what their reader may see.
    pub fn log(&self, entries: &[Entry]) -> Vec<String> {
        let worded = |entry: &Entry| {
            let names = if self.names.is_empty() { Vec::new() } else { self.table.names_at(entry.revision) };
            let voice = Voice { names: &names, ..self.voice() };
            let mut lines = voice.entry(entry.number, &entry.lines);
            let deed =
                self.backdrop.iter().flat_map(|backdrop| &backdrop.deeds).find(|deed| deed.revision == entry.revision);
            if let (Some(first), Some(deed)) = (lines.first_mut(), deed) {
                first.push_str(&format!(" ({})", voice.words(&deed.admin.name)));
            }
            lines
        };
        Entry::joined(entries.iter().cloned()).iter().flat_map(worded).collect()
    }

    /// One page of some entries, by default the last. `turn` is the look at another.
    pub fn log_page(&self, entries: &[Entry], page: Option<usize>, turn: fn(Option<usize>) -> Look) -> Message {
        let pages = pages(self.log(entries));
        let page = page.unwrap_or(pages.len()).clamp(1, pages.len());
        let mut turns = vec![("Earlier", page - 1), ("Later", page + 1)];
        turns.retain(|(_, to)| (1..=pages.len()).contains(to));
        if page > 2 {
            turns.insert(0, ("First", 1));
        }
        if page + 1 < pages.len() {
            turns.push(("Last", pages.len()));
        }
        let keys: Vec<Key> = turns.iter().map(|&(label, to)| self.look(label, turn(Some(to)))).collect();
        Message::of(&pages[page - 1]).preceded_by(&format!("-# Page {page} of {}", pages.len())).with_keys(&keys)
    }

    /// A prompt under what the reader has missed.
    pub fn catch_up(&self, entries: &[Entry], prompt: Message) -> Message {
        let above = entries.is_empty().then(|| "Nobody has moved yet.".to_owned());
        match self.under_log(above.into_iter().collect(), entries, prompt) {
            (message, true) => message,
            (message, false) => message.with_keys(&[self.look("Read it all", Look::Since(Some(1)))]),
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

/// At least one page, even of no lines.
fn pages(lines: Vec<String>) -> Vec<Vec<String>> {
    let (mut pages, mut page, mut used) = (Vec::new(), Vec::new(), 0);
    for line in lines {
        if used + length(&line) > PAGE_LIMIT && !page.is_empty() {
            pages.push(std::mem::take(&mut page));
            used = 0;
        }
        used += length(&line) + 1;
        page.push(line);
    }
    pages.push(page);
    pages
}
