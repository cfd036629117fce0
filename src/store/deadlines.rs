//! When each game's clocks are next due, and when the bot was not there to run them.

use anyhow::Result;
use jiff::Timestamp;
use sqlx::SqliteConnection;

use super::Store;
use super::damage::log_damage;
use crate::table::GameId;

impl Store {
    /// The game that is due first, and when. Time given back since it was stored may have put that off.
    pub async fn next_due(&self) -> Result<Option<(GameId, Timestamp)>> {
        let row = sqlx::query_as("SELECT id, due_at FROM games WHERE due_at IS NOT NULL ORDER BY due_at LIMIT 1");
        let row: Option<(i64, i64)> = row.fetch_optional(&self.readers).await?;
        // A damaged time counts as past, so the game's clocks are run and it is worked out afresh.
        Ok(row.map(|(id, due)| (GameId(id), Timestamp::from_millisecond(due).unwrap_or(Timestamp::UNIX_EPOCH))))
    }

    pub async fn put_off(&self, game: GameId, until: Timestamp) -> Result<()> {
        let update = sqlx::query("UPDATE games SET due_at = ? WHERE id = ? AND NOT halt");
        update.bind(until.as_millisecond()).bind(game.0).execute(&self.writer).await?;
        Ok(())
    }

    /// Notes that the bot is running.
    pub async fn beat(&self, now: Timestamp) -> Result<()> {
        let update = sqlx::query("INSERT OR REPLACE INTO heartbeat (id, at) VALUES (1, ?)");
        update.bind(now.as_millisecond()).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn add_outage(&self, began: Timestamp, ended: Timestamp) -> Result<()> {
        let insert = sqlx::query("INSERT OR IGNORE INTO outages (began, ended) VALUES (?, ?)");
        insert.bind(began.as_millisecond()).bind(ended.as_millisecond()).execute(&self.writer).await?;
        Ok(())
    }

    /// When the bot last noted that it was running. `None` before its first run, and for a time that is damaged.
    pub async fn last_beat(&self) -> Result<Option<Timestamp>> {
        let at = sqlx::query_scalar("SELECT at FROM heartbeat").fetch_optional(&self.readers).await?;
        Ok(at.and_then(|at| Timestamp::from_millisecond(at).ok()))
    }
}

/// The outages since a game was last stored, in order.
pub(super) async fn outages_since(db: &mut SqliteConnection, stored_at: i64) -> Result<Vec<(Timestamp, Timestamp)>> {
    let rows = sqlx::query_as("SELECT max(began, ?1), ended FROM outages WHERE ended > ?1 ORDER BY ended");
    let rows: Vec<(i64, i64)> = rows.bind(stored_at).fetch_all(db).await?;
    let outage = |(began, ended): (i64, i64)| {
        let times = Timestamp::from_millisecond(began).ok().zip(Timestamp::from_millisecond(ended).ok());
        if times.is_none() {
            log_damage("outages", format_args!("ended {ended}"), "it is passed over");
        }
        times
    };
    Ok(rows.into_iter().filter_map(outage).collect())
}
