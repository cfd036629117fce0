//! The review of each finished game that somebody has asked for.

use anyhow::Result;

use super::Store;
use crate::computer::GameReview;
use crate::table::Table;

impl Store {
    /// `None` if there is none of the game as it stands, or it is damaged. It can then be worked out again.
    pub async fn review(&self, table: &Table) -> Result<Option<GameReview>> {
        let row = sqlx::query_scalar("SELECT CAST(review AS BLOB) FROM reviews WHERE game = ? AND head = ?");
        let row: Option<Vec<u8>> =
            row.bind(table.id.0).bind(table.timeline.head()).fetch_optional(&self.readers).await?;
        Ok(row.and_then(|review| serde_json::from_slice(&review).ok()))
    }

    /// A game that has been deleted meanwhile gets none.
    pub async fn keep_review(&self, table: &Table, review: &GameReview) -> Result<()> {
        sqlx::query("INSERT OR REPLACE INTO reviews (game, head, review) SELECT id, ?, ? FROM games WHERE id = ?")
            .bind(table.timeline.head())
            .bind(serde_json::to_string(review)?)
            .bind(table.id.0)
            .execute(&self.writer)
            .await?;
        Ok(())
    }
}
