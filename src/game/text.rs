//! Wording that names seats instead of people, and holds no markup of any medium.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::Seat;

pub(super) const SEAT_OPEN: char = '⟦';
pub(super) const SEAT_CLOSE: char = '⟧';
const STRONG_OPEN: char = '⟪';
const STRONG_CLOSE: char = '⟫';
const MARKS: [char; 4] = [SEAT_OPEN, SEAT_CLOSE, STRONG_OPEN, STRONG_CLOSE];

/// Builds a [`Text`] as `format!` builds a string: `text!("{seat} bids {bid}.")`.
macro_rules! text {
    ($($argument:tt)*) => { $crate::game::Text::from(format!($($argument)*)) };
}
pub(crate) use text;

/// One line of wording. A [`Seat`] in it becomes a name and a [`Strong`] becomes emphasis; all else is shown as
/// written. Whatever a user typed goes in through [`Quoted`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Text(String);

/// A piece of a [`Text`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span<'a> {
    Words(&'a str),
    Name(Seat),
    StrongStarts,
    StrongEnds,
}

impl Text {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn spans(&self) -> impl Iterator<Item = Span<'_>> {
        let mut rest = self.0.as_str();
        std::iter::from_fn(move || {
            let (span, after) = first_span(rest)?;
            rest = after;
            Some(span)
        })
    }
}

fn first_span(text: &str) -> Option<(Span<'_>, &str)> {
    let first = text.chars().next()?;
    let after = &text[first.len_utf8()..];
    let name = || {
        let (number, after) = after.split_once(SEAT_CLOSE)?;
        Some((Span::Name(Seat::from_number(number.parse().ok()?)?), after))
    };
    let words = || {
        let (words, after) = text.split_at(first.len_utf8() + after.find(MARKS).unwrap_or(after.len()));
        (Span::Words(words), after)
    };
    Some(match first {
        STRONG_OPEN => (Span::StrongStarts, after),
        STRONG_CLOSE => (Span::StrongEnds, after),
        SEAT_OPEN => name().unwrap_or_else(words),
        _ => words(),
    })
}

impl From<String> for Text {
    fn from(words: String) -> Self {
        Self(words)
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Self {
        Self(words.to_owned())
    }
}

/// Keeps the marks, so that one text can be put into another.
impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Emphasis inside a [`Text`].
pub struct Strong<T>(pub T);

impl<T: Display> Display for Strong<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{STRONG_OPEN}{}{STRONG_CLOSE}", self.0)
    }
}

/// What a user typed, in quotation marks. It is cut short, and loses the marks that stand for a seat or for emphasis.
pub struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LONGEST: usize = 40;
        let shown = without_marks(&self.0.chars().take(LONGEST).collect::<String>());
        let cut = if self.0.chars().nth(LONGEST).is_some() { "…" } else { "" };
        write!(f, "“{shown}{cut}”")
    }
}

/// What a user typed, made safe to stand whole in a [`Text`].
pub fn without_marks(typed: &str) -> String {
    typed.chars().map(|letter| if MARKS.contains(&letter) || letter.is_control() { '?' } else { letter }).collect()
}

/// The items with `between` between them.
pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

/// "A", "A and B", "A, B and C", with `last` for the word before the last item.
pub fn listed<T: Display>(items: impl IntoIterator<Item = T>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((end, start)) if !start.is_empty() => format!("{} {last} {end}", start.join(", ")),
        _ => items.concat(),
    }
}

/// "1 share", "3 shares".
pub fn counted(count: impl fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seats_and_emphasis_come_back_as_spans() {
        let seat = Seat::from_index(11);
        let text = text!("{seat} wins {}.", Strong("PR"));
        let expected = [
            Span::Name(seat),
            Span::Words(" wins "),
            Span::StrongStarts,
            Span::Words("PR"),
            Span::StrongEnds,
            Span::Words("."),
        ];
        assert_eq!(text.spans().collect::<Vec<_>>(), expected);
    }

    #[test]
    fn typed_text_cannot_name_a_seat_or_start_a_line() {
        let text = text!("{}", Quoted("⟦1⟧\n⟪x"));
        assert_eq!(text.spans().collect::<Vec<_>>(), [Span::Words("“?1???x”")]);
    }

    #[test]
    fn lists_read_as_english() {
        assert_eq!(listed(["A"], "and"), "A");
        assert_eq!(listed(["A", "B", "C"], "or"), "A, B or C");
    }
}
