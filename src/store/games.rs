//! Loading a table, and saving what a request changed in one transaction.

use crate::table::{
    Change, GameId, Place, Refusal, Revision, Snapshot, State, Status, StoredTable, Table, UserId, clocks, play,
};
use anyhow::{Context, Result, ensure};
use futures_util::TryStreamExt;
use jiff::Timestamp;
use sqlx::{Row, Sqlite, SqliteConnection, Transaction};

use super::{
    ComponentsId, DamagedPosition, Store, Unreadable, deadlines, leaderboards, outbox, pace, results, seats, steps,
};

/// The version of the JSON in `games.state`.
const FORMAT: i64 = 1;

/// The most games that may be open at once.
#[derive(Clone, Copy, Debug)]
pub struct OpenGameLimits {
    pub in_a_server: u32,
    pub for_a_host: u32,
}

pub(super) fn status_name(status: Status) -> &'static str {
    match status {
        Status::Lobby => "lobby",
        Status::Running => "running",
        Status::Over => "over",
        Status::Cancelled => "cancelled",
    }
}

pub(super) fn is_place_taken(error: &sqlx::Error) -> bool {
    error.as_database_error().is_some_and(sqlx::error::DatabaseError::is_unique_violation)
}

impl Store {
    /// The open game of a place, or else the last that was played there.
    pub async fn game_at(&self, place: Place) -> Result<Option<GameId>> {
        let id = sqlx::query_scalar(
            "SELECT id FROM games WHERE server = ? AND channel = ? AND status IN ('lobby', 'running', 'over')
             ORDER BY status = 'over', changed_at DESC, id DESC LIMIT 1",
        );
        let id = id.bind(place.server.cast_signed()).bind(place.channel.cast_signed());
        Ok(id.fetch_optional(&self.readers).await?.map(GameId))
    }

    pub async fn has_open_game(&self, place: Place) -> Result<bool> {
        let found =
            sqlx::query("SELECT 1 FROM games WHERE server = ? AND channel = ? AND status IN ('lobby', 'running')");
        let found = found.bind(place.server.cast_signed()).bind(place.channel.cast_signed());
        Ok(found.fetch_optional(&self.readers).await?.is_some())
    }

    pub async fn place_of(&self, game: GameId) -> Result<Option<Place>> {
        let row = sqlx::query_as("SELECT server, channel FROM games WHERE id = ?").bind(game.0);
        let row: Option<(i64, i64)> = row.fetch_optional(&self.readers).await?;
        Ok(row.map(|(server, channel)| Place { server: server.cast_unsigned(), channel: channel.cast_unsigned() }))
    }

    /// A server's lobbies and running games, the latest to change first.
    pub async fn open_games(&self, server: u64) -> Result<Vec<GameId>> {
        let ids = sqlx::query_scalar(
            "SELECT id FROM games WHERE server = ? AND status IN ('lobby', 'running') ORDER BY changed_at DESC",
        );
        Ok(ids.bind(server.cast_signed()).fetch_all(&self.readers).await?.into_iter().map(GameId).collect())
    }

    /// The games in Discord in which a computer has a move to think about.
    pub async fn games_thinking(&self) -> Result<Vec<GameId>> {
        let ids = sqlx::query_scalar("SELECT id FROM games WHERE is_thinking");
        Ok(ids.fetch_all(&self.readers).await?.into_iter().map(GameId).collect())
    }

    /// The step whose position the game stands at.
    pub async fn head(&self, game: GameId) -> Result<Option<Revision>> {
        let head = sqlx::query_scalar("SELECT head FROM games WHERE id = ?");
        Ok(head.bind(game.0).fetch_optional(&self.readers).await?)
    }

    pub async fn table(&self, game: GameId) -> Result<Option<Table>> {
        let mut db = self.read().await?;
        self.table_in(&mut db, game).await
    }

    pub(super) async fn table_in(&self, db: &mut SqliteConnection, id: GameId) -> Result<Option<Table>> {
        self.read_table(db, id).await.map_err(Unreadable::blame(id))
    }

    /// A game whose newest position is damaged, halted at the last one that is sound, and the step of that one.
    pub async fn table_at_sound_position(&self, id: GameId) -> Result<Option<(Table, Revision)>> {
        let mut db = self.read().await?;
        let Some((mut table, _)) = self.read_all_but_position(&mut db, id).await? else { return Ok(None) };
        let earlier = sqlx::query_as(
            "SELECT revision, snapshot FROM positions JOIN steps USING (game, revision)
             WHERE game = ? AND revision < ? AND undone IS NULL ORDER BY revision DESC",
        );
        let mut earlier = earlier.bind(id.0).bind(table.timeline.head()).fetch(&mut *db);
        while let Some((revision, snapshot)) = earlier.try_next().await? {
            if let Ok(game) = Snapshot(snapshot).open(&table) {
                table.set_game(game);
                table.is_halted = true;
                return Ok(Some((table, revision)));
            }
        }
        Ok(None)
    }

    async fn read_table(&self, db: &mut SqliteConnection, id: GameId) -> Result<Option<Table>> {
        let Some((mut table, snapshot)) = self.read_all_but_position(db, id).await? else { return Ok(None) };
        if table.timeline.head() != 0 {
            let opened = snapshot.context("it is missing").and_then(|snapshot| Ok(snapshot.open(&table)?));
            table.set_game(opened.context(DamagedPosition)?);
        }
        Ok(Some(table))
    }

    async fn read_all_but_position(
        &self,
        db: &mut SqliteConnection,
        id: GameId,
    ) -> Result<Option<(Table, Option<Snapshot>)>> {
        let row = sqlx::query(
            "SELECT server, channel, components, opened_by, halt, format, state, changed_at, games.revision, snapshot
             FROM games LEFT JOIN positions ON positions.game = games.id AND positions.revision = games.head
             WHERE games.id = ? AND status != 'shelved'",
        );
        let Some(row) = row.bind(id.0).fetch_optional(&mut *db).await? else { return Ok(None) };
        let format: i64 = row.try_get("format")?;
        ensure!(format == FORMAT, "it is stored in the unknown format {format}");
        let state: State = serde_json::from_str(row.try_get("state")?).context("its state")?;
        let place = Place {
            server: row.try_get::<i64, _>("server")?.cast_unsigned(),
            channel: row.try_get::<i64, _>("channel")?.cast_unsigned(),
        };
        let (listing, editions) = self.components.get(db, ComponentsId(row.try_get("components")?)).await?;
        let players = self.players(db, id).await?;
        let guests = seats::guests(db, id).await?;
        let snapshot = row.try_get::<Option<Vec<u8>>, _>("snapshot")?.map(Snapshot);
        let opened_by = row.try_get::<Option<i64>, _>("opened_by")?.map(|user| UserId(user.cast_unsigned()));
        let is_halted = row.try_get("halt")?;
        let mut table = Table::from_stored(StoredTable {
            id,
            place,
            listing,
            editions,
            players,
            guests,
            opened_by,
            is_halted,
            state,
        });
        let revision: Revision = row.try_get("revision")?;
        if revision > table.journal.revision() {
            table.skip_to(revision);
        }
        for (began, ended) in deadlines::outages_since(db, row.try_get("changed_at")?).await? {
            clocks::hold(&mut table, began, ended);
        }
        Ok(Some((table, snapshot)))
    }

    /// Stores a new table, and gives it its id.
    pub async fn create(
        &self,
        table: &mut Table,
        components: ComponentsId,
        limits: OpenGameLimits,
        now: Timestamp,
    ) -> Result<Result<(), Refusal>> {
        let mut db = self.write().await?;
        if let Some(refusal) = refusal_by_limits(&mut db, table, limits).await? {
            return Ok(Err(refusal));
        }
        let inserted = sqlx::query(
            "INSERT INTO games (opened_by, server, channel, components, status, revision, league, league_table,
                                head, format, state, changed_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, 0, '', 0)",
        )
        .bind(table.roster.opened_by().map(|user| user.0.cast_signed()))
        .bind(table.place.server.cast_signed())
        .bind(table.place.channel.cast_signed())
        .bind(components.0)
        .bind(status_name(table.status))
        .bind(table.journal.revision())
        .bind(table.league.map(|id| id.league.0))
        .bind(table.league.map(|id| u32::try_from(id.table)).transpose()?);
        table.id = match inserted.execute(&mut *db).await {
            Err(error) if is_place_taken(&error) => return Ok(Err(Refusal::PlaceTaken)),
            inserted => GameId(inserted?.last_insert_rowid()),
        };
        let revision = table.journal.revision();
        commit_table(db, table, revision, now).await
    }

    /// Stores all that has happened to a table since it was loaded at revision `loaded`, or none of it.
    pub async fn save(&self, table: &mut Table, loaded: Revision, now: Timestamp) -> Result<Result<(), Refusal>> {
        commit_table(self.write().await?, table, loaded, now).await
    }
}

async fn commit_table(
    mut db: Transaction<'static, Sqlite>,
    table: &mut Table,
    loaded: Revision,
    now: Timestamp,
) -> Result<Result<(), Refusal>> {
    let updated = sqlx::query(
        "UPDATE games SET channel = ?, status = ?, revision = ?, head = ?, format = ?, state = ?, changed_at = ?,
         due_at = ?, is_thinking = ?, waits_since = ?, has_room = ?, is_listed = ?, halt = halt * ?, is_pruned = 0
         WHERE id = ? AND revision = ?",
    )
    .bind(table.place.channel.cast_signed())
    .bind(status_name(table.status))
    .bind(table.journal.revision())
    .bind(table.timeline.head())
    .bind(FORMAT)
    .bind(serde_json::to_string(&table.state())?)
    .bind(now.as_millisecond())
    .bind(clocks::next_due(table).filter(|_| table.place.server != Place::TERMINAL).map(Timestamp::as_millisecond))
    .bind(play::computer_to_move(table).is_some() && table.place.server != Place::TERMINAL)
    .bind(clocks::waits_since(table, table.waiting()).map(Timestamp::as_millisecond))
    .bind(table.has_room())
    .bind(table.settings.publicity.is_listed())
    .bind(table.is_halted)
    .bind(table.id.0)
    .bind(loaded);
    match updated.execute(&mut *db).await {
        Err(error) if is_place_taken(&error) => return Ok(Err(Refusal::PlaceTaken)),
        updated => ensure!(updated?.rows_affected() == 1, "another program has changed game {}", table.id),
    }
    apply_changes(&mut db, table, now).await?;
    db.commit().await?;
    Ok(Ok(()))
}

async fn refusal_by_limits(
    db: &mut SqliteConnection,
    table: &Table,
    limits: OpenGameLimits,
) -> Result<Option<Refusal>> {
    let counts = sqlx::query_as(
        "SELECT (SELECT count(*) FROM games WHERE server = ?1 AND status IN ('lobby', 'running')),
                (SELECT count(*) FROM games WHERE opened_by = ?2 AND status IN ('lobby', 'running') AND server != ?3
                 AND (status = 'lobby' OR EXISTS (SELECT 1 FROM seats WHERE game = id AND user = ?2)))",
    );
    let counts =
        counts.bind(table.place.server.cast_signed()).bind(table.roster.opened_by().map(|user| user.0.cast_signed()));
    let (in_server, for_host): (u32, u32) = counts.bind(Place::TERMINAL.cast_signed()).fetch_one(db).await?;
    Ok(match table.place.server {
        Place::TERMINAL => None,
        _ if in_server >= limits.in_a_server => Some(Refusal::ServerFull(in_server)),
        _ if for_host >= limits.for_a_host => Some(Refusal::HostFull(for_host)),
        _ => None,
    })
}

async fn apply_changes(db: &mut SqliteConnection, table: &mut Table, now: Timestamp) -> Result<()> {
    if table.status == Status::Cancelled {
        // An imported game's history, which could otherwise fill the disk without counting toward any limit.
        steps::clear(db, table.id, table.timeline.head()).await?;
    }
    let mut changes = table.journal.take_changes().into_iter().peekable();
    while let Some(change) = changes.next() {
        match change {
            Change::Step(step) => {
                // An import has thousands in a row, and every other game waits while it is written.
                let mut run = vec![step];
                while let Some(Change::Step(next)) = changes.next_if(|next| next.step().is_some()) {
                    run.push(next);
                }
                steps::add(db, table.id, &run).await?;
            }
            Change::Void { after, mark } => steps::void(db, table.id, after, mark).await?,
            Change::Restore { after, mark } => steps::restore(db, table.id, after, mark).await?,
            Change::Admin(record) => steps::add_admin_record(db, table.id, &record).await?,
            Change::Players => seats::replace(db, table).await?,
            Change::Rated(row) => leaderboards::add(db, table.listing.about.id, &row).await?,
            Change::Result(placings) => results::replace(db, table.id, &placings, now).await?,
            Change::Pace(user, counted) => pace::add(db, table.id, &[(user, counted)]).await?,
            Change::Private => {}
            Change::Notice(notice) => outbox::add(db, table.id, &notice, now).await?,
        }
    }
    Ok(())
}
