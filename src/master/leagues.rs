//! Running leagues: changing one under its lock, and doing those of its jobs that need no door.
//!
//! A game commits without its league. The league reads how its games stand before every change, so a result that was
//! stored just before a kill is taken in at the next start.

use anyhow::Result;
use tokio::sync::mpsc;

use super::{Master, seed_from_the_system};
use crate::game::{Listing, Text};
use crate::league::{DoorJob, GameProgress, GameReport, Job, League, Terms, Trouble, TypedTerms, wording};
use crate::store::LeagueGameRow;
use crate::table::seating::league::{self, LeagueGame};
use crate::table::{Actor, Context, GameId, LeagueId, LeagueTableId, Past, Person, Place, Refusal, Table};

/// What came of looking for a league's next job.
pub enum LeagueWork {
    /// There is nothing to do, or nothing that can be done until someone next acts.
    Nothing,
    /// A job was done, and there may be more.
    Done,
    /// A job could not be done, and should be tried again after a pause.
    Postponed,
    ForTheDoor(Box<League>, DoorJob),
}

impl Master {
    pub async fn open_league(&self, place: Place, title: &Listing, typed: &TypedTerms) -> Result<Result<(), Text>> {
        let entry = self.catalogue.get(title);
        let checked = Terms::read(title, typed).and_then(|terms| {
            let shortest_clock = self.limits.shortest_clock;
            let editions = entry.editions.clone();
            league::check_options(entry.listing, editions, &terms.options, terms.largest_table(), shortest_clock)?;
            Ok(terms)
        });
        let mut league = match checked {
            Ok(terms) => League::new(place, entry.listing, terms, seed_from_the_system()),
            Err(cause) => return Ok(Err(cause)),
        };
        let created = self.store.create_league(&mut league, self.now()).await?;
        Ok(created.inspect(|()| self.wake_league(league.id)))
    }

    /// Brings a league up to date with its games, runs `work` on it, and stores it. `None` if there is no such league.
    pub async fn change_league<T>(
        &self,
        id: LeagueId,
        work: impl FnOnce(&mut League) -> T,
    ) -> Result<Option<(League, T)>> {
        let _lock = self.league_locks.lock(id).await;
        let now = self.now();
        let Some(before) = self.store.league(id).await? else { return Ok(None) };
        let mut league = before.clone();
        let mut reports = Vec::new();
        for row in self.store.games_of_league(id).await? {
            let progress = self.progress_of(&league, &row).await?;
            reports.push(GameReport { table: row.table, game: row.game, channel: row.channel, progress });
        }
        league.follow(reports);
        let answer = work(&mut league);
        if league.state != before.state || league.members != before.members {
            self.store.save_league(&league, now).await?;
            self.wake_league(id);
        }
        Ok(Some((league, answer)))
    }

    /// It loads a game only if that has a result that the league has not seen.
    async fn progress_of(&self, league: &League, row: &LeagueGameRow) -> Result<GameProgress> {
        if row.is_running {
            return Ok(GameProgress::Running);
        }
        if league.tables().get(row.table).is_none_or(|table| table.has_result_at(row.head)) {
            return Ok(GameProgress::Unchanged);
        }
        Ok(match self.readable(row.game).await? {
            Some(table) => GameProgress::of(&table),
            None if self.is_shelved(row.game).await? => GameProgress::Lost,
            None => GameProgress::Unchanged,
        })
    }

    /// Does the league's next job, unless it is the door's. One worker at a time may call this for a league.
    pub async fn work_on_league(&self, id: LeagueId) -> Result<LeagueWork> {
        let Some((league, job)) = self.change_league(id, |league| league.next_job()).await? else {
            return Ok(LeagueWork::Nothing);
        };
        match job {
            None => Ok(LeagueWork::Nothing),
            Some(Job::Show(job)) => Ok(LeagueWork::ForTheDoor(Box::new(league), job)),
            Some(Job::StartGame { table, thread }) => {
                let started = self.start_league_game(&league, table, thread).await?;
                self.note_arrival(LeagueTableId { league: id, table }, thread, started).await
            }
            Some(Job::MoveGame { table, game, thread }) => {
                let moved = self.move_league_game(game, thread).await?;
                self.note_arrival(LeagueTableId { league: id, table }, thread, moved).await
            }
            Some(Job::Unseat { member, user, games }) => {
                for (game, user) in games.into_iter().filter_map(|game| Some((game, user?))) {
                    if self.readable(game).await?.is_some_and(|table| table.seat_of(user).is_some()) {
                        self.unseat_departed(game, user).await?;
                    }
                }
                self.change_league(id, |league| league.note_unseated(member)).await.map(|_| LeagueWork::Done)
            }
        }
    }

    async fn start_league_game(&self, league: &League, index: usize, thread: u64) -> Result<Result<(), Refusal>> {
        let table = &league.tables()[index];
        let mut players = Vec::new();
        for member in table.members.iter().map(|&id| league.member(id)) {
            players.push(match member.user.filter(|_| !member.has_dropped_out) {
                Some(id) => {
                    let person = Person::new(id, &member.name);
                    Some(Actor { person, is_admin: false, profile: self.profile(id).await? })
                }
                None => None,
            });
        }
        let game = LeagueGame {
            id: LeagueTableId { league: league.id, table: index },
            place: Place { channel: thread, ..league.place },
            name: wording::game_name(league, table),
            options: &league.terms().options,
            players,
        };
        let past = Past::default();
        let shortest_clock = self.limits.shortest_clock;
        let context = Context { now: self.now(), past: &past, fresh_seed: seed_from_the_system, shortest_clock };
        let editions = self.catalogue.get(league.listing).editions.clone();
        match league::start(league.listing, editions, &game, context) {
            Ok(table) => Ok(self.open(table).await?.map(drop)),
            Err(refusal) => Ok(Err(refusal)),
        }
    }

    async fn move_league_game(&self, game: GameId, thread: u64) -> Result<Result<(), Refusal>> {
        if self.readable(game).await?.is_none() {
            return self.move_unreadable(game, thread).await;
        }
        let moved = self.change(game, |table, _| {
            league::move_to_thread(table, thread);
            Ok(())
        });
        Ok(moved.await?.map_or(Ok(()), |outcome| outcome.result))
    }

    /// Tells the league whether a table's game has got into the thread that was made for it.
    async fn note_arrival(&self, id: LeagueTableId, thread: u64, result: Result<(), Refusal>) -> Result<LeagueWork> {
        let note = |league: &mut League| {
            league.set_trouble(None);
            match result {
                Ok(()) => {}
                Err(Refusal::PlaceTaken) => league.note_thread_lost(id.table, thread),
                Err(Refusal::NoPerson) => league.abandon(id.table),
                Err(Refusal::Rule(_)) => {
                    league.set_trouble(Some(Trouble::BadOptions));
                    return LeagueWork::Nothing;
                }
                Err(refusal) => {
                    league.set_trouble(matches!(refusal, Refusal::ServerFull(_)).then_some(Trouble::ServerFull));
                    return LeagueWork::Postponed;
                }
            }
            LeagueWork::Done
        };
        Ok(self.change_league(id.league, note).await?.map_or(LeagueWork::Nothing, |(_, work)| work))
    }

    /// The channel of this game has been deleted. If it is a league's, it gets a new thread.
    pub async fn note_channel_gone(&self, table: &Table) -> Result<()> {
        let Some(id) = table.league else { return Ok(()) };
        self.change_league(id.league, |league| league.note_thread_lost(id.table, table.place.channel)).await.map(drop)
    }

    pub async fn league_of(&self, game: GameId) -> Result<Option<LeagueId>> {
        self.store.league_of(game).await
    }

    /// A server's leagues, each with its channel: the open ones first, and then the latest.
    pub async fn leagues_of_server(&self, server: u64) -> Result<Vec<(LeagueId, u64)>> {
        self.store.leagues_of_server(server).await
    }

    /// The leagues that may have something to do.
    pub async fn leagues_to_look_at(&self) -> Result<Vec<LeagueId>> {
        self.store.leagues_to_look_at().await
    }

    /// The leagues that may have something to do, as they come to. There is one listener.
    pub fn listen_to_leagues(&self) -> mpsc::UnboundedReceiver<LeagueId> {
        let (sender, receiver) = mpsc::unbounded_channel();
        self.wakes_leagues.get_or_init(|| sender);
        receiver
    }

    pub fn wake_league(&self, league: LeagueId) {
        if let Some(listener) = self.wakes_leagues.get() {
            // A listener that has gone is shutting down, and the next start looks at every open league.
            listener.send(league).ok();
        }
    }
}
