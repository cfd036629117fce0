//! Time banks: each seat's own store of time for the whole game.
//!
//! With `bank:5d+6h`, Ana begins with five days. She takes eight hours over a move, and then has 4d 22h.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::LONGEST_CLOCK;
use super::stopwatches::back_at;
use crate::game::{Seat, Seats, Text};
use crate::profile::read_duration;
use crate::table::seating::Roster;
use crate::table::wording::clocks as says;

/// What an empty bank allows for a decision, so that its player can still move.
const LEAST_FOR_A_DECISION: SignedDuration = SignedDuration::from_mins(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BankTerms {
    pub start: SignedDuration,
    pub increment: SignedDuration,
}

/// In seat order. It is empty in a game without a time bank.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TimeBanks(Vec<Account>);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Account {
    left: SignedDuration,
    /// `None` while the seat is not waited for. It is in the future while the player is away.
    runs_from: Option<Timestamp>,
    /// The last entry of the log that earned the increment. A move that is undone and made again earns no second.
    earned_at_entry: u32,
    /// Whether the seat has made a decision in the present change. A duel of standing orders counts as one.
    #[serde(skip)]
    has_decided: bool,
}

impl BankTerms {
    /// "5d+6h", or "5d" for a bank that never grows.
    pub(super) fn read(typed: &str, shortest: SignedDuration) -> Result<Self, Text> {
        let read = |length: &str| read_duration(length).map_err(|_| says::bad_bank(typed));
        let (start, increment) = typed.split_once('+').unwrap_or((typed, "0"));
        let is_zero = increment.trim().trim_end_matches(['d', 'h', 'm', 's']) == "0";
        let increment = if is_zero { SignedDuration::ZERO } else { read(increment)? };
        let start = read(start)?;
        if !(shortest..=LONGEST_CLOCK).contains(&start) || increment > LONGEST_CLOCK {
            return Err(says::out_of_range(shortest));
        }
        Ok(Self { start, increment })
    }

    pub(super) fn is_shorter_than(self, old: Self) -> bool {
        self.start < old.start || self.increment < old.increment
    }
}

impl TimeBanks {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn each_mut(&mut self) -> impl Iterator<Item = (Seat, &mut Account)> {
        self.0.iter_mut().enumerate().map(|(index, account)| (Seat::from_index(index), account))
    }

    /// Every seat begins again with a full bank.
    pub(in crate::table) fn refill_all(&mut self) {
        self.0.clear();
    }

    pub(in crate::table) fn refill(&mut self, seats: Seats, terms: BankTerms) {
        for (_, account) in self.each_mut().filter(|(seat, _)| seats.contains(*seat)) {
            account.left = terms.start;
        }
    }

    pub(in crate::table) fn note_decision(&mut self, seat: Seat) {
        if let Some(account) = self.0.get_mut(seat.index()) {
            account.has_decided = true;
        }
    }

    /// Takes the waking hours up to `from` out of each bank that runs. It goes on at `to`, or when its player is back.
    pub(super) fn hold(&mut self, from: Timestamp, to: Timestamp, roster: &Roster) {
        for (seat, account) in self.each_mut() {
            let Some(runs_from) = account.runs_from else { continue };
            let used = roster.player(seat).profile.waking_time(runs_from, from);
            account.left = (account.left - used).max(SignedDuration::ZERO);
            account.runs_from = Some(back_at(roster, seat, to));
        }
    }

    /// Pays the increments that are earned, now that the log stands at `entry`.
    pub(super) fn pay_increments(&mut self, terms: BankTerms, seats: usize, entry: u32) {
        self.0.resize(seats, Account { left: terms.start, runs_from: None, earned_at_entry: 0, has_decided: false });
        for account in self.0.iter_mut().filter(|account| account.has_decided) {
            let earned = if entry > account.earned_at_entry { terms.increment } else { SignedDuration::ZERO };
            account.left = (account.left + earned).clamp(LEAST_FOR_A_DECISION.min(terms.start), LONGEST_CLOCK);
            account.earned_at_entry = account.earned_at_entry.max(entry);
            account.has_decided = false;
        }
    }

    /// Runs the banks of these seats from now on, and stops the others.
    pub(super) fn run_for(&mut self, running: Seats, roster: &Roster, now: Timestamp) {
        for (seat, account) in self.each_mut() {
            account.runs_from = running.contains(seat).then(|| back_at(roster, seat, now));
        }
    }

    /// What the seat had when the table last changed.
    pub fn left(&self, seat: Seat) -> Option<SignedDuration> {
        Some(self.0.get(seat.index())?.left)
    }

    /// `None` unless the seat's bank is running.
    pub fn runs_out_at(&self, seat: Seat, roster: &Roster) -> Option<Timestamp> {
        let account = self.0.get(seat.index())?;
        Some(roster.player(seat).profile.after_waking_time(account.runs_from?, account.left))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terms_read_as_people_type_them() {
        let read = |typed| BankTerms::read(typed, SignedDuration::from_mins(1));
        let cases = [("5d+6h", 120, 6), ("5 days + 6 hours", 120, 6), ("1d 12h", 36, 0), ("2D+0h", 48, 0)];
        for (typed, start, increment) in cases {
            let [start, increment] = [start, increment].map(SignedDuration::from_hours);
            assert_eq!(read(typed), Ok(BankTerms { start, increment }), "{typed}");
        }
        for typed in ["5+6", "+6h", "5d+", "5d+6h+1m", "5d+-6h"] {
            assert!(read(typed).unwrap_err().to_string().contains("such as 5d+6h"), "{typed}");
        }
        assert!(read("61d+1h").unwrap_err().to_string().contains("60 days at most"));
    }
}
