//! Who may ask what the strong computer would do, and how they are shown it.

use super::{Panel, choices};
use crate::computer::Level;
use crate::game::{Path, Seat, Seats};
use crate::table::play::{self, Decision};
use crate::table::wording::panels as says;
use crate::table::{Refusal, Table, UserId};

/// The seats that may have hints: those that the lobby allowed, or a person's who plays only computers.
pub fn hinted(table: &Table) -> Seats {
    let roster = &table.roster;
    let is_alone = roster.users(roster.seats()).len() == 1 && roster.open_seats().is_empty();
    if is_alone { roster.held() } else { table.settings.hints() & roster.held() }
}

/// What to think about for this person's hint.
pub fn hint_decision(table: &Table, user: UserId) -> Result<Decision, Refusal> {
    let game = table.in_play()?;
    let seat = table.seat_of(user).ok_or(Refusal::Spectator)?;
    if !hinted(table).contains(seat) {
        return Err(Refusal::NoHints);
    }
    let decision = play::decision(table, seat, Level::Strong).filter(|_| game.asked().contains(seat));
    decision.ok_or(Refusal::NotYourTurn(game.waiting()))
}

/// The move with its preview, to be confirmed or left.
pub fn hint(table: &Table, seat: Seat, notation: String) -> Result<Panel, Refusal> {
    let choices = choices(table, seat)?;
    let mut panel = choices.review(&choices.select(&[notation])?)?.panel;
    panel.lines.insert(0, says::hint());
    Ok(Panel { back: Some(Path::new()), ..panel })
}
