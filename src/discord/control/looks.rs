//! The controls that only show something, and their ids.

use super::split;
use crate::game::Seat;
use crate::table::{Bookmark, LogScope, Spot, Stride};

/// What can be seen without changing anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Look {
    Status,
    Board(Style),
    /// An earlier position.
    Past(Spot, Style),
    /// One topic of the sheet of figures, from 0.
    Sheet(usize),
    Me,
    /// The end of the log. Buttons of earlier releases have the number of a page, from 1.
    Log(Option<usize>),
    /// The end of what has happened since my last move, with my prompt; or a page of it, from 1.
    Since(Option<usize>),
    /// The page of the log or of the catch-up on one side of a bookmark.
    LogPage(LogScope, Bookmark),
    Export,
    AdminLog,
    Settings,
    Epilogue,
    Hint,
    /// With the decisions of this seat. By default they are those of whoever asks, or of the first seat.
    Review(Option<Seat>),
    /// The working of my rating, or the question of the name to submit it under.
    Rating {
        asks_name: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Each with its page, from 0.
    Picture(usize),
    Text(usize),
}

pub(super) fn write_look(look: &Look) -> String {
    match look {
        Look::Status => "status".into(),
        Look::Board(Style::Picture(page)) => format!("board:{page}"),
        Look::Board(Style::Text(page)) => format!("text:{page}"),
        Look::Past(spot, style) => format!("past:{}:{}", write_look(&Look::Board(*style)), write_spot(spot)),
        Look::Sheet(topic) => format!("sheet:{topic}"),
        Look::Epilogue => "epilogue".into(),
        Look::Hint => "hint".into(),
        Look::Review(None) => "review".into(),
        Look::Review(Some(seat)) => format!("review:{}", seat.number()),
        Look::Rating { asks_name } => format!("rating:{asks_name}"),
        Look::Since(None) => "since".into(),
        Look::Since(Some(page)) => format!("since:{page}"),
        Look::Me => "me".into(),
        Look::Log(None) => "log".into(),
        Look::Log(Some(page)) => format!("log:{page}"),
        Look::LogPage(scope, bookmark) => {
            let scope = if *scope == LogScope::Whole { "entries" } else { "missed" };
            match bookmark {
                Bookmark::From(revision) => format!("{scope}:from:{revision}"),
                Bookmark::Before(revision) => format!("{scope}:before:{revision}"),
            }
        }
        Look::Export => "export".into(),
        Look::AdminLog => "deeds".into(),
        Look::Settings => "settings".into(),
    }
}

pub(super) fn read_look(fields: &str) -> Option<Look> {
    Some(match split(fields) {
        ("status", "") => Look::Status,
        ("text", page) => Look::Board(Style::Text(page.parse().ok()?)),
        ("past", rest) => {
            let (kind, rest) = split(rest);
            let (page, spot) = split(rest);
            let style = if kind == "text" { Style::Text } else { Style::Picture };
            Look::Past(read_spot(spot)?, style(page.parse().ok()?))
        }
        ("sheet", topic) => Look::Sheet(topic.parse().ok()?),
        ("epilogue", "") => Look::Epilogue,
        ("hint", "") => Look::Hint,
        ("review", seat) => Look::Review(seat.parse().ok().and_then(Seat::from_number)),
        ("rating", asks_name) => Look::Rating { asks_name: asks_name.parse().ok()? },
        ("board", page) => Look::Board(Style::Picture(page.parse().unwrap_or(0))),
        ("since", page) => Look::Since(page.parse().ok()),
        ("me", "") => Look::Me,
        ("log", page) => Look::Log(page.parse().ok()),
        (scope @ ("entries" | "missed"), bookmark) => {
            let scope = if scope == "entries" { LogScope::Whole } else { LogScope::CatchUp };
            match split(bookmark) {
                ("from", revision) => Look::LogPage(scope, Bookmark::From(revision.parse().ok()?)),
                ("before", revision) => Look::LogPage(scope, Bookmark::Before(revision.parse().ok()?)),
                _ => return None,
            }
        }
        ("export", "") => Look::Export,
        ("deeds", "") => Look::AdminLog,
        ("settings", "") => Look::Settings,
        _ => return None,
    })
}

fn write_spot(spot: &Spot) -> String {
    match spot {
        Spot::Named(typed) => format!("at:{typed}"),
        Spot::Near(step, stride) => format!("{step}:{}", stride.map(Stride::sign).unwrap_or_default()),
    }
}

fn read_spot(fields: &str) -> Option<Spot> {
    Some(match split(fields) {
        ("at", typed) => Spot::Named(typed.to_owned()),
        (step, sign) => Spot::Near(step.parse().ok()?, Stride::with_sign(sign)),
    })
}
