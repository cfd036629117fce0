//! Has the computers think: off the async threads, a few at a time, and under no game's lock.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use tokio::sync::{Semaphore, mpsc};
use tokio::task::spawn_blocking;
use tokio::time::{sleep, timeout, timeout_at};

use super::thinking_time::{FOR_A_HINT, RunTime};
use super::{Master, Subject, Workers, seed_from_the_system};
use crate::computer::{Level, MoveQuery, Opponent};
use crate::game::{Listing, Match, OffersMade, Seat};
use crate::table::play::{Decision, Run};
use crate::table::{GameId, Panel, Refusal, Table, UserId, panels, results};

/// A run that has taken this long is played as far as it has got, so that the channel sees progress.
const LONGEST_RUN: Duration = Duration::from_secs(20);
/// How long a hint waits for a core.
const HINT_PATIENCE: Duration = Duration::from_secs(7);
const AFTER_A_FAULT: Duration = Duration::from_secs(5);

/// How many cores heavy work of one kind may take. One is left for answering presses.
pub(super) fn spare_core_count() -> usize {
    std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1).clamp(1, 4)
}

/// A permit for each of those cores.
pub fn spare_cores() -> Semaphore {
    Semaphore::new(spare_core_count())
}

impl Master {
    /// Takes up the thinking that a stop cut short, and from then on whatever comes.
    pub async fn start_computers(self: Arc<Self>) -> Result<()> {
        let (sender, mut asked) = mpsc::unbounded_channel();
        self.wakes_computers.get_or_init(|| sender);
        self.store.games_thinking().await?.into_iter().for_each(|game| self.wake_computers(game));
        let workers = Workers::default();
        tokio::spawn(async move {
            while let Some(game) = asked.recv().await {
                let master = Arc::clone(&self);
                workers.wake(Subject::Game(game), move || Arc::clone(&master).keep_thinking(game));
            }
        });
        Ok(())
    }

    pub(super) fn wake_computers(&self, game: GameId) {
        if let Some(listener) = self.wakes_computers.get() {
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
        let at_work_since = Instant::now();
        while let Some(table) = self.readable(game).await? {
            let head = table.timeline.head();
            let listing = table.listing;
            let host = table.roster.opened_by().unwrap_or(UserId::NOBODY);
            let mut time = RunTime::begin(&self.runs, table.roster.computers().len(), at_work_since);
            let mut run = Run::on(table);
            while let Some(decision) = run.next_decision().filter(|_| time.lasted() < LONGEST_RUN) {
                let seat = decision.seat;
                let thought = self.think(listing, decision, host, time.allowed(seat), Opponent::choose).await;
                let (notation, taken) = thought.unwrap_or_default();
                time.spend(seat, taken);
                run.add(seat, notation, self.now())?;
                // A person has moved meanwhile, so the run is stale and more of it would be wasted.
                if self.store.head(game).await? != Some(head) {
                    break;
                }
            }
            if run.is_empty() {
                break;
            }
            let played = self.change(game, |table, context| run.play(table, context.now)).await?;
            match played.map(|outcome| outcome.result) {
                None | Some(Ok(()) | Err(Refusal::Stale)) => {}
                Some(Err(refusal)) => return Err(refusal.into()),
            }
        }
        Ok(())
    }

    /// The moves that the strong computer likes best in this person's place.
    pub async fn hint(&self, table: &Table, user: UserId) -> Result<Result<Panel, Refusal>> {
        let decision = match panels::hint_decision(table, user) {
            Ok(decision) => decision,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let seat = decision.seat;
        let thinking = self.think(table.listing, decision, user, FOR_A_HINT, Opponent::advise);
        let Ok(Some((advised, _))) = timeout(HINT_PATIENCE, thinking).await else { return Ok(Err(Refusal::NoHintNow)) };
        Ok(self.note_hint(table).await?.and_then(|()| panels::hint(table, seat, &advised)))
    }

    /// No help is given until it is on disk that the game is no longer rated.
    pub(super) async fn note_hint(&self, table: &Table) -> Result<Result<(), Refusal>> {
        if !results::would_a_hint_unrate(table) {
            return Ok(Ok(()));
        }
        let noting = self.change(table.id, |table, _| {
            results::note_hint(table);
            Ok(())
        });
        Ok(noting.await?.map_or(Err(Refusal::Over), |outcome| outcome.result))
    }

    /// The moves that the strong computer makes for a seat of an imagined game, until another seat is to move.
    pub(super) async fn imagine_turn(
        &self,
        listing: &Listing,
        mut game: Box<dyn Match>,
        seat: Seat,
        asker: UserId,
    ) -> Vec<String> {
        let deadline = tokio::time::Instant::now() + HINT_PATIENCE;
        let mut time = RunTime::begin(&self.runs, 1, Instant::now());
        let mut moves = Vec::new();
        while game.asked().contains(seat) {
            let decision =
                Decision { game: game.copy(), seat, level: Level::Strong, offers_made: OffersMade::allowing_none() };
            let thinking = self.think(listing, decision, asker, time.allowed(seat), Opponent::choose);
            let Ok(Some((Some(notation), taken))) = timeout_at(deadline, thinking).await else { break };
            time.spend(seat, taken);
            let Ok(played) = game.play(seat, &notation) else { break };
            moves.push(played.notation);
        }
        moves
    }

    /// Puts a question about a decision to the title's computer. Returns the answer, and the time that it took a core.
    ///
    /// A search takes the turn of `asker`, so people share the cores evenly, however much each asks of them.
    async fn think<T: Send + 'static>(
        &self,
        listing: &Listing,
        decision: Decision,
        asker: UserId,
        allowed: Duration,
        question: fn(&(dyn Opponent + 'static), &dyn Match, MoveQuery<'_>) -> T,
    ) -> Option<(T, Duration)> {
        let opponent = Arc::clone(&self.catalogue.get(listing).opponent);
        let Decision { game, seat, level, offers_made } = decision;
        let work = move || {
            let began = Instant::now();
            let is_late = &|| began.elapsed() > allowed;
            let seed = seed_from_the_system();
            let query = MoveQuery { seat, level, offers_made: &offers_made, seed, effort: None, is_late };
            (question(&*opponent, &*game, query), began.elapsed())
        };
        // A look one move deep takes a few milliseconds at most, so it does not queue behind searches.
        let thought = if level == Level::Easy || allowed.is_zero() {
            spawn_blocking(work).await.map_err(anyhow::Error::from)
        } else {
            let _turn = self.searchers.lock(asker).await;
            on_a_core(&self.search_cores, work).await
        };
        thought.inspect_err(|error| tracing::error!("a computer could not think: {error:#}")).ok()
    }
}

/// Runs work that is too heavy for the async threads, once one of these cores is free.
pub(super) async fn on_a_core<T: Send + 'static>(
    cores: &Arc<Semaphore>,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let core = Arc::clone(cores).acquire_owned().await?;
    let done = spawn_blocking(move || {
        let _held = core;
        work()
    });
    Ok(done.await?)
}
