//! Going back. A player's undo happens at once if it touches nobody else, and otherwise by consent.

use super::stepping::jump_to;
use super::{Act, Rewind, Step};
use crate::game::{Seats, Text};
use crate::table::consent::{Motion, voting};
use crate::table::results::Unrated;
use crate::table::wording::history as says;
use crate::table::wording::play::Cause;
use crate::table::{Actor, Answer, Change, Context, Notice, Refusal, Table, play};

/// Takes back the actor's last move, and all since.
pub fn undo(table: &mut Table, actor: &Actor, context: Context<'_>) -> Result<Answer, Refusal> {
    table.started()?;
    if table.is_paused {
        return Err(Refusal::Paused);
    }
    let seat = table.seated(actor)?;
    let mine = table.roster.seats_of(actor.person.id);
    let is_mine = |step: &&Step| step.mover().is_some_and(|mover| mine.contains(mover));
    let not_found = if context.past.has_start() { Refusal::NothingOfYours } else { Refusal::TooFarBack };
    let my_last = context.past.since_start().iter().rfind(is_mine).ok_or(not_found)?;
    let rewind = context.past.rewind_before(my_last.revision)?;
    if rewind.lost.iter().any(|step| step.act == Act::End) {
        return Err(Refusal::OnlyAnAdminUndoesAnEnd);
    }

    let seen_ahead = table.timeline.seen_ahead(rewind);
    let has_revealed = seen_ahead.is_some() || rewind.lost.iter().any(|step| step.reveals_to(mine));
    let others_who_chose = rewind.lost.iter().filter_map(Step::chosen_by).collect::<Seats>() - mine;
    if !has_revealed && others_who_chose.is_empty() {
        rewind_own(table, rewind, mine)?;
        table.journal.notify(Notice::Break);
        table.journal.announce([says::takes_back(my_last.mover().unwrap_or(seat), rewind.lost)]);
        return Ok(Answer::Done(says::you_took_back(rewind.lost)));
    }
    let asked = if has_revealed { table.roster.seats() } else { rewind.lost.iter().filter_map(Step::mover).collect() };
    let motion = Motion::Undo { step: my_last.revision, lines: says::asks_for_undo(seat, my_last, seen_ahead) };
    voting::propose(table, seat, motion, asked, context)
}

/// Goes back for these seats alone, so the others' orders are as they were then.
pub(super) fn rewind_own(table: &mut Table, rewind: Rewind<'_>, mine: Seats) -> Result<(), Refusal> {
    go_back(table, rewind)?;
    play::cancel_orders(table, mine, Cause::TakenBack);
    table.orders.restore(table.roster.seats() - mine, &rewind.lost[0]);
    Ok(())
}

/// Goes back as several have agreed or an admin has decided. Returns what the announcement must add.
pub fn rewind_for_all(table: &mut Table, rewind: Rewind<'_>) -> Result<Vec<Text>, Refusal> {
    let warning = table.timeline.seen_ahead(rewind).map(says::seen_ahead);
    play::cancel_orders(table, table.roster.seats(), Cause::Undo);
    go_back(table, rewind)?;
    table.journal.notify(Notice::Break);
    Ok(warning.into_iter().chain([says::ORDERS_CANCELLED.into()]).collect())
}

fn go_back(table: &mut Table, rewind: Rewind<'_>) -> Result<(), Refusal> {
    if table.timeline.seen_ahead(rewind).is_some() {
        table.eligibility.unrate(Unrated::SeenAhead);
    }
    if table.timeline.has_diverged() {
        table.timeline.forget_undone();
    }
    jump_to(table, rewind.step(), rewind.seed)?;
    table.journal.notify(Notice::Undone { last_kept: rewind.step().moves });
    let mark = table.timeline.mark_for_undo(table.journal.revision());
    table.journal.push(Change::Void { after: rewind.step().revision, mark });
    Ok(())
}
