//! Has the computers think: off the async threads, a few at a time, and under no game's lock.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use tokio::sync::{Semaphore, mpsc};
use tokio::task::spawn_blocking;
use tokio::time::{sleep, timeout};

use super::{Lanes, Master, seed_from_the_system};
use crate::computer::{Level, MoveQuery};
use crate::game::{Listing, text};
use crate::table::{GameId, Panel, Question, Refusal, Run, Table, UserId};

/// Leaves room, within a second, for the imagined games that are under way.
const LONGEST_THOUGHT: Duration = Duration::from_millis(850);
/// A run that has taken this long is played as far as it has got, so that the channel sees progress.
const LONGEST_RUN: Duration = Duration::from_secs(20);
/// How long a hint waits for a core.
const HINT_PATIENCE: Duration = Duration::from_secs(7);
const AFTER_A_FAULT: Duration = Duration::from_secs(5);

/// A permit for each core that heavy work of one kind may take. One core is left for answering presses.
pub fn spare_cores() -> Semaphore {
    Semaphore::new(std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1).clamp(1, 4))
}

impl Master {
    /// Takes up the thinking that a stop cut short, and from then on whatever comes.
    pub async fn start_computers(self: Arc<Self>) -> Result<()> {
        let (sender, mut asked) = mpsc::unbounded_channel();
        self.thinking.get_or_init(|| sender);
        self.store.games_thinking().await?.into_iter().for_each(|game| self.wake_computers(game));
        let lanes = Lanes::default();
        tokio::spawn(async move {
            while let Some(game) = asked.recv().await {
                let master = Arc::clone(&self);
                lanes.wake(game, move || Arc::clone(&master).keep_thinking(game));
            }
        });
        Ok(())
    }

    pub(super) fn wake_computers(&self, game: GameId) {
        if let Some(listener) = self.thinking.get() {
            listener.send(game).ok();
        }
    }

    async fn keep_thinking(self: Arc<Self>, game: GameId) {
        loop {
            // A task of its own, since a run is tried out on a copy of the table, where a title could panic.
            let master = Arc::clone(&self);
            let ran = match tokio::spawn(async move { master.run_computers(game).await }).await {
                Ok(Err(error)) if error.downcast_ref().is_some_and(|why: &Refusal| !why.is_passing()) => {
                    self.halt(game, "a computer has no move that the rules take").await
                }
                Ok(ran) => ran,
                Err(_) => self.halt(game, "a computer's move panicked").await,
            };
            let Err(error) = ran else { return };
            tracing::error!(%game, "its computers could not move: {error:#}");
            sleep(AFTER_A_FAULT).await;
        }
    }

    /// Returns once no computer of the game has a move to make.
    pub async fn run_computers(&self, game: GameId) -> Result<()> {
        while let Some(table) = self.readable(game).await? {
            let (listing, began, mut run) = (table.listing, Instant::now(), Run::on(table));
            while let Some(question) = run.next_question().filter(|_| began.elapsed() < LONGEST_RUN) {
                let seat = question.seat;
                run.add(seat, self.think(listing, question).await, self.now())?;
            }
            if run.is_empty() {
                break;
            }
            match self.change(game, false, |table, at| table.play_run(&run, at.now)).await?.map(|it| it.result) {
                None | Some(Ok(()) | Err(Refusal::Stale)) => {}
                Some(Err(refusal)) => return Err(refusal.into()),
            }
        }
        Ok(())
    }

    /// What the strong computer would do in this person's place.
    pub async fn hint(&self, table: &Table, user: UserId) -> Result<Panel, Refusal> {
        let question = table.hint_question(user)?;
        let seat = question.seat;
        match timeout(HINT_PATIENCE, self.think(table.listing, question)).await {
            Ok(Some(notation)) => table.hint(seat, notation),
            _ => Err(text!("The computer has no hint just now. Try again in a moment.").into()),
        }
    }

    async fn think(&self, listing: &Listing, question: Question) -> Option<String> {
        let (opponent, level) = (Arc::clone(&self.shelf.get(listing).opponent), question.level);
        let work = move || {
            let (Question { game, seat, level, tact }, began) = (question, Instant::now());
            let is_late = &|| began.elapsed() > LONGEST_THOUGHT;
            opponent.choose(
                &*game,
                MoveQuery { seat, level, offers_made: &tact, seed: seed_from_the_system(), effort: None, is_late },
            )
        };
        let thought = match level {
            // It takes microseconds, so it does not queue behind searches.
            Level::Easy => spawn_blocking(work).await.map_err(anyhow::Error::from),
            Level::Strong => self.labour(work).await,
        };
        thought.inspect_err(|error| tracing::error!("a computer could not think: {error:#}")).ok().flatten()
    }

    /// Runs work that is too heavy for the async threads.
    pub(super) async fn labour<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let core = Arc::clone(&self.cores).acquire_owned().await?;
        Ok(spawn_blocking(move || {
            let _held = core;
            work()
        })
        .await?)
    }
}
