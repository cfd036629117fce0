//! A seat passing to someone else in a running game.

use jiff::Timestamp;

use super::{invitations, lobby};
use crate::computer::Level;
use crate::game::{Seat, Text};
use crate::table::consent::{Opening, OpeningKind};
use crate::table::results::Unrated;
use crate::table::wording::seating as says;
use crate::table::{
    Actor, Answer, Change, Notice, Person, Player, QuestionId, Refusal, Request, Revision, Status, Table, UserId,
    history,
};

/// The last person is asked first, since the game ends without them. `seen` is the step at which they were.
pub(in crate::table) fn ask_to_leave(
    table: &mut Table,
    actor: &Actor,
    seen: Option<Revision>,
    now: Timestamp,
) -> Result<Answer, Refusal> {
    table.running()?;
    if !table.roster.is_last_person(table.seated(actor)?) {
        return leave(table, actor, now);
    }
    let head = table.timeline.head();
    if seen != Some(head) {
        let lines = vec![says::LEAVE_AS_THE_LAST.into()];
        return Ok(Answer::Confirm { lines, request: Request::ConfirmLeaving { seen: head } });
    }
    leave(table, actor, now)?;
    Ok(Answer::Done(says::LEFT_AND_ENDED.into()))
}

pub(in crate::table) fn leave(table: &mut Table, actor: &Actor, now: Timestamp) -> Result<Answer, Refusal> {
    table.running()?;
    let seat = table.seated(actor)?;
    table.journal.announce([says::leaves(seat)]);
    open_seat(table, seat, now)?;
    Ok(Answer::Done(says::LEFT_GAME.into()))
}

/// Takes a person who is to be forgotten out of a game that is not over, and their name out of the live message.
pub fn withdraw(table: &mut Table, user: UserId, now: Timestamp) -> Result<(), Refusal> {
    if table.status == Status::Lobby {
        invitations::close(table, user, says::DECLINED);
    }
    while let Some(seat) = table.roster.invitation_of(user) {
        close_invitations(table, seat, says::DECLINED);
    }
    table.roster.anonymise(user);
    let actor = Actor::new(Person::new(user, ""), false);
    match table.status {
        // The store opens the seat of a halted game.
        _ if table.is_halted || table.seat_of(user).is_none() => Ok(()),
        Status::Lobby => lobby::leave(table, &actor).map(drop),
        Status::Running => leave(table, &actor, now).map(drop),
        Status::Over | Status::Cancelled => Ok(()),
    }
}

/// Takes a seat from its holder, and offers it to anyone. With no person left, the game ends.
pub(in crate::table) fn open_seat(table: &mut Table, seat: Seat, now: Timestamp) -> Result<(), Refusal> {
    vacate(table, seat);
    if table.roster.held().is_empty() {
        table.eligibility.unrate(Unrated::Abandoned);
        return history::end_early(table, says::NOBODY_LEFT.into(), now);
    }
    if table.league.is_some() {
        // A whole round waits for this game, so a computer plays the seat until a substitute takes it.
        give_to_computer(table, seat, Level::default())?;
    }
    table.openings.add(table.question_ids.next(), seat, OpeningKind::ToAnyone);
    Ok(())
}

/// Offers each open seat that is not on offer. Its holder was forgotten while the game was over or halted.
pub(in crate::table) fn offer_open_seats(table: &mut Table) {
    for seat in table.roster.open_seats().iter() {
        if table.running().is_ok() && !table.openings.offers_to_anyone(table.roster.linked_to(seat)) {
            table.openings.add(table.question_ids.next(), seat, OpeningKind::ToAnyone);
        }
    }
}

fn vacate(table: &mut Table, seat: Seat) {
    table.roster.vacate(seat, table.journal.revision());
    table.orders.clear(table.roster.linked_to(seat));
    table.receipts.clear();
    table.votes.close_all(says::SEAT_CHANGED, &mut table.journal);
    table.journal.push(Change::Players);
}

/// The seat's holder keeps it until the invitation is accepted.
pub(in crate::table) fn invite(table: &mut Table, seat: Seat, person: Person) -> Result<(), Refusal> {
    table.roster.check_may_sit(person.id, seat, table.listing.about.has_secrets)?;
    post_invitation(table, seat, person, OpeningKind::Invitation);
    Ok(())
}

fn post_invitation(table: &mut Table, seat: Seat, person: Person, kind: OpeningKind) {
    close_invitations(table, seat, says::SOMEONE_ELSE_INVITED);
    table.openings.add(table.question_ids.next(), seat, kind);
    table.roster.invite(seat, person);
}

fn close_invitations(table: &mut Table, seat: Seat, outcome: &str) {
    let linked = table.roster.linked_to(seat);
    let is_closed = |opening: &Opening| linked.contains(opening.seat()) && opening.kind() != OpeningKind::ToAnyone;
    table.openings.close(is_closed, &outcome.into(), &mut table.journal);
    table.roster.end_invitations(seat);
    table.journal.push(Change::Players);
}

pub(in crate::table) fn give_to_computer(table: &mut Table, seat: Seat, level: Level) -> Result<(), Refusal> {
    if table.roster.is_last_person(seat) {
        return Err(Refusal::LastPerson(seat));
    }
    table.eligibility.unrate(Unrated::Computer);
    seat_substitute(table, seat, |others| Player::of_level(others, level));
    Ok(())
}

/// Has a computer hold the seat of someone who does not answer, with their notes, until they take it back.
pub(in crate::table) fn stand_in(table: &mut Table, seat: Seat, why: Text) -> Result<(), Refusal> {
    let Player { user, name, notes, .. } = table.roster.player(seat).clone();
    table.journal.announce([why]);
    give_to_computer(table, seat, Level::default())?;
    if let Some(id) = user {
        post_invitation(table, seat, Person { id, name }, OpeningKind::Return);
        table.roster.set_notes(table.roster.linked_to(seat), &notes);
    }
    Ok(())
}

pub(in crate::table) fn answer_opening(
    table: &mut Table,
    actor: &Actor,
    question: QuestionId,
    takes_seat: bool,
) -> Result<Answer, Refusal> {
    table.running()?;
    let opening = *table.openings.find(question).ok_or(Refusal::Settled)?;
    let seat = opening.seat();
    let is_invited = table.roster.invited(seat).is_some_and(|person| person.id == actor.person.id);
    if !is_invited && (opening.kind() != OpeningKind::ToAnyone || !takes_seat) {
        return Err(Refusal::NotInvited);
    }
    if !takes_seat {
        close_invitations(table, seat, says::DECLINED);
        table.journal.redraw();
        return Ok(Answer::Done(says::YOU_DECLINED.into()));
    }
    let has_secrets = table.listing.about.has_secrets;
    table.roster.check_may_sit(actor.person.id, seat, has_secrets)?;
    let is_return = opening.kind() == OpeningKind::Return;
    let notes = if is_return { table.roster.player(seat).notes.clone() } else { String::new() };
    seat_substitute(table, seat, |others| Player { notes, ..Player::among(others, actor) });
    if let Some(terms) = table.settings.clocks.bank.filter(|_| !is_return) {
        table.banks.refill(table.roster.linked_to(seat), terms);
    }
    if has_secrets && !is_return && table.roster.has_forgotten_another_holder(seat) {
        table.eligibility.unrate(Unrated::SecondSeat);
        table.journal.announce([says::may_have_seen_secrets(seat)]);
    }
    Ok(Answer::Seated(seat))
}

/// `newcomer` is given the other players, so that it can find a name that is free.
fn seat_substitute(table: &mut Table, seat: Seat, newcomer: impl FnOnce(&[Player]) -> Player) {
    vacate(table, seat);
    let linked = table.roster.linked_to(seat);
    let newcomer = newcomer(table.roster.players());
    table.roster.substitute(seat, &newcomer, table.journal.revision());
    table.clocks.restart(linked);
    let is_for_seat = |opening: &Opening| linked.contains(opening.seat());
    table.openings.close(is_for_seat, &says::has_taken_the_seat(seat), &mut table.journal);
    table.roster.end_invitations(seat);
    table.journal.announce([says::takes_seat(seat)]);
    table.journal.notify(Notice::Break);
    table.journal.notify(Notice::Call(linked & table.roster.held() & table.waiting()));
}
