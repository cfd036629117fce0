//! Lists of games, for `/tables`, `/games` and `/stats`. None of them loads a game.

use anyhow::Result;

use super::Store;
use crate::table::{GameId, Place, UserId};

/// A lobby or a running game, as one person finds it.
#[derive(Clone, Copy, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each can be so or not, whatever the others are")]
pub struct OpenGame {
    pub game: GameId,
    pub channel: u64,
    pub is_lobby: bool,
    pub has_room: bool,
    pub is_listed: bool,
    /// Whether that person has a seat in it.
    pub is_theirs: bool,
    /// In milliseconds. `None` while it waits for nobody.
    pub waits_since: Option<i64>,
}

impl Store {
    /// A server's open games of one title or of all, oldest first.
    pub async fn open_games_for(&self, user: UserId, server: u64, title: Option<&str>) -> Result<Vec<OpenGame>> {
        let rows = sqlx::query_as(
            "SELECT games.id, channel, status = 'lobby', has_room AND NOT halt, is_listed,
                    EXISTS (SELECT 1 FROM seats WHERE game = games.id AND user = ?1), iif(halt, NULL, waits_since)
             FROM games JOIN components ON components.id = games.components
             WHERE server = ?2 AND status IN ('lobby', 'running') AND (?3 IS NULL OR title = ?3) ORDER BY games.id",
        );
        let rows = rows.bind(user.0.cast_signed()).bind(server.cast_signed()).bind(title);
        let open_game =
            |(game, channel, is_lobby, has_room, is_listed, is_theirs, waits_since): (_, i64, _, _, _, _, _)| {
                let channel = channel.cast_unsigned();
                OpenGame { game: GameId(game), channel, is_lobby, has_room, is_listed, is_theirs, waits_since }
            };
        Ok(rows.fetch_all(&self.readers).await?.into_iter().map(open_game).collect())
    }

    /// The lobbies and running games to which a person is invited.
    pub async fn games_inviting(&self, user: UserId) -> Result<Vec<GameId>> {
        let ids = sqlx::query_scalar(
            "SELECT DISTINCT id FROM guests JOIN games ON games.id = guests.game
             WHERE user = ? AND until IS NULL AND status IN ('lobby', 'running')",
        );
        Ok(ids.bind(user.0.cast_signed()).fetch_all(&self.readers).await?.into_iter().map(GameId).collect())
    }

    /// The finished games in which a person has a seat, each with when it ended in seconds. The latest is first.
    pub async fn finished_games_of(&self, user: UserId) -> Result<Vec<(GameId, i64)>> {
        let rows = sqlx::query_as(
            "SELECT id, coalesce((SELECT at FROM steps WHERE game = id AND steps.revision = head), changed_at) / 1000 AS ended
             FROM games WHERE id IN (SELECT game FROM seats WHERE user = ?) AND status = 'over' AND server != ?
             ORDER BY ended DESC, id DESC",
        );
        let rows = rows.bind(user.0.cast_signed()).bind(Place::TERMINAL.cast_signed());
        Ok(rows.fetch_all(&self.readers).await?.into_iter().map(|(game, ended)| (GameId(game), ended)).collect())
    }

    pub async fn has_finished_a_game(&self, user: UserId) -> Result<bool> {
        let found = sqlx::query(
            "SELECT 1 FROM seats JOIN games ON games.id = seats.game WHERE user = ? AND status = 'over' AND server != ?
             LIMIT 1",
        );
        let found = found.bind(user.0.cast_signed()).bind(Place::TERMINAL.cast_signed());
        Ok(found.fetch_optional(&self.readers).await?.is_some())
    }

    /// How many games a person has finished on a server that have no rated result.
    pub async fn unrated_games_of(&self, user: UserId, server: u64, title: Option<&str>) -> Result<u32> {
        let count = sqlx::query_scalar(
            "SELECT count(*) FROM games JOIN components ON components.id = games.components
             WHERE games.id IN (SELECT game FROM seats WHERE user = ?1) AND server = ?2 AND status = 'over'
             AND (?3 IS NULL OR title = ?3) AND NOT EXISTS (SELECT 1 FROM results WHERE game = games.id)",
        );
        Ok(count.bind(user.0.cast_signed()).bind(server.cast_signed()).bind(title).fetch_one(&self.readers).await?)
    }
}
