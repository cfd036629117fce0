//! The game master: takes a request, runs it on its table, commits, and wakes whoever carries the news.

mod lanes;
mod locks;
mod shelf;

use std::sync::{Arc, OnceLock};

use anyhow::Result;
use jiff::Timestamp;
use tokio::sync::mpsc;

pub use lanes::Lanes;
pub use shelf::Shelf;

use crate::game::{Listing, Seed};
use crate::store::{Positions, Saved, Store};
use crate::table::{Actor, Answer, GameId, Occasion, Past, Person, Place, Refusal, Request, Table};

/// The time, which tests can set.
pub type Clock = Arc<dyn Fn() -> Timestamp + Send + Sync>;

pub struct Master {
    store: Store,
    shelf: Shelf,
    clock: Clock,
    locks: locks::Locks,
    changed: OnceLock<mpsc::UnboundedSender<GameId>>,
}

/// A request's result, and the table as it then stands.
pub struct Outcome {
    pub table: Table,
    pub result: Result<Answer, Refusal>,
}

fn seed_from_the_system() -> Seed {
    use rand::TryRng;
    let mut bytes = [0; 32];
    rand::rngs::SysRng.try_fill_bytes(&mut bytes).expect("the operating system has randomness");
    Seed::from(bytes)
}

impl Master {
    pub fn new(store: Store, shelf: Shelf, clock: Clock) -> Self {
        Self { store, shelf, clock, locks: locks::Locks::default(), changed: OnceLock::new() }
    }

    /// For reading, and for delivery's own records. Games change only through [`Master::act`].
    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    pub fn now(&self) -> Timestamp {
        (self.clock)()
    }

    /// The games whose channels are owed something, as they come to be. There is one listener.
    pub fn listen(&self) -> mpsc::UnboundedReceiver<GameId> {
        let (sender, receiver) = mpsc::unbounded_channel();
        self.changed.get_or_init(|| sender);
        receiver
    }

    /// Tells the listener to look at a game.
    pub fn wake(&self, game: GameId) {
        if let Some(listener) = self.changed.get() {
            // A listener that has gone is shutting down, and the outbox keeps what it would have sent.
            listener.send(game).ok();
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
    pub fn draft_lobby(&self, place: Place, title: &Listing, host: Person, options: &str) -> Result<Table, Refusal> {
        let boxed = self.shelf.get(title);
        Table::open(place, boxed.listing, Arc::clone(&boxed.edition), host, options)
    }

    /// Opens a lobby, with its host seated.
    pub async fn open(&self, mut lobby: Table) -> Result<Result<Table, Refusal>> {
        let boxed = self.shelf.get(lobby.listing);
        let components = self.store.keep_components(boxed.listing.about.id, &boxed.components).await?;
        if self.store.create(&mut lobby, components, self.now()).await? == Saved::PlaceTaken {
            return Ok(Err(Refusal::PlaceTaken));
        }
        tracing::info!(game = %lobby.id, title = lobby.listing.about.id, "opened a lobby");
        self.wake(lobby.id);
        Ok(Ok(lobby))
    }

    /// Runs a request, and returns once all that it changed is on disk. `None` if there is no such game.
    pub async fn act(&self, game: GameId, actor: &Actor, request: Request) -> Result<Option<Outcome>> {
        let _turn = self.locks.lock(game).await;
        let Some(before) = self.store.table(game).await? else { return Ok(None) };
        let past =
            if request.needs_past() { self.store.past(&before, Positions::With).await? } else { Past::default() };
        let now = self.now();
        let mut table = before.clone();
        let result = table.handle(actor, request, Occasion { now, past: &past, fresh_seed: seed_from_the_system });
        if table.state.revision != before.state.revision {
            if self.store.save(&mut table, before.state.revision, now).await? == Saved::PlaceTaken {
                return Ok(Some(Outcome { table: before, result: Err(Refusal::PlaceTaken) }));
            }
            tracing::debug!(%game, moves = table.state.moves, revision = table.state.revision, "committed");
            self.wake(game);
        }
        Ok(Some(Outcome { table, result }))
    }
}
