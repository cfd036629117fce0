//! A master on a database of its own, fed with a four-player game of the first title.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use jiff::Timestamp;

use crate::computer::{Level, Lineup, Skill};
use crate::game::{Options, Seat, Setup};
use crate::master::{Catalogue, Limits, Master};
use crate::store::{OpenGameLimits, Store};
use crate::table::{Actor, AdminAction, GameId, Gesture, Person, Place, Press, Request, Stamp, UserId};
use crate::titles::TITLES;

const SEATS: usize = 4;

pub struct Rig {
    pub(super) master: Master,
    seed: u64,
    moves: Vec<(Seat, String)>,
    games: Vec<GameId>,
}

pub(super) fn actor(seat: usize) -> Actor {
    Actor::new(Person::new(UserId(1 + seat as u64), &format!("Player {seat}")), true)
}

impl Rig {
    /// Its game is the first among easy computers that lasts more than so many moves.
    pub async fn new(database: &Path, moves: usize) -> Result<Self> {
        let catalogue = Catalogue::load(None)?;
        let skills = [Skill::Level(Level::Easy); SEATS];
        let entry = catalogue.get(&TITLES[0]);
        let play = |seed: u64| {
            let setup = Setup { seats: SEATS, names: &[], options: &Options::default(), seed: seed.into() };
            let (start, _) = entry.editions.start(setup).ok()?;
            let lineup = Lineup { skills: &skills, seed: seed.into(), effort: None, keeps_moves: true };
            Some((seed, entry.opponent.play_out(&*start, lineup).ok()?.moves)).filter(|(_, made)| made.len() > moves)
        };
        let (seed, moves) = (0..100_000).find_map(play).context("no game lasts that long")?;
        let limits =
            Limits { open_games: OpenGameLimits { in_a_server: u32::MAX, for_a_host: u32::MAX }, ..Limits::default() };
        let master = Master::new(Store::open(database).await?, catalogue, Arc::new(Timestamp::now), limits);
        Ok(Self { master, seed, moves, games: Vec::new() })
    }

    async fn ask(&self, game: GameId, seat: usize, request: Request) -> Result<()> {
        self.master.act(game, &actor(seat), request).await?.context("the game is gone")?.result?;
        Ok(())
    }

    /// Plays a new game up to that move, and returns how long each move took.
    pub async fn play(&mut self, moves: usize) -> Result<Vec<Duration>> {
        let place = Place { server: 1, channel: 1 + self.games.len() as u64 };
        let options = format!("seating:joined seed:{}", self.seed);
        let game = self.master.open(self.master.unsaved_lobby(place, &TITLES[0], &actor(0), &options)?).await??.id;
        self.games.push(game);
        for seat in 1..SEATS {
            self.ask(game, seat, Request::Join).await?;
        }
        self.ask(game, 0, Request::Start).await?;
        let mut times = Vec::new();
        for (seat, notation) in &self.moves[..moves] {
            let press = Press { stamp: Stamp::Typed, seat: None, gesture: Gesture::Confirm(vec![notation.clone()]) };
            let began = Instant::now();
            self.ask(game, seat.index(), Request::Press(press)).await?;
            times.push(began.elapsed());
        }
        // As delivery would have.
        self.master.store().tamper("DELETE FROM outbox").await?;
        Ok(times)
    }

    /// Copies the only game, with all its history, until there are so many, in 300 servers.
    pub async fn multiply(&self, games: u32) -> Result<()> {
        let ids = format!(
            "(WITH RECURSIVE n(new) AS (SELECT 2 UNION SELECT new + 1 FROM n WHERE new < {games}) SELECT new FROM n)"
        );
        let copies = format!(
            "INSERT INTO games (id, server, channel, components, status, revision, head, format, state, changed_at, due_at)
             SELECT new, 2 + new % 300, new, components, status, revision, head, format, state, changed_at, due_at
             FROM {ids} CROSS JOIN games WHERE id = 1;
             INSERT INTO seats SELECT new, seat, new * 10 + seat, is_computer, name, notes, level
             FROM {ids} CROSS JOIN seats WHERE game = 1;
             INSERT INTO steps SELECT new, revision, moves, kind, seat, notation, maker, orders, at, stage, lines, scores, undone
             FROM {ids} CROSS JOIN steps WHERE game = 1;
             INSERT INTO positions SELECT new, revision, snapshot FROM {ids} CROSS JOIN positions WHERE game = 1"
        );
        self.master.store().tamper(&copies).await?;
        self.master.store().scrub().await
    }

    /// Ends and prunes the games that were played.
    pub async fn prune(&self) -> Result<()> {
        for &game in &self.games {
            let seen = self.master.store().table(game).await?.map(|table| table.journal.revision());
            self.ask(game, 0, Request::Admin { action: AdminAction::End, confirmed: seen }).await?;
            self.master.store().prune(game, Timestamp::MAX).await?;
        }
        Ok(())
    }

    /// The bytes of the pages in use.
    pub async fn size(&self) -> Result<i64> {
        let query = "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        self.master.store().tamper(query).await?.context("SQLite knows its size")
    }

    pub async fn close(self) {
        self.master.store().close().await;
    }
}
