//! Carrying out an admin's action, and reporting it.

use jiff::Timestamp;

use super::previews::{Preview, preview};
use super::{AdminAction, AdminRecord, seats};
use crate::game::{Seat, Text};
use crate::table::history::{self, redo, undo};
use crate::table::results::Unrated;
use crate::table::seating::{self, lobby, substitutes};
use crate::table::wording::admin as says;
use crate::table::wording::play::Cause;
use crate::table::{
    Actor, Answer, Change, Context, Maker, Notice, Refusal, Request, Revision, Status, Table, Target, clocks, consent,
    play,
};

/// `confirmed` is the revision at which the admin saw what the action would throw away.
pub fn administer(
    table: &mut Table,
    actor: &Actor,
    action: &AdminAction,
    confirmed: Option<Revision>,
    context: Context<'_>,
) -> Result<Answer, Refusal> {
    if !actor.is_admin {
        return Err(Refusal::NotAdmin);
    }
    // Any action ends a halt. If the fault is still there, it stops the game again.
    if std::mem::take(&mut table.is_halted) {
        substitutes::offer_open_seats(table);
        if *action == AdminAction::Resume {
            table.try_out().map_err(|_| Refusal::Halted)?;
            if !table.is_paused {
                table.clocks.restart(table.roster.seats());
                return Ok(report(table, actor, says::RESUMED.into(), context.now));
            }
        }
    }
    match action {
        AdminAction::End if table.status == Status::Lobby => return lobby::cancel(table, actor),
        AdminAction::Relocate(_) => {}
        _ => drop(table.started()?),
    }
    let revision = table.journal.revision();
    if confirmed != Some(revision)
        && let Some(Preview { mut lines, action }) = preview(table, action, context.past)?
    {
        if confirmed.is_some() {
            lines.insert(0, says::MOVED_ON.into());
        }
        return Ok(Answer::Confirm { lines, request: Request::Admin { action, confirmed: Some(revision) } });
    }
    let changes_its_course = matches!(action, AdminAction::Undo(_) | AdminAction::Move { .. });
    if changes_its_course && table.seat_of(actor.person.id).is_some() {
        table.eligibility.unrate(Unrated::SeatedAdmin);
    }
    carry_out(table, actor, action, context)
}

/// An action that adds to the log is reported first, so that its lines stand under the report.
fn carry_out(table: &mut Table, actor: &Actor, action: &AdminAction, context: Context<'_>) -> Result<Answer, Refusal> {
    let Context { now, past, .. } = context;
    let report = |table: &mut Table, what: Text| report(table, actor, what, now);
    match *action {
        AdminAction::Undo(ref to) => {
            let rewind = past.rewind_to(&Target::read(to.as_deref()))?;
            let notes = undo::rewind_for_all(table, rewind)?;
            Ok(report_with_notes(table, actor, says::undid(rewind), notes, now))
        }
        AdminAction::Redo if table.timeline.has_diverged() => {
            let plan = redo::plan_replay(table, past)?;
            let answer = report(table, says::played_again(plan.legal));
            redo::replay(table, &plan, now).map(|()| answer)
        }
        AdminAction::Redo => redo::restore(table, past).map(|()| report(table, says::restored(&past.undone))),
        AdminAction::Reset => {
            play::cancel_orders(table, table.roster.seats(), Cause::Reset);
            consent::void_questions(table, says::WAS_RESET);
            table.journal.notify(Notice::Break);
            let answer = report(table, says::RESET.into());
            seating::set_up_game(table, context).map(|()| answer)
        }
        AdminAction::End => {
            table.eligibility.unrate(Unrated::EndedByAdmin);
            let answer = report(table, says::ENDED.into());
            history::end_early(table, says::SCORES_STAND.into(), now).map(|()| answer)
        }
        AdminAction::Pause => set_paused(table, true, now).map(|()| report(table, says::PAUSED.into())),
        AdminAction::Resume => set_paused(table, false, now).map(|()| report(table, says::RESUMED.into())),
        AdminAction::Move { ref seat, ref notation } => {
            let seat = seats::named(table, seat.as_deref())?;
            let notation = move_for(table, seat, notation.clone())?;
            let answer = report(table, says::moved_for(seat));
            play::make_move(table, seat, &notation, Maker::Admin, now).map(|_| answer)
        }
        AdminAction::Unseat(ref seat) => {
            let seat = seats::occupied(table, seat)?;
            let answer = report(table, says::opened_seat(seat));
            substitutes::open_seat(table, seat, now).map(|()| answer)
        }
        AdminAction::Invite { ref seat, ref person } => {
            let seat = seats::for_a_person(table, seat)?;
            substitutes::invite(table, seat, person.clone()).map(|()| report(table, says::invited(seat)))
        }
        AdminAction::Computer { ref seat, level } => {
            let seat = seats::for_a_person(table, seat)?;
            let answer = report(table, says::gave_to_computer(seat));
            substitutes::give_to_computer(table, seat, level).map(|()| answer)
        }
        AdminAction::Relocate(channel) if channel == table.place.channel => {
            Ok(Answer::Private(says::HERE_ALREADY.into()))
        }
        AdminAction::Relocate(channel) => {
            table.move_to(channel);
            Ok(report(table, says::brought_here(table.listing.about)))
        }
    }
}

fn set_paused(table: &mut Table, is_paused: bool, now: Timestamp) -> Result<(), Refusal> {
    table.running()?;
    if table.is_paused == is_paused {
        return Err(if is_paused { Refusal::PausedAlready } else { Refusal::NotPaused });
    }
    clocks::hold(table, now, now);
    table.is_paused = is_paused;
    table.journal.notify(Notice::Break);
    Ok(())
}

/// Where a seat has secrets, only the time-out's move can be made. The refusal of another could give one away.
fn move_for(table: &Table, seat: Seat, typed: Option<String>) -> Result<String, Refusal> {
    let game = table.in_play()?;
    match typed {
        Some(_) if game.decides_in_secret(seat) => Err(Refusal::DependsOnASecret(seat)),
        Some(notation) => Ok(notation),
        None if game.waiting().contains(seat) => Ok(game.harmless(seat)),
        None => Err(Refusal::NotWaitedFor(seat)),
    }
}

fn report(table: &mut Table, actor: &Actor, what: Text, at: Timestamp) -> Answer {
    report_with_notes(table, actor, what, Vec::new(), at)
}

/// Announces an action, and keeps it in the admin history.
fn report_with_notes(table: &mut Table, actor: &Actor, what: Text, notes: Vec<Text>, at: Timestamp) -> Answer {
    let revision = table.journal.announce([says::an_admin(&what)].into_iter().chain(notes));
    let answer = Answer::Done(says::you(&what));
    table.journal.push(Change::Admin(AdminRecord { revision, admin: actor.person.clone(), at, what }));
    answer
}
