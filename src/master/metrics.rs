//! What an operator watches: whether the bot is connected, and counts of what it has done since it started.

use std::collections::BTreeMap;

use parking_lot::Mutex;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};

pub struct Metrics {
    pub moves: Counter,
    /// Requests that the database or a bug kept from being carried out.
    pub failures: Counter,
    /// Presses past the limit.
    pub throttled: Counter,
    /// Events from Discord that the bot could not decode.
    pub unparsed_events: Counter,
    /// The seconds from taking up a command or press to having its answer.
    pub answers: Histogram,
    /// Whether each shard of the gateway is connected.
    shards: Mutex<BTreeMap<u32, bool>>,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            moves: Counter::default(),
            failures: Counter::default(),
            throttled: Counter::default(),
            unparsed_events: Counter::default(),
            answers: Histogram::new(exponential_buckets(0.001, 2.0, 13)),
            shards: Mutex::default(),
        }
    }
}

impl Metrics {
    pub(super) fn note_shard(&self, shard: u32, is_connected: bool) {
        self.shards.lock().insert(shard, is_connected);
    }

    pub fn is_connected(&self) -> bool {
        let has_shards = !self.shards.lock().is_empty();
        has_shards && !self.has_lost_a_shard()
    }

    /// A game at the keyboard has no shard to lose.
    pub(super) fn has_lost_a_shard(&self) -> bool {
        self.shards.lock().values().any(|&is_connected| !is_connected)
    }
}
