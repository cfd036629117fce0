//! An admin's actions. What an admin did is worded without its subject, "reset the game", so that it can follow
//! "An admin", "You" or a name.

use super::history::{seen_ahead, steps};
use super::panels::warning;
use crate::computer::Level;
use crate::game::{About, Quoted, Seat, Seats, Text, listed, text};
use crate::table::Step;
use crate::table::history::redo::Replay;
use crate::table::history::{Rewind, SeenAhead};

pub const RESET: &str = "reset the game";
pub const ENDED: &str = "ended the game";
pub const PAUSED: &str = "paused the game";
pub const RESUMED: &str = "resumed the game";
pub const WAS_RESET: &str = "The game was reset.";
pub const SCORES_STAND: &str = "The scores stand as they are.";
pub const HERE_ALREADY: &str = "It is here already.";
pub const MOVED_ON: &str = "The game has moved on since you looked, so nothing was changed.";

/// The most lost moves that a preview spells out.
const LOST_SHOWN: usize = 6;

pub fn an_admin(what: &Text) -> Text {
    text!("An admin {what}.")
}

pub fn you(what: &Text) -> Text {
    text!("You {what}.")
}

pub fn undid(rewind: Rewind<'_>) -> Text {
    text!("undid {}, back to {}", steps(rewind.lost), rewind.step().stage)
}

pub fn restored(undone: &[Step]) -> Text {
    text!("restored {}", steps(undone))
}

pub fn played_again(undone: &[Step]) -> Text {
    text!("played the undone {} again", steps(undone))
}

pub fn moved_for(seat: Seat) -> Text {
    text!("moved for {seat}")
}

pub fn opened_seat(seat: Seat) -> Text {
    text!("opened the seat of {seat}")
}

pub fn invited(seat: Seat) -> Text {
    text!("invited a substitute for {seat}")
}

pub fn gave_to_computer(seat: Seat) -> Text {
    text!("handed the seat of {seat} to a computer")
}

pub fn brought_here(about: &About) -> Text {
    text!("brought this game of {} here", about.name)
}

pub fn ask_undo(rewind: Rewind<'_>, seen: Option<SeenAhead>) -> Vec<Text> {
    let mut lines = vec![text!("Go back to {}? This undoes {}:", rewind.step().stage, steps(rewind.lost))];
    let told = rewind.lost.iter().filter_map(|step| step.lines.first());
    lines.extend(told.take(LOST_SHOWN).map(|line| text!("• {}", line.text)));
    if rewind.lost.len() > LOST_SHOWN {
        lines.push(text!("• and {} more", rewind.lost.len() - LOST_SHOWN));
    }
    lines.extend(seen.map(|seen| warning(&seen_ahead(seen))));
    lines
}

pub fn ask_replay(plan: &Replay<'_>) -> Vec<Text> {
    let stop = match plan.stops_at.and_then(|step| Some((step.moves, step.told()?))) {
        Some((number, told)) => text!("It would stop before #{number}, which is no longer legal: {}", told.text),
        None => "All of the later moves are still legal.".into(),
    };
    let question = text!("Play the undone {} again, after the correction?", steps(plan.legal));
    vec![question, stop, "Their results may differ, and any standing orders are cancelled.".into()]
}

pub fn ask_reset(last_number: u32) -> Vec<Text> {
    vec![
        "Start afresh with the same players and a new shuffle?".into(),
        text!("This sets aside the game so far, up to #{last_number}. An undo brings it back."),
    ]
}

pub fn ask_end(stage: &str) -> Vec<Text> {
    vec![
        text!("End the game now, in {stage}, with the scores as they stand?"),
        "It will not be rated, and its seed will be shown.".into(),
    ]
}

pub fn ask_unseat(seat: Seat) -> Text {
    text!("Open the seat of {seat} to anyone? Their orders and notes are deleted.")
}

pub fn ask_computer(seat: Seat, level: Level) -> Vec<Text> {
    vec![
        text!("Hand the seat of {seat} to the {level} computer? Their orders and notes are deleted."),
        "The game will not be rated.".into(),
    ]
}

pub fn which_seat(typed: Option<&str>, seats: Seats) -> Text {
    let seats = listed(seats.iter().map(|seat| format!("{} ({seat})", seat.number())), "or");
    match typed {
        Some(typed) => text!("There is no seat {}. Choose {seats}.", Quoted(typed.trim())),
        None => text!("Say which seat: {seats}."),
    }
}

pub fn seat_detail(seat: Seat, is_waited_for: bool) -> Text {
    if is_waited_for { text!("{seat}, waited for") } else { text!("{seat}") }
}
