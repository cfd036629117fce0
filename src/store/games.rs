//! Loading a table, and saving what a request changed in one transaction.

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use sqlx::{Row, SqliteConnection};

use super::{ComponentsId, Store, deadlines, leaderboards, outbox, seats, steps};
use crate::table::{Change, GameId, Place, Revision, Snapshot, State, Status, Table};

/// The version of the JSON in `games.state`.
const FORMAT: i64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    Yes,
    /// Nothing was stored, because the table's place has another open game.
    PlaceTaken,
}

fn status_name(status: Status) -> &'static str {
    match status {
        Status::Lobby => "lobby",
        Status::Running => "running",
        Status::Over => "over",
        Status::Cancelled => "cancelled",
    }
}

fn is_place_taken(error: &sqlx::Error) -> bool {
    error.as_database_error().is_some_and(sqlx::error::DatabaseError::is_unique_violation)
}

impl Store {
    /// The open game of a place, or else the last that was played there.
    pub async fn game_at(&self, place: Place) -> Result<Option<GameId>> {
        let id = sqlx::query_scalar(
            "SELECT id FROM games WHERE server = ? AND channel = ? AND status != 'cancelled'
             ORDER BY status = 'over', changed_at DESC, id DESC LIMIT 1",
        );
        let id = id.bind(place.server.cast_signed()).bind(place.channel.cast_signed());
        Ok(id.fetch_optional(&self.readers).await?.map(GameId))
    }

    pub async fn place_of(&self, game: GameId) -> Result<Option<Place>> {
        let row = sqlx::query_as("SELECT server, channel FROM games WHERE id = ?").bind(game.0);
        let row: Option<(i64, i64)> = row.fetch_optional(&self.readers).await?;
        Ok(row.map(|(server, channel)| Place { server: server.cast_unsigned(), channel: channel.cast_unsigned() }))
    }

    /// A server's lobbies and running games, the latest to change first.
    pub async fn open_games(&self, server: u64, most: u32) -> Result<Vec<GameId>> {
        let ids = sqlx::query_scalar(
            "SELECT id FROM games WHERE server = ? AND status IN ('lobby', 'running') ORDER BY changed_at DESC LIMIT ?",
        );
        Ok(ids.bind(server.cast_signed()).bind(most).fetch_all(&self.readers).await?.into_iter().map(GameId).collect())
    }

    /// The games in Discord in which a computer has a move to think about.
    pub async fn games_thinking(&self) -> Result<Vec<GameId>> {
        let ids = sqlx::query_scalar("SELECT id FROM games WHERE is_thinking");
        Ok(ids.fetch_all(&self.readers).await?.into_iter().map(GameId).collect())
    }

    pub async fn table(&self, game: GameId) -> Result<Option<Table>> {
        let mut db = self.read().await?;
        self.table_in(&mut db, game).await
    }

    pub(super) async fn table_in(&self, db: &mut SqliteConnection, id: GameId) -> Result<Option<Table>> {
        let row = sqlx::query(
            "SELECT server, channel, components, format, state, changed_at, snapshot FROM games
             LEFT JOIN positions ON positions.game = games.id AND positions.revision = games.head WHERE games.id = ?",
        );
        let Some(row) = row.bind(id.0).fetch_optional(&mut *db).await? else { return Ok(None) };
        let format: i64 = row.try_get("format")?;
        ensure!(format == FORMAT, "game {id} is stored in the unknown format {format}");
        let state: State = serde_json::from_str(row.try_get("state")?).with_context(|| format!("game {id}'s state"))?;
        let place = Place {
            server: row.try_get::<i64, _>("server")?.cast_unsigned(),
            channel: row.try_get::<i64, _>("channel")?.cast_unsigned(),
        };
        let (listing, edition) = self.editions.get(db, ComponentsId(row.try_get("components")?)).await?;
        let players = seats::players(db, id).await?;
        let guests = seats::guests(db, id).await?;
        let snapshot = row.try_get::<Option<Vec<u8>>, _>("snapshot")?.map(Snapshot);
        let game = snapshot.map(|snapshot| snapshot.open(&edition, players.len())).transpose();
        let game = game.with_context(|| format!("game {id}'s position"))?;
        let mut table = Table { id, place, listing, edition, players, guests, state, game, changes: Vec::new() };
        table.apply_display_options();
        for (began, ended) in deadlines::outages_since(db, row.try_get("changed_at")?).await? {
            table.hold_clocks(began, ended);
        }
        Ok(Some(table))
    }

    /// Stores a new table, and gives it its id.
    pub async fn create(&self, table: &mut Table, components: ComponentsId, now: Timestamp) -> Result<Saved> {
        let mut db = self.write().await?;
        let inserted = sqlx::query(
            "INSERT INTO games (server, channel, components, status, revision, head, format, state, changed_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )
        .bind(table.place.server.cast_signed())
        .bind(table.place.channel.cast_signed())
        .bind(components.0)
        .bind(status_name(table.state.status))
        .bind(table.state.revision)
        .bind(table.state.head)
        .bind(FORMAT)
        .bind(serde_json::to_string(&table.state)?)
        .bind(now.as_millisecond());
        table.id = match inserted.execute(&mut *db).await {
            Err(error) if is_place_taken(&error) => return Ok(Saved::PlaceTaken),
            inserted => GameId(inserted?.last_insert_rowid()),
        };
        apply_changes(&mut db, table, now).await?;
        db.commit().await?;
        Ok(Saved::Yes)
    }

    /// Stores all that has happened to a table since it was loaded at revision `loaded`, or none of it.
    pub async fn save(&self, table: &mut Table, loaded: Revision, now: Timestamp) -> Result<Saved> {
        let mut db = self.write().await?;
        let updated = sqlx::query(
            "UPDATE games SET channel = ?, status = ?, revision = ?, head = ?, format = ?, state = ?, changed_at = ?,
             due_at = ?, is_thinking = ? WHERE id = ? AND revision = ?",
        )
        .bind(table.place.channel.cast_signed())
        .bind(status_name(table.state.status))
        .bind(table.state.revision)
        .bind(table.state.head)
        .bind(FORMAT)
        .bind(serde_json::to_string(&table.state)?)
        .bind(now.as_millisecond())
        .bind(table.due().filter(|_| table.place.server != Place::TERMINAL).map(Timestamp::as_millisecond))
        .bind(table.thinker().is_some() && table.place.server != Place::TERMINAL)
        .bind(table.id.0)
        .bind(loaded);
        match updated.execute(&mut *db).await {
            Err(error) if is_place_taken(&error) => return Ok(Saved::PlaceTaken),
            updated => ensure!(updated?.rows_affected() == 1, "another program has changed game {}", table.id),
        }
        apply_changes(&mut db, table, now).await?;
        db.commit().await?;
        Ok(Saved::Yes)
    }
}

async fn apply_changes(db: &mut SqliteConnection, table: &mut Table, now: Timestamp) -> Result<()> {
    for change in std::mem::take(&mut table.changes) {
        match change {
            Change::Step(step) => steps::add(db, table.id, &step).await?,
            Change::Void { after, mark } => steps::void(db, table.id, after, mark).await?,
            Change::Restore { mark } => steps::restore(db, table.id, mark).await?,
            Change::Deed(deed) => steps::add_deed(db, table.id, &deed).await?,
            Change::Players => seats::replace(db, table).await?,
            Change::Rated(row) => leaderboards::add(db, table.listing.about.id, &row).await?,
            Change::Private => {}
            Change::Notice(notice) => outbox::add(db, table.id, &notice, now).await?,
        }
    }
    Ok(())
}
