//! A message as a plain value, and Discord's limits on it.

use crate::game::{Drawing, Tone};
use crate::table::UserId;

pub const CONTENT_LIMIT: usize = 2000;
pub const EMBED_LIMIT: usize = 4096;
pub const ALT_LIMIT: usize = 1024;
pub const ID_LIMIT: usize = 100;
pub const LABEL_LIMIT: usize = 80;
/// For a menu option's label and description, and for an autocomplete choice.
pub const OPTION_LIMIT: usize = 100;
pub const MODAL_LABEL_LIMIT: usize = 45;
pub const MOST_ROWS: usize = 5;
pub const ROW_WIDTH: usize = 5;
pub const MOST_OPTIONS: usize = 25;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    pub content: String,
    /// Text in a box under the content, which may be longer.
    pub embed: Option<String>,
    /// Rendered only as the message is sent.
    pub picture: Option<Picture>,
    pub files: Vec<File>,
    pub rows: Vec<Row>,
    /// Those of the users mentioned who are notified.
    pub pings: Vec<UserId>,
    /// Its pings mark the channel, and make no sound.
    pub is_silent: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub drawing: Drawing,
    pub names: Vec<String>,
    pub alt: String,
    /// The same as text, for where there can be no picture.
    pub twin: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub description: Option<String>,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Row {
    Buttons(Vec<Key>),
    Menu { id: String, placeholder: String, options: Vec<MenuOption> },
}

/// A button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    pub id: String,
    pub label: String,
    pub tone: Tone,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MenuOption {
    pub value: String,
    pub label: String,
    /// May be empty.
    pub description: String,
}

/// A dialog with one text field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Modal {
    pub id: String,
    pub title: String,
    pub label: String,
    pub placeholder: String,
    /// For a field of several lines that may be left empty: what it holds, and the most that it can.
    pub paragraph: Option<(String, usize)>,
}

impl Message {
    /// As many of the lines as fit.
    pub fn of(lines: &[String]) -> Self {
        Self { content: join_within(lines, CONTENT_LIMIT), ..Self::default() }
    }

    pub fn saying(sentence: impl Into<String>) -> Self {
        Self::of(&[sentence.into()])
    }

    /// Adds the buttons in rows of even length, as far as there is room.
    pub fn with_keys(mut self, keys: &[Key]) -> Self {
        let width = keys.len().div_ceil(keys.len().div_ceil(ROW_WIDTH).max(1)).max(1);
        self.rows.extend(keys.chunks(width).map(|row| Row::Buttons(row.to_vec())));
        self.rows.truncate(MOST_ROWS);
        self
    }

    /// Puts a line before the rest, dropping last lines if it must.
    pub fn preceded_by(self, line: &str) -> Self {
        let lines: Vec<String> = [line].into_iter().chain(self.content.lines()).map(str::to_owned).collect();
        Self { content: join_within(&lines, CONTENT_LIMIT), ..self }
    }

    pub fn without_picture(self) -> Self {
        Self { embed: self.embed.or(self.picture.and_then(|picture| picture.twin)), picture: None, ..self }
    }

    /// Whether it has a control that makes or leads toward a move.
    pub fn can_play(&self) -> bool {
        self.rows.iter().any(|row| match row {
            Row::Buttons(keys) => keys.iter().any(|key| key.id.starts_with("play:")),
            Row::Menu { id, .. } => id.starts_with("play:"),
        })
    }

    pub fn ids_mut(&mut self) -> impl Iterator<Item = &mut String> {
        self.rows.iter_mut().flat_map(|row| match row {
            Row::Buttons(keys) => keys.iter_mut().map(|key| &mut key.id).collect(),
            Row::Menu { id, options, .. } => {
                options.iter_mut().map(|option| &mut option.value).chain([id]).collect::<Vec<_>>()
            }
        })
    }
}

/// Length in UTF-16 units, which is never less than Discord counts.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// The length of the lines once they are joined.
pub fn joined_length(lines: &[String]) -> usize {
    lines.iter().map(|line| length(line) + 1).sum::<usize>().saturating_sub(1)
}

/// The text, cut to the limit with "…" if it is longer.
pub fn cut(text: &str, limit: usize) -> String {
    if length(text) <= limit {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |letter: &char| {
        used += letter.len_utf16();
        used <= limit
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// The lines joined, with "…" in place of those that do not fit.
pub fn join_within(lines: &[String], limit: usize) -> String {
    if joined_length(lines) <= limit {
        return lines.join("\n");
    }
    match (1..lines.len()).take_while(|&count| joined_length(&lines[..count]) + 2 <= limit).last() {
        Some(count) => lines[..count].join("\n") + "\n…",
        None => cut(&lines.join("\n"), limit),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cutting_counts_as_discord_does() {
        assert_eq!(cut("🎲🎲🎲", 6), "🎲🎲🎲");
        assert_eq!(cut("🎲🎲🎲", 5), "🎲🎲…");
    }

    #[test]
    fn lines_are_dropped_whole() {
        let lines = ["one", "two", "three"].map(str::to_owned);
        assert_eq!(join_within(&lines, 13), "one\ntwo\nthree");
        assert_eq!(join_within(&lines, 12), "one\ntwo\n…");
    }
}
