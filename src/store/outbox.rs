//! What channels are owed, and how far delivery has got with it.

use anyhow::{Context, Result};
use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::SqliteConnection;

use super::{Store, Unreadable};
use crate::table::{GameId, Notice, Place, Table};

/// A game and what its channel is owed, as of one moment. `W` is the door's own picture of the channel.
pub struct Owed<W> {
    pub table: Table,
    pub wall: W,
    /// Those that the wall has not taken in yet.
    pub notices: Vec<Notice>,
    /// When the oldest of what is owed came to be.
    pub since: Timestamp,
    /// The last row of the outbox, which is that of the last notice.
    pub taken: i64,
}

/// What delivery has done since it read an [`Owed`]. `E` is an edit of an earlier message.
pub struct Progress<'a, W, E> {
    pub wall: &'a W,
    pub taken: i64,
    /// Nothing up to `taken` is owed any more.
    pub is_done: bool,
    /// Each replaces any edit that is still to be made to its message.
    pub touch_ups: &'a [(u64, E)],
}

pub(super) async fn add(db: &mut SqliteConnection, game: GameId, notice: &Notice, now: Timestamp) -> Result<()> {
    let insert = sqlx::query("INSERT INTO outbox (game, at, notice) VALUES (?, ?, ?)");
    insert.bind(game.0).bind(now.as_millisecond()).bind(serde_json::to_string(notice)?).execute(db).await?;
    Ok(())
}

impl Store {
    /// The games in Discord that are owed a post or an edit.
    pub async fn games_owed(&self) -> Result<Vec<GameId>> {
        let ids = sqlx::query_scalar(
            "SELECT id FROM games WHERE id IN (SELECT game FROM outbox UNION SELECT game FROM touch_ups) AND server != ?",
        );
        Ok(ids.bind(Place::TERMINAL.cast_signed()).fetch_all(&self.readers).await?.into_iter().map(GameId).collect())
    }

    /// `None` if the game is owed nothing.
    pub async fn owed<W: DeserializeOwned + Default>(&self, game: GameId) -> Result<Option<Owed<W>>> {
        let mut db = self.read().await?;
        let rows = sqlx::query_as("SELECT id, at, notice FROM outbox WHERE game = ? ORDER BY id").bind(game.0);
        let rows: Vec<(i64, i64, String)> = rows.fetch_all(&mut *db).await?;
        let (Some(&(_, since, _)), Some(&(last, ..))) = (rows.first(), rows.last()) else { return Ok(None) };
        let Some(table) = self.table_in(&mut db, game).await? else { return Ok(None) };
        let stored = sqlx::query_as("SELECT taken, wall FROM walls WHERE game = ?").bind(game.0);
        let (taken, wall) = match stored.fetch_optional(&mut *db).await? {
            Some::<(i64, String)>((taken, wall)) => (taken, serde_json::from_str(&wall).context(Unreadable(game))?),
            None => (0, W::default()),
        };
        let fresh = rows.iter().filter(|&&(id, ..)| id > taken);
        let notices = fresh
            .map(|(.., notice)| serde_json::from_str(notice))
            .collect::<Result<_, _>>()
            .context(Unreadable(game))?;
        Ok(Some(Owed { table, wall, notices, since: Timestamp::from_millisecond(since)?, taken: last }))
    }

    pub async fn wall<W: DeserializeOwned>(&self, game: GameId) -> Result<Option<W>> {
        let stored = sqlx::query_scalar("SELECT wall FROM walls WHERE game = ?").bind(game.0);
        let stored: Option<String> = stored.fetch_optional(&self.readers).await?;
        Ok(stored.map(|wall| serde_json::from_str(&wall)).transpose()?)
    }

    /// Owes the channel something that no request brought about.
    pub async fn owe(&self, game: GameId, notice: &Notice, now: Timestamp) -> Result<()> {
        add(&mut *self.writer.acquire().await?, game, notice, now).await
    }

    pub async fn note<W: Serialize, E: Serialize>(&self, game: GameId, progress: Progress<'_, W, E>) -> Result<()> {
        let mut db = self.write().await?;
        let wall = sqlx::query("INSERT OR REPLACE INTO walls (game, taken, wall) VALUES (?, ?, ?)");
        wall.bind(game.0).bind(progress.taken).bind(serde_json::to_string(progress.wall)?).execute(&mut *db).await?;
        if progress.is_done {
            let clear = sqlx::query("DELETE FROM outbox WHERE game = ? AND id <= ?");
            clear.bind(game.0).bind(progress.taken).execute(&mut *db).await?;
        }
        for (message, edit) in progress.touch_ups {
            let insert = sqlx::query("INSERT OR REPLACE INTO touch_ups (game, message, edit) VALUES (?, ?, ?)");
            insert
                .bind(game.0)
                .bind(message.cast_signed())
                .bind(serde_json::to_string(edit)?)
                .execute(&mut *db)
                .await?;
        }
        Ok(db.commit().await?)
    }

    /// The edit that is owed to the game's oldest message.
    pub async fn touch_up<E: DeserializeOwned>(&self, game: GameId) -> Result<Option<(u64, E)>> {
        let row = sqlx::query_as("SELECT message, edit FROM touch_ups WHERE game = ? ORDER BY message LIMIT 1");
        let row: Option<(i64, String)> = row.bind(game.0).fetch_optional(&self.readers).await?;
        row.map(|(message, edit)| Ok((message.cast_unsigned(), serde_json::from_str(&edit)?))).transpose()
    }

    /// Forgets an edit, unless a newer one has taken its place.
    pub async fn touched_up<E: Serialize + DeserializeOwned + PartialEq>(
        &self,
        game: GameId,
        message: u64,
        edit: &E,
    ) -> Result<()> {
        let mut db = self.write().await?;
        let taken = sqlx::query_scalar("DELETE FROM touch_ups WHERE game = ? AND message = ? RETURNING edit");
        let taken: Option<String> = taken.bind(game.0).bind(message.cast_signed()).fetch_optional(&mut *db).await?;
        match taken.map(|stored| serde_json::from_str::<E>(&stored)).transpose()? {
            Some(newer) if newer != *edit => db.rollback().await?,
            _ => db.commit().await?,
        }
        Ok(())
    }
}
