//! Finishing what a player has begun to type, from the legal moves.

use super::panel::{Desk, path_to, shared_taps};
use super::{Gesture, Refusal, Table};
use crate::game::{Amount, Pattern, Quoted, Route, Seat, Text, read_amount, text};

const MOST_SUGGESTIONS: usize = 25;

/// A move's words in their order, the verb first, with `None` for those left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blanks(pub Vec<Option<String>>);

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

impl Blanks {
    fn word(&self, place: usize) -> Option<&str> {
        self.0.get(place)?.as_deref()
    }

    /// Whether the words given, a free amount aside, are the pattern's.
    fn fit(&self, pattern: &Pattern) -> bool {
        let places = pattern.stem.split(' ').count() + usize::from(pattern.amounts.is_some());
        let agrees = |(place, word): (usize, &str)| self.word(place).is_none_or(|typed| same_word(typed, word));
        pattern.stem.split(' ').enumerate().all(agrees) && self.0.iter().skip(places).all(Option::is_none)
    }

    fn given(&self) -> String {
        self.0.iter().flatten().map(|word| word.trim()).collect::<Vec<_>>().join(" ")
    }
}

impl Desk<'_> {
    fn fitting(&self, blanks: &Blanks) -> Vec<&Route> {
        self.routes.iter().filter(|route| !route.is_order() && blanks.fit(&route.pattern)).collect()
    }

    /// The move, if only one fits; otherwise the panel in which to choose the rest.
    pub fn fill(&self, blanks: &Blanks) -> Result<Gesture, Refusal> {
        let routes = self.fitting(blanks);
        let pattern = match routes[..] {
            [] if blanks.0.iter().all(Option::is_some) => return Ok(Gesture::Play(vec![blanks.given()])),
            [] if self.routes.iter().all(Route::is_order) => return Err(self.nothing_there()),
            [] => return Err(text!("None of your moves fits {} now.", Quoted(&blanks.given())).into()),
            [only] => &only.pattern,
            [first, ..] => return Ok(Gesture::Open(path_to(first, shared_taps(&routes)))),
        };
        let words: Vec<&str> = pattern.stem.split(' ').collect();
        if pattern.amounts.is_some() {
            return Ok(match blanks.word(words.len()) {
                Some(typed) => Gesture::Play(vec![pattern.with(read_amount(typed)?)]),
                None => Gesture::Open(path_to(routes[0], routes[0].taps.len())),
            });
        }
        // A price that the player did not name may not be the one that they last saw.
        let is_unseen_price = |(place, word): (usize, &&str)| blanks.word(place).is_none() && read_amount(word).is_ok();
        let only = vec![pattern.stem.clone()];
        Ok(if words.iter().enumerate().any(is_unseen_price) { Gesture::Review(only) } else { Gesture::Play(only) })
    }

    /// The words that can stand at `place`, given the others, and that start as `typed` does.
    fn suggest(&self, blanks: &Blanks, place: usize, typed: &str) -> Vec<Suggestion> {
        let routes = self.fitting(blanks);
        let mut found: Vec<(String, Option<String>)> = Vec::new();
        for Route { pattern, .. } in &routes {
            let words: Vec<&str> = pattern.stem.split(' ').collect();
            let candidates = match words.get(place) {
                Some(word) => vec![((*word).to_owned(), pattern.only_move())],
                None if place == words.len() => {
                    let amounts = self.amounts_starting(pattern, typed);
                    amounts.into_iter().map(|amount| (amount.to_string(), Some(pattern.with(amount)))).collect()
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

    fn amounts_starting(&self, pattern: &Pattern, typed: &str) -> Vec<Amount> {
        let (Some(range), Some(amounts)) = (&pattern.amounts, self.amounts(pattern)) else {
            return Vec::new();
        };
        let mut offered: Vec<Amount> = amounts.suggested;
        offered.extend(read_amount(typed).ok().filter(|amount| range.contains(amount)));
        let begun = |amount: &Amount| starts_with(&amount.to_string(), typed);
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
    pub fn suggest_word(&self, seat: Seat, blanks: &Blanks, place: usize, typed: &str) -> Vec<Suggestion> {
        self.desk(seat).map(|desk| desk.suggest(blanks, place, typed)).unwrap_or_default()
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
        let seat = self.seat_named(seat).ok().filter(|_| !self.listing.about.has_secrets);
        seat.map(|seat| self.suggest_move(seat, typed)).unwrap_or_default()
    }

    /// The typed move, one word further on.
    pub fn suggest_move(&self, seat: Seat, typed: &str) -> Vec<Suggestion> {
        let Ok(desk) = self.desk(seat) else { return Vec::new() };
        let after = |words: &[&str], begun: &str| {
            let blanks = Blanks(words.iter().map(|&word| Some(word.to_owned())).collect());
            let mut found = desk.suggest(&blanks, words.len(), begun);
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
