//! How the database stands as a whole, for an operator.

use anyhow::Result;

use super::Store;
use crate::table::GameId;

/// How many games are in each state.
#[derive(Clone, Copy, Debug, Default)]
pub struct GameCounts {
    pub lobbies: i64,
    pub running: i64,
    pub halted: i64,
    /// Those whose channel is owed a message.
    pub owed: i64,
}

impl Store {
    /// Every lobby and running game.
    pub async fn all_open_games(&self) -> Result<Vec<GameId>> {
        let ids = sqlx::query_scalar("SELECT id FROM games WHERE status IN ('lobby', 'running') ORDER BY id");
        Ok(ids.fetch_all(&self.readers).await?.into_iter().map(GameId).collect())
    }

    pub async fn game_counts(&self) -> Result<GameCounts> {
        let counts = sqlx::query_as(
            "SELECT count(*) FILTER (WHERE status = 'lobby') AS lobbies,
                    count(*) FILTER (WHERE status = 'running') AS running,
                    count(*) FILTER (WHERE halt) AS halted,
                    (SELECT count(DISTINCT game) FROM outbox) AS owed
             FROM games WHERE status IN ('lobby', 'running')",
        );
        let (lobbies, running, halted, owed) = counts.fetch_one(&self.readers).await?;
        Ok(GameCounts { lobbies, running, halted, owed })
    }

    /// Whether the database answers.
    pub async fn is_alive(&self) -> bool {
        sqlx::query("SELECT at FROM heartbeat").fetch_optional(&self.readers).await.is_ok()
    }
}
