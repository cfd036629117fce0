//! The database as a file: copying it, looking it over without changing it, and keeping a second bot off it.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions};

use super::{LOCK_PATIENCE, Store, make_folder_for, unusable};

/// Held for as long as a bot runs. The system lets go of it however the process ends.
pub struct Tenancy {
    _locked: File,
}

fn beside(path: &Path, ending: &str) -> PathBuf {
    path.with_added_extension(ending)
}

impl Tenancy {
    pub fn take(database: &Path) -> Result<Self> {
        make_folder_for(database)?;
        let path = beside(&database.canonicalize().unwrap_or_else(|_| database.to_owned()), "lock");
        let file =
            OpenOptions::new().create(true).append(true).open(path).map_err(|error| unusable(database, error))?;
        match file.try_lock() {
            Ok(()) => Ok(Self { _locked: file }),
            Err(TryLockError::WouldBlock) => Err(unusable(database, "another bot is already running on it")),
            Err(TryLockError::Error(error)) => Err(unusable(database, error)),
        }
    }
}

impl Store {
    /// Opens a database only to read it, as it is: it is neither made nor brought up to date.
    pub async fn open_as_it_is(path: &Path) -> Result<Self> {
        if !path.is_file() {
            return Err(unusable(path, "there is no such file"));
        }
        let options = SqliteConnectOptions::new().filename(path).read_only(true).busy_timeout(LOCK_PATIENCE);
        let readers = SqlitePoolOptions::new().connect_with(options).await.map_err(|error| unusable(path, error))?;
        Ok(Self { writer: readers.clone(), readers, editions: <_>::default() })
    }

    /// Writes a copy as of one moment, which has its name only once it is whole and on disk.
    pub async fn back_up(&self, to: &Path) -> Result<()> {
        ensure!(to.symlink_metadata().is_err(), "{} exists already; name a new file", to.display());
        let partial = beside(to, "partial");
        let written = self.copy_into(&partial).await.and_then(|()| Ok(fs::rename(&partial, to)?));
        if written.is_err() {
            fs::remove_file(&partial).ok();
        }
        written.with_context(|| format!("cannot write {}", to.display()))
    }

    async fn copy_into(&self, path: &Path) -> Result<()> {
        fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
        let mut options = OpenOptions::new();
        // It holds the seeds of running games, and people's notes.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let file = options.write(true).create(true).truncate(true).open(path)?;
        let name = std::path::absolute(path)?;
        let name = name.to_str().context("its name is not UTF-8")?;
        sqlx::query("VACUUM INTO ?").bind(name).execute(&self.readers).await?;
        Ok(tokio::task::spawn_blocking(move || file.sync_all()).await??)
    }

    /// SQLite's own test of every page and index.
    pub async fn check_integrity(&self) -> Result<()> {
        match sqlx::query_scalar::<_, String>("PRAGMA integrity_check(1)").fetch_one(&self.readers).await? {
            verdict if verdict == "ok" => Ok(()),
            verdict => bail!("it is damaged: {}", verdict.replace('\n', " ")),
        }
    }

    /// Whether its schema is exactly that of this release.
    pub async fn is_up_to_date(&self) -> Result<bool> {
        let version = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations").fetch_one(&self.readers).await;
        let version: Option<i64> = version.ok().context("it is empty, or not Boardroom's")?;
        Ok(version == super::migrations::migrator().iter().map(|migration| migration.version).max())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_bot_is_kept_off_until_the_first_has_gone() {
        let folder = tempfile::tempdir().unwrap();
        let database = folder.path().join("new/games.sqlite");
        let first = Tenancy::take(&database).unwrap();
        assert!(Tenancy::take(&database).err().unwrap().to_string().contains("another bot is already running"));
        drop(first);
        assert!(Tenancy::take(&database).is_ok());
    }
}
