//! The options for a table's clocks.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::calendar::{duration_in_words, read_duration};
use super::settings::{Alternative, pairs};
use crate::game::{Quoted, Text, listed, text};

/// `None` is off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clocks {
    pub(super) remind: Option<SignedDuration>,
    pub(super) limit: Option<SignedDuration>,
}

impl Default for Clocks {
    fn default() -> Self {
        Self { remind: Some(SignedDuration::from_hours(24)), limit: None }
    }
}

impl Clocks {
    pub(super) const KEYS: [&str; 3] = ["remind", "limit", "timeout"];
    /// What the lobby's menu offers.
    const USUAL: [&str; 6] = ["remind:12h", "remind:1d", "remind:off", "limit:1d", "limit:3d", "limit:off"];
    const LONGEST: SignedDuration = SignedDuration::from_hours(60 * 24);

    /// These clocks with `key:value` words applied, none of which may be for anything else.
    pub(super) fn with(mut self, typed: &str, shortest: SignedDuration) -> Result<Self, Text> {
        pairs(typed)?.iter().try_for_each(|(key, value)| self.set(key, value, shortest))?;
        Ok(self)
    }

    pub(super) fn set(&mut self, key: &str, value: &str, shortest: SignedDuration) -> Result<(), Text> {
        let length = || match (!value.eq_ignore_ascii_case("off")).then(|| read_duration(value)).transpose()? {
            Some(length) if !(shortest..=Self::LONGEST).contains(&length) => {
                Err(text!("A clock runs for {} at least and 60 days at most.", duration_in_words(shortest)))
            }
            length => Ok(length),
        };
        match key {
            "remind" => self.remind = length()?,
            "limit" => self.limit = length()?,
            "timeout" if value.eq_ignore_ascii_case("pass") => {}
            "timeout" => return Err(text!("timeout is pass, not {}.", Quoted(value))),
            _ => {
                return Err(text!(
                    "Only {} can change once the game runs, not {}.",
                    listed(Self::KEYS, "and"),
                    Quoted(key)
                ));
            }
        }
        Ok(())
    }

    pub(super) fn is_shorter_than(self, old: Self) -> bool {
        let is_shorter =
            |new: Option<_>, old: Option<_>| new.is_some_and(|new: SignedDuration| old.is_none_or(|old| new < old));
        is_shorter(self.remind, old.remind) || is_shorter(self.limit, old.limit)
    }

    pub(super) fn in_words(self) -> [String; 2] {
        let remind = self.remind.map_or("off".to_owned(), |length| format!("every {}", duration_in_words(length)));
        let limit = self.limit.map_or("off".to_owned(), |length| format!("{}, then pass", duration_in_words(length)));
        [format!("Reminders: {remind}"), format!("Time limit: {limit}")]
    }

    pub(super) fn alternatives(self) -> impl Iterator<Item = Alternative> {
        Self::USUAL.into_iter().filter_map(move |word| {
            let changed = self.with(word, SignedDuration::ZERO).ok()?.in_words();
            let label = changed.into_iter().find(|label| !self.in_words().contains(label))?;
            Some(Alternative { label, word: word.to_owned() })
        })
    }
}
