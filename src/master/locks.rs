//! One request at a time for each game. A lock exists only while someone holds it or waits for it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{Mutex as Queue, OwnedMutexGuard};

use crate::table::GameId;

#[derive(Default)]
pub struct Locks(Mutex<HashMap<GameId, Arc<Queue<()>>>>);

pub struct Turn<'a> {
    locks: &'a Locks,
    game: GameId,
    held: Option<OwnedMutexGuard<()>>,
}

impl Locks {
    pub async fn lock(&self, game: GameId) -> Turn<'_> {
        let mut turn = Turn { locks: self, game, held: None };
        let queue = Arc::clone(self.queues().entry(game).or_default());
        turn.held = Some(queue.lock_owned().await);
        turn
    }

    fn queues(&self) -> MutexGuard<'_, HashMap<GameId, Arc<Queue<()>>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        let mut queues = self.locks.queues();
        drop(self.held.take());
        if queues.get(&self.game).is_some_and(|queue| Arc::strong_count(queue) == 1) {
            queues.remove(&self.game);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tokio::time::timeout;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_game_waits_only_for_itself_and_leaves_no_lock_behind() {
        let locks = Locks::default();
        let first = locks.lock(GameId(1)).await;
        assert!(timeout(Duration::from_secs(1), locks.lock(GameId(1))).await.is_err());
        assert!(timeout(Duration::from_secs(1), locks.lock(GameId(2))).await.is_ok());
        drop(first);
        assert!(locks.queues().is_empty());
    }
}
