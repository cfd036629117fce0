//! Who sits, sat or is invited to sit at each table.

use anyhow::{Context, Result};
use sqlx::SqliteConnection;

use super::Store;
use crate::game::Seat;
use crate::table::{Computer, GameId, Guest, Person, Place, Player, Revision, Table, UserId};

type SeatRow = (Option<i64>, bool, Option<String>, String, String, Option<Vec<u8>>);

impl Store {
    /// The lobbies and running games in which a person has a seat.
    pub async fn games_of(&self, user: UserId) -> Result<Vec<GameId>> {
        let ids = sqlx::query_scalar(
            "SELECT DISTINCT id FROM seats JOIN games ON games.id = seats.game
             WHERE user = ? AND status IN ('lobby', 'running') AND server != ?",
        );
        let ids = ids.bind(user.0.cast_signed()).bind(Place::TERMINAL.cast_signed());
        Ok(ids.fetch_all(&self.readers).await?.into_iter().map(GameId).collect())
    }

    /// The open game of a place, if this person has a seat in it under another name.
    pub async fn game_with_old_name(&self, place: Place, person: &Person) -> Result<Option<GameId>> {
        let id = sqlx::query_scalar(
            "SELECT id FROM games CROSS JOIN seats ON seats.game = games.id
             WHERE server = ? AND channel = ? AND status IN ('lobby', 'running') AND NOT halt AND user = ? AND name != ?",
        );
        let id = id.bind(place.server.cast_signed()).bind(place.channel.cast_signed());
        let id = id.bind(person.id.0.cast_signed()).bind(&person.name);
        Ok(id.fetch_optional(&self.readers).await?.map(GameId))
    }

    pub(super) async fn players(&self, db: &mut SqliteConnection, game: GameId) -> Result<Vec<Player>> {
        let rows = sqlx::query_as(
            "SELECT user, is_computer, level, name, notes, CAST(profile AS BLOB) FROM seats
             LEFT JOIN profiles USING (user) WHERE game = ? ORDER BY seat",
        );
        let rows: Vec<SeatRow> = rows.bind(game.0).fetch_all(db).await?;
        let mut players = Vec::new();
        for (user, is_computer, level, name, notes, profile) in rows {
            let user = user.map(|user| UserId(user.cast_unsigned()));
            let profile = self.read_profile(user.unwrap_or(UserId::NOBODY), profile).await;
            let level = level.map(|word| word.parse().ok().context("a computer's level")).transpose()?;
            let computer = is_computer.then_some(level.map_or(Computer::Named, Computer::Level));
            players.push(Player { user, computer, name, notes, profile });
        }
        Ok(players)
    }
}

pub(super) async fn guests(db: &mut SqliteConnection, game: GameId) -> Result<Vec<Guest>> {
    let rows = sqlx::query_as("SELECT seat, user, name, until FROM guests WHERE game = ? ORDER BY place");
    let guest = |(seat, user, name, until): (u8, i64, String, Option<Revision>)| {
        let seat = Seat::from_number(seat.into()).context("a guest's seat")?;
        Ok(Guest { seat, person: Person { id: UserId(user.cast_unsigned()), name }, until })
    };
    rows.bind(game.0).fetch_all(db).await?.into_iter().map(guest).collect()
}

pub(super) async fn replace(db: &mut SqliteConnection, table: &Table) -> Result<()> {
    sqlx::query("DELETE FROM seats WHERE game = ?").bind(table.id.0).execute(&mut *db).await?;
    for (seat, player) in (1..).zip(table.roster.players()) {
        let insert = sqlx::query(
            "INSERT INTO seats (game, seat, user, is_computer, level, name, notes) VALUES (?, ?, ?, ?, ?, ?, ?)",
        );
        let insert = insert.bind(table.id.0).bind(seat).bind(player.user.map(|user| user.0.cast_signed()));
        let level = if let Some(Computer::Level(level)) = player.computer { Some(level.word()) } else { None };
        insert
            .bind(player.computer.is_some())
            .bind(level)
            .bind(&player.name)
            .bind(&player.notes)
            .execute(&mut *db)
            .await?;
    }
    sqlx::query("DELETE FROM guests WHERE game = ?").bind(table.id.0).execute(&mut *db).await?;
    for (place, Guest { seat, person, until }) in (1..).zip(table.roster.guests()) {
        let insert = sqlx::query("INSERT INTO guests (game, place, seat, user, name, until) VALUES (?, ?, ?, ?, ?, ?)");
        let insert = insert.bind(table.id.0).bind(place).bind(u8::try_from(seat.number())?);
        insert.bind(person.id.0.cast_signed()).bind(&person.name).bind(until).execute(&mut *db).await?;
    }
    Ok(())
}
