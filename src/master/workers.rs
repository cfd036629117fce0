//! Background work, by game or by league: one task at a time for each, and none for one with nothing to do.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;

use parking_lot::Mutex;

/// Those whose task is running.
#[derive(Clone)]
pub struct Workers<K>(Arc<Mutex<HashMap<K, AfterThisRun>>>);

#[derive(PartialEq, Eq)]
enum AfterThisRun {
    Stop,
    RunAgain,
}

impl<K> Default for Workers<K> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<K: Copy + Debug + Eq + Hash + Send + 'static> Workers<K> {
    /// Runs `work` now, or once more after the run that is under way.
    pub fn wake<F: Future<Output = ()> + Send + 'static>(&self, key: K, work: impl Fn() -> F + Send + 'static) {
        match self.0.lock().entry(key) {
            Entry::Occupied(mut running) => {
                running.insert(AfterThisRun::RunAgain);
                return;
            }
            Entry::Vacant(idle) => idle.insert(AfterThisRun::Stop),
        };
        let workers = self.clone();
        tokio::spawn(async move {
            loop {
                // A task of its own, so that a panic ends only this run.
                if let Err(error) = tokio::spawn(work()).await {
                    tracing::error!(?key, %error, "background work failed");
                }
                let mut running = workers.0.lock();
                if running.insert(key, AfterThisRun::Stop) != Some(AfterThisRun::RunAgain) {
                    running.remove(&key);
                    return;
                }
            }
        });
    }
}
