//! Who may ask what the strong computer would do, and how they are shown it.

use super::{Choice, Gesture, Panel, choices};
use crate::computer::{Advice, Level};
use crate::game::{Path, Seat, Seats, Tone};
use crate::table::play::{self, Decision};
use crate::table::wording::hints as says;
use crate::table::{Refusal, Table, UserId};

/// The seats that may have hints: those that the lobby allowed, or a person's who plays only computers. In a
/// league, none.
pub fn hinted(table: &Table) -> Seats {
    if table.league.is_some() {
        return Seats::NONE;
    }
    let roster = &table.roster;
    let is_alone = roster.users(roster.seats()).len() == 1 && roster.open_seats().is_empty();
    if is_alone { roster.held() } else { table.settings.hints() & roster.held() }
}

/// What to think about for this person's hint.
pub fn hint_decision(table: &Table, user: UserId) -> Result<Decision, Refusal> {
    let game = table.in_play()?;
    let seat = table.seat_of(user).ok_or(Refusal::Spectator)?;
    if !hinted(table).contains(seat) {
        return Err(if table.league.is_some() { Refusal::NoHintsInALeague } else { Refusal::NoHints });
    }
    let decision = play::decision(table, seat, Level::Strong).filter(|_| game.asked().contains(seat));
    decision.ok_or(Refusal::NotYourTurn(game.waiting()))
}

/// The best moves with their chances and reasons. The first has its preview, to be confirmed or left.
pub fn hint(table: &Table, seat: Seat, advised: &[Advice]) -> Result<Panel, Refusal> {
    let choices = choices(table, seat)?;
    let best = advised.first().ok_or(Refusal::NoHintNow)?;
    let mut panel = choices.review(&choices.select(std::slice::from_ref(&best.notation))?)?.panel;
    let mut lines = vec![says::heading(advised)];
    for (place, advice) in advised.iter().enumerate() {
        let choice = choices.playing_choice(advice.notation.clone());
        lines.extend(says::advice(place, advised, &choice.label, seat));
        if place > 0 {
            let gesture = Gesture::Review(vec![advice.notation.clone()]);
            panel.choices.push(Choice { label: says::instead(&choice.label), tone: Tone::Plain, gesture, ..choice });
        }
    }
    lines.append(&mut panel.lines);
    Ok(Panel { lines, back: Some(Path::new()), ..panel })
}
