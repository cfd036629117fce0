//! Holding a seat of a lobby for someone who has been asked to come.
//!
//! A lobby's seats have no order yet. An invitation's seat only tells it from the other invitations.

use super::{import, lobby};
use crate::game::{Seat, Seats};
use crate::table::consent::{Opening, OpeningKind};
use crate::table::wording::seating as says;
use crate::table::{Actor, Answer, Person, QuestionId, Refusal, Table, UserId};

pub(in crate::table) fn invite(table: &mut Table, actor: &Actor, person: &Person) -> Result<Answer, Refusal> {
    lobby::check_may_change_seats(table, actor)?;
    if table.seat_of(person.id).is_some() {
        return Err(Refusal::SeatedAlready);
    }
    if table.roster.invitation_of(person.id).is_some() {
        return Err(Refusal::InvitedAlready);
    }
    lobby::check_has_room(table)?;
    let unused = Seats::all(Seat::MOST).iter().find(|&seat| table.roster.invited(seat).is_none());
    let seat = unused.ok_or(Refusal::SeatsAreHeld)?;
    table.openings.add(table.question_ids.next(), seat, OpeningKind::Invitation);
    table.roster.invite(seat, person.clone());
    table.journal.reseated();
    Ok(Answer::Done(says::INVITED.into()))
}

pub(in crate::table) fn answer(
    table: &mut Table,
    actor: &Actor,
    question: QuestionId,
    accepts: bool,
) -> Result<Answer, Refusal> {
    let seat = table.openings.find(question).ok_or(Refusal::Settled)?.seat();
    if table.roster.invitation_of(actor.person.id) != Some(seat) {
        return Err(Refusal::NotInvited);
    }
    if !accepts {
        close(table, actor.person.id, says::DECLINED);
        return Ok(Answer::Done(says::YOU_DECLINED.into()));
    }
    if table.is_import_lobby() { import::claim(table, actor, None) } else { lobby::join(table, actor) }
}

/// Closes this person's invitation, and returns whether they had one.
pub(super) fn close(table: &mut Table, user: UserId, outcome: &str) -> bool {
    let Some(seat) = table.roster.invitation_of(user) else { return false };
    table.openings.close(|opening: &Opening| opening.seat() == seat, &outcome.into(), &mut table.journal);
    table.roster.end_invitation_of(user);
    table.journal.reseated();
    true
}

pub(super) fn close_all(table: &mut Table, outcome: &str) {
    let invited: Vec<UserId> = table.roster.invitees().map(|person| person.id).collect();
    for user in invited {
        close(table, user, outcome);
    }
}
