//! Background work, game by game: one task at a time for each, and none for a game with nothing to do.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::table::GameId;

/// The games whose task is running.
#[derive(Clone, Default)]
pub struct GameWorkers(Arc<Mutex<HashMap<GameId, AfterThisRun>>>);

#[derive(PartialEq, Eq)]
enum AfterThisRun {
    Stop,
    RunAgain,
}

impl GameWorkers {
    /// Runs `work` now, or once more after the run that is under way.
    pub fn wake<F: Future<Output = ()> + Send + 'static>(&self, game: GameId, work: impl Fn() -> F + Send + 'static) {
        match self.0.lock().entry(game) {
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
                    tracing::error!(%game, %error, "background work failed");
                }
                let mut running = workers.0.lock();
                if running.insert(game, AfterThisRun::Stop) != Some(AfterThisRun::RunAgain) {
                    running.remove(&game);
                    return;
                }
            }
        });
    }
}
