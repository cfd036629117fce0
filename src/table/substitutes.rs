//! A seat changing hands in a running game.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::summary::Unrated;
use super::{
    Actor, Answer, Card, CardButtons, CardId, Change, Guest, Notice, Occasion, Person, Player, Refusal, Request,
    Revision, Table, UserId,
};
use crate::computer::Level;
use crate::game::{Line, Seat, Seats, Text, text};

/// With the number of their seat, the name of a person who was forgotten.
pub const FORGOTTEN: &str = "Former player";

/// A seat that anyone outside the game may take, or that one person is invited to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Opening {
    card: CardId,
    seat: Seat,
    is_invitation: bool,
    /// The one invited held it until a computer stood in, and it keeps their notes.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_return: bool,
}

impl Table {
    /// The last person is asked first, since the game ends without them. `seen` is the step at which they were.
    pub(super) fn ask_to_leave(
        &mut self,
        actor: &Actor,
        seen: Option<Revision>,
        occasion: Occasion<'_>,
    ) -> Result<Answer, Refusal> {
        self.running()?;
        if !self.is_last_person(self.seated(actor)?) {
            return self.give_up_seat(actor, occasion);
        }
        if seen != Some(self.state.head) {
            let lines = vec!["Leave the game? You are the last person in it, so it would end.".into()];
            return Ok(Answer::Confirm { lines, request: Request::ConfirmLeaving { seen: self.state.head } });
        }
        self.give_up_seat(actor, occasion)?;
        Ok(Answer::Done("You have left the game, and it has ended.".into()))
    }

    pub(super) fn give_up_seat(&mut self, actor: &Actor, occasion: Occasion<'_>) -> Result<Answer, Refusal> {
        self.running()?;
        let seat = self.seated(actor)?;
        self.open_seat(seat, text!("{seat} leaves the game."), occasion.now)?;
        Ok(Answer::Done("You have left the game. You can take your seat again for as long as it is open.".into()))
    }

    /// Takes a seat, and any that go with it, from its holder.
    pub(super) fn open_seat(&mut self, seat: Seat, why: Text, now: Timestamp) -> Result<(), Refusal> {
        self.announce([why]);
        self.offer_to_anyone(seat, now)
    }

    pub(super) fn offer_to_anyone(&mut self, seat: Seat, now: Timestamp) -> Result<(), Refusal> {
        self.vacate(seat);
        if self.held().is_empty() {
            self.unrate(Unrated::Abandoned);
            return self.end_early(Line::public("Nobody is left at the table.".into()), now);
        }
        self.post_opening(seat);
        Ok(())
    }

    fn post_opening(&mut self, seat: Seat) {
        let card = self.new_card();
        self.state.openings.push(Opening { card, seat, is_invitation: false, is_return: false });
    }

    /// A seat whose holder was forgotten after the end has no card, and needs one if that end is undone.
    pub(super) fn offer_forsaken_seats(&mut self) {
        for seat in self.seats_where(Player::is_open).iter() {
            let hand = self.hand_of(seat);
            if self.running().is_ok()
                && self.state.openings.iter().all(|open| open.is_invitation || !hand.contains(open.seat))
            {
                self.post_opening(seat);
            }
        }
    }

    /// Takes a person who is to be forgotten out of a game that is not over, and their name out of the live message.
    pub fn withdraw(&mut self, user: UserId, occasion: Occasion<'_>) {
        for seat in self.seats().iter() {
            if self.invited(seat).is_some_and(|person| person.id == user) {
                self.close_openings(seat, true, &"The invitation is declined.".into());
            }
            if self.players[seat.index()].user == Some(user) {
                self.players[seat.index()].name = format!("{FORGOTTEN} {}", seat.number());
            }
        }
        // It is refused to one who has no seat, and in a halted game, whose seat the store then opens.
        self.handle(&Actor::new(Person::new(user, ""), false), Request::Depart, occasion).ok();
    }

    /// Leaves nothing of the holder in the seat but their name.
    fn vacate(&mut self, seat: Seat) {
        let hand = self.hand_of(seat);
        for seat in hand.iter() {
            let player = &mut self.players[seat.index()];
            // Someone who was forgotten while the game stood still has left only that name in the seat.
            let has_guest = self.guests.iter().any(|guest| guest.seat == seat && guest.person.name == player.name);
            if !player.is_open() || !has_guest {
                let person = Person { id: player.user.unwrap_or(UserId::NOBODY), name: player.name.clone() };
                self.guests.push(Guest { seat, person, until: Some(self.state.revision) });
            }
            *player = Player { name: player.name.clone(), ..Player::default() };
            self.state.seats[seat.index()].tray = <_>::default();
        }
        self.state.receipts.clear();
        self.close_votes(|_| true, &"A seat has changed hands, so this is void.".into());
        self.pass_hosting_on();
        self.changes.push(Change::Players);
    }

    fn pass_hosting_on(&mut self) {
        let (held, host) = (self.held(), self.state.host);
        self.state.host = held.iter().find(|&seat| seat >= host).or(held.first()).unwrap_or(host);
    }

    pub(super) fn invite(&mut self, seat: Seat, person: Person) -> Result<(), Refusal> {
        self.may_sit(person.id, seat)?;
        self.post_invitation(seat, person, false);
        Ok(())
    }

    fn post_invitation(&mut self, seat: Seat, person: Person, is_return: bool) {
        self.close_openings(seat, true, &"Someone else is invited.".into());
        let card = self.new_card();
        self.state.openings.push(Opening { card, seat, is_invitation: true, is_return });
        self.guests.push(Guest { seat, person, until: None });
    }

    pub(super) fn is_last_person(&self, seat: Seat) -> bool {
        (self.held() - self.hand_of(seat)).is_empty()
    }

    pub(super) fn check_a_person_stays_beside(&self, seat: Seat) -> Result<(), Refusal> {
        if self.is_last_person(seat) {
            return Err(text!("A game needs at least one person, and {seat} is the last.").into());
        }
        Ok(())
    }

    pub(super) fn hand_to_computer(&mut self, seat: Seat, level: Level) -> Result<(), Refusal> {
        self.check_a_person_stays_beside(seat)?;
        self.unrate(Unrated::Computer);
        self.seat_substitute(seat, |others| Player::of_level(others, level));
        Ok(())
    }

    /// Has a computer hold the seat of someone who does not answer, until they take it back.
    pub(super) fn stand_in_for(&mut self, seat: Seat, why: Text) -> Result<(), Refusal> {
        let Player { user, name, notes, .. } = self.players[seat.index()].clone();
        self.announce([why]);
        self.hand_to_computer(seat, Level::default())?;
        if let Some(id) = user {
            self.post_invitation(seat, Person { id, name }, true);
            self.players[seat.index()].notes = notes;
        }
        Ok(())
    }

    fn may_sit(&self, user: UserId, seat: Seat) -> Result<(), Refusal> {
        let sat_elsewhere = |guest: &Guest| {
            guest.person.id == user && guest.until.is_some() && !self.hand_of(seat).contains(guest.seat)
        };
        if !self.seats_of(user).is_empty() {
            Err(text!("Nobody who has a seat in this game can take another.").into())
        } else if self.listing.about.has_secrets && self.guests.iter().any(sat_elsewhere) {
            Err(text!("Nobody who has seen one seat's secrets can take another.").into())
        } else {
            Ok(())
        }
    }

    /// Who is invited to the seat.
    pub fn invited(&self, seat: Seat) -> Option<&Person> {
        self.guests.iter().find(|guest| guest.seat == seat && guest.until.is_none()).map(|guest| &guest.person)
    }

    pub(super) fn has_opening(&self, card: CardId) -> bool {
        self.state.openings.iter().any(|opening| opening.card == card)
    }

    pub(super) fn answer_opening(&mut self, actor: &Actor, card: CardId, takes: bool) -> Result<Answer, Refusal> {
        self.running()?;
        let opening = self.state.openings.iter().find(|opening| opening.card == card).ok_or(Refusal::Settled)?;
        let (seat, is_invited) =
            (opening.seat, self.invited(opening.seat).is_some_and(|one| one.id == actor.person.id));
        let is_return = opening.is_return;
        let notes = if is_return { self.players[seat.index()].notes.clone() } else { String::new() };
        if !is_invited && (opening.is_invitation || !takes) {
            return Err(text!("That invitation is for someone else.").into());
        }
        if !takes {
            self.close_openings(seat, true, &"The invitation is declined.".into());
            self.redraw();
            return Ok(Answer::Done("You have declined.".into()));
        }
        self.may_sit(actor.person.id, seat)?;
        self.seat_substitute(seat, |others| Player { notes, ..Player::among(others, actor) });
        if !is_return && self.may_have_seen_another_hand(seat) {
            self.unrate(Unrated::SecondSeat);
            self.announce([text!(
                "A former player asked to be forgotten, so I cannot tell whether {seat} has held another seat and \
                 seen its secrets. The game is not rated."
            )]);
        }
        Ok(Answer::Seated(seat))
    }

    /// Nothing tells a newcomer to this seat from someone who had another and was forgotten.
    fn may_have_seen_another_hand(&self, seat: Seat) -> bool {
        let is_forgotten =
            |guest: &&Guest| guest.person.id == UserId::NOBODY && guest.person.name.starts_with(FORGOTTEN);
        let was_forgotten = |other: Seat| {
            let holder = &self.players[other.index()];
            holder.is_open() && holder.name.starts_with(FORGOTTEN)
                || self.guests.iter().filter(is_forgotten).any(|guest| guest.seat == other)
        };
        self.listing.about.has_secrets && (self.seats() - self.hand_of(seat)).iter().any(was_forgotten)
    }

    fn seat_substitute(&mut self, seat: Seat, newcomer: impl FnOnce(&[Player]) -> Player) {
        self.vacate(seat);
        let (hand, newcomer) = (self.hand_of(seat), newcomer(&self.players));
        for seat in hand.iter() {
            // All that was done while the seat stood open was done under its last holder's name.
            if let Some(last) = self.guests.iter_mut().rfind(|guest| guest.seat == seat && guest.until.is_some()) {
                last.until = Some(self.state.revision);
            }
            self.players[seat.index()] = newcomer.clone();
            self.state.seats[seat.index()].wait = None;
        }
        self.pass_hosting_on();
        self.close_openings(seat, false, &text!("{seat} has taken the seat."));
        self.announce([text!("{seat} takes seat {}.", seat.number())]);
        self.notify(Notice::Break);
        self.notify(Notice::Call(hand & self.held() & self.waiting()));
    }

    fn close_openings(&mut self, seat: Seat, only_invitations: bool, outcome: &Text) {
        let hand = self.hand_of(seat);
        let ends = |opening: &mut Opening| hand.contains(opening.seat) && (opening.is_invitation || !only_invitations);
        for opening in self.state.openings.extract_if(.., ends).collect::<Vec<_>>() {
            self.notify(Notice::Settled { card: opening.card, outcome: outcome.clone() });
        }
        for seat in (hand & self.computers()).iter() {
            self.players[seat.index()].notes.clear();
        }
        self.guests.retain(|guest| guest.until.is_some() || !hand.contains(guest.seat));
        self.changes.push(Change::Players);
    }

    /// None while the game is over, and again if its end is undone.
    pub(super) fn opening_cards(&self) -> impl Iterator<Item = Card> {
        let card = |&Opening { card, seat, is_invitation, is_return }: &Opening| {
            let (number, title) = (seat.number(), self.listing.about.name);
            let (line, buttons) = if is_return {
                (
                    text!("A computer plays seat {number} of {title} until you take it back."),
                    CardButtons::Invitation(seat),
                )
            } else if is_invitation {
                (text!("An admin invites you to take seat {number} of {title}."), CardButtons::Invitation(seat))
            } else {
                (text!("Seat {number} of {title} is open to anyone who is not in the game."), CardButtons::OpenSeat)
            };
            Card { id: card, lines: vec![line], asked: Seats::NONE, buttons }
        };
        self.state.openings.iter().filter(|_| self.running().is_ok()).map(card)
    }
}
