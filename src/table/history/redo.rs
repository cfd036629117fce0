//! Bringing undone moves back: all of them as they were or, after a corrected move, as many as are still legal.

use jiff::Timestamp;

use super::past::seed_in;
use super::stepping::jump_to;
use super::{Maker, Past, Step};
use crate::table::wording::play::Cause;
use crate::table::{Change, Notice, Refusal, Table, play};

/// The undone moves that could be played again after a correction.
pub struct Replay<'a> {
    pub legal: &'a [Step],
    /// The first that is no longer legal.
    pub stops_at: Option<&'a Step>,
}

/// Restores all that was undone. No move may have been made since.
pub fn restore(table: &mut Table, past: &Past) -> Result<(), Refusal> {
    let mark = table.timeline.undo_mark().ok_or(Refusal::NothingToRedo)?;
    let last = past.undone.last().ok_or(Refusal::NothingToRedo)?;
    let after = table.timeline.head();
    table.timeline.forget_undone();
    play::cancel_orders(table, table.roster.seats(), Cause::Redo);
    jump_to(table, last, seed_in(&past.undone))?;
    table.journal.notify(Notice::Break);
    table.journal.push(Change::Restore { after, mark });
    Ok(())
}

/// Say #5 to #9 were undone, and Bo has made another #5. His takes the place of the undone one, and #6 to #9 are tried.
pub fn plan_replay<'a>(table: &Table, past: &'a Past) -> Result<Replay<'a>, Refusal> {
    let mark = table.timeline.undo_mark().ok_or(Refusal::NothingToRedo)?;
    let mut later = past.undone.as_slice();
    for correction in past.steps.iter().filter(|step| step.revision >= mark) {
        if later.first().is_some_and(|undone| undone.mover() == correction.mover()) {
            later = &later[1..];
        }
    }
    let mut game = table.in_play()?.copy();
    let is_legal = |step: &&Step| step.as_move().is_some_and(|(seat, notation)| game.play(seat, notation).is_ok());
    match later.split_at(later.iter().take_while(is_legal).count()) {
        ([], []) => Err(Refusal::NothingToRedo),
        ([], [first, ..]) => Err(Refusal::NotLegalAgain(first.moves)),
        (legal, rest) => Ok(Replay { legal, stops_at: rest.first() }),
    }
}

pub fn replay(table: &mut Table, plan: &Replay<'_>, now: Timestamp) -> Result<(), Refusal> {
    play::cancel_orders(table, table.roster.seats(), Cause::Redo);
    for (seat, notation) in plan.legal.iter().filter_map(Step::as_move) {
        play::make_move(table, seat, notation, Maker::Replay, now)?;
    }
    table.timeline.forget_undone();
    Ok(())
}
