//! How a game stands or came out.

use crate::game::{Match, Options, Seat, Seats, Seed, Strong, Text, counted, listed, text};
use crate::table::Refusal;
use crate::table::results::Unrated;

pub const CAN_STILL_BE_SUBMITTED: &str =
    "That is about this server's ratings. The public leaderboard is apart from them, and Submit Rating still works.";

pub fn running(game: &dyn Match, name: Option<&str>, last_number: u32, is_paused: bool, is_halted: bool) -> Vec<Text> {
    let title = game.about().name;
    let heading = name.map_or(Strong(title).to_string(), |name| format!("{} · {title}", Strong(name)));
    let mut lines = vec![text!("{heading} · {} · {} made", game.stage(), counted(last_number, "move"))];
    lines.extend(is_paused.then(|| "An admin has paused the game, and its clocks.".into()));
    lines.extend(is_halted.then(|| Refusal::Halted.text()));
    lines
}

pub fn seed(seed: Seed) -> Text {
    text!("Seed: {seed}")
}

pub fn not_rated(why: Unrated) -> Text {
    text!("This game is not rated: {}.", reason(why))
}

pub fn cannot_be_submitted(why: Unrated) -> Text {
    text!("This game cannot be submitted: {}.", reason(why))
}

pub fn submitted(points: i64) -> Text {
    text!("Your rating of {points} is on the leaderboard. See it with /leaderboard.")
}

fn reason(why: Unrated) -> &'static str {
    match why {
        Unrated::FixedChance => "its options fix chance",
        Unrated::SeenAhead => "an undo crossed something revealed",
        Unrated::SeatedAdmin => "an admin who plays in it changed its course",
        Unrated::EndedByAdmin => "an admin ended it",
        Unrated::Abandoned => "it was stopped for want of a player",
        Unrated::Computer => "a computer held a seat",
        Unrated::Imported => "it was imported",
        Unrated::SecondSeat => "a substitute may have seen another seat's secrets",
        Unrated::Hint => "someone took a hint",
        Unrated::CalledOff => "one side chose when to end it",
    }
}

/// Who has won a game that is over, and the places.
pub fn result_of(game: &dyn Match, options: &Options) -> Vec<Text> {
    let cheer = game.about().cheer;
    let verdict = verdict(game, options);
    let heading = text!("{} {}", Strong("Game over."), format!("{cheer} {verdict}. {cheer}").trim());
    [heading].into_iter().chain(standings(game)).collect()
}

/// "Bo wins. You came 2nd of 4, with $120."
pub fn in_a_line(game: &dyn Match, options: &Options, seat: Seat) -> Text {
    let sides = |seats: Seats| seats.iter().filter(|&seat| game.team(seat).first() == Some(seat)).count();
    let ahead = sides(game.ahead_of(seat));
    let score = (game.about().score)(game.scores()[seat.index()]);
    text!("{}. You came {} of {}, with {score}.", verdict(game, options), ordinal(ahead + 1), sides(game.seats()))
}

fn verdict(game: &dyn Match, options: &Options) -> String {
    let ranking = game.ranking();
    if let Some(holders) = (game.about().seat_holders)(options) {
        let last = ranking.last().and_then(|last| last.first()).unwrap_or_default();
        let winners = game.seats().iter().filter(|seat| holders[seat.index()] != holders[last.index()]);
        format!("{last} comes last, so the holder of {} wins", listed(winners, "and"))
    } else {
        let winners = ranking.first().copied().unwrap_or_default();
        let verb = match winners.first() {
            _ if winners.len() == 1 => "wins",
            Some(first) if game.team(first) == winners => "win",
            _ => "share the win",
        };
        format!("{} {verb}", listed(winners.iter(), "and"))
    }
}

/// The places as they stand: a line for each seat, under one for its team if it has partners.
fn standings(game: &dyn Match) -> Vec<Text> {
    let scores = game.scores();
    let shown = game.about().score;
    let parts = |seat: Seat| {
        let parts = game.breakdown(seat).into_iter().filter(|&(_, part)| part != 0);
        let parts: Vec<String> = parts.map(|(name, part)| format!("{name} {}", shown(part))).collect();
        if parts.is_empty() { String::new() } else { format!(" ({})", parts.join(", ")) }
    };
    let mut lines = Vec::new();
    let mut placed = 0;
    for shared in game.ranking() {
        let place = ordinal(placed + 1);
        for first in shared.filter(|seat| game.team(seat).first() == Some(seat)).iter() {
            placed += 1;
            let team = game.team(first);
            let total = Strong(shown(team.iter().map(|seat| scores[seat.index()]).sum()));
            if team.len() == 1 {
                lines.push(text!("{place} · {first} · {total}{}", parts(first)));
            } else {
                lines.push(text!("{place} · {} · {total}", listed(team.iter(), "and")));
                lines
                    .extend(team.iter().map(|seat| text!("• {seat} · {}{}", shown(scores[seat.index()]), parts(seat))));
            }
        }
    }
    lines
}

fn ordinal(place: usize) -> String {
    let ending = ["st", "nd", "rd"].get(place - 1).unwrap_or(&"th");
    format!("{place}{ending}")
}
