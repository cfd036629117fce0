//! A game's history: its steps with their positions, and what admins did.

use anyhow::{Context, Result, anyhow, bail};
use jiff::Timestamp;
use sqlx::sqlite::SqliteRow;
use sqlx::{Row, SqliteConnection};

use super::{Store, Unreadable};
use crate::game::{Match, Seat};
use crate::table::{Act, DeedDone, GameId, Maker, Past, Person, Revision, Snapshot, Status, Step, Table, UserId};

/// Whether a history is loaded with the position after each step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Positions {
    With,
    Without,
}

/// What messages show of a game beyond its table.
#[derive(Default)]
pub struct Backdrop {
    /// Oldest first.
    pub deeds: Vec<DeedDone>,
    /// The position before the latest moves.
    pub before: Option<Box<dyn Match>>,
    /// Empty until the game is over.
    pub past: Past,
}

const MAKERS: [(Maker, &str); 7] = [
    (Maker::Player, "player"),
    (Maker::Order, "order"),
    (Maker::SecretOrder, "secret order"),
    (Maker::Computer, "computer"),
    (Maker::Timeout, "timeout"),
    (Maker::Admin, "admin"),
    (Maker::Replay, "replay"),
];

/// Gives a query `all_steps`: the rows of game `?1`, and those that are packed in `?2`.
macro_rules! with_all_steps {
    ($query:literal) => {
        concat!(
            "WITH all_steps AS (
                SELECT revision, moves, kind, seat, notation, maker, orders, at, stage, lines, scores, undone
                FROM steps WHERE game = ?1
                UNION ALL SELECT value->>0, value->>1, value->>2, value->>3, value->>4, value->>5, value->>6, value->>7,
                    value->>8, value->>9, value->>10, value->>11 FROM json_each(?2)
            ) ",
            $query
        )
    };
}

impl Store {
    /// The history that led to this table's position.
    pub async fn past(&self, table: &Table, positions: Positions) -> Result<Past> {
        self.read_past(table, positions).await.map_err(Unreadable::blame(table.id))
    }

    async fn read_past(&self, table: &Table, positions: Positions) -> Result<Past> {
        let mut db = self.read().await?;
        let rows = sqlx::query(with_all_steps!(
            "SELECT all_steps.*, snapshot FROM all_steps
             LEFT JOIN positions ON ?3 AND positions.game = ?1 AND positions.revision = all_steps.revision
             WHERE all_steps.revision <= ?4 AND (undone IS NULL OR undone = ?5) ORDER BY all_steps.revision"
        ));
        let rows = rows.bind(table.id.0).bind(packed(&mut db, table.id).await?).bind(positions == Positions::With);
        let mut past = Past::default();
        for row in rows.bind(table.state.revision).bind(table.state.redo).fetch_all(&mut *db).await? {
            let is_undone = row.try_get::<Option<i64>, _>("undone")?.is_some();
            let steps = if is_undone { &mut past.undone } else { &mut past.steps };
            steps.push(step(&row).context("a step")?);
        }
        Ok(past)
    }

    /// Puts these steps in the place of all that a game has.
    #[cfg(test)]
    pub async fn rewrite(&self, game: GameId, steps: &[Step]) -> Result<()> {
        let mut db = self.write().await?;
        clear(&mut db, game, 0).await?;
        for step in steps {
            add(&mut db, game, step).await?;
        }
        Ok(db.commit().await?)
    }

    pub async fn backdrop(&self, table: &Table) -> Result<Backdrop> {
        let deeds = deeds(&mut *self.readers.acquire().await?, table.id).await?;
        let before = sqlx::query_scalar("SELECT snapshot FROM positions WHERE game = ? AND revision = ?");
        let before = before.bind(table.id.0).bind(table.state.before).fetch_optional(&self.readers).await?;
        // It only marks what has changed, so a picture can do without it.
        let before = before.and_then(|bytes| Snapshot(bytes).open(&table.edition, table.players.len()).ok());
        let is_over = table.state.status == Status::Over;
        let past = if is_over { self.past(table, Positions::Without).await? } else { Past::default() };
        Ok(Backdrop { deeds, before, past })
    }
}

/// The JSON of a game's archive.
async fn packed(db: &mut SqliteConnection, game: GameId) -> Result<String> {
    let archive = sqlx::query_scalar("SELECT steps FROM archives WHERE game = ?").bind(game.0);
    let Some::<Vec<u8>>(archive) = archive.fetch_optional(db).await? else { return Ok("[]".to_owned()) };
    Ok(String::from_utf8(zstd::decode_all(&archive[..])?)?)
}

/// Moves a game's steps into its archive. They can then no longer be marked as undone, so only `head` keeps its position.
pub(super) async fn pack(db: &mut SqliteConnection, game: GameId, head: Revision) -> Result<()> {
    let json = sqlx::query_scalar(with_all_steps!(
        "SELECT json_group_array(
             json_array(revision, moves, kind, seat, notation, maker, NULL, at, stage, lines, scores, undone)
         ) FROM all_steps"
    ));
    let json: String = json.bind(game.0).bind(packed(db, game).await?).fetch_one(&mut *db).await?;
    let insert = sqlx::query("INSERT OR REPLACE INTO archives (game, steps) VALUES (?, ?)");
    insert.bind(game.0).bind(zstd::bulk::compress(json.as_bytes(), 6)?).execute(&mut *db).await?;
    clear(db, game, head).await
}

fn step(row: &SqliteRow) -> Result<Step> {
    let act = match row.try_get("kind")? {
        "start" => Act::Start(row.try_get::<&str, _>("notation")?.parse().map_err(|_| anyhow!("a bad seed"))?),
        "move" => {
            let maker: &str = row.try_get("maker")?;
            Act::Move {
                seat: Seat::from_number(row.try_get::<u8, _>("seat")?.into()).context("a bad seat")?,
                notation: row.try_get("notation")?,
                maker: MAKERS.iter().find(|&&(_, name)| name == maker).context("an unknown maker")?.0,
                orders_before: serde_json::from_str(row.try_get::<Option<&str>, _>("orders")?.unwrap_or("[]"))?,
            }
        }
        "end" => Act::End,
        kind => bail!("the unknown kind {kind}"),
    };
    Ok(Step {
        revision: row.try_get("revision")?,
        moves: row.try_get("moves")?,
        act,
        at: Timestamp::from_millisecond(row.try_get("at")?)?,
        stage: row.try_get("stage")?,
        lines: serde_json::from_str(row.try_get("lines")?)?,
        scores: serde_json::from_str(row.try_get("scores")?)?,
        position: row.try_get::<Option<Vec<u8>>, _>("snapshot")?.map(Snapshot),
    })
}

pub(super) async fn add(db: &mut SqliteConnection, game: GameId, step: &Step) -> Result<()> {
    let (kind, seat, notation, maker) = match &step.act {
        Act::Start(seed) => ("start", None, Some(seed.to_string()), None),
        Act::Move { seat, notation, maker, .. } => {
            let maker = MAKERS.iter().find(|(known, _)| known == maker).map(|&(_, name)| name);
            ("move", Some(u8::try_from(seat.number())?), Some(notation.clone()), maker)
        }
        Act::End => ("end", None, None, None),
    };
    let orders = match &step.act {
        Act::Move { orders_before: orders, .. } if orders.iter().any(|held| !held.is_empty()) => {
            Some(serde_json::to_string(orders)?)
        }
        _ => None,
    };
    sqlx::query(
        "INSERT INTO steps (game, revision, moves, kind, seat, notation, maker, orders, at, stage, lines, scores)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )
    .bind(game.0)
    .bind(step.revision)
    .bind(step.moves)
    .bind(kind)
    .bind(seat)
    .bind(notation)
    .bind(maker)
    .bind(orders)
    .bind(step.at.as_millisecond())
    .bind(&step.stage)
    .bind(serde_json::to_string(&step.lines)?)
    .bind(serde_json::to_string(&step.scores)?)
    .execute(&mut *db)
    .await?;
    if let Some(Snapshot(snapshot)) = &step.position {
        let insert = sqlx::query("INSERT INTO positions (game, revision, snapshot) VALUES (?, ?, ?)");
        insert.bind(game.0).bind(step.revision).bind(snapshot).execute(db).await?;
    }
    Ok(())
}

/// Deletes all steps, and all positions but one.
pub(super) async fn clear(db: &mut SqliteConnection, game: GameId, kept: Revision) -> Result<()> {
    for statement in ["DELETE FROM steps WHERE game = ?1", "DELETE FROM positions WHERE game = ?1 AND revision != ?2"] {
        sqlx::query(statement).bind(game.0).bind(kept).execute(&mut *db).await?;
    }
    Ok(())
}

pub(super) async fn void(db: &mut SqliteConnection, game: GameId, after: Revision, mark: Revision) -> Result<()> {
    let update = sqlx::query("UPDATE steps SET undone = ? WHERE game = ? AND revision > ? AND undone IS NULL");
    update.bind(mark).bind(game.0).bind(after).execute(db).await?;
    Ok(())
}

pub(super) async fn restore(db: &mut SqliteConnection, game: GameId, mark: Revision) -> Result<()> {
    let update = sqlx::query("UPDATE steps SET undone = NULL WHERE game = ? AND undone = ?");
    update.bind(game.0).bind(mark).execute(db).await?;
    Ok(())
}

pub(super) async fn add_deed(db: &mut SqliteConnection, game: GameId, deed: &DeedDone) -> Result<()> {
    sqlx::query("INSERT INTO admin_deeds (game, revision, user, name, at, what) VALUES (?, ?, ?, ?, ?, ?)")
        .bind(game.0)
        .bind(deed.revision)
        .bind(deed.admin.id.0.cast_signed())
        .bind(&deed.admin.name)
        .bind(deed.at.as_millisecond())
        .bind(deed.what.to_string())
        .execute(db)
        .await?;
    Ok(())
}

async fn deeds(db: &mut SqliteConnection, game: GameId) -> Result<Vec<DeedDone>> {
    let rows =
        sqlx::query_as("SELECT revision, user, name, at, what FROM admin_deeds WHERE game = ? ORDER BY revision");
    let deed = |(revision, user, name, at, what): (Revision, i64, String, i64, String)| {
        let admin = Person { id: UserId(user.cast_unsigned()), name };
        Ok(DeedDone { revision, admin, at: Timestamp::from_millisecond(at)?, what: what.into() })
    };
    rows.bind(game.0).fetch_all(db).await?.into_iter().map(deed).collect()
}
