//! What the operator allows, and the count of each person's presses.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};
use parking_lot::Mutex;

use crate::store::OpenGameLimits;
use crate::table::UserId;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub shortest_clock: SignedDuration,
    pub open_games: OpenGameLimits,
    pub presses_per_second: u32,
    pub idle_lobby: SignedDuration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            shortest_clock: SignedDuration::from_mins(1),
            open_games: OpenGameLimits { in_a_server: 500, for_a_host: 25 },
            presses_per_second: 500,
            idle_lobby: SignedDuration::from_hours(7 * 24),
        }
    }
}

/// How often each person has pressed. It remembers the present second only.
#[derive(Default)]
pub(super) struct Presses(Mutex<PressesInASecond>);

#[derive(Default)]
struct PressesInASecond {
    second: i64,
    counts: HashMap<UserId, u32>,
}

impl Presses {
    /// Counts a press, and returns how many the person has made in this second.
    pub fn count(&self, user: UserId, now: Timestamp) -> u32 {
        let mut presses = self.0.lock();
        if presses.second != now.as_second() {
            *presses = PressesInASecond { second: now.as_second(), counts: HashMap::new() };
        }
        let count = presses.counts.entry(user).or_default();
        *count = count.saturating_add(1);
        *count
    }
}
