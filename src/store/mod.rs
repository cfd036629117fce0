//! SQLite, through sqlx: the only SQL.

mod archives;
mod components;
mod damage;
mod deadlines;
mod faults;
mod files;
mod forgetting;
mod games;
mod grants;
mod history;
mod installation;
mod leaderboards;
mod leagues;
mod lists;
mod long_ids;
mod migrations;
mod outbox;
mod overview;
mod pace;
mod profiles;
mod pruning;
mod results;
mod reviews;
mod sandboxes;
mod seats;
mod steps;
mod viewing;

use std::fmt::Display;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use sqlx::migrate::MigrateError;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{Sqlite, SqlitePool, Transaction};

pub use components::ComponentsId;
pub use faults::{DamagedPosition, Unreadable, passing_refusal};
pub use forgetting::Trace;
pub use games::OpenGameLimits;
pub use history::TableHistory;
pub use installation::DatabaseLock;
pub use leagues::LeagueGameRow;
pub use lists::OpenGame;
pub use outbox::{DeliveryProgress, Owed, QueuedEdit};
pub use overview::GameCounts;

/// How long a request waits for another program's lock before it is refused.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
/// How long it waits behind the bot's own requests.
const QUEUE_PATIENCE: Duration = Duration::from_secs(5);

pub struct Store {
    /// One connection: SQLite has one writer, and a queue here is fairer than its own retries.
    writer: SqlitePool,
    readers: SqlitePool,
    components: components::LoadedComponents,
}

fn unusable(path: &Path, cause: impl Display) -> anyhow::Error {
    anyhow!("cannot use the database {}: {cause}", path.display())
}

impl Store {
    /// Opens the database, making it on the first run, and brings it up to date.
    pub async fn open(path: &Path) -> Result<Self> {
        if !path.exists() {
            // SQLite would let everyone read it. It gives the files beside it the same mode.
            files::open_private(path).map_err(|error| unusable(path, error))?;
        }
        let options = SqliteConnectOptions::new()
            .filename(path)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .pragma("secure_delete", "ON")
            .pragma("journal_size_limit", "16777216")
            .busy_timeout(LOCK_PATIENCE);
        let pool = |size: u32| {
            SqlitePoolOptions::new().max_connections(size).test_before_acquire(false).acquire_timeout(QUEUE_PATIENCE)
        };
        let writer = match pool(1).connect_with(options.clone()).await {
            Ok(writer) => writer,
            Err(error) => bail!(unusable(path, error)),
        };
        match migrations::migrator().run(&writer).await {
            Ok(()) => {}
            Err(MigrateError::VersionMissing(_)) => {
                bail!(unusable(path, "a newer release of Boardroom wrote it; run that release or a later one"))
            }
            Err(error) => bail!(unusable(path, error)),
        }
        // A file that can only be read opens without complaint, so try a write.
        if let Err(error) = sqlx::query("DELETE FROM drafts WHERE at < 0").execute(&writer).await {
            bail!(unusable(path, error));
        }
        let readers = pool(3).connect_lazy_with(options.read_only(true));
        Ok(Self { writer, readers, components: components::LoadedComponents::default() })
    }

    /// Waits for the work that is under way, and folds the write-ahead log into the database file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }

    async fn write(&self) -> Result<Transaction<'static, Sqlite>> {
        self.writer.begin_with("BEGIN IMMEDIATE").await.context("starting a write")
    }

    /// A view of the database at one moment.
    async fn read(&self) -> Result<Transaction<'static, Sqlite>> {
        self.readers.begin().await.context("starting a read")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_database_from_a_newer_release_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.sqlite");
        let store = Store::open(&path).await.unwrap();
        let newer = "INSERT INTO _sqlx_migrations VALUES (9999, 'from the future', 0, 1, x'00', 0)";
        sqlx::query(newer).execute(&store.writer).await.unwrap();
        let error = Store::open(&path).await.err().unwrap();
        assert!(error.to_string().contains("a newer release of Boardroom wrote it"), "{error}");
    }
}
