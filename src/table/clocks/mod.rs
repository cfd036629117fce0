//! Waiting for people: how long each seat has been waited for, pings, reminders and time-outs.

mod options;
mod pings;
mod stopwatches;
mod waiting;

pub(super) use options::ClockOptions;
pub(super) use pings::Pings;
pub use stopwatches::Clocks;
pub(super) use stopwatches::Stopwatch;
pub use waiting::{hold, next_due, reschedule, tick, wait_for};
pub(super) use waiting::{ping_newly_awaited, set_options, update};
