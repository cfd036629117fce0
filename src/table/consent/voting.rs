//! Proposing a vote, answering it, and carrying out what it decides.

use super::votes::Verdict;
use super::{Ballot, Motion};
use crate::game::{Seat, Seats};
use crate::table::history::{self, undo};
use crate::table::results::Unrated;
use crate::table::seating::substitutes;
use crate::table::wording::consent as says;
use crate::table::{Actor, Answer, Context, QuestionId, Refusal, Request, Revision, Table, clocks};

/// With nobody else to agree, the proposer is asked. `seen` is the step at which they were.
pub fn propose_end(
    table: &mut Table,
    actor: &Actor,
    seen: Option<Revision>,
    context: Context<'_>,
) -> Result<Answer, Refusal> {
    let stage = table.running()?.stage();
    let seat = table.seated(actor)?;
    let is_alone = table.roster.is_last_person(seat);
    let head = table.timeline.head();
    if is_alone && seen != Some(head) {
        return Ok(Answer::Confirm { lines: says::end_alone(&stage), request: Request::ConfirmEnd { seen: head } });
    }
    let answer = propose(table, seat, Motion::End, table.roster.seats(), context)?;
    Ok(if is_alone { Answer::Done(says::YOU_ENDED.into()) } else { answer })
}

/// Asks the other people among `asked`. To propose what is already proposed is to agree to it.
pub fn propose(
    table: &mut Table,
    seat: Seat,
    motion: Motion,
    asked: Seats,
    context: Context<'_>,
) -> Result<Answer, Refusal> {
    match table.votes.like(&motion) {
        Some(open) if table.votes.motion(open) == Some(&motion) => {
            return cast(table, seat, open, Ballot::Aye, context);
        }
        Some(_) => return Err(Refusal::VoteIsOpen),
        None => {}
    }
    let question = table.question_ids.next();
    let proposers_seats = table.roster.linked_to(seat);
    let asked = (asked & table.roster.held()) - proposers_seats;
    table.votes.open(question, motion, seat, asked, proposers_seats);
    count(table, question, context)?;
    Ok(Answer::Done(says::proposed(asked)))
}

/// Lets those who still answer decide about a player who does not.
pub fn propose_about_vanished(table: &mut Table, seat: Seat, present: Seats) {
    let their_seats = table.roster.linked_to(seat);
    let asked = (present & table.roster.held()) - their_seats;
    if !table.votes.has_one_about(their_seats) && !asked.is_empty() {
        table.votes.open(table.question_ids.next(), Motion::Vanished, seat, asked, Seats::NONE);
    }
}

pub fn vote(
    table: &mut Table,
    actor: &Actor,
    question: QuestionId,
    ballot: Ballot,
    context: Context<'_>,
) -> Result<Answer, Refusal> {
    table.votes.motion(question).ok_or(Refusal::Settled)?;
    cast(table, table.seated(actor)?, question, ballot, context)
}

fn cast(
    table: &mut Table,
    seat: Seat,
    question: QuestionId,
    ballot: Ballot,
    context: Context<'_>,
) -> Result<Answer, Refusal> {
    if !table.votes.cast(question, table.roster.linked_to(seat), ballot)? {
        return Ok(Answer::Private(says::SAID_ALREADY.into()));
    }
    count(table, question, context)?;
    Ok(Answer::Done(says::COUNTED.into()))
}

/// Closes the vote and carries it out, if it is decided.
fn count(table: &mut Table, question: QuestionId, context: Context<'_>) -> Result<(), Refusal> {
    table.journal.redraw();
    let Some(verdict) = table.votes.verdict(question, &table.roster) else { return Ok(()) };
    let outcome = match verdict {
        Verdict::Carried(_) => says::AGREED.into(),
        Verdict::Refused { by } => says::refused(by),
        Verdict::Withdrawn { by } => says::withdrawn(by),
        Verdict::Majority { ballot, .. } => says::majority(ballot).into(),
    };
    table.votes.close(question, &outcome, &mut table.journal);
    match verdict {
        Verdict::Carried(motion) => carry(table, &motion, context),
        Verdict::Refused { .. } | Verdict::Withdrawn { .. } => Ok(()),
        Verdict::Majority { about, ballot } => {
            let news = says::decided_about(about, ballot);
            match ballot {
                Ballot::Aye => {
                    table.journal.announce([news]);
                    substitutes::open_seat(table, about, context.now)
                }
                Ballot::No => {
                    table.eligibility.unrate(Unrated::Abandoned);
                    history::end_early(table, news, context.now)
                }
                Ballot::Computer => substitutes::stand_in(table, about, news),
            }
        }
    }
}

fn carry(table: &mut Table, motion: &Motion, context: Context<'_>) -> Result<(), Refusal> {
    match *motion {
        Motion::End => history::end_early(table, says::AGREED_TO_STOP.into(), context.now)?,
        Motion::Undo { step, .. } => {
            let rewind = context.past.rewind_before(step)?;
            let notes = undo::rewind_for_all(table, rewind)?;
            table.journal.announce([says::taken_back_by_consent(rewind.lost)].into_iter().chain(notes));
        }
        Motion::Clocks(options) => clocks::set_options(table, options, context.now),
        Motion::Vanished => {}
    }
    Ok(())
}
