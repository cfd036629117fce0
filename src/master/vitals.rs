//! What an operator watches: whether the bot is connected, and counts of what it has done since it started.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};

pub struct Vitals {
    pub moves: Counter,
    /// Requests that the database or a bug kept from being carried out.
    pub failures: Counter,
    /// Presses past the limit.
    pub throttled: Counter,
    /// The seconds from taking up a command or press to having its answer.
    pub answers: Histogram,
    /// Whether each shard of the gateway is connected.
    shards: Mutex<BTreeMap<u32, bool>>,
}

impl Default for Vitals {
    fn default() -> Self {
        let (moves, failures, throttled, shards) = Default::default();
        Self { moves, failures, throttled, answers: Histogram::new(exponential_buckets(0.001, 2.0, 13)), shards }
    }
}

impl Vitals {
    pub fn note_shard(&self, shard: u32, is_connected: bool) {
        self.shards.lock().unwrap_or_else(PoisonError::into_inner).insert(shard, is_connected);
    }

    pub fn is_connected(&self) -> bool {
        let shards = self.shards.lock().unwrap_or_else(PoisonError::into_inner);
        !shards.is_empty() && shards.values().all(|&is_connected| is_connected)
    }
}
