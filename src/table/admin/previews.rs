//! What an admin's action would throw away, which they must see before it is done.

use super::{AdminAction, seats};
use crate::game::Text;
use crate::table::history::redo;
use crate::table::wording::admin as says;
use crate::table::{Past, Refusal, Table, Target};

pub(super) struct Preview {
    pub lines: Vec<Text>,
    /// In a form that means the same whenever it is confirmed: "one move back" has become "back to step 40".
    pub action: AdminAction,
}

/// `None` for an action that throws nothing away.
pub(super) fn preview(table: &Table, action: &AdminAction, past: &Past) -> Result<Option<Preview>, Refusal> {
    let as_it_is = |lines: Vec<Text>| Preview { lines, action: action.clone() };
    Ok(Some(match *action {
        AdminAction::Undo(ref to) => {
            let rewind = past.rewind_to(&Target::read(to.as_deref()))?;
            let lines = says::ask_undo(rewind, table.timeline.seen_ahead(rewind));
            Preview { lines, action: AdminAction::Undo(Some(Target::name_of(rewind.step().revision))) }
        }
        AdminAction::Unseat(ref seat) => {
            let seat = seats::occupied(table, seat)?;
            Preview { lines: vec![says::ask_unseat(seat)], action: AdminAction::Unseat(seat.number().to_string()) }
        }
        AdminAction::Computer { ref seat, level } => {
            let seat = seats::for_a_person(table, seat)?;
            if !table.roster.held().contains(seat) {
                return Ok(None);
            }
            if table.roster.is_last_person(seat) {
                return Err(Refusal::LastPerson(seat));
            }
            let action = AdminAction::Computer { seat: seat.number().to_string(), level };
            Preview { lines: says::ask_computer(seat, level), action }
        }
        AdminAction::Redo if table.timeline.has_diverged() => {
            as_it_is(says::ask_replay(&redo::plan_replay(table, past)?))
        }
        AdminAction::Reset => as_it_is(says::ask_reset(table.journal.last_number())),
        AdminAction::End => as_it_is(says::ask_end(&table.running()?.stage())),
        _ => return Ok(None),
    }))
}
