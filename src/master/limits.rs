//! What the operator allows, and the count of each person's presses.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use jiff::{SignedDuration, Timestamp};

use crate::store::Room;
use crate::table::UserId;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub shortest_clock: SignedDuration,
    pub room: Room,
    pub presses_per_second: u32,
    pub idle_lobby: SignedDuration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            shortest_clock: SignedDuration::from_mins(1),
            room: Room { in_a_server: 500, for_a_host: 25 },
            presses_per_second: 500,
            idle_lobby: SignedDuration::from_hours(7 * 24),
        }
    }
}

/// It remembers the present second only.
#[derive(Default)]
pub(super) struct Presses(Mutex<(i64, HashMap<UserId, u32>)>);

impl Presses {
    /// Counts a press, and returns how many the person has made in this second.
    pub fn count(&self, user: UserId, now: Timestamp) -> u32 {
        let (second, counts) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if std::mem::replace(second, now.as_second()) != now.as_second() {
            *counts = HashMap::new();
        }
        *counts.entry(user).and_modify(|count| *count = count.saturating_add(1)).or_insert(1)
    }
}
