//! The titles' public leaderboards.

use anyhow::Result;
use sqlx::SqliteConnection;

use super::Store;
use crate::table::results::BoardRow;

impl Store {
    /// The best rows of a board. Of equal ones, the earlier stands higher.
    pub async fn leaderboard(&self, title: &str, board: &str, most: u32) -> Result<Vec<BoardRow>> {
        let rows = sqlx::query_as(
            "SELECT name, points, figures FROM leaderboards WHERE title = ? AND board = ? ORDER BY points DESC, id LIMIT ?",
        );
        let rows = rows.bind(title).bind(board).bind(most).fetch_all(&self.readers).await?;
        let row = |(name, points, figures)| BoardRow { board: board.to_owned(), name, points, figures };
        Ok(rows.into_iter().map(row).collect())
    }
}

pub(super) async fn add(db: &mut SqliteConnection, title: &str, row: &BoardRow) -> Result<()> {
    let insert = sqlx::query("INSERT INTO leaderboards (title, board, name, points, figures) VALUES (?, ?, ?, ?, ?)");
    insert.bind(title).bind(&row.board).bind(&row.name).bind(row.points).bind(&row.figures).execute(db).await?;
    Ok(())
}
