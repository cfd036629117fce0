//! The steps of a pruned game, packed into one row: a JSON array of their columns, under zstd.

use anyhow::Result;
use sqlx::SqliteConnection;

use super::{Store, steps};
use crate::table::{GameId, Revision};

/// An archive is unpacked whole for each page of the log, so a longer game keeps its rows.
const MOST_STEPS_PACKED: i64 = 2000;

/// The rows that are packed in the JSON `?2`, with the columns of `steps` after `game`.
macro_rules! packed_steps {
    () => {
        "SELECT value->>0, value->>1, value->>2, value->>3, value->>4, value->>5, value->>6, value->>7, value->>8,
                value->>9, value->>10, value->>11 FROM json_each(?2)"
    };
}
pub(super) use packed_steps;

/// The JSON of a game's archive, if it has one.
pub(super) async fn packed(db: &mut SqliteConnection, game: GameId) -> Result<Option<String>> {
    let archive = sqlx::query_scalar("SELECT steps FROM archives WHERE game = ?").bind(game.0);
    let Some::<Vec<u8>>(archive) = archive.fetch_optional(db).await? else { return Ok(None) };
    Ok(Some(String::from_utf8(zstd::decode_all(&archive[..])?)?))
}

/// Drops every position but that of `head`, so that no step can be undone any more, and packs a short game's steps.
pub(super) async fn pack(db: &mut SqliteConnection, game: GameId, head: Revision) -> Result<()> {
    pack_up_to(db, game, head, MOST_STEPS_PACKED).await
}

async fn pack_up_to(db: &mut SqliteConnection, game: GameId, head: Revision, most_steps: i64) -> Result<()> {
    if let Some(json) = packed(db, game).await? {
        let unpack = concat!("INSERT INTO steps SELECT ?1, * FROM (", packed_steps!(), ")");
        sqlx::query(unpack).bind(game.0).bind(json).execute(&mut *db).await?;
    }
    for statement in [
        "DELETE FROM archives WHERE game = ?1",
        "DELETE FROM positions WHERE game = ?1 AND revision != ?2",
        "UPDATE steps SET orders = NULL WHERE game = ?1 AND orders IS NOT NULL",
    ] {
        sqlx::query(statement).bind(game.0).bind(head).execute(&mut *db).await?;
    }
    let json = sqlx::query_scalar(
        "SELECT json_group_array(
             json_array(revision, moves, kind, seat, notation, maker, orders, at, stage, lines, scores, undone)
         ) FROM steps WHERE game = ?1 AND (SELECT count(*) FROM steps WHERE game = ?1) <= ?2 HAVING count(*) > 0",
    );
    let json: Option<String> = json.bind(game.0).bind(most_steps).fetch_optional(&mut *db).await?;
    let Some(json) = json else { return Ok(()) };
    let insert = sqlx::query("INSERT INTO archives (game, steps, is_short) VALUES (?, ?, 1)");
    insert.bind(game.0).bind(zstd::bulk::compress(json.as_bytes(), 6)?).execute(&mut *db).await?;
    steps::clear(db, game, head).await
}

impl Store {
    /// The finished games whose archive an earlier release made, and which may be too long to have one.
    pub async fn games_to_repack(&self) -> Result<Vec<GameId>> {
        let ids =
            sqlx::query_scalar("SELECT id FROM archives JOIN games ON id = game WHERE is_pruned AND NOT is_short");
        Ok(ids.fetch_all(&self.readers).await?.into_iter().map(GameId).collect())
    }

    /// Prunes a game as earlier releases did.
    #[cfg(test)]
    pub async fn pack_whatever_its_length(&self, game: GameId) -> Result<()> {
        let mut db = self.write().await?;
        let mark = sqlx::query_scalar("UPDATE games SET is_pruned = 1 WHERE id = ? RETURNING head").bind(game.0);
        let head = mark.fetch_one(&mut *db).await?;
        pack_up_to(&mut db, game, head, i64::MAX).await?;
        sqlx::query("UPDATE archives SET is_short = 0").execute(&mut *db).await?;
        Ok(db.commit().await?)
    }
}
