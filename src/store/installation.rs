//! The bot's hold on its database: keeping a second bot off it, and noticing that it was put back from a copy.
//!
//! Say a backup has a game at move 10, and the channel has seen move 12. After a restore, the buttons of move 12 must
//! never work again, and a game opened since the backup must not pass its id on to a new one.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use anyhow::Result;
use jiff::Timestamp;

use super::files::open_private;
use super::{Store, unusable};
use crate::table::{Notice, Place};

/// After a restore, revisions and ids go on from the milliseconds since this time, which no earlier one has reached.
const EPOCH: Timestamp = Timestamp::constant(1_767_225_600, 0);
/// They go on by at least this much, in case the machine's clock is wrong.
const LEAST_SKIP: i64 = 1_000_000;

/// A lock on the file beside the database, for as long as a bot runs. The system lets go however the process ends.
pub struct DatabaseLock {
    lock_file: File,
}

/// The bot keeps a database in WAL mode, and a backup is written without it. Byte 18 of SQLite's header says which.
fn is_backup(database: &Path) -> bool {
    let mut header = [0; 19];
    File::open(database).and_then(|mut file| file.read_exact(&mut header)).is_ok() && header[18] == 1
}

impl DatabaseLock {
    /// To be called before the database is opened.
    pub fn take(database: &Path) -> Result<Self> {
        let path = database.canonicalize().unwrap_or_else(|_| database.to_owned()).with_added_extension("lock");
        let lock = Self { lock_file: open_private(&path).map_err(|error| unusable(database, error))? };
        match lock.lock_file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Err(unusable(database, "another bot is already running on it")),
            Err(TryLockError::Error(error)) => return Err(unusable(database, error)),
        }
        if is_backup(database) {
            lock.write_mark("a backup").map_err(|error| unusable(database, error))?;
        }
        Ok(lock)
    }

    fn mark(&self) -> io::Result<Vec<u8>> {
        let mut mark = Vec::new();
        (&self.lock_file).rewind()?;
        (&self.lock_file).read_to_end(&mut mark)?;
        Ok(mark)
    }

    fn write_mark(&self, mark: &str) -> io::Result<()> {
        (&self.lock_file).rewind()?;
        (&self.lock_file).write_all(mark.as_bytes())?;
        self.lock_file.set_len(mark.len() as u64)?;
        self.lock_file.sync_all()
    }
}

impl Store {
    /// Finds out whether this is the database that the bot last ran on. If not, it makes the buttons and ids of any
    /// lost history dead, owes each open game's channel the news, and returns true.
    pub async fn notice_restore(&self, lock: &DatabaseLock, now: Timestamp) -> Result<bool> {
        let mark: String = sqlx::query_scalar("SELECT mark FROM installation").fetch_one(&self.writer).await?;
        let is_restored = mark.as_bytes() != lock.mark()?;
        if is_restored {
            self.skip_lost_history(now).await?;
        }
        self.renew_mark(lock).await?;
        Ok(is_restored)
    }

    /// Sets this database apart from every copy that has been made of it so far.
    pub async fn renew_mark(&self, lock: &DatabaseLock) -> Result<()> {
        let mut db = self.write().await?;
        let renew = sqlx::query_scalar("UPDATE installation SET mark = hex(randomblob(8)) RETURNING mark");
        let mark: String = renew.fetch_one(&mut *db).await?;
        db.commit().await?;
        Ok(lock.write_mark(&mark)?)
    }

    /// A game whose `revision` is ahead of its state skips to it when it is next loaded.
    async fn skip_lost_history(&self, now: Timestamp) -> Result<()> {
        let mut db = self.write().await?;
        for statement in [
            "UPDATE games SET revision = max(revision + ?2, ?1)",
            "INSERT INTO sqlite_sequence SELECT 'games', 0 WHERE 'games' NOT IN (SELECT name FROM sqlite_sequence)",
            "INSERT INTO sqlite_sequence SELECT 'leagues', 0 WHERE 'leagues' NOT IN (SELECT name FROM sqlite_sequence)",
            "UPDATE sqlite_sequence SET seq = max(seq + ?2, ?1) WHERE name IN ('games', 'leagues')",
        ] {
            let floor = now.as_millisecond() - EPOCH.as_millisecond();
            sqlx::query(statement).bind(floor).bind(LEAST_SKIP).execute(&mut *db).await?;
        }
        let owe = sqlx::query(
            "INSERT INTO outbox (game, at, notice)
             SELECT id, ?, ? FROM games WHERE status IN ('lobby', 'running') AND server != ?",
        );
        let owe = owe.bind(now.as_millisecond()).bind(serde_json::to_string(&Notice::Restored)?);
        owe.bind(Place::TERMINAL.cast_signed()).execute(&mut *db).await?;
        Ok(db.commit().await?)
    }

    /// How many daily backups to keep where the settings do not say.
    pub async fn usual_daily_backups(&self) -> Result<usize> {
        let kept: u16 = sqlx::query_scalar("SELECT daily_backups FROM installation").fetch_one(&self.readers).await?;
        Ok(kept.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_bot_is_kept_off_until_the_first_has_gone() {
        let folder = tempfile::tempdir().unwrap();
        let database = folder.path().join("new/games.sqlite");
        let first = DatabaseLock::take(&database).unwrap();
        assert!(DatabaseLock::take(&database).err().unwrap().to_string().contains("another bot is already running"));
        drop(first);
        assert!(DatabaseLock::take(&database).is_ok());
    }

    /// Starts and stops as a bot does, and returns whether it noticed a restore.
    async fn run_once(database: &Path) -> bool {
        let lock = DatabaseLock::take(database).unwrap();
        let store = Store::open(database).await.unwrap();
        let is_restored = store.notice_restore(&lock, Timestamp::now()).await.unwrap();
        store.close().await;
        is_restored
    }

    #[tokio::test]
    async fn a_plain_copy_of_the_file_is_noticed_once_and_a_restart_is_not() {
        let folder = tempfile::tempdir().unwrap();
        let database = folder.path().join("games.sqlite");
        assert!(!run_once(&database).await);
        let copy = std::fs::read(&database).unwrap();
        assert!(!run_once(&database).await);
        std::fs::write(&database, copy).unwrap();
        assert!(run_once(&database).await);
        assert!(!run_once(&database).await);
    }

    #[cfg(unix)]
    #[tokio::test]
    async fn a_new_database_is_for_its_owner_alone_and_keeps_seven_backups() {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir().unwrap();
        let database = folder.path().join("data/games.sqlite");
        let _lock = DatabaseLock::take(&database).unwrap();
        let store = Store::open(&database).await.unwrap();
        let data = folder.path().join("data");
        for path in data.read_dir().unwrap().map(|file| file.unwrap().path()).chain([data.clone()]) {
            assert_eq!(path.metadata().unwrap().permissions().mode() & 0o077, 0, "{}", path.display());
        }
        assert_eq!(store.usual_daily_backups().await.unwrap(), 7);
    }
}
