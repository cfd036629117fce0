//! The results of rated games.

use std::collections::BTreeMap;

use anyhow::Result;
use jiff::Timestamp;
use sqlx::SqliteConnection;

use super::Store;
use crate::table::GameId;
use crate::table::results::{Finish, Placing};

/// The title, game, player, name, seat, place, team and end.
type ResultRow = (String, i64, i64, String, u8, u8, u8, i64);

impl Store {
    /// A server's rated games by title, each title's in the order that they ended.
    pub async fn results(&self, server: u64) -> Result<BTreeMap<String, Vec<Vec<Finish>>>> {
        let rows = sqlx::query_as(
            "WITH latest_names AS (
                 SELECT user, name, max(changed_at) FROM games JOIN seats ON seats.game = games.id
                 WHERE server = ?1 GROUP BY user
             )
             SELECT title, game, player, coalesce(latest_names.name, seats.name), seat, place, coalesce(team, seat),
                    ended_at
             FROM games
             JOIN components ON components.id = games.components
             JOIN results ON results.game = games.id
             JOIN seats USING (game, seat)
             LEFT JOIN latest_names ON latest_names.user = player
             WHERE server = ?1 ORDER BY ended_at, game",
        );
        let rows: Vec<ResultRow> = rows.bind(server.cast_signed()).fetch_all(&self.readers).await?;
        let mut titles: BTreeMap<String, Vec<Vec<Finish>>> = BTreeMap::new();
        for game in rows.chunk_by(|a, b| a.1 == b.1) {
            let finishes = game.iter().map(|&(_, _, player, ref name, seat, place, team, ended_at)| Finish {
                player,
                name: (player > 0).then(|| name.clone()),
                seat,
                place,
                team,
                ended_at: Timestamp::from_millisecond(ended_at).unwrap_or_default(),
            });
            titles.entry(game[0].0.clone()).or_default().push(finishes.collect());
        }
        Ok(titles)
    }

    /// The games that ended before there were ratings, and have no result yet.
    pub async fn unscored(&self) -> Result<Vec<GameId>> {
        let ids = sqlx::query_scalar("SELECT game FROM unscored").fetch_all(&self.readers).await?;
        Ok(ids.into_iter().map(GameId).collect())
    }

    /// Gives such a game its result, as of its last change.
    pub async fn score(&self, game: GameId, placings: &[Placing]) -> Result<()> {
        let mut db = self.write().await?;
        let ended = sqlx::query_scalar("SELECT changed_at FROM games WHERE id = ?").bind(game.0);
        let ended = ended.fetch_optional(&mut *db).await?.unwrap_or_default();
        replace(&mut db, game, placings, Timestamp::from_millisecond(ended)?).await?;
        Ok(db.commit().await?)
    }
}

pub(super) async fn replace(
    db: &mut SqliteConnection,
    game: GameId,
    placings: &[Placing],
    at: Timestamp,
) -> Result<()> {
    for statement in ["DELETE FROM results WHERE game = ?", "DELETE FROM unscored WHERE game = ?"] {
        sqlx::query(statement).bind(game.0).execute(&mut *db).await?;
    }
    for Placing { seat, user, place, team } in placings {
        let team = team.map(|team| u8::try_from(team.number())).transpose()?;
        let insert =
            sqlx::query("INSERT INTO results (game, seat, player, place, team, ended_at) VALUES (?, ?, ?, ?, ?, ?)");
        let insert = insert.bind(game.0).bind(u8::try_from(seat.number())?).bind(user.0.cast_signed());
        insert.bind(place).bind(team).bind(at.as_millisecond()).execute(&mut *db).await?;
    }
    Ok(())
}
