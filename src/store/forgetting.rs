//! Removing what is kept of a person, and of a server that has removed the bot.

use anyhow::Result;
use jiff::Timestamp;

use super::Store;
use crate::table::{FORGOTTEN, GameId, Place, UserId};

/// A game that names a person.
#[derive(Clone, Copy, Debug)]
pub struct Trace {
    pub game: GameId,
    /// A lobby, or running.
    pub is_open: bool,
    pub has_seat: bool,
}

/// With `?1` the game, `?2` the person and `?3` the name in place of theirs. Seats first: they are found by guests.
const ANONYMISE: [&str; 6] = [
    "UPDATE seats SET user = NULL, name = ?3 || ' ' || seat, notes = '' WHERE game = ?1 AND (user = ?2
     OR user IS NULL AND NOT is_computer AND (seat, name) IN (SELECT seat, name FROM guests WHERE game = ?1 AND user = ?2))",
    "UPDATE seats SET notes = '' WHERE game = ?1 AND is_computer
     AND seat IN (SELECT seat FROM guests WHERE game = ?1 AND user = ?2 AND until IS NULL)",
    "DELETE FROM guests WHERE game = ?1 AND user = ?2 AND until IS NULL",
    "UPDATE guests SET user = 0, name = ?3 || ' ' || seat WHERE game = ?1 AND user = ?2",
    "UPDATE admin_deeds SET user = 0, name = 'a former admin' WHERE game = ?1 AND user = ?2",
    "UPDATE games SET opened_by = NULL WHERE id = ?1 AND opened_by = ?2",
];

impl Store {
    pub async fn traces_of(&self, user: UserId) -> Result<Vec<Trace>> {
        let rows = sqlx::query_as(
            "SELECT id, status IN ('lobby', 'running'), EXISTS (SELECT 1 FROM seats WHERE game = id AND user = ?1)
             FROM games WHERE id IN (
                 SELECT game FROM seats WHERE user = ?1 UNION SELECT game FROM guests WHERE user = ?1
                 UNION SELECT game FROM admin_deeds WHERE user = ?1 UNION SELECT id FROM games WHERE opened_by = ?1)",
        );
        let rows = rows.bind(user.0.cast_signed()).fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|(id, is_open, has_seat)| Trace { game: GameId(id), is_open, has_seat }).collect())
    }

    pub async fn anonymise(&self, game: GameId, user: UserId) -> Result<()> {
        let mut db = self.write().await?;
        for statement in ANONYMISE {
            sqlx::query(statement).bind(game.0).bind(user.0.cast_signed()).bind(FORGOTTEN).execute(&mut *db).await?;
        }
        Ok(db.commit().await?)
    }

    /// Removes what belongs to no one game. Their results stay under one random number, so that nobody's rating moves.
    pub async fn forget(&self, user: UserId) -> Result<()> {
        let mut db = self.write().await?;
        let alias: i64 = sqlx::query_scalar("SELECT -1 - abs(random() / 2)").fetch_one(&mut *db).await?;
        for statement in [
            "UPDATE results SET player = ?2 WHERE player = ?1",
            "DELETE FROM profiles WHERE user = ?1",
            "DELETE FROM sandboxes WHERE user = ?1",
            "DELETE FROM pace WHERE user = ?1",
            "UPDATE league_members SET user = NULL, name = ?3 || ' ' || (place + 1), has_dropped_out = 1 WHERE user = ?1",
        ] {
            sqlx::query(statement).bind(user.0.cast_signed()).bind(alias).bind(FORGOTTEN).execute(&mut *db).await?;
        }
        db.commit().await?;
        self.scrub().await
    }

    /// Deleted rows are overwritten in the database file, but their old pages stay in the log until it is emptied.
    pub async fn scrub(&self) -> Result<()> {
        sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&self.writer).await?;
        Ok(())
    }

    /// Those that have any game or league.
    pub async fn servers(&self) -> Result<Vec<u64>> {
        let ids = sqlx::query_scalar("SELECT server FROM games WHERE server != ? UNION SELECT server FROM leagues");
        let ids: Vec<i64> = ids.bind(Place::TERMINAL.cast_signed()).fetch_all(&self.readers).await?;
        Ok(ids.into_iter().map(i64::cast_unsigned).collect())
    }

    /// Notes since when the bot has been out of a server, or with `None` that it is in. It writes only what is new.
    pub async fn note_presence(&self, server: u64, gone_since: Option<Timestamp>) -> Result<()> {
        let is_noted = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM departures WHERE server = ?)");
        let change = match (gone_since, is_noted.bind(server.cast_signed()).fetch_one(&self.readers).await?) {
            (Some(_), false) => "INSERT OR IGNORE INTO departures (server, at) VALUES (?1, ?2)",
            (None, true) => "DELETE FROM departures WHERE server = ?1",
            _ => return Ok(()),
        };
        let change = sqlx::query(change).bind(server.cast_signed()).bind(gone_since.map(Timestamp::as_millisecond));
        change.execute(&self.writer).await?;
        Ok(())
    }

    /// The games of servers that removed the bot before this time.
    pub async fn games_left_behind(&self, before: Timestamp) -> Result<Vec<GameId>> {
        let ids = sqlx::query_scalar("SELECT id FROM departures JOIN games USING (server) WHERE at < ?");
        Ok(ids.bind(before.as_millisecond()).fetch_all(&self.readers).await?.into_iter().map(GameId).collect())
    }

    /// Deletes the leagues and the counts of pace of those servers. Returns whether there were any.
    pub async fn erase_clubs_left_behind(&self, before: Timestamp) -> Result<bool> {
        let mut db = self.write().await?;
        let mut deleted = 0;
        for statement in [
            "DELETE FROM leagues WHERE server IN (SELECT server FROM departures WHERE at < ?)",
            "DELETE FROM pace WHERE server IN (SELECT server FROM departures WHERE at < ?)",
        ] {
            deleted += sqlx::query(statement).bind(before.as_millisecond()).execute(&mut *db).await?.rows_affected();
        }
        db.commit().await?;
        Ok(deleted > 0)
    }

    /// Deletes a game, with the settings of those who had a seat in no other.
    pub async fn erase(&self, game: GameId) -> Result<()> {
        let mut db = self.write().await?;
        let profiles = "DELETE FROM profiles WHERE user IN (SELECT user FROM seats WHERE game = ?1)
                        AND NOT EXISTS (SELECT 1 FROM seats WHERE seats.user = profiles.user AND game != ?1)";
        for statement in [profiles, "DELETE FROM games WHERE id = ?1"] {
            sqlx::query(statement).bind(game.0).execute(&mut *db).await?;
        }
        Ok(db.commit().await?)
    }
}
