//! The one way that a table changes: under its game's lock, on a copy, and in one transaction.

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::Result;
use jiff::Timestamp;

use super::clock_task::HEARTBEAT;
use super::locks::Guard;
use super::{Master, Wake, seed_from_the_system};
use crate::table::{Answer, Change, Context, GameId, Notice, Past, Refusal, Status, Table, clocks, play};

/// A request's result, and the table as it then stands.
pub struct Outcome<T = Answer> {
    pub table: Table,
    pub result: Result<T, Refusal>,
}

/// The right to change one game. Whoever has it loads the table, and then gives both to [`Master::apply`].
pub(super) struct ChangeLock<'a> {
    pub guard: Guard<'a, GameId>,
    /// An error if the database has just refused a write.
    writable: Result<()>,
}

impl Master {
    /// Runs `work` on a game's table, and returns once all that it changed is on disk. `None` if there is no such game.
    pub async fn change<T>(
        &self,
        game: GameId,
        work: impl FnOnce(&mut Table, Context<'_>) -> Result<T, Refusal>,
    ) -> Result<Option<Outcome<T>>> {
        let lock = self.lock_for_change(game).await;
        let Some(table) = self.store.table(game).await? else { return Ok(None) };
        self.apply(lock, table, &Past::default(), work).await.map(Some)
    }

    pub(super) async fn lock_for_change(&self, game: GameId) -> ChangeLock<'_> {
        // An outage is stored before the table is loaded, since loading takes it off the clocks.
        let writable = self.end_outage().await;
        ChangeLock { guard: self.game_locks.lock(game).await, writable }
    }

    /// `past` has as many earlier steps as `work` needs.
    pub(super) async fn apply<T>(
        &self,
        ChangeLock { guard, writable }: ChangeLock<'_>,
        mut before: Table,
        past: &Past,
        work: impl FnOnce(&mut Table, Context<'_>) -> Result<T, Refusal>,
    ) -> Result<Outcome<T>> {
        let now = self.now();
        if let Some(began) = *self.outage_began.lock() {
            clocks::hold(&mut before, began, now);
        }
        let shortest_clock = self.limits.shortest_clock;
        let context = Context { now, past, fresh_seed: seed_from_the_system, shortest_clock };
        let (table, result) = match catch_unwind(AssertUnwindSafe(|| before.changed(now, |table| work(table, context))))
        {
            Ok(Ok((Some(mut after), answer))) => match Box::pin(self.commit(&mut after, &before, writable, now)).await?
            {
                Ok(()) => (after, Ok(answer)),
                Err(refusal) => (before, Err(refusal)),
            },
            Ok(Ok((None, answer))) => (before, Ok(answer)),
            Ok(Err(refusal)) => (before, Err(refusal)),
            Err(_panic) => {
                let cause = format!("a request after move {} panicked", before.journal.last_number());
                self.halt_locked(&guard, &cause).await?;
                before.is_halted = true;
                (before, Err(Refusal::Halted))
            }
        };
        Ok(Outcome { table, result })
    }

    /// If `writable` is an error, the commit is not tried, and fails with that.
    async fn commit(
        &self,
        table: &mut Table,
        before: &Table,
        writable: Result<()>,
        now: Timestamp,
    ) -> Result<Result<(), Refusal>> {
        let game = table.id;
        let steps = table.journal.changes().iter().filter_map(Change::step).count();
        let wake = wake_for(table);
        let saved = match writable {
            Ok(()) => self.store.save(table, before.journal.revision(), now).await,
            Err(error) => Err(error),
        };
        match saved {
            Ok(Ok(())) => {}
            Err(error) if let Some(refusal) = self.note_write_failure(&error) => {
                self.metrics.failures.inc();
                tracing::error!(%game, r#move = before.journal.last_number(), "could not commit: {error:#}");
                return Ok(Err(refusal));
            }
            failed => return failed,
        }
        // The log gets the move's number and never the move, which may be a secret.
        let number = table.journal.last_number();
        if steps > 0 {
            self.metrics.moves.inc_by(steps as u64);
            tracing::info!(%game, r#move = number, "played");
        } else {
            tracing::debug!(%game, r#move = number, revision = table.journal.revision(), "committed");
        }
        self.wake_background_work(table, wake, now);
        if let Some(id) = table.league.filter(|_| table.status == Status::Over || before.status == Status::Over) {
            self.wake_league(id.league);
        }
        Ok(Ok(()))
    }

    /// For a table that has just been stored: wakes its delivery, and its computers and clocks if they have work.
    pub(super) fn wake_background_work(&self, table: &Table, wake: Wake, now: Timestamp) {
        self.wake(table.id, wake);
        if play::computer_to_move(table).is_some() {
            self.wake_computers(table.id);
        }
        // For a later time, the clock task's next heartbeat is soon enough.
        if clocks::next_due(table).is_some_and(|due| due.duration_since(now).unsigned_abs() < HEARTBEAT) {
            self.wakes_clock_task.notify_one();
        }
    }
}

/// How urgent the delivery of a table's changes is. Ask before it is stored, since storing empties its journal.
pub(super) fn wake_for(table: &Table) -> Wake {
    let is_ping = |change: &Change| matches!(change, Change::Notice(Notice::Call(_) | Notice::Reminder(_)));
    if table.journal.changes().iter().any(is_ping) { Wake::Pinged } else { Wake::Owed }
}
