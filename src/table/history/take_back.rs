//! Taking moves back within one's own turn, which needs nobody's consent.

use super::stepping::position_of;
use super::undo::rewind_own;
use super::{Past, Step};
use crate::game::{Path, Seat, Seats};
use crate::table::wording::history as says;
use crate::table::{Actor, Answer, Refusal, Revision, Table};

/// How far to go back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// The last choice, which may have been several moves.
    Choice,
    /// To the start of the turn, or to the last thing that came to light in it.
    Turn,
}

pub fn may_take_back(table: &Table, seat: Seat) -> bool {
    table.timeline.may_take_back() == Some(seat) && table.in_play().is_ok_and(|game| game.is_in_mid_turn(seat))
}

/// `seen` is the step at which the button was made.
pub fn take_back(
    table: &mut Table,
    actor: &Actor,
    reach: Reach,
    seen: Revision,
    past: &Past,
) -> Result<Answer, Refusal> {
    table.in_play()?;
    let is_fresh = seen == table.timeline.head();
    let mut mine = table.roster.seats_of(actor.person.id).iter();
    let seat = mine.find(|&seat| is_fresh && may_take_back(table, seat)).ok_or(Refusal::Stale)?;
    let rewind = past.rewind_before(first_to_lose(table, past.since_start(), seat, reach).revision)?;
    if table.timeline.seen_ahead(rewind).is_some() {
        return Err(Refusal::ShuffleIsKnown);
    }

    let number = table.journal.last_number();
    let entry_so_far = table.journal.open_entry().cloned();
    rewind_own(table, rewind, Seats::only(seat))?;
    match entry_so_far.filter(|_| table.journal.last_number() == number) {
        // An entry that the channel has shown may only grow.
        Some(so_far) => table.journal.correct_entry(so_far, &says::takes_back_in_turn(reach)),
        None => {
            table.journal.announce([says::takes_back(seat, rewind.lost)]);
        }
    }
    Ok(Answer::without_a_move(seat, vec![says::you_took_back_in_turn(reach)], Path::new()))
}

fn first_to_lose<'a>(table: &Table, steps: &'a [Step], seat: Seat, reach: Reach) -> &'a Step {
    let loses_earlier = |[earlier, step]: &&[Step; 2]| {
        // The moves of one choice were made in one request, and so at one time.
        let is_same_choice = earlier.at == step.at;
        earlier.can_be_taken_back_by() == Some(seat)
            && (reach == Reach::Turn || is_same_choice)
            && position_of(table, earlier).is_some_and(|game| game.is_in_mid_turn(seat))
    };
    &steps[steps.len() - 1 - steps.array_windows().rev().take_while(loses_earlier).count()]
}
