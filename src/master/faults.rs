//! Keeping a fault in one game from reaching any other.

use anyhow::{Error, Result};

use super::{Master, Wake};
use crate::store::Unreadable;
use crate::table::{GameId, Table};

impl Master {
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
