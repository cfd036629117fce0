//! A league's messages: its card, the announcement of a table, its news and its standings.

use super::{club_button, markdown};
use crate::discord::control::{ClubControl, LeagueRequest};
use crate::discord::message::{Button, File, Message, Picture};
use crate::game::{Strong, Text, Tone, capitalised, text};
use crate::league::{League, LeagueStatus, LeagueTable, News, StandingsRow, wording};
use crate::render::standings;
use crate::table::UserId;

/// How many of the best a public message names beside its picture.
const LEADERS_NAMED: usize = 5;
/// For a server that blocks some word of a message.
const REFUSED: &str = "Discord would not take this league's words. **Standings** shows how it stands.";

fn button(league: &League, label: &str, tone: Tone, request: LeagueRequest) -> Button {
    club_button(label, tone, ClubControl::League(league.id, request))
}

fn standings_button(league: &League) -> Button {
    button(league, "Standings", Tone::Plain, LeagueRequest::Standings)
}

fn saying_all(lines: &[Text]) -> Message {
    Message::of(&lines.iter().map(markdown).collect::<Vec<_>>())
}

/// The same buttons, and none of the words that users wrote.
pub fn without_words(message: Message) -> Message {
    Message { rows: message.rows, ..Message::saying(REFUSED) }
}

pub fn card(league: &League) -> Message {
    let drop_out = LeagueRequest::DropOut { user: None, is_confirmed: false };
    let buttons = [
        league.takes_members().then(|| button(league, "Sign up", Tone::Main, LeagueRequest::SignUp)),
        league.check_is_open().is_ok().then(|| button(league, "Drop out", Tone::Plain, drop_out)),
        (league.round() > 0).then(|| standings_button(league)),
    ];
    saying_all(&wording::card(league)).with_buttons(&buttons.into_iter().flatten().collect::<Vec<_>>())
}

/// Those of a table's members who are still in the league.
pub fn users_at(league: &League, table: &LeagueTable) -> Vec<UserId> {
    let members = table.members.iter().map(|&id| league.member(id));
    members.filter(|member| !member.has_dropped_out).filter_map(|member| member.user).collect()
}

/// The table's thread hangs from it.
pub fn announcement(league: &League, table: &LeagueTable, has_name: bool) -> Message {
    let name = if has_name { wording::game_name(league, table) } else { capitalised(&wording::table_name(table)) };
    let pings = users_at(league, table);
    let mentions: Vec<String> = pings.iter().map(|user| format!("<@{}>", user.0)).collect();
    Message { pings, ..Message::of(&[markdown(&text!("{}", Strong(name))), mentions.join(" ")]) }
}

fn rows_to_draw(league: &League, rows: &[StandingsRow]) -> Vec<standings::Row> {
    let row = |row: &StandingsRow| standings::Row {
        rank: row.rank,
        name: league.member(row.member).name.clone(),
        has_dropped_out: league.member(row.member).has_dropped_out,
        points: row.points.to_string(),
        share: row.share.to_string(),
        places: row.places.clone(),
    };
    rows.iter().map(row).collect()
}

/// `None` until someone has a result.
fn picture(league: &League, rows: &[StandingsRow]) -> Option<Picture> {
    let caption = format!("{} · {}", league.listing.about.name, wording::stage(league));
    let draw = || standings::draw(&league.terms().name, &caption, &rows_to_draw(league, rows));
    rows.iter().any(|row| row.games() > 0).then(|| Picture::of(draw(), &[], None))
}

pub fn news(league: &League, news: News) -> Message {
    let shows_standings = !matches!(news, News::Undone { .. }) && !league.leaders().is_empty();
    let rows = if shows_standings { league.standings() } else { Vec::new() };
    let mut lines = vec![wording::news(league, news)];
    lines.extend(rows.iter().take(LEADERS_NAMED).map(|row| wording::row(league, row)));
    Message { picture: picture(league, &rows), ..saying_all(&lines) }.with_buttons(&[standings_button(league)])
}

/// For one reader. Before the start, it is the card.
pub fn standings(league: &League, reader: UserId) -> Message {
    let trouble = league.trouble().map(|trouble| format!("⚠ {}", wording::trouble(trouble))).unwrap_or_default();
    if league.round() == 0 {
        return card(league).followed_by(&trouble);
    }
    let rows = league.standings();
    let heading =
        text!("{} · {} · {}", Strong(&league.terms().name), league.listing.about.name, wording::stage(league));
    let own_row = rows.iter().find(|row| Some(row.member) == league.member_id(reader));
    let mut lines = vec![markdown(&heading)];
    lines.extend(own_row.map(|row| format!("You: {}", markdown(&wording::row(league, row)))));
    lines.extend(games_under_way(league));
    lines.push(format!("-# {}", wording::SCORING));
    let table: Vec<String> = rows.iter().map(|row| markdown(&wording::row(league, row))).collect();
    let bytes = standings::csv(&rows_to_draw(league, &rows));
    Message {
        embed: Some(table.join("\n")),
        picture: picture(league, &rows),
        files: vec![File { name: format!("league-{}.csv", league.id), description: None, bytes }],
        ..Message::of(&lines).followed_by(&trouble)
    }
}

fn games_under_way(league: &League) -> Option<String> {
    let unfinished = league.tables().iter().filter(|table| !table.is_finished());
    let link = |table: &LeagueTable| table.channel().map_or(wording::table_name(table), |it| format!("<#{it}>"));
    let links: Vec<String> = unfinished.map(link).collect();
    (league.status() == LeagueStatus::Running).then(|| format!("Still playing: {}", links.join(", ")))
}
