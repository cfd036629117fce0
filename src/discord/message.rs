//! A message as a plain value, and Discord's limits on it.

use super::control::Control;
use crate::game::{Drawing, Tone};
use crate::table::UserId;

pub const CONTENT_LIMIT: usize = 2000;
pub const EMBED_LIMIT: usize = 4096;
/// For all the boxes of one message together.
pub const ALL_EMBEDS_LIMIT: usize = 6000;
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
    /// The lines that the content has no room for. They go in a box right under it.
    pub overflow: String,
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
    pub as_text: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub description: Option<String>,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu { control: Control, placeholder: String, options: Vec<MenuOption> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub control: Control,
    pub label: String,
    pub tone: Tone,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MenuOption {
    pub control: Control,
    pub label: String,
    /// May be empty.
    pub description: String,
}

/// A dialog with one text field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Modal {
    pub control: Control,
    pub title: String,
    pub label: String,
    pub placeholder: String,
    /// For a field of several lines that may be left empty: what it holds, and the most that it can.
    pub paragraph: Option<(String, usize)>,
}

impl Message {
    pub fn of(lines: &[String]) -> Self {
        Self::default().with_text(&lines.join("\n"))
    }

    pub fn saying(sentence: impl Into<String>) -> Self {
        Self::of(&[sentence.into()])
    }

    /// In place of its content and its overflow.
    fn with_text(self, text: &str) -> Self {
        let (content, overflow) = split_within(text, CONTENT_LIMIT);
        Self { content: content.to_owned(), overflow: overflow.to_owned(), ..self }
    }

    fn text(&self) -> String {
        joined_by_lines([&self.content, &self.overflow])
    }

    pub fn preceded_by(self, line: &str) -> Self {
        let text = joined_by_lines([line, &self.text()]);
        self.with_text(&text)
    }

    pub fn followed_by(self, line: &str) -> Self {
        let text = joined_by_lines([&self.text(), line]);
        self.with_text(&text)
    }

    /// The text of each box under the content.
    pub fn boxes(&self) -> impl Iterator<Item = &str> {
        [self.overflow.as_str()].into_iter().chain(self.embed.as_deref()).filter(|text| !text.is_empty())
    }

    /// With one page of its boxes, from 0, if they are too long for one. `turn` makes the button for another page.
    pub fn paged(self, page: usize, turn: impl Fn(&str, usize) -> Button) -> Self {
        const ROOM_FOR_NUMBER: usize = 30;
        let whole = self.boxes().collect::<Vec<_>>().join("\n\n");
        if length(&whole) <= EMBED_LIMIT {
            return self;
        }
        let mut pages = Vec::new();
        let mut rest = whole.as_str();
        while !rest.is_empty() {
            let (first, after) = split_within(rest, EMBED_LIMIT - ROOM_FOR_NUMBER);
            pages.push(first);
            rest = after;
        }
        let page = page.min(pages.len() - 1);
        let previous = page.checked_sub(1).map(|page| turn("Previous page", page));
        let next = (page + 1 < pages.len()).then(|| turn("Next page", page + 1));
        let embed = Some(format!("{}\n-# Page {} of {}", pages[page], page + 1, pages.len()));
        Self { overflow: String::new(), embed, ..self }
            .with_buttons(&previous.into_iter().chain(next).collect::<Vec<_>>())
    }

    /// The last resort for boxes that are too long and cannot be paged: they go whole, as a file.
    pub fn within_limits(mut self) -> Self {
        let lengths: Vec<usize> = self.boxes().map(length).collect();
        if lengths.iter().all(|&one| one <= EMBED_LIMIT) && lengths.iter().sum::<usize>() <= ALL_EMBEDS_LIMIT {
            return self;
        }
        let whole = self.boxes().collect::<Vec<_>>().join("\n\n");
        self.overflow = String::new();
        self.embed = Some(shortened(&whole, EMBED_LIMIT, "-# The file has all of it."));
        self.files.push(File { name: "more.txt".to_owned(), description: None, bytes: whole.into_bytes() });
        self
    }

    /// Adds the buttons in rows of even length.
    pub fn with_buttons(mut self, buttons: &[Button]) -> Self {
        let width = buttons.len().div_ceil(buttons.len().div_ceil(ROW_WIDTH).max(1)).max(1);
        self.rows.extend(buttons.chunks(width).map(|row| Row::Buttons(row.to_vec())));
        self.with_rows_packed()
    }

    /// Where there are too many rows, the buttons close up under the menus. Those added last are the least needed.
    pub fn with_rows_packed(mut self) -> Self {
        if self.rows.len() > MOST_ROWS {
            let rows = self.rows.extract_if(.., |row| matches!(row, Row::Buttons(_)));
            let buttons: Vec<Button> =
                rows.flat_map(|row| if let Row::Buttons(buttons) = row { buttons } else { Vec::new() }).collect();
            self.rows.extend(buttons.chunks(ROW_WIDTH).map(|row| Row::Buttons(row.to_vec())));
            self.rows.truncate(MOST_ROWS);
        }
        self
    }

    pub fn has_button(&self, control: &Control) -> bool {
        let has_it = |buttons: &[Button]| buttons.iter().any(|button| button.control == *control);
        self.rows.iter().any(|row| matches!(row, Row::Buttons(buttons) if has_it(buttons)))
    }

    pub fn has_files(&self) -> bool {
        self.picture.is_some() || !self.files.is_empty()
    }

    pub fn without_picture(self) -> Self {
        Self { embed: self.embed.or(self.picture.and_then(|picture| picture.as_text)), picture: None, ..self }
    }

    pub fn without_files(self) -> Self {
        Self { files: Vec::new(), ..self.without_picture() }
    }

    /// Whether it has a control that makes or leads toward a move. Those for standing orders do not count.
    pub fn offers_a_move(&self) -> bool {
        self.rows.iter().any(|row| match row {
            Row::Buttons(buttons) => buttons.iter().any(|button| button.control.offers_a_move()),
            Row::Menu { options, .. } => options.iter().any(|option| option.control.offers_a_move()),
        })
    }

    pub fn controls_mut(&mut self) -> impl Iterator<Item = &mut Control> {
        self.rows.iter_mut().flat_map(|row| match row {
            Row::Buttons(buttons) => buttons.iter_mut().map(|button| &mut button.control).collect(),
            Row::Menu { control, options, .. } => {
                options.iter_mut().map(|option| &mut option.control).chain([control]).collect::<Vec<_>>()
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

fn joined_by_lines(parts: [&str; 2]) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

/// As much of the text as fits, and the rest. It breaks between lines and outside a block of code, where it can.
pub fn split_within(text: &str, limit: usize) -> (&str, &str) {
    let mut used = 0;
    let is_past_limit = |&(_, letter): &(usize, char)| {
        used += letter.len_utf16();
        used > limit
    };
    let Some((end, letter)) = text.char_indices().find(is_past_limit) else { return (text, "") };
    let reach = &text[..end + letter.len_utf8()];
    let line_ends = || reach.rmatch_indices('\n').map(|(place, _)| place).filter(|&place| place > 0);
    let outside_code = line_ends().find(|&place| text[..place].matches("```").count().is_multiple_of(2));
    match outside_code.or_else(|| line_ends().next()).or_else(|| reach.rfind(' ').filter(|&place| place > 0)) {
        Some(gap) => (&text[..gap], &text[gap + 1..]),
        None => text.split_at(end),
    }
}

/// The text or, if it is too long, its first lines over a `pointer` that says where the rest is.
pub fn shortened(text: &str, limit: usize, pointer: &str) -> String {
    if length(text) <= limit {
        return text.to_owned();
    }
    format!("{}\n{pointer}", split_within(text, limit.saturating_sub(length(pointer) + 1)).0)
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
        assert_eq!(shortened("one\ntwo\nthree", 13, "…"), "one\ntwo\nthree");
        assert_eq!(shortened("one\ntwo\nthree", 12, "…"), "one\ntwo\n…");
        assert_eq!(split_within("one\n```\na\nb\n```", 12), ("one", "```\na\nb\n```"));
    }

    fn numbered(count: usize) -> Vec<String> {
        (1..=count).map(|number| format!("This is line {number}.")).collect()
    }

    #[test]
    fn a_long_message_goes_on_in_a_box_and_then_on_pages() {
        let message = Message::of(&numbered(900)).preceded_by("First").followed_by("Last");
        let turn = |label: &str, page: usize| Button {
            control: Control::Page(page, Box::new(Control::Games)),
            label: label.into(),
            tone: Tone::Plain,
        };
        let mut read: Vec<String> = message.content.lines().map(str::to_owned).collect();
        for page in 0..4 {
            let embed = message.clone().paged(page, turn).embed.unwrap();
            assert!(length(&embed) <= EMBED_LIMIT && embed.ends_with(&format!("Page {} of 4", page + 1)));
            read.extend(embed.lines().filter(|line| !line.starts_with("-#")).map(str::to_owned));
        }
        assert_eq!(read, [vec!["First".to_owned()], numbered(900), vec!["Last".to_owned()]].concat());
    }

    #[test]
    fn what_can_be_neither_shown_nor_paged_goes_as_a_file() {
        let message = Message::of(&numbered(900)).within_limits();
        assert!(message.boxes().all(|text| length(text) <= EMBED_LIMIT));
        assert!(message.files[0].bytes.ends_with(b"This is line 900."));
    }
}
