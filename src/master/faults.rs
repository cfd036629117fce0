//! Keeping a fault in one game from reaching any other.
//!
//! A game that may be unreadable cannot go through [`Master::change`]. It is marked directly, under the same lock.

use anyhow::{Error, Result};

use super::locks::Guard;
use super::{Master, Wake};
use crate::store::Unreadable;
use crate::table::{GameId, Refusal, Revision, Table};

impl Master {
    /// Stops the game until an admin steps in, and has its channel told.
    pub async fn halt(&self, game: GameId, cause: &str) -> Result<()> {
        self.halt_locked(&self.game_locks.lock(game).await, cause).await
    }

    pub(super) async fn halt_locked(&self, lock: &Guard<'_, GameId>, cause: &str) -> Result<()> {
        let game = lock.key();
        if self.store.halt(game, self.now()).await? {
            self.metrics.failures.inc();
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

    /// The channel and the revision of a halted game whose channel has not been told.
    pub async fn untold_halt(&self, game: GameId) -> Result<Option<(u64, Revision)>> {
        self.store.untold_halt(game).await
    }

    pub async fn note_halt_told(&self, game: GameId) -> Result<()> {
        let _lock = self.game_locks.lock(game).await;
        self.store.told_of_halt(game).await
    }

    /// Gives a game that cannot be read a new channel, which is told of the fault. An admin can then step in there.
    pub(super) async fn move_unreadable(&self, game: GameId, channel: u64) -> Result<Result<(), Refusal>> {
        let _lock = self.game_locks.lock(game).await;
        let moved = self.store.move_halted(game, channel).await?;
        Ok(moved.inspect(|()| self.wake(game, Wake::Owed)))
    }

    /// Frees the channel of a game that cannot even be ended. Its rows stay, for the operator.
    pub async fn shelve(&self, game: GameId) -> Result<()> {
        let _lock = self.game_locks.lock(game).await;
        self.store.shelve(game).await?;
        tracing::warn!(%game, "an admin has shelved it");
        if let Some(league) = self.league_of(game).await? {
            self.wake_league(league);
        }
        Ok(())
    }

    pub async fn is_shelved(&self, game: GameId) -> Result<bool> {
        self.store.is_shelved(game).await
    }
}
