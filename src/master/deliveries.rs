//! What a door needs to show games: word that one has changed, what its channel is owed, and a place to keep track.
//!
//! `S` is the door's own state of a channel, and `E` an edit that it still has to make. The master only stores them.

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::mpsc;

use super::{DeliveryProgress, Master, Owed, QueuedEdit};
use crate::table::{GameId, Notice};

/// Why a game's channel should be looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wake {
    /// It may be owed something.
    Owed,
    /// It is owed a ping.
    Pinged,
    /// Someone asked after the game by command, perhaps because its live message is gone.
    AskedAfter,
}

impl Master {
    /// The games whose channels are owed something, as they come to be. There is one listener.
    pub fn listen(&self) -> mpsc::UnboundedReceiver<(GameId, Wake)> {
        let (sender, receiver) = mpsc::unbounded_channel();
        self.wakes_delivery.get_or_init(|| sender);
        receiver
    }

    /// Tells the listener to look at a game.
    pub fn wake(&self, game: GameId, why: Wake) {
        if let Some(listener) = self.wakes_delivery.get() {
            // A listener that has gone is shutting down, and the outbox keeps what it would have sent.
            listener.send((game, why)).ok();
        }
    }

    /// The games in Discord that are owed a post or an edit.
    pub async fn games_owed(&self) -> Result<Vec<GameId>> {
        self.store.games_owed().await
    }

    /// `None` if the game is owed nothing.
    pub async fn owed<S: DeserializeOwned + Default>(&self, game: GameId) -> Result<Option<Owed<S>>> {
        self.store.owed(game).await
    }

    pub async fn channel_state<S: DeserializeOwned>(&self, game: GameId) -> Result<Option<S>> {
        self.store.channel_state(game).await
    }

    pub async fn note_delivery<S: Serialize, E: Serialize>(
        &self,
        game: GameId,
        progress: DeliveryProgress<'_, S, E>,
    ) -> Result<()> {
        self.store.note_delivery(game, progress).await
    }

    /// For a channel whose live message has been deleted.
    pub async fn owe_new_live_message(&self, game: GameId) -> Result<()> {
        let _lock = self.game_locks.lock(game).await;
        self.store.owe(game, &Notice::Break, self.now()).await?;
        self.wake(game, Wake::Owed);
        Ok(())
    }

    /// Drops the state of a channel and all that it is owed, and owes it a new live message instead.
    pub async fn rebuild_delivery(&self, game: GameId) -> Result<()> {
        let _lock = self.game_locks.lock(game).await;
        self.store.rebuild_delivery(game, self.now()).await
    }

    /// The edit that is owed to the game's oldest message, or to the oldest `after` that one.
    pub async fn next_edit<E: DeserializeOwned>(
        &self,
        game: GameId,
        after: Option<u64>,
    ) -> Result<Option<QueuedEdit<E>>> {
        self.store.next_edit(game, after).await
    }

    /// Forgets an edit that was made, or that can never be.
    pub async fn forget_edit<E>(&self, edit: &QueuedEdit<E>) -> Result<()> {
        self.store.forget_edit(&edit.row).await
    }

    pub async fn drop_damaged_edit<E>(&self, edit: &QueuedEdit<E>) -> Result<()> {
        self.store.drop_damaged_edit(&edit.row).await
    }

    /// What delivery wants the next person who uses the game to be told. It is told once.
    pub async fn take_warning(&self, game: GameId) -> Result<Option<String>> {
        self.store.take_warning(game).await
    }
}
