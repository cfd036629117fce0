//! The game master: takes a request, runs it on its table, commits, and wakes whoever carries the news.

mod faults;
mod forgetting;
mod housekeeping;
mod lanes;
mod limits;
mod locks;
mod shelf;
mod sleeper;
mod thinkers;
mod vitals;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, OnceLock};

use anyhow::Result;
use jiff::Timestamp;
use tokio::sync::{Notify, Semaphore, mpsc};

pub use housekeeping::Backups;
pub use lanes::Lanes;
pub use limits::Limits;
pub use shelf::{Boxed, Shelf};
pub use thinkers::spare_cores;
pub use vitals::Vitals;

use crate::game::{Listing, Record, RecordError, Seed, Text};
use crate::store::{Positions, Store};
use crate::table::{Actor, Answer, Change, GameId, Occasion, Past, Place, Refusal, Request, Table, UserId};

/// The time, which tests can set.
pub type Clock = Arc<dyn Fn() -> Timestamp + Send + Sync>;

pub struct Master {
    store: Store,
    shelf: Shelf,
    clock: Clock,
    limits: Limits,
    locks: locks::Locks,
    changed: OnceLock<mpsc::UnboundedSender<(GameId, Wake)>>,
    /// Wakes the sleeper, when a game may be due sooner than it thought.
    rescheduled: Notify,
    thinking: OnceLock<mpsc::UnboundedSender<GameId>>,
    cores: Arc<Semaphore>,
    presses: limits::Presses,
    vitals: Vitals,
    /// When the database began to refuse writes, until that has been stored as an outage.
    troubled_since: Mutex<Option<Timestamp>>,
    /// For each shard, whether it has listed its servers since the bot started.
    roll_calls: Mutex<Vec<bool>>,
}

/// Why a game's channel should be looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wake {
    /// It may be owed something.
    Owed,
    /// Someone asked after the game by command, perhaps because its live message is gone.
    Sought,
}

/// A request's result, and the table as it then stands.
pub struct Outcome<T = Answer> {
    pub table: Table,
    pub result: Result<T, Refusal>,
}

fn seed_from_the_system() -> Seed {
    use rand::TryRng;
    let mut bytes = [0; 32];
    rand::rngs::SysRng.try_fill_bytes(&mut bytes).expect("the operating system has randomness");
    Seed::from(bytes)
}

impl Master {
    pub fn new(store: Store, shelf: Shelf, clock: Clock, limits: Limits) -> Self {
        let (locks, changed, rescheduled, thinking, presses, vitals, troubled_since, roll_calls) = Default::default();
        Self {
            store,
            shelf,
            clock,
            limits,
            locks,
            changed,
            rescheduled,
            thinking,
            cores: Arc::new(spare_cores()),
            presses,
            vitals,
            troubled_since,
            roll_calls,
        }
    }

    /// For reading, and for delivery's own records. Games change only through [`Master::change`].
    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    pub fn vitals(&self) -> &Vitals {
        &self.vitals
    }

    /// Counts a press, and returns whether it is within the limit.
    pub fn admits(&self, user: UserId) -> bool {
        self.presses.count(user, self.now()) <= self.limits.presses_per_second
    }

    pub fn now(&self) -> Timestamp {
        (self.clock)()
    }

    /// The games whose channels are owed something, as they come to be. There is one listener.
    pub fn listen(&self) -> mpsc::UnboundedReceiver<(GameId, Wake)> {
        let (sender, receiver) = mpsc::unbounded_channel();
        self.changed.get_or_init(|| sender);
        receiver
    }

    /// Tells the listener to look at a game.
    pub fn wake(&self, game: GameId, why: Wake) {
        if let Some(listener) = self.changed.get() {
            // A listener that has gone is shutting down, and the outbox keeps what it would have sent.
            listener.send((game, why)).ok();
        }
    }

    /// The open game of a place, or else the last that was played there.
    pub async fn table_at(&self, place: Place) -> Result<Option<Table>> {
        match self.store.game_at(place).await? {
            Some(game) => self.store.table(game).await,
            None => Ok(None),
        }
    }

    /// A lobby that is not stored, to find out whether its options are sound.
    pub fn draft_lobby(&self, place: Place, title: &Listing, host: &Actor, options: &str) -> Result<Table, Refusal> {
        let boxed = self.shelf.get(title);
        let mut lobby = Table::open(place, boxed.listing, Arc::clone(&boxed.edition), host);
        lobby.apply_options(options, self.limits.shortest_clock)?;
        Ok(lobby)
    }

    /// The lobby for a record's game, not yet stored.
    pub async fn draft_import(
        &self,
        place: Place,
        importer: &Actor,
        record: Record,
    ) -> Result<Result<Table, RecordError>> {
        let (boxed, importer, now) = (self.shelf.get(record.listing), importer.clone(), self.now());
        let (components, edition) = (boxed.components.clone(), Arc::clone(&boxed.edition));
        self.labour(move || Table::imported(&record, (&components, edition), place, &importer, now)).await
    }

    /// Stores a new lobby.
    pub async fn open(&self, mut lobby: Table) -> Result<Result<Table, Refusal>> {
        let boxed = self.shelf.get(lobby.listing);
        let components = self.store.keep_components(boxed.listing.about.id, &boxed.components).await?;
        if let Err(refusal) = self.store.create(&mut lobby, components, self.limits.room, self.now()).await? {
            return Ok(Err(refusal));
        }
        tracing::info!(game = %lobby.id, title = lobby.listing.about.id, "opened a lobby");
        self.wake(lobby.id, Wake::Owed);
        Ok(Ok(lobby))
    }

    /// Runs a request, and returns once all that it changed is on disk. `None` if there is no such game.
    pub async fn act(&self, game: GameId, actor: &Actor, request: Request) -> Result<Option<Outcome>> {
        let mut actor = actor.clone();
        if request.may_seat() {
            actor.profile = self.store.profile(actor.person.id).await?;
        }
        self.change(game, request.needs_past(), |table, occasion| table.handle(&actor, request, occasion)).await
    }

    /// What has become of a person's orders since they were last told.
    pub async fn take_tidings(&self, game: GameId, user: UserId) -> Result<Vec<Text>> {
        let taken = self.change(game, false, |table, _| Ok(table.take_tidings(user))).await?;
        Ok(taken.and_then(|taken| taken.result.ok()).unwrap_or_default())
    }

    /// The one way that a game changes: under its lock, and in one transaction.
    pub async fn change<T>(
        &self,
        game: GameId,
        needs_past: bool,
        work: impl FnOnce(&mut Table, Occasion<'_>) -> Result<T, Refusal>,
    ) -> Result<Option<Outcome<T>>> {
        let writable = self.end_trouble().await;
        let _turn = self.locks.lock(game).await;
        let Some(before) = self.store.table(game).await? else { return Ok(None) };
        let past = if needs_past { self.store.past(&before, Positions::With).await? } else { Past::default() };
        let (now, shortest_clock, mut table) = (self.now(), self.limits.shortest_clock, before.clone());
        let occasion = Occasion { now, past: &past, fresh_seed: seed_from_the_system, shortest_clock };
        let Ok(result) = catch_unwind(AssertUnwindSafe(|| work(&mut table, occasion))) else {
            self.halt(game, &format!("a request after move {} panicked", before.state.moves)).await?;
            return Ok(Some(Outcome { table: Table { is_halted: true, ..before }, result: Err(Refusal::Halted) }));
        };
        if !table.changes.is_empty()
            && let Err(refusal) = self.commit(&mut table, &before, writable, now).await?
        {
            return Ok(Some(Outcome { table: before, result: Err(refusal) }));
        }
        Ok(Some(Outcome { table, result }))
    }

    /// An error in `writable` is taken for that of the commit, which is then not tried.
    async fn commit(
        &self,
        table: &mut Table,
        before: &Table,
        writable: Result<()>,
        now: Timestamp,
    ) -> Result<Result<(), Refusal>> {
        let (game, steps) = (table.id, table.changes.iter().filter(|change| matches!(change, Change::Step(_))).count());
        let saved = match writable {
            Ok(()) => self.store.save(table, before.state.revision, now).await,
            Err(error) => Err(error),
        };
        match saved {
            Ok(Ok(())) => {}
            Err(error) if let Some(refusal) = self.note_trouble(&error) => {
                self.vitals.failures.inc();
                tracing::error!(%game, r#move = before.state.moves, "could not commit: {error:#}");
                return Ok(Err(refusal));
            }
            failed => return failed,
        }
        // Never the move itself, which may be a secret.
        if steps > 0 {
            self.vitals.moves.inc_by(steps as u64);
            tracing::info!(%game, r#move = table.state.moves, "played");
        } else {
            tracing::debug!(%game, r#move = table.state.moves, revision = table.state.revision, "committed");
        }
        self.wake(game, Wake::Owed);
        if table.thinker().is_some() {
            self.wake_computers(game);
        }
        // The sleeper looks again within a beat anyway.
        if table.due().is_some_and(|due| due.duration_since(now).unsigned_abs() < sleeper::BEAT) {
            self.rescheduled.notify_one();
        }
        Ok(Ok(()))
    }
}
