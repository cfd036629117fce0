//! Background work, game by game: one task at a time for each, and none for a game with nothing to do.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::table::GameId;

/// For each game whose task runs, whether it was woken again meanwhile.
#[derive(Clone, Default)]
pub struct Lanes(Arc<Mutex<HashMap<GameId, bool>>>);

impl Lanes {
    /// Runs `work` now, or once more after the run that is under way.
    pub fn wake<F: Future<Output = ()> + Send + 'static>(&self, game: GameId, work: impl Fn() -> F + Send + 'static) {
        if self.running().entry(game).and_modify(|again| *again = true).or_default().to_owned() {
            return;
        }
        let lanes = self.clone();
        tokio::spawn(async move {
            loop {
                // A task of its own, so that a panic ends one run and leaves the lane open.
                if let Err(error) = tokio::spawn(work()).await {
                    tracing::error!(%game, %error, "background work failed");
                }
                let mut running = lanes.running();
                if running.insert(game, false) != Some(true) {
                    running.remove(&game);
                    return;
                }
            }
        });
    }

    fn running(&self) -> MutexGuard<'_, HashMap<GameId, bool>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
