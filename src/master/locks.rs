//! A lock for each key, such as a game. A lock exists only while someone holds it or waits for it.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{Mutex as Queue, OwnedMutexGuard};

pub struct Locks<K>(Mutex<HashMap<K, Arc<Queue<()>>>>);

pub struct Guard<'a, K: Copy + Eq + Hash> {
    locks: &'a Locks<K>,
    key: K,
    held: Option<OwnedMutexGuard<()>>,
}

impl<K> Default for Locks<K> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Copy + Eq + Hash> Locks<K> {
    /// Those who wait get it in the order of their coming.
    pub async fn lock(&self, key: K) -> Guard<'_, K> {
        let mut guard = Guard { locks: self, key, held: None };
        guard.held = Some(self.queue(key).lock_owned().await);
        guard
    }

    /// `None` if it is held.
    pub fn try_lock(&self, key: K) -> Option<Guard<'_, K>> {
        let mut guard = Guard { locks: self, key, held: None };
        guard.held = Some(self.queue(key).try_lock_owned().ok()?);
        Some(guard)
    }

    fn queue(&self, key: K) -> Arc<Queue<()>> {
        Arc::clone(self.0.lock().entry(key).or_default())
    }
}

impl<K: Copy + Eq + Hash> Guard<'_, K> {
    pub fn key(&self) -> K {
        self.key
    }
}

impl<K: Copy + Eq + Hash> Drop for Guard<'_, K> {
    fn drop(&mut self) {
        let mut queues = self.locks.0.lock();
        drop(self.held.take());
        if queues.get(&self.key).is_some_and(|queue| Arc::strong_count(queue) == 1) {
            queues.remove(&self.key);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tokio::time::timeout;

    use super::*;
    use crate::table::GameId;

    #[tokio::test(start_paused = true)]
    async fn a_game_waits_only_for_itself_and_leaves_no_lock_behind() {
        let locks = Locks::default();
        let first = locks.lock(GameId(1)).await;
        assert!(timeout(Duration::from_secs(1), locks.lock(GameId(1))).await.is_err());
        assert!(timeout(Duration::from_secs(1), locks.lock(GameId(2))).await.is_ok());
        drop(first);
        assert!(locks.0.lock().is_empty());
    }
}
