//! Keeps the entries that the channel already shows true: one that has grown stands once, and an undone one says so.

use super::{ChannelState, PostedEntries};
use crate::discord::delivery::later_edits::{Becomes, LaterEdit};
use crate::game::text;
use crate::table::Entry;

/// How many earlier messages are remembered. An undo that reaches further leaves the older ones unmarked.
const MESSAGES_REMEMBERED: usize = 6;
const UNDONE: &str = " (undone)";

fn is_marked(entry: &Entry) -> bool {
    entry.lines.first().is_some_and(|line| line.text.to_string().ends_with(UNDONE))
}

/// Marks the entries after the one of this number. Returns whether there were any.
fn mark(entries: &mut Vec<Entry>, last_kept: u32) -> bool {
    *entries = Entry::joined(std::mem::take(entries));
    let mut has_marked = false;
    for entry in entries.iter_mut().filter(|entry| entry.number > Some(last_kept) && !is_marked(entry)) {
        if let Some(line) = entry.lines.first_mut() {
            line.text = text!("{}{UNDONE}", line.text);
            has_marked = true;
        }
    }
    has_marked
}

/// Drops the start of an entry that `later` goes on with. Returns whether there was one.
fn drop_continued(entries: &mut Vec<Entry>, later: &[Entry]) -> bool {
    let Some(next) = later.first().filter(|next| next.lines.first().is_some_and(|line| line.continues)) else {
        return false;
    };
    *entries = Entry::joined(std::mem::take(entries));
    let Some(start) = entries.last_mut().filter(|last| last.number == next.number && !is_marked(last)) else {
        return false;
    };
    start.number = None;
    start.lines.drain(..1.min(start.lines.len()));
    entries.retain(|entry| !entry.lines.is_empty());
    true
}

impl PostedEntries {
    fn edit(&self) -> (u64, LaterEdit) {
        (self.message, LaterEdit::new(self.channel, Becomes::Log(self.entries.clone())))
    }
}

impl ChannelState {
    pub(super) fn mark_undone(&mut self, last_kept: u32) {
        mark(&mut self.backlog, last_kept);
        if let Some(live) = &mut self.live {
            mark(&mut live.entries, last_kept);
        }
        for earlier in &mut self.earlier_messages {
            if mark(&mut earlier.entries, last_kept) {
                self.later_edits.push(earlier.edit());
            }
        }
    }

    /// A new message shows these entries. If the first has grown from one in an earlier message, that one goes.
    pub(super) fn hand_over(&mut self, shown: &[Entry]) {
        if self.live.as_mut().is_some_and(|live| drop_continued(&mut live.entries, shown)) {
            return;
        }
        if let Some(earlier) = self.earlier_messages.last_mut()
            && drop_continued(&mut earlier.entries, shown)
        {
            self.later_edits.push(earlier.edit());
        }
    }

    /// Owes the last live message the edit that leaves only its entries.
    pub(super) fn retire(&mut self, old_live: PostedEntries) {
        self.later_edits.push(old_live.edit());
        self.remember(old_live);
    }

    pub(super) fn remember(&mut self, posted: PostedEntries) {
        self.earlier_messages.push(posted);
        self.earlier_messages.retain(|earlier| !earlier.entries.is_empty());
        // A message of the log may have been posted after the live message that is retired next.
        self.earlier_messages.sort_by_key(|earlier| earlier.message);
        self.earlier_messages.drain(..self.earlier_messages.len().saturating_sub(MESSAGES_REMEMBERED));
    }
}
