//! Wording with the players' names in it, for one medium.

use crate::game::{Line, LineKind, Seat, Span, Strong, Text, View, text};

/// Red, green, blue, yellow, magenta and cyan, by seat.
const ANSI_COLOURS: [u8; 6] = [31, 32, 94, 33, 35, 36];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Markup {
    /// For files, pipes and the labels of buttons.
    Plain,
    /// Discord's dialect.
    Markdown,
    /// For a terminal.
    Ansi,
}

/// Turns a [`Text`] into a string for one medium. Names and words are escaped, so only [`Strong`] formats anything.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    /// In seat order.
    pub names: &'a [String],
    pub markup: Markup,
}

impl Voice<'_> {
    pub fn say(&self, text: &Text) -> String {
        let (strong_starts, strong_ends) = match self.markup {
            Markup::Plain => ("", ""),
            Markup::Markdown => ("**", "**"),
            Markup::Ansi => ("\x1b[1m", "\x1b[22m"),
        };
        let piece = |span| match span {
            Span::Words(words) => self.words(words),
            Span::Name(seat) => self.name(seat),
            Span::StrongStarts => strong_starts.to_owned(),
            Span::StrongEnds => strong_ends.to_owned(),
        };
        text.spans().map(piece).collect()
    }

    pub fn name(&self, seat: Seat) -> String {
        let Some(name) = self.names.get(seat.index()) else { return format!("Seat {}", seat.number()) };
        let name = self.words(name);
        // A name often starts a line, where these would make a heading, a quotation or a list of it.
        match self.markup {
            Markup::Markdown if name.starts_with(['#', '>', '-']) => format!("\\{name}"),
            Markup::Markdown if name.starts_with(|c: char| c.is_ascii_digit()) => name.replacen(". ", "\\. ", 1),
            Markup::Ansi => format!("\x1b[{}m{name}\x1b[39m", ANSI_COLOURS[seat.index() % ANSI_COLOURS.len()]),
            _ => name,
        }
    }

    /// Escapes a string so that it shows as written.
    pub fn words(&self, words: &str) -> String {
        let markdown = self.markup == Markup::Markdown;
        let mut shown = String::with_capacity(words.len());
        for letter in words.chars() {
            match letter {
                '\\' | '*' | '_' | '~' | '`' | '|' | '[' | '<' if markdown => shown.extend(['\\', letter]),
                '@' if markdown => shown.push_str("@\u{200b}"),
                _ if letter.is_control() => shown.push(' '),
                _ => shown.push(letter),
            }
        }
        if markdown { shown.replace("://", ":\u{200b}//") } else { shown }
    }

    /// An entry of the log: the move under its number, then what followed from it.
    pub fn entry(&self, number: Option<u32>, lines: &[Line]) -> Vec<String> {
        let worded = |(place, line): (usize, &Line)| match (number, place, line.kind) {
            (Some(number), 0, _) => format!("#{number} {}", self.say(&line.text)),
            (_, _, LineKind::Heading) => self.say(&text!("{}", Strong(&line.text))),
            (Some(_), _, LineKind::Event) => format!("↳ {}", self.say(&line.text)),
            (_, _, LineKind::Event | LineKind::Headline) => self.say(&line.text),
        };
        lines.iter().enumerate().map(worded).collect()
    }

    pub fn view(&self, view: &View) -> Vec<String> {
        let heading = |heading: &Text| (!heading.is_empty()).then(|| self.say(&text!("{}", Strong(heading))));
        let mut lines: Vec<String> = heading(&view.heading).into_iter().collect();
        for section in &view.sections {
            if let Some(heading) = heading(&section.heading) {
                lines.extend([String::new(), heading]);
            }
            let fence = (self.markup == Markup::Markdown && !section.grid.is_empty()).then(|| "```".to_owned());
            lines.extend(fence.iter().chain(&section.grid).chain(&fence).cloned());
            lines.extend(section.lines.iter().map(|line| self.say(line)));
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_markdown(name: &str) -> String {
        Voice { names: &[name.to_owned()], markup: Markup::Markdown }.say(&text!("{} bids.", Seat::from_index(0)))
    }

    #[test]
    fn a_name_formats_nothing() {
        assert_eq!(in_markdown("**x**"), r"\*\*x\*\* bids.");
        assert_eq!(in_markdown("# big"), r"\# big bids.");
        assert_eq!(in_markdown("1. first"), r"1\. first bids.");
        assert_eq!(in_markdown("[a](http://b)"), "\\[a](http:\u{200b}//b) bids.");
    }

    #[test]
    fn a_name_mentions_nobody() {
        assert_eq!(in_markdown("@everyone"), "@\u{200b}everyone bids.");
        assert_eq!(in_markdown("<@12>"), "\\<@\u{200b}12> bids.");
    }
}
