//! The chores that keep a bot that nobody tends in order: idle lobbies, pruning, departed servers, daily backups.

use std::fs::{self, DirEntry};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::Master;
use crate::store::{Unreadable, passing_refusal};
use crate::table::Status;
use crate::table::results::{late_pace, late_placings};
use crate::table::seating::lobby;

const DAY: i64 = 24;
/// How long a finished game keeps its positions, a cancelled lobby its rows, and a departed server its games. An idle
/// sandbox lasts as long.
const GRACE: SignedDuration = SignedDuration::from_hours(30 * DAY);
/// How long a private button whose meaning is too long for its id goes on working.
const LONG_IDS_LAST: SignedDuration = SignedDuration::from_hours(180 * DAY);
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
                    self.metrics.failures.inc();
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
        let now = self.now();
        self.score_old_games().await?;
        self.count_old_pace().await?;
        for game in self.store.untouched(Status::Lobby, now.checked_sub(self.limits.idle_lobby)?).await? {
            if let Err(error) = self.change(game, |table, _| lobby::close_as_idle(table)).await {
                tracing::warn!(%game, "an idle lobby could not be closed: {error:#}");
            }
        }
        for game in self.store.untouched(Status::Cancelled, now - GRACE).await? {
            self.store.discard(game).await?;
        }
        self.erase_games_left_behind(now - GRACE).await?;
        self.prune_games(now - GRACE).await?;
        self.store.clear_idle_sandboxes(now - GRACE).await?;
        self.store.sweep(now - LONG_IDS_LAST, now).await
    }

    /// Gives their placings to games that ended under a release without ratings.
    async fn score_old_games(&self) -> Result<()> {
        for game in self.store.unscored().await? {
            let lock = self.game_locks.lock(game).await;
            let placings = match self.store.table(game).await {
                Ok(Some(table)) => {
                    late_placings(&table, self.store.last_step(&table).await.unwrap_or_default().as_ref())
                }
                Ok(None) => Vec::new(),
                Err(error) if error.is::<Unreadable>() => {
                    self.halt_locked(&lock, &format!("{error:#}")).await?;
                    Vec::new()
                }
                Err(error) => return Err(error),
            };
            self.store.score(game, &placings).await?;
        }
        Ok(())
    }

    /// Counts the pace in steps that an earlier release stored. A game that cannot be read counts for nothing.
    async fn count_old_pace(&self) -> Result<()> {
        for (game, up_to) in self.store.unpaced().await? {
            let _lock = self.game_locks.lock(game).await;
            let counted = async {
                let Some(table) = self.store.table(game).await? else { return Ok(Vec::new()) };
                anyhow::Ok(late_pace(&table, &self.store.timed_steps(&table, up_to).await?))
            };
            let counted = match counted.await {
                Err(error) if passing_refusal(&error).is_some() => return Err(error),
                counted => counted.unwrap_or_default(),
            };
            self.store.add_late_pace(game, &counted).await?;
        }
        Ok(())
    }

    /// Deletes the games, leagues and counts of servers that removed the bot before this time.
    async fn erase_games_left_behind(&self, before: Timestamp) -> Result<()> {
        if !self.knows_its_servers() {
            return Ok(());
        }
        let had_clubs = self.store.erase_clubs_left_behind(before).await?;
        let games = self.store.games_left_behind(before).await?;
        for &game in &games {
            let _lock = self.game_locks.lock(game).await;
            self.store.erase(game).await?;
            tracing::info!(%game, "deleted, since its server removed the bot");
        }
        if games.is_empty() && !had_clubs { Ok(()) } else { self.store.scrub().await }
    }

    /// Prunes the games that ended before this time.
    async fn prune_games(&self, before: Timestamp) -> Result<()> {
        let ended = self.store.untouched(Status::Over, before).await?;
        for game in ended.into_iter().chain(self.store.games_to_repack().await?) {
            let _lock = self.game_locks.lock(game).await;
            if let Err(error) = self.store.prune(game, before).await {
                tracing::warn!(%game, "it could not be pruned: {error:#}");
            }
        }
        Ok(())
    }

    /// How many daily backups to keep where the settings do not say.
    pub async fn usual_daily_backups(&self) -> Result<usize> {
        self.store.usual_daily_backups().await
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
