//! The game master: takes a request, runs it on its table, commits, and wakes whoever carries the news.
//!
//! It is all that the doors know. The store is private to it.

mod catalogue;
mod changes;
mod clock_task;
mod deliveries;
mod faults;
mod forgetting;
mod housekeeping;
mod leagues;
mod limits;
mod lists;
mod lobbies;
mod locks;
mod metrics;
mod outages;
mod people;
mod queries;
mod requests;
mod reviews;
mod sandboxes;
mod search_pool;
mod thinking_time;
mod viewing;
mod workers;

use std::sync::{Arc, OnceLock};

use jiff::Timestamp;
use parking_lot::Mutex;
use tokio::sync::{Notify, Semaphore, mpsc};

pub use self::catalogue::{Catalogue, CatalogueEntry, read_small_file};
pub use self::changes::Outcome;
pub use self::deliveries::Wake;
pub use self::housekeeping::Backups;
pub use self::leagues::LeagueWork;
pub use self::limits::Limits;
use self::limits::Presses;
pub use self::lists::Statistics;
use self::locks::Locks;
pub use self::metrics::Metrics;
pub use self::reviews::Reviewed;
pub use self::sandboxes::SandboxAnswer;
pub use self::search_pool::spare_cores;
use self::thinking_time::Runs;
pub use self::workers::{Subject, Workers};
use crate::game::Seed;
use crate::store::Store;
pub use crate::store::{
    DeliveryProgress, GameCounts, OpenGame, Owed, QueuedEdit, TableHistory, Unreadable, passing_refusal,
};
use crate::table::{GameId, LeagueId, UserId};

/// The time, which tests can set.
pub type Clock = Arc<dyn Fn() -> Timestamp + Send + Sync>;

pub struct Master {
    store: Store,
    catalogue: Catalogue,
    clock: Clock,
    limits: Limits,
    /// Whoever writes a game's rows holds its lock.
    game_locks: Locks<GameId>,
    sandbox_locks: Locks<(GameId, UserId)>,
    /// It is taken before a game's lock, and never after.
    league_locks: Locks<LeagueId>,
    wakes_leagues: OnceLock<mpsc::UnboundedSender<LeagueId>>,
    wakes_delivery: OnceLock<mpsc::UnboundedSender<(GameId, Wake)>>,
    /// For when a game may be due sooner than the clock task thought.
    wakes_clock_task: Notify,
    wakes_computers: OnceLock<mpsc::UnboundedSender<GameId>>,
    search_cores: Arc<Semaphore>,
    /// Each person has one place in the queue for those cores, however many games and hints they have asked for.
    searchers: Locks<UserId>,
    runs: Runs,
    review_locks: Locks<GameId>,
    review_turn: tokio::sync::Mutex<()>,
    /// Records are played through one at a time, and not on the computers' cores.
    replay_core: Arc<Semaphore>,
    importers: Locks<UserId>,
    presses: Presses,
    metrics: Metrics,
    /// Since when nobody has been able to move, until that has been stored as an outage.
    outage_began: Mutex<Option<Timestamp>>,
    /// For each shard, whether it has listed its servers since the bot started.
    shards_listed: Mutex<Vec<bool>>,
}

pub fn seed_from_the_system() -> Seed {
    use rand::TryRng;
    let mut bytes = [0; 32];
    rand::rngs::SysRng.try_fill_bytes(&mut bytes).expect("the operating system has randomness");
    Seed::from(bytes)
}

impl Master {
    pub fn new(store: Store, catalogue: Catalogue, clock: Clock, limits: Limits) -> Self {
        Self {
            store,
            catalogue,
            clock,
            limits,
            game_locks: Locks::default(),
            sandbox_locks: Locks::default(),
            league_locks: Locks::default(),
            wakes_leagues: OnceLock::new(),
            wakes_delivery: OnceLock::new(),
            wakes_clock_task: Notify::new(),
            wakes_computers: OnceLock::new(),
            search_cores: Arc::new(spare_cores()),
            searchers: Locks::default(),
            runs: Runs::default(),
            review_locks: Locks::default(),
            review_turn: tokio::sync::Mutex::default(),
            replay_core: Arc::new(Semaphore::new(1)),
            importers: Locks::default(),
            presses: Presses::default(),
            metrics: Metrics::default(),
            outage_began: Mutex::default(),
            shards_listed: Mutex::default(),
        }
    }

    /// For staging faults, and for checking what is stored.
    #[cfg(any(test, feature = "bench"))]
    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }

    pub fn metrics(&self) -> &Metrics {
        &self.metrics
    }

    /// Counts a press, and returns whether it is within the limit.
    pub fn admits(&self, user: UserId) -> bool {
        self.presses.count(user, self.now()) <= self.limits.presses_per_second
    }

    pub fn now(&self) -> Timestamp {
        (self.clock)()
    }
}
