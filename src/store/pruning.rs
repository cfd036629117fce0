//! Letting go of what has outlived its use.

use anyhow::Result;
use jiff::Timestamp;

use super::games::status_name;
use super::{Store, archives};
use crate::table::{GameId, Place, Status};

impl Store {
    /// The unpruned games that have stood in this status, which is not [`Status::Running`], since before that time.
    pub async fn untouched(&self, status: Status, since: Timestamp) -> Result<Vec<GameId>> {
        let ids = sqlx::query_scalar(
            "SELECT id FROM games WHERE status != 'running' AND NOT is_pruned AND status = ? AND changed_at < ?
             AND server != ?",
        );
        let ids = ids.bind(status_name(status)).bind(since.as_millisecond()).bind(Place::TERMINAL.cast_signed());
        Ok(ids.fetch_all(&self.readers).await?.into_iter().map(GameId).collect())
    }

    /// Drops all positions but the last and packs the steps, if the game is still over and untouched since that time.
    pub async fn prune(&self, game: GameId, since: Timestamp) -> Result<()> {
        let mut db = self.write().await?;
        let mark = "UPDATE games SET is_pruned = 1 WHERE id = ? AND status = 'over' AND changed_at < ? RETURNING head";
        let mark = sqlx::query_scalar(mark).bind(game.0).bind(since.as_millisecond());
        if let Some(head) = mark.fetch_optional(&mut *db).await? {
            archives::pack(&mut db, game, head).await?;
            for statement in [
                "DELETE FROM outbox WHERE game = ?1",
                "DELETE FROM touch_ups WHERE game = ?1",
                "DELETE FROM walls WHERE game = ?1",
                "DELETE FROM warnings WHERE game = ?1",
            ] {
                sqlx::query(statement).bind(game.0).execute(&mut *db).await?;
            }
        }
        Ok(db.commit().await?)
    }

    /// Deletes a cancelled lobby.
    pub async fn discard(&self, game: GameId) -> Result<()> {
        let delete = sqlx::query("DELETE FROM games WHERE id = ? AND status = 'cancelled'");
        delete.bind(game.0).execute(&self.writer).await?;
        Ok(())
    }

    /// Drops old long ids, grants that have run out, and the outages and departures that no game needs any more.
    pub async fn sweep(&self, long_ids_before: Timestamp, now: Timestamp) -> Result<()> {
        let mut db = self.write().await?;
        sqlx::query("DELETE FROM drafts WHERE at < ?").bind(long_ids_before.as_millisecond()).execute(&mut *db).await?;
        sqlx::query("DELETE FROM grants WHERE expires_at < ?").bind(now.as_millisecond()).execute(&mut *db).await?;
        for statement in [
            "DELETE FROM outages WHERE ended < (SELECT min(changed_at) FROM games WHERE status IN ('lobby', 'running'))",
            "DELETE FROM departures WHERE NOT EXISTS (SELECT 1 FROM games WHERE games.server = departures.server)
             AND NOT EXISTS (SELECT 1 FROM leagues WHERE leagues.server = departures.server)",
        ] {
            sqlx::query(statement).execute(&mut *db).await?;
        }
        Ok(db.commit().await?)
    }
}
