//! What a league says.

use super::{League, LeagueStatus, LeagueTable, MOST_MEMBERS, MemberId, News, StandingsRow, Trouble};
use crate::game::{About, Strong, Text, counted, joined, listed, text, without_marks};

pub const NEEDS_A_NAME: &str = "A league needs a name.";
pub const IS_OVER: &str = "This league is over.";
pub const HAS_STARTED: &str = "This league has started already.";
pub const SIGNED_UP_ALREADY: &str = "You are signed up already.";
pub const LAST_ROUND_IS_DRAWN: &str = "The last round has been drawn, so it is too late to sign up.";
pub const NOT_A_MEMBER: &str = "Only someone who is signed up can drop out.";
pub const CHANNEL_HAS_ONE: &str = "This channel has a league already. Use another, or end that one with /league end.";
pub const SCORING: &str = "Places earn from 12 points for the first to 0 for the last, in even steps. A tie is broken \
                           by the mean share of the winner's score.";

pub fn bad_seats(about: &About, seats: usize) -> Text {
    text!("{} is for {} to {} players, so seats cannot be {seats}.", about.name, about.seats.start(), about.seats.end())
}

pub fn bad_rounds(rounds: usize, most: usize) -> Text {
    text!("A league has 1 to {most} rounds, not {rounds}.")
}

pub fn options_too_long(longest: usize) -> Text {
    text!("A league's options may have {longest} characters.")
}

pub fn too_few(members: usize) -> Text {
    text!("A league needs at least 2 members, and has {members}.")
}

pub fn full() -> Text {
    text!("The league is full: it has {MOST_MEMBERS} members.")
}

pub fn too_many_leagues(most: u32) -> Text {
    text!("This server has {most} leagues open, which is the limit. End one first.")
}

/// `round` is the latest that has been drawn.
pub fn signed_up(round: usize) -> Text {
    match round {
        0 => "You are signed up. You will be pinged when the league starts.".into(),
        _ => text!("You are signed up, and play from round {}.", round + 1),
    }
}

pub fn name(league: &League, member: MemberId) -> String {
    without_marks(&league.member(member).name)
}

fn names(league: &League, members: &[MemberId]) -> String {
    listed(members.iter().map(|&member| name(league, member)), "and")
}

/// "Spring · round 2, table 3".
pub fn game_name(league: &League, table: &LeagueTable) -> String {
    format!("{} · {}", league.terms().name, table_name(table))
}

pub fn table_name(table: &LeagueTable) -> String {
    format!("round {}, table {}", table.round, table.number)
}

/// "Round 2 of 3".
pub fn stage(league: &League) -> String {
    match league.status() {
        LeagueStatus::SigningUp => "Not started".to_owned(),
        LeagueStatus::Running => format!("Round {} of {}", league.round(), league.terms().rounds),
        LeagueStatus::Over => "Final standings".to_owned(),
        LeagueStatus::Ended if league.round() == 0 => "Called off".to_owned(),
        LeagueStatus::Ended => format!("Ended in round {}", league.round()),
    }
}

pub fn card(league: &League) -> Vec<Text> {
    let terms = league.terms();
    let rounds = counted(terms.rounds, "round");
    let mut lines = vec![
        text!("{} · a league of {}", Strong(&terms.name), league.listing.about.name),
        text!("{rounds} at tables of {}. Each table plays in a thread of its own, without hints.", terms.seats),
        SCORING.into(),
    ];
    lines.extend((!terms.options.is_empty()).then(|| text!("Options: {}", without_marks(&terms.options))));
    lines.push(match league.status() {
        LeagueStatus::SigningUp => "An admin starts it with /league start.".into(),
        LeagueStatus::Running if league.takes_members() => {
            text!("{} is under way. Whoever signs up now plays from the next.", stage(league))
        }
        LeagueStatus::Running => text!("{} is under way.", stage(league)),
        LeagueStatus::Over => champion(league),
        LeagueStatus::Ended => "An admin has ended it.".into(),
    });
    let members = league.active_members();
    let heading = Strong(format!("Signed up ({}):", members.len()));
    lines.push(text!("{heading} {}", if members.is_empty() { "nobody".to_owned() } else { names(league, &members) }));
    lines
}

fn champion(league: &League) -> Text {
    let name = &league.terms().name;
    match league.leaders().as_slice() {
        [] => text!("{name} is over, and nobody has a result."),
        one @ [_] => text!("🏆 {} is the champion of {name}.", Strong(names(league, one))),
        several => text!("🏆 {} are joint champions of {name}.", Strong(names(league, several))),
    }
}

pub fn news(league: &League, news: News) -> Text {
    let name = Strong(&league.terms().name);
    let table = |index: usize| table_name(&league.tables()[index]);
    match news {
        News::RoundOver { round } => text!("{name}: round {round} of {} is over.", league.terms().rounds),
        News::Undone { table: index } => {
            text!("{name}: the result of {} is undone. It counts again once that game ends.", table(index))
        }
        News::Corrected { table: index } => text!("{name}: {} has a new result.", table(index)),
        News::Champion => champion(league),
        News::Ended => text!("An admin has ended {name}. Its games that are under way go on, and no longer count."),
    }
}

/// "1, 3, –" for a first place, a third and no result.
pub fn places(row: &StandingsRow) -> String {
    joined(row.places.iter().map(|place| place.map_or("–".to_owned(), |place| place.to_string())), ", ")
}

pub fn row(league: &League, row: &StandingsRow) -> Text {
    let note = if league.member(row.member).has_dropped_out { " (dropped out)" } else { "" };
    let who = format!("{} · {}{note}", Strong(row.rank), name(league, row.member));
    match row.games() {
        0 => text!("{who} · no result"),
        _ => text!("{who} · {} · {}% · placed {}", Strong(counted(row.points, "point")), row.share, places(row)),
    }
}

pub fn trouble(trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::NoPermission => {
            "The league is held up: I may not post, or make public threads, in its channel. Once an admin has allowed \
             that, any /league command gets it going again."
        }
        Trouble::ChannelGone => "The league's channel is deleted, so no further table can open.",
        Trouble::Refused => "The league is held up: Discord refused my last request. Any /league command tries again.",
        Trouble::ServerFull => "The league is held up until this server has fewer open games than this bot's limit.",
        Trouble::BadOptions => "The league is held up: its options no longer suit the game. An admin can end it.",
    }
}
