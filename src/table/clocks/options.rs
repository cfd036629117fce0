//! The options for a table's clocks.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::{BankTerms, LONGEST_CLOCK};
use crate::game::Text;
use crate::profile::read_duration;
use crate::table::seating::Alternative;
use crate::table::wording::clocks as says;

/// `None` is off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClockOptions {
    pub(super) remind: Option<SignedDuration>,
    pub(super) limit: Option<SignedDuration>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(in crate::table) bank: Option<BankTerms>,
    /// Whether a computer takes the seat of someone whose time is up.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) seats_a_computer: bool,
}

impl Default for ClockOptions {
    fn default() -> Self {
        Self { remind: Some(SignedDuration::from_hours(24)), limit: None, bank: None, seats_a_computer: false }
    }
}

impl ClockOptions {
    pub const KEYS: [&str; 5] = ["remind", "limit", "bank", "timeout", "timer"];
    /// What the lobby's menu offers.
    const USUAL: [&str; 11] = [
        "remind:12h",
        "remind:1d",
        "remind:off",
        "limit:5m",
        "limit:1d",
        "limit:3d",
        "limit:off",
        "bank:5d+6h",
        "bank:none",
        "timeout:pass",
        "timeout:computer",
    ];
    const LONG: SignedDuration = SignedDuration::from_hours(24);

    /// A title may have an option `bank` of its own, whose values are words. `bank:off` is then the title's.
    pub fn is_for_the_time_bank(key: &str, value: &str) -> bool {
        key == "bank" && (value.eq_ignore_ascii_case("none") || value.contains(|letter: char| letter.is_ascii_digit()))
    }

    pub fn set(&mut self, key: &str, value: &str, shortest: SignedDuration) -> Result<(), Text> {
        let length = || match (!value.eq_ignore_ascii_case("off")).then(|| read_duration(value)).transpose()? {
            Some(length) if !(shortest..=LONGEST_CLOCK).contains(&length) => Err(says::out_of_range(shortest)),
            length => Ok(length),
        };
        match key {
            "remind" => self.remind = length()?,
            "limit" => self.limit = length()?,
            "bank" if ["none", "off"].contains(&value.to_lowercase().as_str()) => self.bank = None,
            "bank" => self.bank = Some(BankTerms::read(value, shortest)?),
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
        let is_harsher = self.seats_a_computer && !old.seats_a_computer && self.has_deadlines();
        let has_less_bank = self.bank.is_some_and(|new| old.bank.is_none_or(|old| new.is_shorter_than(old)));
        is_harsher || has_less_bank || is_shorter(self.remind, old.remind) || is_shorter(self.limit, old.limit)
    }

    pub(super) fn has_deadlines(self) -> bool {
        self.limit.is_some() || self.bank.is_some()
    }

    /// A time bank is named only if there is one.
    pub fn in_words(self) -> Vec<String> {
        let [reminders, limit, bank] = self.all_in_words();
        [reminders, limit].into_iter().chain(self.bank.map(|_| bank)).collect()
    }

    fn all_in_words(self) -> [String; 3] {
        [
            says::reminders(self.remind),
            says::time_limit(self.limit, self.seats_a_computer),
            says::time_bank(self.bank, self.seats_a_computer),
        ]
    }

    pub fn alternatives(self) -> impl Iterator<Item = Alternative> {
        Self::USUAL.into_iter().filter_map(move |word| {
            let (key, value) = word.split_once(':')?;
            let mut changed = self;
            changed.set(key, value, SignedDuration::ZERO).ok()?;
            let label = changed.all_in_words().into_iter().find(|label| !self.all_in_words().contains(label))?;
            Some(Alternative { label, word: word.to_owned() })
        })
    }
}
