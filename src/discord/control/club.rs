//! The controls of lists, statistics and leagues, and their ids.

use std::fmt;

use super::split;
use crate::table::{GameId, LeagueId, UserId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClubControl {
    Tables(TablesPage),
    /// Joins a lobby, or takes an open seat, from the list of tables.
    Sit(GameId),
    /// A page of my finished games, from 0.
    Finished(usize),
    Stats {
        user: UserId,
        title: Option<String>,
    },
    SharePace(bool),
    League(LeagueId, LeagueRequest),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TablesPage {
    pub title: Option<String>,
    pub show: Show,
    /// From 0.
    pub page: usize,
}

/// Which games `/tables` lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Show {
    #[default]
    All,
    /// Those in which anyone could sit down.
    Open,
    Running,
    LongestWait,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeagueRequest {
    SignUp,
    Start,
    Standings,
    /// `None` is whoever asks.
    DropOut {
        user: Option<UserId>,
        is_confirmed: bool,
    },
    End {
        is_confirmed: bool,
    },
}

impl Show {
    pub const ALL: [Self; 4] = [Self::All, Self::Open, Self::Running, Self::LongestWait];

    fn word(self) -> &'static str {
        match self {
            Self::All => "all",
            Self::Open => "open",
            Self::Running => "running",
            Self::LongestWait => "wait",
        }
    }
}

impl fmt::Display for ClubControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tables(TablesPage { title, show, page }) => {
                write!(f, "tables:{}:{page}:{}", show.word(), title.as_deref().unwrap_or_default())
            }
            Self::Sit(game) => write!(f, "sit:{game}"),
            Self::Finished(page) => write!(f, "finished:{page}"),
            Self::Stats { user, title } => write!(f, "stats:{}:{}", user.0, title.as_deref().unwrap_or_default()),
            Self::SharePace(shares) => write!(f, "pace:{shares}"),
            Self::League(league, LeagueRequest::SignUp) => write!(f, "league:{league}:join"),
            Self::League(league, LeagueRequest::Start) => write!(f, "league:{league}:start"),
            Self::League(league, LeagueRequest::Standings) => write!(f, "league:{league}:standings"),
            Self::League(league, LeagueRequest::DropOut { user, is_confirmed }) => {
                let user = user.map(|user| user.0.to_string()).unwrap_or_default();
                write!(f, "league:{league}:drop:{is_confirmed}:{user}")
            }
            Self::League(league, LeagueRequest::End { is_confirmed }) => {
                write!(f, "league:{league}:end:{is_confirmed}")
            }
        }
    }
}

pub(super) fn read(fields: &str) -> Option<ClubControl> {
    let title = |id: &str| (!id.is_empty()).then(|| id.to_owned());
    Some(match split(fields) {
        ("tables", rest) => {
            let (show, rest) = split(rest);
            let (page, id) = split(rest);
            let show = Show::ALL.into_iter().find(|known| known.word() == show)?;
            ClubControl::Tables(TablesPage { title: title(id), show, page: page.parse().ok()? })
        }
        ("sit", game) => ClubControl::Sit(GameId(game.parse().ok()?)),
        ("finished", page) => ClubControl::Finished(page.parse().ok()?),
        ("stats", rest) => {
            ClubControl::Stats { user: UserId(split(rest).0.parse().ok()?), title: title(split(rest).1) }
        }
        ("pace", shares) => ClubControl::SharePace(shares.parse().ok()?),
        ("league", rest) => ClubControl::League(LeagueId(split(rest).0.parse().ok()?), read_request(split(rest).1)?),
        _ => return None,
    })
}

fn read_request(fields: &str) -> Option<LeagueRequest> {
    Some(match split(fields) {
        ("join", "") => LeagueRequest::SignUp,
        ("start", "") => LeagueRequest::Start,
        ("standings", "") => LeagueRequest::Standings,
        ("drop", rest) => {
            let (is_confirmed, user) = split(rest);
            let user = if user.is_empty() { None } else { Some(UserId(user.parse().ok()?)) };
            LeagueRequest::DropOut { user, is_confirmed: is_confirmed.parse().ok()? }
        }
        ("end", is_confirmed) => LeagueRequest::End { is_confirmed: is_confirmed.parse().ok()? },
        _ => return None,
    })
}
