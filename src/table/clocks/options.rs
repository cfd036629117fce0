//! The options for a table's clocks.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use crate::game::Text;
use crate::profile::read_duration;
use crate::table::seating::Alternative;
use crate::table::wording::clocks as says;

/// `None` is off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClockOptions {
    pub(super) remind: Option<SignedDuration>,
    pub(super) limit: Option<SignedDuration>,
    /// Whether a computer takes the seat of someone whose time is up.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) seats_a_computer: bool,
}

impl Default for ClockOptions {
    fn default() -> Self {
        Self { remind: Some(SignedDuration::from_hours(24)), limit: None, seats_a_computer: false }
    }
}

impl ClockOptions {
    pub const KEYS: [&str; 4] = ["remind", "limit", "timeout", "timer"];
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

    pub fn set(&mut self, key: &str, value: &str, shortest: SignedDuration) -> Result<(), Text> {
        let length = || match (!value.eq_ignore_ascii_case("off")).then(|| read_duration(value)).transpose()? {
            Some(length) if !(shortest..=Self::LONGEST).contains(&length) => Err(says::out_of_range(shortest)),
            length => Ok(length),
        };
        match key {
            "remind" => self.remind = length()?,
            "limit" => self.limit = length()?,
            "timeout" if value.eq_ignore_ascii_case("pass") => self.seats_a_computer = false,
            "timeout" if value.eq_ignore_ascii_case("computer") => self.seats_a_computer = true,
            "timeout" => return Err(says::bad_timeout(value)),
            // `timer` sets both clocks: under a day it is a limit, and from a day on it only reminds.
            _ => {
                let length = length()?;
                self.limit = length.filter(|&length| length < Self::LONG);
                self.remind = length.filter(|&length| length >= Self::LONG);
            }
        }
        Ok(())
    }

    /// Losing one's seat to a time-out counts as shorter too.
    pub fn is_shorter_than(self, old: Self) -> bool {
        let is_shorter =
            |new: Option<_>, old: Option<_>| new.is_some_and(|new: SignedDuration| old.is_none_or(|old| new < old));
        let is_harsher = self.seats_a_computer && !old.seats_a_computer && self.limit.is_some();
        is_harsher || is_shorter(self.remind, old.remind) || is_shorter(self.limit, old.limit)
    }

    pub fn in_words(self) -> [String; 2] {
        [says::reminders(self.remind), says::time_limit(self.limit, self.seats_a_computer)]
    }

    pub fn alternatives(self) -> impl Iterator<Item = Alternative> {
        Self::USUAL.into_iter().filter_map(move |word| {
            let (key, value) = word.split_once(':')?;
            let mut changed = self;
            changed.set(key, value, SignedDuration::ZERO).ok()?;
            let label = changed.in_words().into_iter().find(|label| !self.in_words().contains(label))?;
            Some(Alternative { label, word: word.to_owned() })
        })
    }
}
