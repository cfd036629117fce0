//! Waiting for people: how long each seat has been waited for, pings, reminders, time banks and time-outs.

mod bank;
mod options;
mod pings;
mod stopwatches;
mod waiting;

use jiff::SignedDuration;

pub(super) use bank::{BankTerms, TimeBanks};
pub(super) use options::ClockOptions;
pub(super) use pings::Pings;
pub use stopwatches::Clocks;
pub(super) use stopwatches::Stopwatch;
pub(super) use waiting::{charge_banks, note_answer, ping_newly_awaited, set_options, update};
pub use waiting::{hold, next_due, reschedule, settle_bank, tick, wait_for, waits_since};

const LONGEST_CLOCK: SignedDuration = SignedDuration::from_hours(60 * 24);
