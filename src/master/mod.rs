//! The game master: takes a request, runs it on its table, commits, and wakes whoever carries the news.

mod faults;
mod forgetting;
mod housekeeping;
mod lanes;
mod limits;
mod locks;
mod outages;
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
pub use shelf::{Boxed, Shelf, read_small_file};
pub use thinkers::spare_cores;
pub use vitals::Vitals;

use crate::game::{Listing, Record, RecordError, Seed, Text};
use crate::store::{DamagedPosition, Store};
use crate::table::{
    Actor, Answer, Change, Deed, GameId, Lookback, Notice, Occasion, Past, Person, Place, Refusal, Request, Suggestion,
    Table, Target, UserId,
};

/// The time, which tests can set.
pub type Clock = Arc<dyn Fn() -> Timestamp + Send + Sync>;

pub struct Master {
    store: Store,
    shelf: Shelf,
    clock: Clock,
    limits: Limits,
    locks: locks::Locks<GameId>,
    changed: OnceLock<mpsc::UnboundedSender<(GameId, Wake)>>,
    /// Wakes the sleeper, when a game may be due sooner than it thought.
    rescheduled: Notify,
    thinking: OnceLock<mpsc::UnboundedSender<GameId>>,
    cores: Arc<Semaphore>,
    /// Each person has one place in the queue for the cores, however many games and hints they have asked for.
    turns_to_think: locks::Locks<UserId>,
    /// Imports are played through one at a time, and not on the computers' cores.
    import_core: Arc<Semaphore>,
    importers: locks::Locks<UserId>,
    presses: limits::Presses,
    vitals: Vitals,
    /// Since when nobody has been able to move, until that has been stored as an outage.
    outage_began: parking_lot::Mutex<Option<Timestamp>>,
    /// For each shard, whether it has listed its servers since the bot started.
    roll_calls: Mutex<Vec<bool>>,
}

/// Why a game's channel should be looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wake {
    /// It may be owed something.
    Owed,
    /// It is owed a ping.
    Called,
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
        Self {
            store,
            shelf,
            clock,
            limits,
            locks: locks::Locks::default(),
            changed: OnceLock::new(),
            rescheduled: Notify::new(),
            thinking: OnceLock::new(),
            cores: Arc::new(spare_cores()),
            turns_to_think: locks::Locks::default(),
            import_core: Arc::new(Semaphore::new(1)),
            importers: locks::Locks::default(),
            presses: limits::Presses::default(),
            vitals: Vitals::default(),
            outage_began: parking_lot::Mutex::default(),
            roll_calls: Mutex::default(),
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

    /// The lobby for a record's game, not yet stored. `None` while another import of this person's is under way.
    pub async fn draft_import(
        &self,
        place: Place,
        importer: &Actor,
        record: Record,
    ) -> Result<Option<Result<Table, RecordError>>> {
        let Some(_only_import) = self.importers.try_lock(importer.person.id) else { return Ok(None) };
        let boxed = self.shelf.get(record.listing);
        let components = boxed.components.clone();
        let edition = Arc::clone(&boxed.edition);
        let importer = importer.clone();
        let now = self.now();
        let play_through = move || Table::imported(&record, (&components, edition), place, &importer, now);
        thinkers::on_a_core(&self.import_core, play_through).await.map(Some)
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
        let writable = self.end_outage().await;
        let _turn = self.locks.lock(game).await;
        let (before, request) = match self.store.table(game).await {
            Ok(Some(table)) => (table, request),
            Ok(None) => return Ok(None),
            Err(error) if error.is::<DamagedPosition>() && actor.is_admin => {
                self.halt_if_unreadable(&error).await?;
                let Some((table, sound)) = self.store.table_at_sound_position(game).await? else { return Err(error) };
                match request {
                    Request::Admin { deed: Deed::Undo(to), confirmed } => {
                        let deed = Deed::Undo(to.or(Some(Target::name_of(sound))));
                        (table, Request::Admin { deed, confirmed })
                    }
                    Request::Admin { deed: Deed::Reset, .. } => (table, request),
                    Request::Admin { deed: Deed::End, .. } => return Err(error),
                    _ => return Ok(Some(Outcome { table, result: Err(Refusal::PositionDamaged) })),
                }
            }
            Err(error) => return Err(error),
        };
        let past = match before.lookback(actor.person.id, &request) {
            Some(lookback) => self.store.past(&before, &lookback).await?,
            None => Past::default(),
        };
        self.apply(before, &past, writable, |table, occasion| table.handle(&actor, request, occasion)).await.map(Some)
    }

    /// Takes up a person's new display name in the game of this place.
    pub async fn follow_name(&self, place: Place, person: &Person) -> Result<()> {
        let Some(game) = self.store.game_with_old_name(place, person).await? else { return Ok(()) };
        let renamed = self.change(game, |table, _| {
            table.follow_name(person);
            Ok(())
        });
        renamed.await.map(drop)
    }

    /// The places that an admin's undo could go back to in the game of this place, with that game.
    pub async fn undo_targets(&self, place: Place, typed: &str) -> Result<Option<(Table, Vec<Suggestion>)>> {
        let Some(game) = self.store.game_at(place).await? else { return Ok(None) };
        let table = match self.store.table(game).await {
            Err(error) if error.is::<DamagedPosition>() => {
                self.store.table_at_sound_position(game).await?.map(|(table, _)| table)
            }
            loaded => loaded?,
        };
        let Some(table) = table else { return Ok(None) };
        let past = self.store.past(&table, &Lookback::TargetsLike(typed.to_owned())).await?;
        Ok(Some((table, past.suggest_targets(typed))))
    }

    /// What has become of a person's orders since they were last told.
    pub async fn take_tidings(&self, game: GameId, user: UserId) -> Result<Vec<Text>> {
        let taken = self.change(game, |table, _| Ok(table.take_tidings(user))).await?;
        Ok(taken.and_then(|taken| taken.result.ok()).unwrap_or_default())
    }

    /// Changes a game in a way that no request does, and that needs none of its history.
    pub async fn change<T>(
        &self,
        game: GameId,
        work: impl FnOnce(&mut Table, Occasion<'_>) -> Result<T, Refusal>,
    ) -> Result<Option<Outcome<T>>> {
        let writable = self.end_outage().await;
        let _turn = self.locks.lock(game).await;
        let Some(before) = self.store.table(game).await? else { return Ok(None) };
        self.apply(before, &Past::default(), writable, work).await.map(Some)
    }

    /// The one way that a game changes: in one transaction, while the caller holds its lock.
    async fn apply<T>(
        &self,
        mut before: Table,
        past: &Past,
        writable: Result<()>,
        work: impl FnOnce(&mut Table, Occasion<'_>) -> Result<T, Refusal>,
    ) -> Result<Outcome<T>> {
        let now = self.now();
        if let Some(began) = *self.outage_began.lock() {
            before.hold_clocks(began, now);
        }
        let shortest_clock = self.limits.shortest_clock;
        let occasion = Occasion { now, past, fresh_seed: seed_from_the_system, shortest_clock };
        let mut table = before.clone();
        let Ok(result) = catch_unwind(AssertUnwindSafe(|| work(&mut table, occasion))) else {
            self.halt(before.id, &format!("a request after move {} panicked", before.state.moves)).await?;
            return Ok(Outcome { table: Table { is_halted: true, ..before }, result: Err(Refusal::Halted) });
        };
        if !table.changes.is_empty()
            && let Err(refusal) = self.commit(&mut table, &before, writable, now).await?
        {
            return Ok(Outcome { table: before, result: Err(refusal) });
        }
        Ok(Outcome { table, result })
    }

    /// An error in `writable` is taken for that of the commit, which is then not tried.
    async fn commit(
        &self,
        table: &mut Table,
        before: &Table,
        writable: Result<()>,
        now: Timestamp,
    ) -> Result<Result<(), Refusal>> {
        let game = table.id;
        let steps = table.changes.iter().filter_map(Change::step).count();
        let is_ping = |change: &Change| matches!(change, Change::Notice(Notice::Call(_) | Notice::Reminder(_)));
        let owes_ping = table.changes.iter().any(is_ping);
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
        self.wake(game, if owes_ping { Wake::Called } else { Wake::Owed });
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
