//! Leagues, their members, and how their games stand.

use anyhow::{Context, Result, anyhow};
use jiff::Timestamp;
use sqlx::SqliteConnection;

use super::Store;
use crate::game::{Listing, Text};
use crate::league::{League, Member, wording};
use crate::table::{GameId, LeagueId, Place, Revision, UserId};
use crate::titles::TITLES;

const MOST_OPEN_IN_A_SERVER: u32 = 20;

/// One of a league's games, without loading it.
pub struct LeagueGameRow {
    pub game: GameId,
    pub table: usize,
    pub channel: u64,
    pub is_running: bool,
    pub head: Revision,
}

fn league_ids(ids: Vec<i64>) -> Vec<LeagueId> {
    ids.into_iter().map(LeagueId).collect()
}

impl Store {
    pub async fn league(&self, id: LeagueId) -> Result<Option<League>> {
        let mut db = self.read().await?;
        let row = sqlx::query_as("SELECT server, channel, title, state FROM leagues WHERE id = ?").bind(id.0);
        let Some::<(i64, i64, String, String)>((server, channel, title, state)) = row.fetch_optional(&mut *db).await?
        else {
            return Ok(None);
        };
        let members =
            sqlx::query_as("SELECT user, name, has_dropped_out FROM league_members WHERE league = ? ORDER BY place");
        let member = |(user, name, has_dropped_out): (Option<i64>, String, bool)| Member {
            user: user.map(|user| UserId(user.cast_unsigned())),
            name,
            has_dropped_out,
        };
        Ok(Some(League {
            id,
            place: Place { server: server.cast_unsigned(), channel: channel.cast_unsigned() },
            listing: Listing::find(TITLES, &title).map_err(|cause| anyhow!("league {id}: {cause}"))?,
            members: members.bind(id.0).fetch_all(&mut *db).await?.into_iter().map(member).collect(),
            state: serde_json::from_str(&state).with_context(|| format!("league {id} cannot be read"))?,
        }))
    }

    /// Stores a new league, and gives it its id.
    pub async fn create_league(&self, league: &mut League, now: Timestamp) -> Result<Result<(), Text>> {
        let mut db = self.write().await?;
        let [server, channel] = [league.place.server, league.place.channel].map(u64::cast_signed);
        let counts = sqlx::query_as(
            "SELECT count(*), count(*) FILTER (WHERE channel = ?) FROM leagues WHERE server = ? AND is_open",
        );
        let (in_server, in_channel): (u32, u32) = counts.bind(channel).bind(server).fetch_one(&mut *db).await?;
        if in_channel > 0 {
            return Ok(Err(wording::CHANNEL_HAS_ONE.into()));
        }
        if in_server >= MOST_OPEN_IN_A_SERVER {
            return Ok(Err(wording::too_many_leagues(MOST_OPEN_IN_A_SERVER)));
        }
        let insert = sqlx::query(
            "INSERT INTO leagues (server, channel, title, state, is_open, has_jobs, changed_at) VALUES (?, ?, ?, '', 1, 1, 0)",
        );
        let inserted = insert.bind(server).bind(channel).bind(league.listing.about.id).execute(&mut *db).await?;
        league.id = LeagueId(inserted.last_insert_rowid());
        write_league(&mut db, league, now).await?;
        Ok(Ok(db.commit().await?))
    }

    pub async fn save_league(&self, league: &League, now: Timestamp) -> Result<()> {
        let mut db = self.write().await?;
        write_league(&mut db, league, now).await?;
        Ok(db.commit().await?)
    }

    pub async fn games_of_league(&self, league: LeagueId) -> Result<Vec<LeagueGameRow>> {
        let rows = sqlx::query_as(
            "SELECT id, league_table, channel, status = 'running', head FROM games WHERE league = ? ORDER BY league_table",
        );
        let row = |(game, table, channel, is_running, head): (i64, u32, i64, bool, Revision)| LeagueGameRow {
            game: GameId(game),
            table: table as usize,
            channel: channel.cast_unsigned(),
            is_running,
            head,
        };
        Ok(rows.bind(league.0).fetch_all(&self.readers).await?.into_iter().map(row).collect())
    }

    pub async fn league_of(&self, game: GameId) -> Result<Option<LeagueId>> {
        let id = sqlx::query_scalar("SELECT league FROM games WHERE id = ? AND league IS NOT NULL").bind(game.0);
        Ok(id.fetch_optional(&self.readers).await?.map(LeagueId))
    }

    /// A server's leagues, each with its channel: the open ones first, and then the latest.
    pub async fn leagues_of_server(&self, server: u64) -> Result<Vec<(LeagueId, u64)>> {
        let rows = sqlx::query_as("SELECT id, channel FROM leagues WHERE server = ? ORDER BY is_open DESC, id DESC");
        let rows: Vec<(i64, i64)> = rows.bind(server.cast_signed()).fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|(id, channel)| (LeagueId(id), channel.cast_unsigned())).collect())
    }

    pub async fn leagues_naming(&self, user: UserId) -> Result<Vec<LeagueId>> {
        let ids = sqlx::query_scalar("SELECT league FROM league_members WHERE user = ?").bind(user.0.cast_signed());
        Ok(league_ids(ids.fetch_all(&self.readers).await?))
    }

    /// The leagues that may have something to do.
    pub async fn leagues_to_look_at(&self) -> Result<Vec<LeagueId>> {
        let ids = sqlx::query_scalar(
            "SELECT id FROM leagues WHERE is_open OR has_jobs
             OR EXISTS (SELECT 1 FROM games WHERE league = leagues.id AND games.changed_at >= leagues.changed_at)",
        );
        Ok(league_ids(ids.fetch_all(&self.readers).await?))
    }
}

async fn write_league(db: &mut SqliteConnection, league: &League, now: Timestamp) -> Result<()> {
    let update = sqlx::query("UPDATE leagues SET state = ?, is_open = ?, has_jobs = ?, changed_at = ? WHERE id = ?")
        .bind(serde_json::to_string(&league.state)?)
        .bind(league.check_is_open().is_ok())
        .bind(league.next_job().is_some())
        .bind(now.as_millisecond())
        .bind(league.id.0);
    update.execute(&mut *db).await?;
    sqlx::query("DELETE FROM league_members WHERE league = ?").bind(league.id.0).execute(&mut *db).await?;
    let row = |member: &Member| (member.user.map(|it| it.0.cast_signed()), member.name.clone(), member.has_dropped_out);
    let members = serde_json::to_string(&league.members.iter().map(row).collect::<Vec<_>>())?;
    let insert = sqlx::query(
        "INSERT INTO league_members (league, place, user, name, has_dropped_out)
         SELECT ?, key, value ->> 0, value ->> 1, value ->> 2 FROM json_each(?)",
    );
    insert.bind(league.id.0).bind(members).execute(db).await?;
    Ok(())
}
