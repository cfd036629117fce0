//! What a league still needs done outside itself, and taking note that it was done.
//!
//! A table is announced in a message, a thread is hung from that message, and its game starts in the thread. Discord
//! gives a message one thread at most, and the store a table one game at most.

use serde::{Deserialize, Serialize};

use super::{League, LeagueStatus, MemberId};
use crate::table::{GameId, UserId};

pub enum Job {
    /// For the door.
    Show(DoorJob),
    StartGame {
        table: usize,
        thread: u64,
    },
    MoveGame {
        table: usize,
        game: GameId,
        thread: u64,
    },
    /// Takes a dropout's seat in those of these games in which they have one.
    Unseat {
        member: MemberId,
        user: Option<UserId>,
        games: Vec<GameId>,
    },
}

/// Each `attempt` differs from that of any earlier message for the same purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoorJob {
    PostCard { version: u32, attempt: u32 },
    EditCard { version: u32, message: u64 },
    PostNews { news: News, attempt: u32 },
    Announce { table: usize, attempt: u32 },
    OpenThread { table: usize, message: u64 },
}

/// What the league's channel is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    RoundOver {
        round: usize,
    },
    /// A result that was in the posted standings has been taken back.
    Undone {
        table: usize,
    },
    /// Such a game has a new result.
    Corrected {
        table: usize,
    },
    Champion,
    Ended,
}

/// Why the last job could not be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trouble {
    NoPermission,
    ChannelGone,
    Refused,
    ServerFull,
    /// The operator has changed the title's components since the league was made.
    BadOptions,
}

/// How far a table is toward having a thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Venue {
    Unannounced,
    /// By this message.
    Announced(u64),
    /// This thread waits for the game.
    Empty(u64),
    /// The game is in this channel. An admin may have brought it there.
    InUse(u64),
}

/// The message with **Sign up**.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Card {
    message: Option<u64>,
    /// How many have been deleted.
    losses: u32,
    /// It rises with every change to what the card says.
    version: u32,
    version_shown: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct OwedNews {
    posted: u32,
    /// Oldest first.
    waiting: Vec<News>,
}

impl DoorJob {
    /// Whether it works on a message that someone may have deleted.
    pub fn needs_a_message(self) -> bool {
        matches!(self, Self::EditCard { .. } | Self::OpenThread { .. })
    }
}

impl Venue {
    pub(super) fn with_game_in(self, channel: u64) -> Self {
        match self {
            Self::InUse(_) => Self::InUse(channel),
            Self::Empty(thread) if thread == channel => Self::InUse(channel),
            unchanged => unchanged,
        }
    }
}

impl Card {
    pub(super) fn touch(&mut self) {
        self.version += 1;
    }
}

impl OwedNews {
    pub(super) fn add(&mut self, news: News) {
        self.waiting.push(news);
    }
}

impl League {
    /// News comes before the round that follows it. The card's edit comes last, since Discord is slow to edit an old
    /// message.
    pub fn next_job(&self) -> Option<Job> {
        let Card { message, losses, version, version_shown } = self.state.card;
        let news = self.state.news.waiting.first();
        let post_news = news.map(|&news| DoorJob::PostNews { news, attempt: self.state.news.posted });
        let show_card = match message {
            None if self.check_is_open().is_ok() => Some(DoorJob::PostCard { version, attempt: losses }),
            Some(message) if version != version_shown => Some(DoorJob::EditCard { version, message }),
            _ => None,
        };
        self.next_unseating()
            .or(post_news.map(Job::Show))
            .or_else(|| (0..self.tables().len()).find_map(|table| self.job_for_table(table)))
            .or(show_card.map(Job::Show))
    }

    fn next_unseating(&self) -> Option<Job> {
        let &member = self.state.to_unseat.first()?;
        let games = self.tables().iter().filter(|table| !table.is_finished()).filter_map(|table| table.game);
        Some(Job::Unseat { member, user: self.member(member).user, games: games.collect() })
    }

    fn job_for_table(&self, index: usize) -> Option<Job> {
        let table = &self.tables()[index];
        match (table.venue, table.game) {
            _ if table.is_finished() || self.status() != LeagueStatus::Running => None,
            (Venue::Unannounced, _) => Some(Job::Show(DoorJob::Announce { table: index, attempt: table.losses })),
            (Venue::Announced(message), _) => Some(Job::Show(DoorJob::OpenThread { table: index, message })),
            (Venue::Empty(thread), None) => Some(Job::StartGame { table: index, thread }),
            (Venue::Empty(thread), Some(game)) => Some(Job::MoveGame { table: index, game, thread }),
            (Venue::InUse(_), _) => None,
        }
    }

    /// `made` is the id of the message or the thread.
    pub fn note_done(&mut self, job: DoorJob, made: u64) {
        let state = &mut self.state;
        state.trouble = None;
        match job {
            DoorJob::PostCard { version, .. } | DoorJob::EditCard { version, .. } => {
                state.card.message = Some(made);
                state.card.version_shown = version;
            }
            DoorJob::PostNews { .. } => {
                state.news.waiting.drain(..state.news.waiting.len().min(1));
                state.news.posted += 1;
            }
            DoorJob::Announce { table, .. } => state.tables[table].venue = Venue::Announced(made),
            DoorJob::OpenThread { table, .. } => state.tables[table].venue = Venue::Empty(made),
        }
    }

    /// The message that the job needed has been deleted, so another is posted.
    pub fn note_message_gone(&mut self, job: DoorJob) {
        match job {
            DoorJob::EditCard { .. } => {
                self.state.card.message = None;
                self.state.card.losses += 1;
            }
            DoorJob::OpenThread { table, .. } => self.announce_again(table),
            DoorJob::PostCard { .. } | DoorJob::PostNews { .. } | DoorJob::Announce { .. } => {}
        }
    }

    /// The table's game is in this channel, or was to start there, and cannot be played there.
    pub fn note_thread_lost(&mut self, table: usize, channel: u64) {
        let is_there = |venue: Venue| venue == Venue::InUse(channel) || venue == Venue::Empty(channel);
        if self.tables().get(table).is_some_and(|table| is_there(table.venue)) {
            self.announce_again(table);
        }
    }

    fn announce_again(&mut self, table: usize) {
        self.state.tables[table].venue = Venue::Unannounced;
        self.state.tables[table].losses += 1;
    }

    pub fn note_unseated(&mut self, member: MemberId) {
        self.state.to_unseat.retain(|&other| other != member);
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.state.trouble
    }

    pub fn set_trouble(&mut self, trouble: Option<Trouble>) {
        self.state.trouble = trouble;
    }
}
