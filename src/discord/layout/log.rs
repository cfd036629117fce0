//! The log: in the channel, and in pages for one reader.

use super::Scene;
use crate::discord::control::Look;
use crate::discord::message::{CONTENT_LIMIT, Key, Message, length};
use crate::game::Viewer;
use crate::table::{Entry, Past};

/// Leaves room for a page's own heading.
const PAGE_LIMIT: usize = CONTENT_LIMIT - 200;

impl Scene<'_> {
    /// Entries that are public, or were already cut down to what their reader may see.
    pub fn log(&self, entries: &[Entry]) -> Vec<String> {
        let voice = self.voice();
        let worded = |entry: &Entry| {
            let mut lines = voice.entry(entry.number, &entry.lines);
            let deed = self.deeds.iter().find(|deed| Some(deed.revision) == entry.deed);
            if let (Some(first), Some(deed)) = (lines.first_mut(), deed) {
                first.push_str(&format!(" ({})", voice.words(&deed.admin.name)));
            }
            lines
        };
        entries.iter().flat_map(worded).collect()
    }

    /// One page of the whole log, by default the last.
    pub fn log_page(&self, past: &Past, viewer: Viewer, page: Option<usize>) -> Message {
        let entries: Vec<Entry> = past.since_start().iter().map(|step| step.entry(viewer)).collect();
        let pages = pages(self.log(&entries));
        let page = page.unwrap_or(pages.len()).clamp(1, pages.len());
        let mut turns = vec![("First", 1), ("Earlier", page - 1), ("Later", page + 1), ("Last", pages.len())];
        turns.retain(|&(_, to)| to != page && (1..=pages.len()).contains(&to));
        turns.dedup_by_key(|&mut (_, to)| to);
        let keys: Vec<Key> = turns.iter().map(|&(label, to)| self.look(label, Look::Log(Some(to)))).collect();
        Message::of(&pages[page - 1]).preceded_by(&format!("-# Page {page} of {}", pages.len())).with_keys(&keys)
    }
}

/// At least one page, even of no lines.
pub(super) fn pages(lines: Vec<String>) -> Vec<Vec<String>> {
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
