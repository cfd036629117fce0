//! Keeping a fault in one game from reaching any other, and a fault of the database from costing anyone time.

use std::sync::{MutexGuard, PoisonError};

use anyhow::{Error, Result};
use jiff::Timestamp;

use super::{Master, Wake};
use crate::store::{Unreadable, passing_refusal};
use crate::table::{GameId, Refusal, Table};

impl Master {
    /// The refusal for a database that cannot be written just now. From here on the clocks do not count.
    pub(super) fn note_trouble(&self, error: &Error) -> Option<Refusal> {
        let refusal = passing_refusal(error)?;
        self.troubled_since().get_or_insert(self.now());
        Some(refusal)
    }

    /// Stores the time since then as an outage, if the database takes it.
    pub(super) async fn end_trouble(&self) -> Result<()> {
        let Some(began) = *self.troubled_since() else { return Ok(()) };
        self.store.add_outage(began, self.now()).await?;
        *self.troubled_since() = None;
        Ok(())
    }

    fn troubled_since(&self) -> MutexGuard<'_, Option<Timestamp>> {
        self.troubled_since.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Stops the game until an admin steps in, and has its channel told.
    pub async fn halt(&self, game: GameId, cause: &str) -> Result<()> {
        if self.store.halt(game, self.now()).await? {
            self.vitals.failures.inc();
            tracing::error!(%game, "halted: {cause}");
            self.wake(game, Wake::Owed);
        }
        Ok(())
    }

    /// Halts the game that this error blames, and returns whether there is one.
    pub async fn halt_if_unreadable(&self, error: &Error) -> Result<bool> {
        let Some(&Unreadable(game)) = error.downcast_ref() else { return Ok(false) };
        self.halt(game, &format!("{error:#}")).await.map(|()| true)
    }

    /// For work that goes through many games: one that cannot be read is halted, and left out.
    pub async fn readable(&self, game: GameId) -> Result<Option<Table>> {
        match self.store.table(game).await {
            Err(error) if self.halt_if_unreadable(&error).await? => Ok(None),
            loaded => loaded,
        }
    }
}
