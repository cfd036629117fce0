//! A lobby as its message shows it.

use std::ops::RangeInclusive;

use crate::game::{About, Editions, Match, Preset, Seat, Seats, Strong, Text, counted, listed, text, without_marks};
use crate::table::Settings;
use crate::table::seating::Roster;

pub fn cancelled(about: &About) -> Text {
    text!("The lobby for {} was cancelled.", about.name)
}

fn heading(about: &About, settings: &Settings) -> Text {
    match settings.publicity.name() {
        Some(name) => text!("{} · {} by {}", Strong(name), about.name, about.designer),
        None => text!("{} by {}", Strong(about.name), about.designer),
    }
}

fn invited(roster: &Roster) -> Option<Text> {
    let names: Vec<String> = roster.invitees().map(|person| without_marks(&person.name)).collect();
    (!names.is_empty()).then(|| text!("{} {}", Strong("Invited:"), listed(names, "and")))
}

pub fn open(editions: &Editions, roster: &Roster, settings: &Settings, people: RangeInclusive<usize>) -> Vec<Text> {
    let about = editions.about;
    let player = |seat: Seat| match seat {
        _ if seat == roster.host() => format!("{seat} (host)"),
        _ if roster.computers().contains(seat) => format!("{seat} (computer)"),
        _ => seat.to_string(),
    };
    let (fewest, most) = people.into_inner();
    let people = if fewest == most { fewest.to_string() } else { format!("{fewest} to {most}") };
    let how_it_starts = match settings.starts_at() {
        Some(seats) => text!("A lobby for {seats} players. The game starts when the last has joined."),
        None => text!("A lobby for {people} players. The host starts the game."),
    };
    let players = text!("{} {}", Strong("Players:"), listed(roster.seats().iter().map(player), "and"));
    let mut lines = vec![heading(about, settings), how_it_starts, players];
    lines.extend(invited(roster));
    lines.extend(about.presets.iter().map(|one| preset(one, editions, settings)));
    lines.extend(settings.in_force_but_for_the_name(editions).map(|option| text!("• {option}")));
    lines.extend(hints(settings.hints(), roster.seats()));
    lines.extend((!settings.hints().is_empty()).then(|| "Once anyone takes a hint, the game is not rated.".into()));
    if settings.fixes_chance(about) {
        lines.push("The options fix this game's chance, so it will not be rated.".into());
    }
    lines
}

/// "✓ **Standard**: no hints, about 12 turns". An edition that an operator has added has no measured length.
fn preset(preset: &Preset, editions: &Editions, settings: &Settings) -> Text {
    let mark = if settings.has_preset(preset, editions) { "✓ " } else { "" };
    let length = preset.lengths.get(settings.options.edition() - 1).map(|length| format!(", {length}"));
    text!("{mark}{}: {}{}", Strong(preset.name), preset.summary, length.unwrap_or_default())
}

/// Hints may be allowed for a player who has yet to join.
fn hints(allowed: Seats, seated: Seats) -> Option<Text> {
    let name = |seat: Seat| if seated.contains(seat) { seat.to_string() } else { format!("player {}", seat.number()) };
    match allowed.len() {
        0 => None,
        Seat::MOST => Some("• Hints: for everyone".into()),
        _ => Some(text!("• Hints: for {}", listed(allowed.iter().map(name), "and"))),
    }
}

pub fn imported(
    game: &dyn Match,
    editions: &Editions,
    roster: &Roster,
    settings: &Settings,
    last_number: u32,
) -> Vec<Text> {
    let stage = if game.waiting().is_empty() { "its end".to_owned() } else { game.stage() };
    let seat = |seat: Seat| {
        let note = match roster.player(seat) {
            player if player.is_open() => " (free)",
            player if player.computer.is_some() => " (computer)",
            _ => "",
        };
        text!("Seat {}: {seat}{note}", seat.number())
    };
    let mut lines = vec![
        heading(game.about(), settings),
        text!("An imported game, at {stage} after {}. Take your seat.", counted(last_number, "move")),
    ];
    lines.extend(roster.seats().iter().map(seat));
    lines.extend(invited(roster));
    let options = settings.given_title_options(editions).chain(settings.clocks.in_words());
    lines.extend(options.map(|option| text!("• {option}")));
    lines.push("Whoever has the record knows all of its chance, so the game is not rated.".into());
    lines
}
