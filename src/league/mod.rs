//! A league: its members, its rounds of tables, and its standings. It is pure, as a table is.
//!
//! A league only decides. [`League::follow`] takes in how its games stand and draws the next round, and
//! [`League::next_job`] says what the world outside still has to do. Every job can be done twice without harm, so a
//! kill at any moment neither skips nor doubles a table.

mod jobs;
mod members;
mod rounds;
mod seating;
mod standings;
#[cfg(test)]
mod tests;
pub mod wording;

use serde::{Deserialize, Serialize};

use self::jobs::{Card, OwedNews};
pub use self::jobs::{DoorJob, Job, News, Trouble};
pub use self::members::{MOST_MEMBERS, Member, MemberId};
pub use self::rounds::{GameProgress, GameReport, LeagueTable, SeatReport};
pub use self::standings::StandingsRow;
use crate::game::{Listing, Seed, Text};
use crate::table::seating::read_name;
use crate::table::{LeagueId, Place};

const LONGEST_NAME: usize = 32;
const LONGEST_OPTIONS: usize = 300;
const USUAL_SEATS: usize = 4;
const USUAL_ROUNDS: usize = 3;
const MOST_ROUNDS: usize = 20;

#[derive(Clone)]
pub struct League {
    /// It has none until it is stored.
    pub id: LeagueId,
    /// The channel of its card, under which its threads are made.
    pub place: Place,
    pub listing: &'static Listing,
    /// In the order of signing up. Nobody is taken off it once the league has started.
    pub members: Vec<Member>,
    pub state: LeagueState,
}

/// Its JSON is stored. It names no person.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeagueState {
    terms: Terms,
    status: LeagueStatus,
    /// For the draws.
    seed: Seed,
    /// Those of every round so far, in order.
    tables: Vec<LeagueTable>,
    /// How many rounds have had their standings posted.
    rounds_closed: usize,
    /// Members who have dropped out, and may still hold a seat.
    to_unseat: Vec<MemberId>,
    card: Card,
    news: OwedNews,
    trouble: Option<Trouble>,
}

/// What an admin has decided.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub name: String,
    /// At a full table.
    pub seats: usize,
    pub rounds: usize,
    /// For each game, as `key:value` words.
    pub options: String,
}

/// The terms as they were typed.
#[derive(Clone, Debug, Default)]
pub struct TypedTerms {
    pub name: String,
    pub seats: Option<usize>,
    pub rounds: Option<usize>,
    pub options: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LeagueStatus {
    SigningUp,
    Running,
    /// Every game has its result. An undo in one of them makes it run again.
    Over,
    /// An admin has stopped it for good.
    Ended,
}

impl Terms {
    pub fn read(listing: &Listing, typed: &TypedTerms) -> Result<Self, Text> {
        let about = listing.about;
        let name = read_name(&typed.name, LONGEST_NAME)?;
        let seats = typed.seats.unwrap_or(USUAL_SEATS.min(*about.seats.end()));
        let rounds = typed.rounds.unwrap_or(USUAL_ROUNDS);
        if name.is_empty() {
            Err(wording::NEEDS_A_NAME.into())
        } else if !about.seats.contains(&seats) {
            Err(wording::bad_seats(about, seats))
        } else if !(1..=MOST_ROUNDS).contains(&rounds) {
            Err(wording::bad_rounds(rounds, MOST_ROUNDS))
        } else if typed.options.chars().count() > LONGEST_OPTIONS {
            Err(wording::options_too_long(LONGEST_OPTIONS))
        } else {
            Ok(Self { name, seats, rounds, options: typed.options.trim().to_owned() })
        }
    }

    /// With two seats and an odd number of members, one table has three.
    pub fn largest_table(&self) -> usize {
        self.seats.max(3)
    }
}

impl League {
    pub fn new(place: Place, listing: &'static Listing, terms: Terms, seed: Seed) -> Self {
        let state = LeagueState {
            terms,
            status: LeagueStatus::SigningUp,
            seed,
            tables: Vec::new(),
            rounds_closed: 0,
            to_unseat: Vec::new(),
            card: Card::default(),
            news: OwedNews::default(),
            trouble: None,
        };
        Self { id: LeagueId(0), place, listing, members: Vec::new(), state }
    }

    pub fn terms(&self) -> &Terms {
        &self.state.terms
    }

    pub fn status(&self) -> LeagueStatus {
        self.state.status
    }

    pub fn tables(&self) -> &[LeagueTable] {
        &self.state.tables
    }

    /// The latest round that has been drawn, from 1. It is 0 before the start.
    pub fn round(&self) -> usize {
        self.tables().last().map_or(0, |table| table.round)
    }

    /// Refuses a league that is over, or has been ended.
    pub fn check_is_open(&self) -> Result<(), Text> {
        match self.status() {
            LeagueStatus::SigningUp | LeagueStatus::Running => Ok(()),
            LeagueStatus::Over | LeagueStatus::Ended => Err(wording::IS_OVER.into()),
        }
    }

    pub fn start(&mut self) -> Result<(), Text> {
        self.check_is_open()?;
        if self.status() == LeagueStatus::Running {
            return Err(wording::HAS_STARTED.into());
        }
        if self.members.len() < seating::FEWEST_AT_A_TABLE {
            return Err(wording::too_few(self.members.len()));
        }
        self.state.status = LeagueStatus::Running;
        self.draw_round();
        Ok(())
    }

    /// The games that are under way go on, and no longer count.
    pub fn end(&mut self) -> Result<(), Text> {
        self.check_is_open()?;
        if self.status() == LeagueStatus::Running {
            self.state.news.add(News::Ended);
        }
        self.state.status = LeagueStatus::Ended;
        self.state.card.touch();
        Ok(())
    }
}
