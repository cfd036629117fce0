//! Finishing what a player has begun to type, from the legal moves.

use super::desk::{Desk, path_to, shared_taps};
use super::{Gesture, Refusal, Table};
use crate::game::{Amount, Pattern, Quoted, Route, Seat, Text, read_amount, text};

const MOST_SUGGESTIONS: usize = 25;

/// A move with some of it left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Blanks {
    /// In their order, the verb first.
    pub words: Vec<Option<String>>,
    /// The number at its end, as people count it and not in lots.
    pub amount: Option<String>,
}

/// A part of [`Blanks`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Word(usize),
    Amount,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub value: String,
    /// What it would do, or a fact about it. May be empty.
    pub detail: Text,
}

fn same_word(typed: &str, word: &str) -> bool {
    typed.trim().eq_ignore_ascii_case(word) || read_amount(typed).is_ok_and(|amount| amount.to_string() == word)
}

fn starts_with(word: &str, typed: &str) -> bool {
    word.to_lowercase().starts_with(&typed.trim().trim_start_matches(['$', '£']).to_lowercase())
}

/// A pattern's words, and the number at its end if that is not free.
fn parts(pattern: &Pattern) -> (Vec<&str>, Option<&str>) {
    let mut words: Vec<&str> = pattern.stem.split(' ').collect();
    let fixed = words.pop_if(|last| pattern.amounts.is_none() && last.parse::<Amount>().is_ok());
    (words, fixed)
}

impl Blanks {
    /// Whether all that is given, a free amount aside, is the pattern's.
    fn fit(&self, pattern: &Pattern) -> bool {
        let (words, fixed) = parts(pattern);
        let agrees = |typed: &Option<String>, word: Option<&str>| {
            typed.as_ref().is_none_or(|typed| word.is_some_and(|word| same_word(typed, word)))
        };
        self.words.iter().enumerate().all(|(place, typed)| agrees(typed, words.get(place).copied()))
            && (pattern.amounts.is_some() || agrees(&self.amount, fixed))
    }

    fn given_words(&self) -> String {
        self.words.iter().flatten().map(|word| word.trim()).collect::<Vec<_>>().join(" ")
    }
}

impl Desk<'_> {
    fn fitting(&self, blanks: &Blanks) -> Vec<&Route> {
        self.routes.iter().filter(|route| !route.is_order() && blanks.fit(&route.pattern)).collect()
    }

    /// How many of what people count make one of the amounts of a move that begins so.
    pub fn lot(&self, stem: &str) -> Amount {
        let verb = stem.split(' ').next().unwrap_or_default();
        self.game.about().lots.iter().find(|(known, _)| *known == verb).map_or(1, |&(_, size)| size)
    }

    /// The move of a stem and an amount that a person typed. A broken lot is refused, not rounded.
    pub fn with_typed(&self, stem: &str, typed: &str) -> Result<String, Refusal> {
        let (amount, lot) = (read_amount(typed)?, self.lot(stem));
        if amount % lot != 0 {
            return Err(text!("{amount} is not a whole number of lots. Give a multiple of {lot}.").into());
        }
        Ok(format!("{stem} {}", amount / lot))
    }

    /// The move, if only one fits; otherwise the panel in which to choose the rest.
    pub fn fill(&self, blanks: &Blanks) -> Result<Gesture, Refusal> {
        let routes = self.fitting(blanks);
        let route = match routes[..] {
            [] => return self.as_given(blanks),
            [only] => only,
            [first, ..] => return Ok(Gesture::Open(path_to(first, shared_taps(&routes)))),
        };
        let stem = &route.pattern.stem;
        Ok(match (&route.pattern.amounts, &blanks.amount) {
            (Some(_), Some(typed)) => Gesture::Play(vec![self.with_typed(stem, typed)?]),
            (Some(_), None) => Gesture::Open(path_to(route, route.taps.len())),
            // A price that the player did not name may not be the one that they last saw.
            (None, None) if parts(&route.pattern).1.is_some() => Gesture::Review(vec![stem.clone()]),
            (None, _) if self.shortcut(stem).is_some() => Gesture::Review(vec![stem.clone()]),
            (None, _) => Gesture::Play(vec![stem.clone()]),
        })
    }

    /// A whole move that fits no route goes to the rules, which either read it more leniently or say what is wrong.
    fn as_given(&self, blanks: &Blanks) -> Result<Gesture, Refusal> {
        let words = blanks.given_words();
        let given = blanks.amount.as_ref().map_or(Ok(words.clone()), |typed| self.with_typed(&words, typed))?;
        let verb = Blanks { words: blanks.words[..1].to_vec(), amount: None };
        let has_verb = !self.fitting(&verb).is_empty();
        if self.game.reads(&given) || has_verb && blanks.words.iter().all(Option::is_some) {
            Ok(Gesture::Play(vec![given]))
        } else if self.game.waiting().contains(self.seat) {
            Err(text!("None of your moves fits {} now.", Quoted(&given)).into())
        } else {
            Err(self.nothing_there())
        }
    }

    /// What can stand in a slot, given the rest, and starts as `typed` does. Amounts are in lots if `in_lots`.
    fn suggest(&self, blanks: &Blanks, slot: Slot, typed: &str, in_lots: bool) -> Vec<Suggestion> {
        let routes = self.fitting(blanks);
        let mut found: Vec<(String, Option<String>)> = Vec::new();
        for Route { pattern, .. } in &routes {
            let (words, fixed) = parts(pattern);
            let word = if let Slot::Word(place) = slot { words.get(place).copied() } else { fixed };
            let candidates = match word {
                Some(word) => vec![(word.to_owned(), pattern.only_move())],
                None if slot == Slot::Amount => {
                    let lot = if in_lots { 1 } else { self.lot(&pattern.stem) };
                    let amounts = self.amounts_starting(pattern, typed, lot).into_iter();
                    amounts.map(|amount| ((amount * lot).to_string(), Some(pattern.with(amount)))).collect()
                }
                None => Vec::new(),
            };
            for (word, only) in candidates.into_iter().filter(|(word, _)| starts_with(word, typed)) {
                match found.iter_mut().find(|(known, _)| *known == word) {
                    Some((_, settled)) => *settled = None,
                    None => found.push((word, only)),
                }
            }
        }
        let describe = |(value, only): (String, Option<String>)| {
            let of_tap = || routes.iter().flat_map(|route| &route.taps).find(|tap| tap.key == value);
            let previewed = only.map(|notation| self.move_choice(notation).detail);
            let detail = previewed.or_else(|| of_tap().map(|tap| tap.detail.clone())).unwrap_or_default();
            Suggestion { value, detail }
        };
        found.into_iter().take(MOST_SUGGESTIONS).map(describe).collect()
    }

    fn amounts_starting(&self, pattern: &Pattern, typed: &str, lot: Amount) -> Vec<Amount> {
        let (Some(range), Some(amounts)) = (&pattern.amounts, self.amounts(pattern)) else {
            return Vec::new();
        };
        let mut offered: Vec<Amount> = amounts.suggested;
        offered.extend(read_amount(typed).ok().map(|amount| amount / lot).filter(|amount| range.contains(amount)));
        let begun = |amount: &Amount| starts_with(&(amount * lot).to_string(), typed);
        offered.retain(begun);
        let room = MOST_SUGGESTIONS.saturating_sub(offered.len());
        offered.extend(range.clone().take(100_000).filter(begun).take(room));
        offered.sort_unstable();
        offered.dedup();
        offered
    }
}

impl Table {
    /// What can stand in one blank of a command.
    pub fn suggest_word(&self, seat: Seat, blanks: &Blanks, slot: Slot, typed: &str) -> Vec<Suggestion> {
        self.desk(seat).map(|desk| desk.suggest(blanks, slot, typed, false)).unwrap_or_default()
    }

    pub fn suggest_seats(&self, typed: &str) -> Vec<Suggestion> {
        let (names, waiting) = (self.names(), self.waiting());
        let fits =
            |seat: &Seat| starts_with(&names[seat.index()], typed) || starts_with(&seat.number().to_string(), typed);
        let suggestion = |seat: Seat| {
            let note = if waiting.contains(seat) { ", waited for" } else { "" };
            Suggestion { value: seat.number().to_string(), detail: text!("{seat}{note}") }
        };
        self.seats().iter().filter(fits).map(suggestion).collect()
    }

    /// As [`Table::suggest_move`], for an admin, who may learn nothing of a seat's secrets by it.
    pub fn suggest_move_for(&self, seat: Option<&str>, typed: &str) -> Vec<Suggestion> {
        let is_open = |&seat: &Seat| self.in_play().is_ok_and(|game| !game.decides_in_secret(seat));
        let seat = self.seat_named(seat).ok().filter(is_open);
        seat.map(|seat| self.suggest_move(seat, typed)).unwrap_or_default()
    }

    /// The typed move, one word further on.
    pub fn suggest_move(&self, seat: Seat, typed: &str) -> Vec<Suggestion> {
        let Ok(desk) = self.desk(seat) else { return Vec::new() };
        let after = |words: &[&str], begun: &str| {
            let blanks = Blanks { words: words.iter().map(|&word| Some(word.to_owned())).collect(), amount: None };
            let mut found = desk.suggest(&blanks, Slot::Word(words.len()), begun, true);
            if desk.fitting(&blanks).iter().all(|route| parts(&route.pattern).0.len() == words.len()) {
                found = desk.suggest(&blanks, Slot::Amount, begun, true);
            }
            for suggestion in &mut found {
                suggestion.value = [words, &[&suggestion.value]].concat().join(" ");
            }
            found
        };
        let words: Vec<&str> = typed.split_whitespace().collect();
        // Discord trims what is typed, so a whole last word has to count as finished without a space after it.
        let mut found = after(&words, "");
        if let Some((last, before)) = words.split_last() {
            let goes_on = !found.is_empty();
            found.extend(after(before, last).into_iter().filter(|one| !(goes_on && same_word(typed, &one.value))));
        }
        found
    }
}
