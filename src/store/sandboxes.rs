//! Each person's sandbox of each game.

use anyhow::Result;
use jiff::Timestamp;

use super::Store;
use super::damage::log_damage;
use crate::table::imagined::Sandbox;
use crate::table::{GameId, Snapshot, Table, UserId, history};

impl Store {
    /// `None` if the person has none, or it is damaged.
    pub async fn sandbox(&self, table: &Table, user: UserId) -> Result<Option<Sandbox>> {
        let row =
            sqlx::query_as("SELECT CAST(state AS BLOB), start, position FROM sandboxes WHERE game = ? AND user = ?");
        let row = row.bind(table.id.0).bind(user.0.cast_signed()).fetch_optional(&self.readers).await?;
        let Some::<(Vec<u8>, Vec<u8>, Vec<u8>)>((state, start, position)) = row else { return Ok(None) };
        let read = || {
            Some(Sandbox {
                state: serde_json::from_slice(&state).ok()?,
                start: history::opened(table, &Snapshot(start))?,
                game: history::opened(table, &Snapshot(position))?,
            })
        };
        let sandbox = read();
        if sandbox.is_none() {
            log_damage("sandboxes", format_args!("game {}", table.id), "a new one takes its place");
        }
        Ok(sandbox)
    }

    pub async fn keep_sandbox(&self, game: GameId, user: UserId, sandbox: &Sandbox, now: Timestamp) -> Result<()> {
        sqlx::query(
            "INSERT OR REPLACE INTO sandboxes (game, user, state, start, position, used_at) VALUES (?, ?, ?, ?, ?, ?)",
        )
        .bind(game.0)
        .bind(user.0.cast_signed())
        .bind(serde_json::to_string(&sandbox.state)?)
        .bind(Snapshot::of(&*sandbox.start).0)
        .bind(Snapshot::of(&*sandbox.game).0)
        .bind(now.as_millisecond())
        .execute(&self.writer)
        .await?;
        Ok(())
    }

    pub async fn clear_sandbox(&self, game: GameId, user: UserId) -> Result<()> {
        let delete = sqlx::query("DELETE FROM sandboxes WHERE game = ? AND user = ?");
        delete.bind(game.0).bind(user.0.cast_signed()).execute(&self.writer).await?;
        Ok(())
    }

    /// Deletes those that have not been used since this time.
    pub async fn clear_idle_sandboxes(&self, since: Timestamp) -> Result<()> {
        sqlx::query("DELETE FROM sandboxes WHERE used_at < ?")
            .bind(since.as_millisecond())
            .execute(&self.writer)
            .await?;
        Ok(())
    }
}
