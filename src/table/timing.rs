//! The options for a table's clocks.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::calendar::{duration_in_words, read_duration};
use super::settings::Alternative;
use crate::game::{Quoted, Text, text};

/// `None` is off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clocks {
    pub(super) remind: Option<SignedDuration>,
    pub(super) limit: Option<SignedDuration>,
    /// Whether a computer takes the seat of someone whose time is up.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) seats_a_computer: bool,
}

impl Default for Clocks {
    fn default() -> Self {
        Self { remind: Some(SignedDuration::from_hours(24)), limit: None, seats_a_computer: false }
    }
}

impl Clocks {
    pub(super) const KEYS: [&str; 4] = ["remind", "limit", "timeout", "timer"];
    /// What the lobby's menu offers.
    const USUAL: [&str; 9] = [
        "remind:12h",
        "remind:1d",
        "remind:off",
        "limit:5m",
        "limit:1d",
        "limit:3d",
        "limit:off",
        "timeout:pass",
        "timeout:computer",
    ];
    const LONG: SignedDuration = SignedDuration::from_hours(24);
    const LONGEST: SignedDuration = SignedDuration::from_hours(60 * 24);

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
            "timeout" if value.eq_ignore_ascii_case("pass") => self.seats_a_computer = false,
            "timeout" if value.eq_ignore_ascii_case("computer") => self.seats_a_computer = true,
            "timeout" => return Err(text!("timeout is pass or computer, not {}.", Quoted(value))),
            // Both clocks in a word: a short timer is a limit, and a long one only reminds.
            _ => match length()? {
                Some(length) if length < Self::LONG => (self.remind, self.limit) = (None, Some(length)),
                length => (self.remind, self.limit) = (length, None),
            },
        }
        Ok(())
    }

    /// Losing one's seat to a time-out counts as shorter too.
    pub(super) fn is_shorter_than(self, old: Self) -> bool {
        let is_shorter =
            |new: Option<_>, old: Option<_>| new.is_some_and(|new: SignedDuration| old.is_none_or(|old| new < old));
        let is_harsher = self.seats_a_computer && !old.seats_a_computer && self.limit.is_some();
        is_harsher || is_shorter(self.remind, old.remind) || is_shorter(self.limit, old.limit)
    }

    pub(super) fn in_words(self) -> [String; 2] {
        let remind = self.remind.map_or("off".to_owned(), |length| format!("every {}", duration_in_words(length)));
        let then = if self.seats_a_computer { "a computer takes the seat" } else { "pass" };
        let limit = self.limit.map_or("off".to_owned(), |length| format!("{}, then {then}", duration_in_words(length)));
        [format!("Reminders: {remind}"), format!("Time limit: {limit}")]
    }

    pub(super) fn alternatives(self) -> impl Iterator<Item = Alternative> {
        Self::USUAL.into_iter().filter_map(move |word| {
            let ((key, value), mut changed) = (word.split_once(':')?, self);
            changed.set(key, value, SignedDuration::ZERO).ok()?;
            let label = changed.in_words().into_iter().find(|label| !self.in_words().contains(label))?;
            Some(Alternative { label, word: word.to_owned() })
        })
    }
}
