//! The chores that keep a bot that nobody tends in order: idle lobbies, pruning, departed servers, daily backups.

use std::fs::{self, DirEntry};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use jiff::SignedDuration;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::Master;
use crate::table::Status;

const DAY: i64 = 24;
/// How long a finished game keeps its positions, a cancelled lobby its rows, and a departed server its games.
const GRACE: SignedDuration = SignedDuration::from_hours(30 * DAY);
/// How long a private button whose meaning is too long for its id goes on working.
const DRAFTS_LAST: SignedDuration = SignedDuration::from_hours(180 * DAY);
const BETWEEN_ROUNDS: Duration = Duration::from_mins(10);

#[derive(Clone, Debug)]
pub struct Backups {
    pub folder: PathBuf,
    /// How many days' to keep. With 0, none are made.
    pub kept: usize,
}

impl Master {
    pub fn start_housekeeping(self: Arc<Self>, backups: Backups) {
        let pause = (self.limits.idle_lobby.unsigned_abs() / 2).clamp(Duration::from_secs(1), BETWEEN_ROUNDS);
        tokio::spawn(async move {
            loop {
                // Each by itself, so that a disk too full for a backup is still pruned.
                if let Err(error) = self.back_up_today(&backups).await {
                    self.vitals.failures.inc();
                    tracing::error!("the daily backup failed: {error:#}");
                }
                if let Err(error) = self.tidy().await {
                    tracing::error!("housekeeping failed: {error:#}");
                }
                tokio::time::sleep(pause).await;
            }
        });
    }

    pub async fn tidy(&self) -> Result<()> {
        let (store, now) = (&self.store, self.now());
        for game in store.unscored().await? {
            let _turn = self.locks.lock(game).await;
            let result = match self.readable(game).await? {
                Some(table) => table.late_result(store.last_step(&table).await.unwrap_or_default().as_ref()),
                None => Vec::new(),
            };
            store.score(game, &result).await?;
        }
        for game in store.untouched(Status::Lobby, now.checked_sub(self.limits.idle_lobby)?).await? {
            if let Err(error) = self.change(game, |table, _| table.close_as_idle()).await {
                tracing::warn!(%game, "an idle lobby could not be closed: {error:#}");
            }
        }
        for game in store.untouched(Status::Cancelled, now - GRACE).await? {
            store.discard(game).await?;
        }
        let left_behind =
            if self.knows_its_servers() { store.games_left_behind(now - GRACE).await? } else { Vec::new() };
        for &game in &left_behind {
            let _turn = self.locks.lock(game).await;
            store.erase(game).await?;
            tracing::info!(%game, "deleted, since its server removed the bot");
        }
        if !left_behind.is_empty() {
            store.scrub().await?;
        }
        for game in [store.untouched(Status::Over, now - GRACE).await?, store.games_to_repack().await?].concat() {
            let _turn = self.locks.lock(game).await;
            if let Err(error) = store.prune(game, now - GRACE).await {
                tracing::warn!(%game, "it could not be pruned: {error:#}");
            }
        }
        store.sweep(now - DRAFTS_LAST, now).await
    }

    /// Makes today's backup unless it is there, and then deletes the oldest. Other files in the folder are left alone.
    pub async fn back_up_today(&self, backups: &Backups) -> Result<()> {
        let name = |day: Date| format!("boardroom-{day}.sqlite");
        let today = backups.folder.join(name(self.now().to_zoned_datetime(TimeZone::UTC).date()));
        if backups.kept == 0 || today.exists() {
            return Ok(());
        }
        self.store.back_up(&today).await?;
        tracing::info!("backed up to {}", today.display());
        let days = |ending: &str| -> Result<Vec<Date>> {
            let day = |file: DirEntry| {
                file.file_name().to_str()?.strip_prefix("boardroom-")?.strip_suffix(ending)?.parse().ok()
            };
            Ok(fs::read_dir(&backups.folder)?.flatten().filter_map(day).collect())
        };
        // What a kill left half written.
        for day in days(".sqlite.partial")? {
            fs::remove_file(backups.folder.join(name(day) + ".partial"))?;
        }
        let mut whole = days(".sqlite")?;
        whole.sort();
        for &day in whole.iter().rev().skip(backups.kept) {
            fs::remove_file(backups.folder.join(name(day)))?;
        }
        Ok(())
    }
}
