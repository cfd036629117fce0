//! Background work, by game or by league: one task at a time for each, and none for one with nothing to do.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::table::{GameId, LeagueId};

/// What a piece of background work is for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    Game(GameId),
    League(LeagueId),
}

/// The subjects whose task is running.
#[derive(Clone, Default)]
pub struct Workers(Arc<Mutex<HashMap<Subject, AfterThisRun>>>);

#[derive(PartialEq, Eq)]
enum AfterThisRun {
    Stop,
    RunAgain,
}

impl Subject {
    /// The line has the field `game` or `league`, by which an operator filters the log.
    pub fn log_error(self, message: &str) {
        match self {
            Self::Game(game) => tracing::error!(%game, "{message}"),
            Self::League(league) => tracing::error!(%league, "{message}"),
        }
    }
}

impl Workers {
    /// Runs `work` now, or once more after the run that is under way.
    pub fn wake<F: Future<Output = ()> + Send + 'static>(
        &self,
        subject: Subject,
        work: impl Fn() -> F + Send + 'static,
    ) {
        match self.0.lock().entry(subject) {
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
                    subject.log_error(&format!("background work failed: {error}"));
                }
                let mut running = workers.0.lock();
                if running.insert(subject, AfterThisRun::Stop) != Some(AfterThisRun::RunAgain) {
                    running.remove(&subject);
                    return;
                }
            }
        });
    }
}
