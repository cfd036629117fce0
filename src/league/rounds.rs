//! A league's tables, and following their games: results, substitutes, undone results, and the end of a round.

use serde::{Deserialize, Serialize};

use super::jobs::Venue;
use super::standings::{SeatResult, seat_results};
use super::{League, LeagueStatus, MemberId, News, seating};
use crate::game::{Chance, Score, Seat};
use crate::table::{GameId, Person, Revision, Status, Table};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeagueTable {
    /// From 1.
    pub round: usize,
    /// Within its round, from 1.
    pub number: usize,
    /// In seat order. Once the game has ended, a substitute stands in the place of whom they replaced.
    pub members: Vec<MemberId>,
    pub(super) venue: Venue,
    /// How many threads, or messages to hang one from, it has lost.
    pub(super) losses: u32,
    pub(super) game: Option<GameId>,
    pub(super) result: Option<TableResult>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct TableResult {
    /// The step at which the game ended.
    head: Revision,
    /// Only the seats that a member held to the end. It is empty for a game that was lost, or never began.
    pub seats: Vec<SeatResult>,
}

/// How one of a league's games stands in the store.
pub struct GameReport {
    /// Its place among [`League::tables`].
    pub table: usize,
    pub game: GameId,
    pub channel: u64,
    pub progress: GameProgress,
}

pub enum GameProgress {
    Running,
    /// It is as the league last saw it, or cannot be read just now.
    Unchanged,
    Over {
        head: Revision,
        seats: Vec<SeatReport>,
    },
    /// An admin has set it aside, since it cannot be read.
    Lost,
}

pub struct SeatReport {
    /// `None` for a computer or an open seat.
    pub holder: Option<Person>,
    pub score: Score,
    /// How many seats finished ahead of it.
    pub ahead: usize,
}

impl GameProgress {
    pub fn of(table: &Table) -> Self {
        let Some(game) = table.game.as_deref().filter(|_| table.status == Status::Over) else { return Self::Running };
        let scores = game.scores();
        let report = |seat: Seat| {
            let player = table.roster.player(seat);
            let ahead = game.ahead_of(seat).len();
            let holder = player.user.map(|id| Person { id, name: player.name.clone() });
            SeatReport { holder, score: scores[seat.index()], ahead }
        };
        Self::Over { head: table.timeline.head(), seats: game.seats().iter().map(report).collect() }
    }
}

impl LeagueTable {
    pub fn is_finished(&self) -> bool {
        self.result.is_some()
    }

    /// Whether its result is that of the game at this step.
    pub fn has_result_at(&self, head: Revision) -> bool {
        self.result.as_ref().is_some_and(|result| result.head == head)
    }

    /// Where its game is.
    pub fn channel(&self) -> Option<u64> {
        if let Venue::InUse(channel) = self.venue { Some(channel) } else { None }
    }
}

impl League {
    /// Takes in how the games stand. If a round has ended by that, it goes on to the next, or to its champion.
    pub fn follow(&mut self, reports: Vec<GameReport>) {
        if !matches!(self.status(), LeagueStatus::Running | LeagueStatus::Over) {
            return;
        }
        for GameReport { table: index, game, channel, progress } in reports {
            let Some(table) = self.state.tables.get_mut(index) else { continue };
            table.game = Some(game);
            table.venue = table.venue.with_game_in(channel);
            match progress {
                GameProgress::Unchanged => {}
                GameProgress::Running => self.set_result(index, None),
                GameProgress::Lost => self.set_result(index, Some(TableResult::default())),
                GameProgress::Over { head, seats } => {
                    let scorers = self.follow_substitutes(index, &seats);
                    self.set_result(index, Some(TableResult { head, seats: seat_results(&seats, &scorers) }));
                }
            }
        }
        self.close_round();
    }

    /// For a table all of whose members dropped out before its game began.
    pub fn abandon(&mut self, table: usize) {
        self.set_result(table, Some(TableResult::default()));
        self.close_round();
    }

    fn set_result(&mut self, index: usize, result: Option<TableResult>) {
        let table = &mut self.state.tables[index];
        let old = std::mem::replace(&mut table.result, result);
        let has_changed = old.as_ref().map(|it| &it.seats) != table.result.as_ref().map(|it| &it.seats);
        if !has_changed || table.round > self.state.rounds_closed {
            return;
        }
        let news = if table.is_finished() { News::Corrected { table: index } } else { News::Undone { table: index } };
        self.state.news.add(news);
        if self.status() == LeagueStatus::Over {
            self.state.status = LeagueStatus::Running;
            self.state.card.touch();
        }
    }

    /// Returns who scores for each seat: whoever holds it at the end, unless they have another table in this round.
    /// In the present round, a member who no longer holds their seat has dropped out.
    fn follow_substitutes(&mut self, index: usize, seats: &[SeatReport]) -> Vec<Option<MemberId>> {
        let LeagueTable { round, members, .. } = self.tables()[index].clone();
        let holds_a_seat = |league: &Self, member: MemberId| {
            seats.iter().any(|seat| seat.holder.as_ref().is_some_and(|it| league.member_id(it.id) == Some(member)))
        };
        for &member in &members {
            if round > self.state.rounds_closed && !holds_a_seat(self, member) {
                self.withdraw(member);
            }
        }
        let mut scorer = |(place, seat): (usize, &SeatReport)| {
            let holder = seat.holder.as_ref()?;
            let known = self.member_id(holder.id);
            if known.is_some_and(|member| members.contains(&member)) {
                return known;
            }
            let mut of_the_round = self.tables().iter().filter(|table| table.round == round);
            if known.is_some_and(|member| of_the_round.any(|table| table.members.contains(&member))) {
                return None;
            }
            let substitute = self.admit(holder);
            *self.state.tables[index].members.get_mut(place)? = substitute;
            Some(substitute)
        };
        seats.iter().enumerate().map(&mut scorer).collect()
    }

    fn close_round(&mut self) {
        let round = self.round();
        let has_ended = self.tables().iter().all(|table| table.round < round || table.is_finished());
        if self.status() != LeagueStatus::Running || !has_ended {
            return;
        }
        let is_new = std::mem::replace(&mut self.state.rounds_closed, round) < round;
        if is_new && round < self.terms().rounds && self.active_members().len() >= seating::FEWEST_AT_A_TABLE {
            self.state.news.add(News::RoundOver { round });
            self.draw_round();
        } else if self.tables().iter().all(LeagueTable::is_finished) {
            self.state.news.add(News::Champion);
            self.state.status = LeagueStatus::Over;
            self.state.card.touch();
        }
    }

    pub(super) fn draw_round(&mut self) {
        let round = self.round() + 1;
        let mut chance = Chance::branch(self.state.seed, round as u64);
        let drawn = seating::draw(self.active_members(), self.terms().seats, self.tables(), &mut chance);
        let table = |(number, members): (usize, Vec<MemberId>)| LeagueTable {
            round,
            number,
            members,
            venue: Venue::Unannounced,
            losses: 0,
            game: None,
            result: None,
        };
        self.state.tables.extend((1..).zip(drawn).map(table));
        self.state.card.touch();
    }
}
