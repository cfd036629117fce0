//! A game's steps, their positions and what admins did, as rows. `history` reads them a part at a time.

use anyhow::{Context, Result, anyhow, bail};
use jiff::Timestamp;
use serde::de::DeserializeOwned;
use sqlx::sqlite::SqliteRow;
use sqlx::{QueryBuilder, Row, SqliteConnection};

use super::damage::log_damage;
use crate::game::{Line, Seat};
use crate::table::{Act, AdminRecord, GameId, Maker, Person, Revision, Snapshot, Step, UserId};

const STEPS_AN_INSERT: usize = 500;

const MAKERS: [(Maker, &str); 8] = [
    (Maker::Player, "player"),
    (Maker::Order, "order"),
    (Maker::SecretOrder, "secret order"),
    (Maker::Plan, "plan"),
    (Maker::Computer, "computer"),
    (Maker::Timeout, "timeout"),
    (Maker::Admin, "admin"),
    (Maker::Replay, "replay"),
];

pub(super) fn maker_named(stored: &str) -> Option<Maker> {
    MAKERS.iter().find(|&&(_, name)| name == stored).map(|&(maker, _)| maker)
}

/// A column of JSON that the game can go on without. `None` if it is damaged.
pub(super) fn json_in<T: DeserializeOwned>(row: &SqliteRow, column: &str, game: GameId) -> Result<Option<T>> {
    let read = serde_json::from_slice(row.try_get(column)?).ok();
    if read.is_none() {
        let revision: Revision = row.try_get("revision")?;
        log_damage("steps", format_args!("game {game}, revision {revision}"), "the game goes on without its words");
    }
    Ok(read)
}

pub(super) fn step(row: &SqliteRow, game: GameId) -> Result<Step> {
    let act = match row.try_get("kind")? {
        "start" => Act::Start(row.try_get::<&str, _>("notation")?.parse().map_err(|_| anyhow!("a bad seed"))?),
        "move" => {
            let maker: &str = row.try_get("maker")?;
            let orders: Option<&[u8]> = row.try_get("orders")?;
            Act::Move {
                seat: Seat::from_number(row.try_get::<u8, _>("seat")?.into()).context("a bad seat")?,
                notation: row.try_get("notation")?,
                maker: maker_named(maker).context("an unknown maker")?,
                orders_before: orders.and_then(|json| serde_json::from_slice(json).ok()).unwrap_or_default(),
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
        lines: json_in(row, "lines", game)?.unwrap_or_else(|| vec![Line::public("This entry is damaged.".into())]),
        scores: json_in(row, "scores", game)?.unwrap_or_default(),
        position: row.try_get::<Option<Vec<u8>>, _>("snapshot")?.map(Snapshot),
    })
}

pub(super) async fn add(db: &mut SqliteConnection, game: GameId, steps: &[Step]) -> Result<()> {
    for steps in steps.chunks(STEPS_AN_INSERT) {
        let mut insert = QueryBuilder::new(
            "INSERT INTO steps (game, revision, moves, kind, seat, notation, maker, orders, at, stage, lines, scores) ",
        );
        let rows: Vec<StepRow<'_>> = steps.iter().map(StepRow::of).collect::<Result<_>>()?;
        insert.push_values(rows, |mut values, row| {
            values.push_bind(game.0).push_bind(row.step.revision).push_bind(row.step.moves);
            values.push_bind(row.kind).push_bind(row.seat).push_bind(row.notation).push_bind(row.maker);
            values.push_bind(row.orders).push_bind(row.step.at.as_millisecond()).push_bind(&row.step.stage);
            values.push_bind(row.lines).push_bind(row.scores);
        });
        insert.build().persistent(steps.len() == 1 || steps.len() == STEPS_AN_INSERT).execute(&mut *db).await?;
    }
    for step in steps {
        if let Some(Snapshot(snapshot)) = &step.position {
            let insert = sqlx::query("INSERT INTO positions (game, revision, snapshot) VALUES (?, ?, ?)");
            insert.bind(game.0).bind(step.revision).bind(snapshot).execute(&mut *db).await?;
        }
    }
    Ok(())
}

/// A step, with those of its columns that have to be worked out.
struct StepRow<'a> {
    step: &'a Step,
    kind: &'static str,
    seat: Option<u8>,
    /// For a start, its seed.
    notation: Option<String>,
    maker: Option<&'static str>,
    orders: Option<String>,
    lines: String,
    scores: String,
}

impl<'a> StepRow<'a> {
    fn of(step: &'a Step) -> Result<Self> {
        let lines = serde_json::to_string(&step.lines)?;
        let scores = serde_json::to_string(&step.scores)?;
        let end = Self { step, kind: "end", seat: None, notation: None, maker: None, orders: None, lines, scores };
        Ok(match &step.act {
            Act::End => end,
            Act::Start(seed) => Self { kind: "start", notation: Some(seed.to_string()), ..end },
            Act::Move { seat, notation, maker, orders_before } => {
                let has_orders = orders_before.iter().any(|held| !held.is_empty());
                Self {
                    kind: "move",
                    seat: Some(u8::try_from(seat.number())?),
                    notation: Some(notation.clone()),
                    maker: MAKERS.iter().find(|(known, _)| known == maker).map(|&(_, name)| name),
                    orders: has_orders.then(|| serde_json::to_string(orders_before)).transpose()?,
                    ..end
                }
            }
        })
    }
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

pub(super) async fn restore(db: &mut SqliteConnection, game: GameId, after: Revision, mark: Revision) -> Result<()> {
    let update = sqlx::query("UPDATE steps SET undone = NULL WHERE game = ? AND revision > ? AND undone = ?");
    update.bind(game.0).bind(after).bind(mark).execute(db).await?;
    Ok(())
}

pub(super) async fn add_admin_record(db: &mut SqliteConnection, game: GameId, record: &AdminRecord) -> Result<()> {
    sqlx::query("INSERT INTO admin_deeds (game, revision, user, name, at, what) VALUES (?, ?, ?, ?, ?, ?)")
        .bind(game.0)
        .bind(record.revision)
        .bind(record.admin.id.0.cast_signed())
        .bind(&record.admin.name)
        .bind(record.at.as_millisecond())
        .bind(record.what.to_string())
        .execute(db)
        .await?;
    Ok(())
}

pub(super) async fn admin_records(db: &mut SqliteConnection, game: GameId) -> Result<Vec<AdminRecord>> {
    let rows = sqlx::query("SELECT revision, user, name, at, what FROM admin_deeds WHERE game = ? ORDER BY revision");
    let record = |row: &SqliteRow| -> Result<AdminRecord> {
        let id = UserId(row.try_get::<i64, _>("user")?.cast_unsigned());
        Ok(AdminRecord {
            revision: row.try_get("revision")?,
            admin: Person { id, name: row.try_get("name")? },
            at: Timestamp::from_millisecond(row.try_get("at")?)?,
            what: row.try_get::<&str, _>("what")?.into(),
        })
    };
    let damaged = |_: &anyhow::Error| log_damage("admin_deeds", format_args!("game {game}"), "it is passed over");
    Ok(rows.bind(game.0).fetch_all(db).await?.iter().filter_map(|row| record(row).inspect_err(damaged).ok()).collect())
}
