//! What channels are owed, and how far delivery has got with it.

use anyhow::Result;
use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::SqliteConnection;

use super::Store;
use super::damage::log_damage;
use crate::table::{GameId, Notice, Place, Table};

/// A game and what its channel is owed, as of one moment. `S` is the door's own state of the channel.
pub struct Owed<S> {
    pub table: Table,
    pub channel_state: S,
    /// Those that that state has not taken in yet.
    pub notices: Vec<Notice>,
    /// When the oldest of what is owed came to be.
    pub since: Timestamp,
    /// The last row of the outbox, which is that of the last notice.
    pub taken: i64,
}

/// What delivery has done since it read an [`Owed`]. `E` is an edit of an earlier message.
pub struct DeliveryProgress<'a, S, E> {
    pub channel_state: &'a S,
    pub taken: i64,
    /// Nothing up to `taken` is owed any more.
    pub is_done: bool,
    /// Each replaces any edit that is still to be made to its message.
    pub later_edits: &'a [(u64, E)],
    /// What to tell the next person who uses the game, in place of any earlier warning.
    pub warning: Option<&'a str>,
}

/// An edit of an earlier message that is still to be made.
pub struct QueuedEdit<E> {
    pub row: EditRow,
    pub edit: E,
}

/// Its row as it was read.
pub struct EditRow {
    game: GameId,
    pub message: u64,
    json: Vec<u8>,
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
    pub async fn owed<S: DeserializeOwned + Default>(&self, game: GameId) -> Result<Option<Owed<S>>> {
        let mut db = self.read().await?;
        let rows = sqlx::query_as("SELECT id, at, CAST(notice AS BLOB) FROM outbox WHERE game = ? ORDER BY id");
        let rows: Vec<(i64, i64, Vec<u8>)> = rows.bind(game.0).fetch_all(&mut *db).await?;
        let (Some(&(_, since, _)), Some(&(last, ..))) = (rows.first(), rows.last()) else { return Ok(None) };
        let Some(table) = self.table_in(&mut db, game).await? else { return Ok(None) };
        let stored = sqlx::query_as("SELECT taken, CAST(wall AS BLOB) FROM walls WHERE game = ?").bind(game.0);
        let stored: Option<(i64, Vec<u8>)> = stored.fetch_optional(&mut *db).await?;
        let mut notices = Vec::new();
        let (taken, channel_state) = match stored.map(|(taken, json)| (taken, serde_json::from_slice(&json))) {
            None => (0, S::default()),
            Some((taken, Ok(channel_state))) if taken <= last => (taken, channel_state),
            Some(_) => {
                log_damage("walls", format_args!("game {game}"), "it is rebuilt, with a new live message");
                notices.push(Notice::Rebuild);
                (0, S::default())
            }
        };
        for (id, _, json) in rows.iter().filter(|&&(id, ..)| id > taken) {
            notices.push(serde_json::from_slice(json).unwrap_or_else(|_| {
                log_damage("outbox", format_args!("game {game}, id {id}"), "a new live message takes its place");
                Notice::Rebuild
            }));
        }
        let since = Timestamp::from_millisecond(since).unwrap_or_default();
        Ok(Some(Owed { table, channel_state, notices, since, taken: last }))
    }

    /// `None` if there is none, or it is damaged.
    pub async fn channel_state<S: DeserializeOwned>(&self, game: GameId) -> Result<Option<S>> {
        let stored = sqlx::query_scalar("SELECT CAST(wall AS BLOB) FROM walls WHERE game = ?").bind(game.0);
        let stored: Option<Vec<u8>> = stored.fetch_optional(&self.readers).await?;
        Ok(stored.and_then(|json| serde_json::from_slice(&json).ok()))
    }

    /// Forgets what delivery knows of a channel and what it owes there, and owes it a new live message instead.
    pub async fn rebuild_delivery(&self, game: GameId, now: Timestamp) -> Result<()> {
        log_damage("walls", format_args!("game {game}"), "it does not fit its game, and is rebuilt");
        let mut db = self.write().await?;
        for statement in ["DELETE FROM walls WHERE game = ?", "DELETE FROM outbox WHERE game = ?"] {
            sqlx::query(statement).bind(game.0).execute(&mut *db).await?;
        }
        add(&mut db, game, &Notice::Rebuild, now).await?;
        Ok(db.commit().await?)
    }

    /// The warning that nobody has been told yet. It is told once.
    pub async fn take_warning(&self, game: GameId) -> Result<Option<String>> {
        let stored = sqlx::query_scalar("SELECT CAST(warning AS BLOB) FROM warnings WHERE game = ?").bind(game.0);
        let Some::<Vec<u8>>(warning) = stored.fetch_optional(&self.readers).await? else { return Ok(None) };
        sqlx::query("DELETE FROM warnings WHERE game = ?").bind(game.0).execute(&self.writer).await?;
        Ok(Some(String::from_utf8_lossy(&warning).into_owned()))
    }

    /// Owes the channel something that no request brought about.
    pub async fn owe(&self, game: GameId, notice: &Notice, now: Timestamp) -> Result<()> {
        add(&mut *self.writer.acquire().await?, game, notice, now).await
    }

    pub async fn note_delivery<S: Serialize, E: Serialize>(
        &self,
        game: GameId,
        progress: DeliveryProgress<'_, S, E>,
    ) -> Result<()> {
        let mut db = self.write().await?;
        let channel_state = sqlx::query("INSERT OR REPLACE INTO walls (game, taken, wall) VALUES (?, ?, ?)");
        channel_state
            .bind(game.0)
            .bind(progress.taken)
            .bind(serde_json::to_string(progress.channel_state)?)
            .execute(&mut *db)
            .await?;
        if progress.is_done {
            let clear = sqlx::query("DELETE FROM outbox WHERE game = ? AND id <= ?");
            clear.bind(game.0).bind(progress.taken).execute(&mut *db).await?;
        }
        if let Some(warning) = progress.warning {
            let insert = sqlx::query("INSERT OR REPLACE INTO warnings (game, warning) VALUES (?, ?)");
            insert.bind(game.0).bind(warning).execute(&mut *db).await?;
        }
        for (message, edit) in progress.later_edits {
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

    /// The edit that is owed to the game's oldest message, or to the oldest `after` that one. Damaged ones are dropped on the way.
    pub async fn next_edit<E: DeserializeOwned>(
        &self,
        game: GameId,
        after: Option<u64>,
    ) -> Result<Option<QueuedEdit<E>>> {
        loop {
            let row = sqlx::query_as(
                "SELECT message, CAST(edit AS BLOB) FROM touch_ups WHERE game = ?1 AND (?2 IS NULL OR message > ?2)
                 ORDER BY message LIMIT 1",
            );
            let row = row.bind(game.0).bind(after.map(u64::cast_signed));
            let row: Option<(i64, Vec<u8>)> = row.fetch_optional(&self.readers).await?;
            let Some((message, json)) = row else { return Ok(None) };
            let read = serde_json::from_slice(&json);
            let row = EditRow { game, message: message.cast_unsigned(), json };
            match read {
                Ok(edit) => return Ok(Some(QueuedEdit { row, edit })),
                Err(_) => self.drop_damaged_edit(&row).await?,
            }
        }
    }

    pub async fn drop_damaged_edit(&self, row: &EditRow) -> Result<()> {
        log_damage("touch_ups", format_args!("game {}, message {}", row.game, row.message), "it is dropped");
        self.forget_edit(row).await
    }

    /// Forgets an edit, unless a newer one has taken its place.
    pub async fn forget_edit(&self, row: &EditRow) -> Result<()> {
        let delete = sqlx::query("DELETE FROM touch_ups WHERE game = ? AND message = ? AND CAST(edit AS BLOB) = ?");
        delete.bind(row.game.0).bind(row.message.cast_signed()).bind(&row.json).execute(&self.writer).await?;
        Ok(())
    }
}
