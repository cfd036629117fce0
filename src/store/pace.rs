//! The counts of how quickly people answer.

use anyhow::Result;
use jiff::Timestamp;
use sqlx::{Row, SqliteConnection};

use super::archives::packed_steps;
use super::history::{StepsQuery, on_steps};
use super::{Store, steps};
use crate::game::Seat;
use crate::table::results::{Pace, PaceSummary, TimedStep};
use crate::table::{GameId, Revision, Table, UserId};

impl Store {
    /// In one title, or in all.
    pub async fn pace(&self, user: UserId, server: u64, title: Option<&str>) -> Result<PaceSummary> {
        let counts = sqlx::query_as(
            "SELECT what, sum(times) FROM pace WHERE user = ?1 AND server = ?2 AND (?3 IS NULL OR title = ?3)
             GROUP BY what ORDER BY what",
        );
        let counts = counts.bind(user.0.cast_signed()).bind(server.cast_signed()).bind(title);
        Ok(PaceSummary::of(&counts.fetch_all(&self.readers).await?))
    }

    /// The games with steps from before pace was counted, each with the last revision of those.
    pub async fn unpaced(&self) -> Result<Vec<(GameId, Revision)>> {
        let rows = sqlx::query_as("SELECT game, revision FROM unpaced").fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|(game, revision)| (GameId(game), revision)).collect())
    }

    /// Undone steps too, since they were answers all the same.
    pub async fn timed_steps(&self, table: &Table, up_to: Revision) -> Result<Vec<TimedStep>> {
        let query = on_steps!("SELECT revision, seat, maker, at FROM all_steps WHERE revision <= ?3 ORDER BY revision");
        let mut timed = Vec::new();
        for row in self.step_rows(table, query, &[up_to]).await? {
            let seat = row.try_get::<Option<u8>, _>("seat")?.and_then(|seat| Seat::from_number(seat.into()));
            let maker = row.try_get::<Option<&str>, _>("maker")?.and_then(steps::maker_named);
            let at = Timestamp::from_millisecond(row.try_get("at")?)?;
            timed.push(TimedStep { revision: row.try_get("revision")?, mover: seat.zip(maker), at });
        }
        Ok(timed)
    }

    /// Takes a game off the [`Store::unpaced`] ones, and counts what its steps came to.
    pub async fn add_late_pace(&self, game: GameId, counted: &[(UserId, Pace)]) -> Result<()> {
        let mut db = self.write().await?;
        sqlx::query("DELETE FROM unpaced WHERE game = ?").bind(game.0).execute(&mut *db).await?;
        add(&mut db, game, counted).await?;
        Ok(db.commit().await?)
    }
}

pub(super) async fn add(db: &mut SqliteConnection, game: GameId, counted: &[(UserId, Pace)]) -> Result<()> {
    let pairs: Vec<(i64, i32)> = counted.iter().map(|(user, pace)| (user.0.cast_signed(), pace.code())).collect();
    let insert = sqlx::query(
        "INSERT INTO pace (user, server, title, what, times)
         SELECT value ->> 0, server, title, value ->> 1, 1
         FROM games JOIN components ON components.id = games.components CROSS JOIN json_each(?2) WHERE games.id = ?1
         ON CONFLICT DO UPDATE SET times = times + 1",
    );
    insert.bind(game.0).bind(serde_json::to_string(&pairs)?).execute(db).await?;
    Ok(())
}
