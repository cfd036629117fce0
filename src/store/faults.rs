//! What can go wrong with the database or with one game in it, and the mark on a game that a fault has stopped.

use anyhow::{Error, Result};
use jiff::Timestamp;

use super::games::is_place_taken;
use super::{Store, outbox};
use crate::table::{GameId, Notice, Refusal, Revision};

// SQLite's primary result codes.
const BUSY: u32 = 5;
const LOCKED: u32 = 6;
const IO_ERROR: u32 = 10;
const CORRUPT: u32 = 11;
const FULL: u32 = 13;

/// The context of an error that lies in what is stored of one game, so that trying again will not help.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("game {0} cannot be read")]
pub struct Unreadable(pub GameId);

/// The context of an error in a game's newest position. An admin can still go back to an earlier one.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("its newest position is damaged")]
pub struct DamagedPosition;

fn code(error: &sqlx::Error) -> Option<u32> {
    Some(error.as_database_error()?.code()?.parse::<u32>().ok()? % 256)
}

impl Unreadable {
    pub(super) fn blame(game: GameId) -> impl Fn(Error) -> Error {
        move |error| match error.downcast_ref::<sqlx::Error>() {
            None | Some(sqlx::Error::ColumnDecode { .. } | sqlx::Error::RowNotFound) => error.context(Self(game)),
            Some(cause) if code(cause) == Some(CORRUPT) => error.context(Self(game)),
            Some(_) => error,
        }
    }
}

/// The refusal for an error that will clear by itself, or once the operator has made room.
pub fn passing_refusal(error: &Error) -> Option<Refusal> {
    let cause = error.downcast_ref::<sqlx::Error>()?;
    match (cause, code(cause)) {
        (sqlx::Error::PoolTimedOut, _) | (_, Some(BUSY | LOCKED)) => Some(Refusal::Locked),
        (_, Some(FULL | IO_ERROR)) => Some(Refusal::DiskFull),
        _ => None,
    }
}

impl Store {
    /// Stops a game's clocks and computers, and owes its channel the news. Returns whether it was going until now.
    pub async fn halt(&self, game: GameId, now: Timestamp) -> Result<bool> {
        let mut db = self.write().await?;
        let update = sqlx::query("UPDATE games SET halt = 1, due_at = NULL, is_thinking = 0 WHERE id = ? AND halt = 0");
        let is_new = update.bind(game.0).execute(&mut *db).await?.rows_affected() == 1;
        if is_new {
            outbox::add(&mut db, game, &Notice::Break, now).await?;
        }
        db.commit().await?;
        Ok(is_new)
    }

    /// The channel and the revision of a halted game whose channel has not been told.
    pub async fn untold_halt(&self, game: GameId) -> Result<Option<(u64, Revision)>> {
        let row = sqlx::query_as("SELECT channel, revision FROM games WHERE id = ? AND halt = 1").bind(game.0);
        let row: Option<(i64, Revision)> = row.fetch_optional(&self.readers).await?;
        Ok(row.map(|(channel, revision)| (channel.cast_unsigned(), revision)))
    }

    pub async fn told_of_halt(&self, game: GameId) -> Result<()> {
        sqlx::query("UPDATE games SET halt = 2 WHERE id = ? AND halt = 1").bind(game.0).execute(&self.writer).await?;
        Ok(())
    }

    /// Moves a halted game to another channel, which has not been told of the halt.
    pub async fn move_halted(&self, game: GameId, channel: u64) -> Result<Result<(), Refusal>> {
        let update = sqlx::query("UPDATE games SET channel = ?, halt = 1 WHERE id = ?");
        match update.bind(channel.cast_signed()).bind(game.0).execute(&self.writer).await {
            Ok(_) => Ok(Ok(())),
            Err(error) if is_place_taken(&error) => Ok(Err(Refusal::PlaceTaken)),
            Err(error) => Err(error.into()),
        }
    }

    /// Frees the channel of a game that cannot even be ended. Its rows stay, for the operator.
    pub async fn shelve(&self, game: GameId) -> Result<()> {
        let mut db = self.write().await?;
        let update = "UPDATE games SET status = 'shelved', halt = 2, due_at = NULL, is_thinking = 0 WHERE id = ?";
        for statement in [update, "DELETE FROM outbox WHERE game = ?", "DELETE FROM touch_ups WHERE game = ?"] {
            sqlx::query(statement).bind(game.0).execute(&mut *db).await?;
        }
        Ok(db.commit().await?)
    }

    pub async fn is_shelved(&self, game: GameId) -> Result<bool> {
        let found = sqlx::query("SELECT 1 FROM games WHERE id = ? AND status = 'shelved'").bind(game.0);
        Ok(found.fetch_optional(&self.readers).await?.is_some())
    }

    /// Runs SQL on the connection that writes, to stage a fault or to look behind the scenes. Returns the first value.
    #[cfg(any(test, feature = "bench"))]
    pub async fn tamper(&self, sql: &str) -> Result<Option<i64>> {
        Ok(sqlx::query_scalar(sqlx::AssertSqlSafe(sql)).fetch_all(&self.writer).await?.first().copied())
    }
}
