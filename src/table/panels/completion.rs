//! Finishing what a player has begun to type, from the legal moves.

use super::choices::Leaf;
use super::tree::{path_to, shared_taps};
use super::{Gesture, SeatChoices};
use crate::game::{Amount, Pattern, Text, read_amount};
use crate::table::Refusal;

const MOST_SUGGESTIONS: usize = 25;
/// How many of a move's amounts are looked through for those that begin as typed.
const MOST_AMOUNTS_SEARCHED: usize = 100_000;

/// A move with some of it left out, as from `/offer company:KME`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PartialMove {
    /// In their order, the verb first.
    pub words: Vec<Option<String>>,
    /// The number at its end, as people count it and not in lots.
    pub amount: Option<String>,
}

/// A part of [`PartialMove`].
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

pub(in crate::table) fn starts_with(word: &str, typed: &str) -> bool {
    word.to_lowercase().starts_with(&typed.trim().trim_start_matches(['$', '£']).to_lowercase())
}

/// `accept DA KME 6` has three words and the fixed amount 6. `bid 6..30` has one word and no fixed amount.
fn words_and_fixed_amount(pattern: &Pattern) -> (Vec<&str>, Option<&str>) {
    let mut words: Vec<&str> = pattern.stem.split(' ').collect();
    let fixed = words.pop_if(|last| pattern.amounts.is_none() && last.parse::<Amount>().is_ok());
    (words, fixed)
}

impl PartialMove {
    /// Whether all that is given agrees with the pattern. An amount that the player may choose is not checked.
    fn fit(&self, pattern: &Pattern) -> bool {
        let (words, fixed) = words_and_fixed_amount(pattern);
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

/// A word that could stand in a slot, and the move that it would settle if only one has it.
struct Candidate {
    word: String,
    only_move: Option<String>,
}

impl SeatChoices<'_> {
    fn fitting(&self, partial: &PartialMove) -> Vec<&Leaf> {
        self.leaves.iter().filter(|leaf| !leaf.is_order() && partial.fit(&leaf.route.pattern)).collect()
    }

    /// The move, if only one fits. Otherwise it is the panel in which to choose the rest.
    pub(super) fn complete(&self, partial: &PartialMove) -> Result<Gesture, Refusal> {
        let leaves = self.fitting(partial);
        let leaf = match leaves[..] {
            [] => return self.as_given(partial),
            [only] => only,
            [first, ..] => return Ok(Gesture::Open(path_to(&first.route, shared_taps(&leaves)))),
        };
        let pattern = &leaf.route.pattern;
        let has_fixed_amount = words_and_fixed_amount(pattern).1.is_some();
        Ok(match (&pattern.amounts, &partial.amount) {
            (Some(_), Some(typed)) => Gesture::Play(vec![self.with_typed_amount(&pattern.stem, typed)?]),
            (Some(_), None) => Gesture::Open(path_to(&leaf.route, leaf.route.taps.len())),
            // A price that the player did not name may not be the one that they last saw.
            (None, None) if has_fixed_amount => Gesture::Review(vec![pattern.stem.clone()]),
            (None, _) if leaf.is_shortcut() => Gesture::Review(vec![pattern.stem.clone()]),
            (None, _) => Gesture::Play(vec![pattern.stem.clone()]),
        })
    }

    /// A whole move that fits no legal one goes to the rules, which read it more leniently or say what is wrong.
    fn as_given(&self, partial: &PartialMove) -> Result<Gesture, Refusal> {
        let words = partial.given_words();
        let given = match &partial.amount {
            Some(typed) => self.with_typed_amount(&words, typed)?,
            None => words,
        };
        let has_verb = !self.fitting(&PartialMove { words: partial.words[..1].to_vec(), amount: None }).is_empty();
        if self.game.reads(&given) || has_verb && partial.words.iter().all(Option::is_some) {
            Ok(Gesture::Play(vec![given]))
        } else if self.game.waiting().contains(self.seat) {
            Err(Refusal::NoMoveFits(given))
        } else {
            Err(self.no_such_move())
        }
    }

    /// What can stand in one option of a command.
    pub fn suggest_word(&self, partial: &PartialMove, slot: Slot, typed: &str) -> Vec<Suggestion> {
        self.suggest(partial, slot, typed, false)
    }

    /// The typed move, one word further on.
    pub fn suggest_move(&self, typed: &str) -> Vec<Suggestion> {
        let words: Vec<&str> = typed.split_whitespace().collect();
        // Discord trims what is typed, so a whole last word has to count as finished without a space after it.
        let mut found = self.suggest_after(&words, "");
        if let Some((last, before)) = words.split_last() {
            let goes_on = !found.is_empty();
            let others = self.suggest_after(before, last).into_iter();
            found.extend(others.filter(|other| !(goes_on && same_word(typed, &other.value))));
        }
        found
    }

    /// These words with each next word or amount that starts as `begun` does.
    fn suggest_after(&self, words: &[&str], begun: &str) -> Vec<Suggestion> {
        let partial = PartialMove { words: words.iter().map(|&word| Some(word.to_owned())).collect(), amount: None };
        let has_all_words = |leaf: &&Leaf| words_and_fixed_amount(&leaf.route.pattern).0.len() == words.len();
        let slot =
            if self.fitting(&partial).iter().all(has_all_words) { Slot::Amount } else { Slot::Word(words.len()) };
        let mut found = self.suggest(&partial, slot, begun, true);
        for suggestion in &mut found {
            suggestion.value = [words, &[&suggestion.value]].concat().join(" ");
        }
        found
    }

    /// What can stand in a slot, given the rest, and starts as `typed` does. Amounts are in lots if `in_lots`.
    fn suggest(&self, partial: &PartialMove, slot: Slot, typed: &str, in_lots: bool) -> Vec<Suggestion> {
        let leaves = self.fitting(partial);
        let candidates = leaves.iter().flat_map(|leaf| self.candidates(leaf, slot, typed, in_lots));
        let mut found: Vec<Candidate> = Vec::new();
        for candidate in candidates.filter(|candidate| starts_with(&candidate.word, typed)) {
            match found.iter_mut().find(|known| known.word == candidate.word) {
                Some(known) => known.only_move = None,
                None => found.push(candidate),
            }
        }
        let describe = |Candidate { word, only_move }| {
            let tap = || leaves.iter().flat_map(|leaf| &leaf.route.taps).find(|tap| tap.key == word);
            let previewed = only_move.map(|notation| self.playing_choice(notation).detail);
            let detail = previewed.or_else(|| tap().map(|tap| tap.detail.clone())).unwrap_or_default();
            Suggestion { value: word, detail }
        };
        found.into_iter().take(MOST_SUGGESTIONS).map(describe).collect()
    }

    fn candidates(&self, leaf: &Leaf, slot: Slot, typed: &str, in_lots: bool) -> Vec<Candidate> {
        let pattern = &leaf.route.pattern;
        let (words, fixed_amount) = words_and_fixed_amount(pattern);
        let word = if let Slot::Word(place) = slot { words.get(place).copied() } else { fixed_amount };
        match word {
            Some(word) => vec![Candidate { word: word.to_owned(), only_move: pattern.only_move() }],
            None if slot == Slot::Amount => {
                let lot = if in_lots { 1 } else { self.lot_size(&pattern.stem) };
                let candidate = |amount: Amount| Candidate {
                    word: (amount * lot).to_string(),
                    only_move: Some(pattern.with(amount)),
                };
                self.amounts_starting(leaf, typed, lot).into_iter().map(candidate).collect()
            }
            None => Vec::new(),
        }
    }

    /// Those that the title suggests and the typed one, and then the lowest others, that begin with the typed digits.
    fn amounts_starting(&self, leaf: &Leaf, typed: &str, lot: Amount) -> Vec<Amount> {
        let Some((range, amounts)) = leaf.route.pattern.amounts.as_ref().zip(self.amounts(leaf)) else {
            return Vec::new();
        };
        let mut offered: Vec<Amount> = amounts.suggested;
        offered.extend(read_amount(typed).ok().map(|amount| amount / lot).filter(|amount| range.contains(amount)));
        let begins_so = |amount: &Amount| starts_with(&(amount * lot).to_string(), typed);
        offered.retain(begins_so);
        let room = MOST_SUGGESTIONS.saturating_sub(offered.len());
        offered.extend(range.clone().take(MOST_AMOUNTS_SEARCHED).filter(begins_so).take(room));
        offered.sort_unstable();
        offered.dedup();
        offered
    }
}
