//! Moves as words: reading what people type, and listing what is legal.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Quoted, Text, Title, listed, text};

/// The free number of a move: a bid, a price, a count. It is always the move's last word.
pub type Amount = u32;

/// How a title's moves are written in records, commands and buttons.
pub trait Notation: Title {
    /// Reads all the words of one move. Whether the move is legal is for the rules to say.
    fn parse(&self, words: &mut Words<'_>) -> Result<Self::Move, Text>;

    fn print(&self, chosen: Self::Move) -> String;

    /// The same move with another amount: `bid 6` with 9 is `bid 9`. A title that lists [`Legal::between`] needs this.
    fn with_amount(chosen: Self::Move, _amount: Amount) -> Self::Move {
        chosen
    }

    /// A legal entry in notation.
    fn pattern(&self, entry: Legal<Self::Move>) -> Pattern {
        Pattern::new(self.print(entry.first), entry.amounts)
    }
}

/// A legal entry: one move, or a run of moves that differ only in their amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Legal<M> {
    /// For a run, the move with the least amount.
    pub first: M,
    /// The least and the greatest amount of a run.
    pub amounts: Option<(Amount, Amount)>,
}

impl<M> Legal<M> {
    pub const fn exactly(first: M) -> Self {
        Self { first, amounts: None }
    }

    /// The moves that `make` gives for `least..=most`, or `None` if that is empty.
    pub fn between(least: Amount, most: Amount, make: impl FnOnce(Amount) -> M) -> Option<Self> {
        (least <= most).then(|| Self { first: make(least), amounts: Some((least, most)) })
    }
}

/// A [`Legal`] entry in notation, such as `pass` or `bid 6..30`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// The words before the free amount, or the whole move if it has none.
    pub stem: String,
    pub amounts: Option<RangeInclusive<Amount>>,
}

impl Pattern {
    fn new(first: String, amounts: Option<(Amount, Amount)>) -> Self {
        match (amounts, first.rsplit_once(' ')) {
            (Some((least, most)), Some((stem, _))) => Self { stem: stem.to_owned(), amounts: Some(least..=most) },
            _ => Self { stem: first, amounts: None },
        }
    }

    pub fn with(&self, amount: Amount) -> String {
        format!("{} {amount}", self.stem)
    }

    /// The move, if the pattern stands for just one.
    pub fn only_move(&self) -> Option<String> {
        match &self.amounts {
            None => Some(self.stem.clone()),
            Some(amounts) => (amounts.start() == amounts.end()).then(|| self.with(*amounts.start())),
        }
    }

    /// Whether this move, spelt as the title prints it, is one of the pattern's.
    pub fn covers(&self, notation: &str) -> bool {
        let Some(amounts) = &self.amounts else { return self.stem == notation };
        notation
            .rsplit_once(' ')
            .is_some_and(|(stem, last)| stem == self.stem && last.parse().is_ok_and(|n| amounts.contains(&n)))
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.amounts {
            None => f.write_str(&self.stem),
            Some(amounts) if amounts.start() == amounts.end() => f.write_str(&self.with(*amounts.start())),
            Some(amounts) => write!(f, "{} {}..{}", self.stem, amounts.start(), amounts.end()),
        }
    }
}

/// Reads an amount as people type it: `12`, ` $12 `, `£1,200`.
pub fn read_amount(typed: &str) -> Result<Amount, Text> {
    let bare = typed.trim_matches(|c: char| c.is_whitespace() || matches!(c, '$' | '£' | '€'));
    let mut groups = bare.split(',');
    let in_thousands = groups.next().is_some_and(|first| !first.is_empty()) && groups.all(|group| group.len() == 3);
    let digits = bare.replace(',', "");
    if !in_thousands || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(text!("{} is not a whole number, such as 12.", Quoted(typed.trim())));
    }
    digits.parse().map_err(|_| text!("{} is too large.", Quoted(bare)))
}

/// The candidate that a misspelt word most likely meant.
pub fn closest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.to_lowercase().chars().take(40).collect();
    let slips = |candidate: &str| strsim::damerau_levenshtein(&typed, &candidate.to_lowercase());
    let best = candidates.into_iter().min_by_key(|candidate| slips(candidate))?;
    (slips(best) * 3 <= best.len().max(typed.len())).then_some(best)
}

/// A typed move, taken word by word in any letter case. Each error says what was expected.
pub struct Words<'a>(std::str::SplitWhitespace<'a>);

impl<'a> Words<'a> {
    pub fn new(typed: &'a str) -> Self {
        Self(typed.split_whitespace())
    }

    /// The next word as it was typed. `what` is the kind of word: "tile".
    pub fn word(&mut self, what: &str) -> Result<&'a str, Text> {
        self.0.next().ok_or_else(|| text!("The {what} is missing."))
    }

    /// The index of the next word in `names`. `what` is the kind of word: "company".
    pub fn one_of<'n>(&mut self, what: &str, names: impl Iterator<Item = &'n str> + Clone) -> Result<usize, Text> {
        const FEW: usize = 8;
        let word = self.word(what)?;
        names.clone().position(|name| name.eq_ignore_ascii_case(word)).ok_or_else(|| {
            let hint = match closest(word, names.clone()) {
                Some(meant) => format!(" Did you mean {meant}?"),
                None if names.clone().count() <= FEW => format!(" Choose {}.", listed(names, "or")),
                None => String::new(),
            };
            text!("There is no {what} {}.{hint}", Quoted(word))
        })
    }

    /// The item whose name is the next word.
    pub fn choice<T: Copy>(
        &mut self,
        what: &str,
        items: impl IntoIterator<Item = T>,
        name: impl Fn(T) -> &'static str,
    ) -> Result<T, Text> {
        let items: Vec<T> = items.into_iter().collect();
        Ok(items[self.one_of(what, items.iter().map(|&item| name(item)))?])
    }

    /// The next word as a number. `what` is its meaning: "bid".
    pub fn amount(&mut self, what: &str) -> Result<Amount, Text> {
        match self.word(what)? {
            "$" | "£" | "€" => read_amount(self.word(what)?),
            word => read_amount(word),
        }
    }

    pub(super) fn end(mut self) -> Result<(), Text> {
        self.0.next().map_or(Ok(()), |word| Err(text!("The move is complete before {}.", Quoted(word))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_read_as_people_type_them() {
        for typed in ["12", " 12 ", "$12", "$ 12", "12$", "012"] {
            assert_eq!(read_amount(typed), Ok(12), "{typed}");
        }
        assert_eq!(read_amount("£1,200"), Ok(1200));
    }

    #[test]
    fn a_doubtful_amount_is_refused_not_guessed() {
        for typed in ["", "$", "1,5", ",500", "1.5", "-3", "+3", "1 2", "twelve", "99999999999"] {
            assert!(read_amount(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn a_misspelt_word_gets_a_suggestion() {
        let refusal = Words::new("acution").one_of("move", ["auction", "pass"].into_iter());
        assert_eq!(refusal, Err("There is no move “acution”. Did you mean auction?".into()));
    }

    #[test]
    fn a_range_of_one_is_written_as_its_value() {
        assert_eq!(Pattern::new("bid 6".into(), Some((6, 30))).to_string(), "bid 6..30");
        assert_eq!(Pattern::new("bid 6".into(), Some((6, 6))).to_string(), "bid 6");
    }
}
