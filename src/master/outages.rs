//! Times in which nobody can move: the bot is down, it has no connection to Discord, or its database refuses writes.
//!
//! No clock runs during an outage. When it ends it is stored, and each game takes it off its clocks when it is loaded.

use anyhow::{Error, Result};
use jiff::Timestamp;

use super::Master;
use crate::store::{DatabaseLock, passing_refusal};
use crate::table::Refusal;

impl Master {
    fn begin_outage(&self, began: Timestamp) {
        self.outage_began.lock().get_or_insert(began);
    }

    /// Counts the time since the bot last ran as an outage.
    pub async fn note_start(&self) -> Result<()> {
        self.begin_outage(self.store.last_beat().await?.unwrap_or(self.now()));
        Ok(())
    }

    /// If the database is a copy that was put back, voids the buttons of the lost history and tells the channels.
    pub async fn notice_restore(&self, lock: &DatabaseLock) -> Result<()> {
        if self.store.notice_restore(lock, self.now()).await? {
            tracing::warn!("the database is a copy that was put back, so each open game's channel is told");
        }
        Ok(())
    }

    /// Notes when the bot stopped, and sets the database apart from every copy made while it ran.
    pub async fn note_stop(&self, lock: &DatabaseLock) -> Result<()> {
        self.beat().await?;
        self.store.renew_mark(lock).await
    }

    /// Waits for the writes that are under way, and closes the database.
    pub async fn close(&self) {
        self.store.close().await;
    }

    /// Notes that a shard has no connection, and was last known to have one at this time.
    pub fn note_disconnected(&self, shard: u32, since: Timestamp) {
        self.metrics.note_shard(shard, false);
        self.begin_outage(since);
    }

    pub fn note_connected(&self, shard: u32) {
        self.metrics.note_shard(shard, true);
        self.wakes_clock_task.notify_one();
    }

    /// The refusal for a database that cannot be written just now, which begins an outage.
    pub(super) fn note_write_failure(&self, error: &Error) -> Option<Refusal> {
        let refusal = passing_refusal(error)?;
        self.begin_outage(self.now());
        Some(refusal)
    }

    /// Stores the outage and ends it, if every shard is connected and the database takes it.
    pub async fn end_outage(&self) -> Result<()> {
        let Some(began) = *self.outage_began.lock() else { return Ok(()) };
        if self.metrics.has_lost_a_shard() {
            return Ok(());
        }
        let now = self.now();
        self.store.add_outage(began, now).await?;
        self.store.beat(now).await?;
        // A shard may have gone again meanwhile.
        *self.outage_began.lock() = self.metrics.has_lost_a_shard().then_some(now);
        Ok(())
    }

    pub(super) fn is_in_outage(&self) -> bool {
        self.outage_began.lock().is_some()
    }

    /// Notes that people can move, so that a start after a crash knows since when they could not.
    pub async fn beat(&self) -> Result<()> {
        if self.is_in_outage() { Ok(()) } else { self.store.beat(self.now()).await }
    }
}
