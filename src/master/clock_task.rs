//! The one task that runs every game's clocks, from the due times in the database.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use jiff::{SignedDuration, Timestamp};
use tokio::time::{Instant, timeout};

use super::Master;
use crate::table::{Refusal, clocks};

/// How often the bot notes that it is running, and so the most extra time that a crash gives back.
pub(super) const HEARTBEAT: Duration = Duration::from_secs(30);
/// How long a game whose clocks cannot be run is left alone.
const AFTER_A_FAULT: SignedDuration = SignedDuration::from_mins(5);

impl Master {
    pub fn start_clocks(self: Arc<Self>) {
        tokio::spawn(async move {
            let mut last_beat = Instant::now();
            loop {
                let pause = match self.run_clocks().await {
                    Ok(next) => {
                        next.map_or(HEARTBEAT, |next| next.duration_since(self.now()).try_into().unwrap_or_default())
                    }
                    Err(error) => {
                        tracing::error!("the clocks could not be run: {error:#}");
                        HEARTBEAT
                    }
                };
                timeout(pause.min(HEARTBEAT), self.wakes_clock_task.notified()).await.ok();
                if last_beat.elapsed() >= HEARTBEAT {
                    match self.beat().await {
                        Ok(()) => last_beat = Instant::now(),
                        Err(error) => drop(self.note_write_failure(&error)),
                    }
                }
            }
        });
    }

    /// Runs every clock that is due, and returns when the next one is. None is during an outage.
    pub async fn run_clocks(self: &Arc<Self>) -> Result<Option<Timestamp>> {
        self.end_outage().await?;
        while !self.is_in_outage() {
            let game = match self.store.next_due().await? {
                Some((game, due)) if due <= self.now() => game,
                next => return Ok(next.map(|(_, due)| due)),
            };
            // A task of its own, so that a panic in one game stops no other's clocks.
            let master = Arc::clone(self);
            let ticked =
                tokio::spawn(
                    async move { master.change(game, |table, context| clocks::tick(table, context.now)).await },
                );
            let result = ticked.await.map_err(anyhow::Error::from).flatten();
            if let Err(error) = result.and_then(|ticked| Ok(ticked.map(|ticked| ticked.result).transpose()?)) {
                if error.downcast_ref().is_some_and(Refusal::is_passing) {
                    return Err(error);
                }
                tracing::error!(%game, "its clocks could not be run: {error:#}");
                if !self.halt_if_unreadable(&error).await? {
                    self.store.put_off(game, self.now() + AFTER_A_FAULT).await?;
                }
            }
        }
        Ok(None)
    }
}
