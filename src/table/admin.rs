//! What an admin can do to a game. All of it is announced, and none of it shows a secret.

use jiff::Timestamp;

use super::rewind::{Rewind, steps_in_words};
use super::summary::Unrated;
use super::{
    Actor, Answer, Change, Computer, Maker, Notice, Occasion, Past, Person, Refusal, Request, Revision, Status, Table,
    Target,
};
use crate::computer::Level;
use crate::game::{Line, Seat, Text, text};

/// The most lost moves that a preview spells out.
const LOST_SHOWN: usize = 6;

/// A seat is named as [`Table::seat_named`] reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    /// Goes back to the place named, or by one move.
    Undo(Option<String>),
    Redo,
    Reset,
    End,
    Pause,
    Resume,
    /// Makes a move for a seat: the one given, or else the one that a time-out would.
    Move {
        seat: Option<String>,
        notation: Option<String>,
    },
    /// Opens a seat to anyone.
    Unseat(String),
    /// Offers a seat to one person. Its holder keeps it until they accept.
    Invite {
        seat: String,
        person: Person,
    },
    /// Hands a seat to a computer.
    Computer {
        seat: String,
        level: Level,
    },
    /// Brings the game to another channel of its server.
    Relocate(u64),
}

/// A line of a game's admin history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeedDone {
    /// That of its announcement.
    pub revision: Revision,
    pub admin: Person,
    pub at: Timestamp,
    /// Without its subject: "undid #12".
    pub what: Text,
}

impl Table {
    pub(super) fn administer(
        &mut self,
        actor: &Actor,
        deed: Deed,
        confirmed: Option<Revision>,
        occasion: Occasion<'_>,
    ) -> Result<Answer, Refusal> {
        if !actor.is_admin {
            return Err(Refusal::NotAdmin);
        }
        // If the fault is still there, it stops the game again.
        let was_halted = std::mem::take(&mut self.is_halted);
        if was_halted {
            self.offer_forsaken_seats();
        }
        if was_halted && deed == Deed::Resume {
            self.try_out().map_err(|_| Refusal::Halted)?;
        }
        match deed {
            Deed::Resume if was_halted && !self.state.is_paused => {
                self.state.seats.iter_mut().for_each(|seat| seat.wait = None);
                return Ok(self.report(actor, "resumed the game".into(), Vec::new(), occasion.now));
            }
            Deed::End if self.state.status == Status::Lobby => return self.cancel(actor),
            Deed::Relocate(_) => {}
            _ => drop(self.started()?),
        }
        if confirmed != Some(self.state.revision)
            && let Some((mut lines, deed)) = self.what_would_be_lost(&deed, occasion.past)?
        {
            if confirmed.is_some() {
                lines.insert(0, "The game has moved on since you looked, so nothing was changed.".into());
            }
            let request = Request::Admin { deed, confirmed: Some(self.state.revision) };
            return Ok(Answer::Confirm { lines, request });
        }
        if matches!(deed, Deed::Undo(_) | Deed::Move { .. }) && !self.seats_of(actor.person.id).is_empty() {
            self.unrate(Unrated::SeatedAdmin);
        }
        self.carry_out(actor, deed, occasion)
    }

    fn carry_out(&mut self, actor: &Actor, deed: Deed, occasion: Occasion<'_>) -> Result<Answer, Refusal> {
        let (now, past) = (occasion.now, occasion.past);
        let report = |table: &mut Self, what: Text| table.report(actor, what, Vec::new(), now);
        match deed {
            Deed::Undo(to) => {
                let rewind = past.rewind_to(&Target::read(to.as_deref()))?;
                let notes = self.rewind_for_all(rewind)?;
                let what = text!("undid {}, back to {}", steps_in_words(rewind.lost), rewind.step().stage);
                Ok(self.report(actor, what, notes, now))
            }
            Deed::Redo if self.has_diverged() => {
                let answer = report(self, self.replay_in_words(past)?);
                self.replay(past, now).map(|()| answer)
            }
            Deed::Redo => self.restore(past).map(|what| report(self, what)),
            Deed::Reset => {
                self.cancel_orders(self.seats(), "the game was reset");
                self.void_cards(&"The game was reset.".into());
                self.notify(Notice::Break);
                let answer = report(self, "reset the game".into());
                self.deal_afresh(occasion).map(|()| answer)
            }
            Deed::End => {
                self.unrate(Unrated::EndedByAdmin);
                let answer = report(self, "ended the game".into());
                self.end_early(Line::public("The scores stand as they are.".into()), now).map(|()| answer)
            }
            Deed::Pause | Deed::Resume => self.pause(deed == Deed::Pause, now).map(|what| report(self, what)),
            Deed::Move { seat, notation } => {
                let seat = self.seat_named(seat.as_deref())?;
                let notation = self.move_for(seat, notation)?;
                let answer = report(self, text!("moved for {seat}"));
                self.play(seat, &notation, Maker::Admin, now).map(|_| answer)
            }
            Deed::Unseat(seat) => {
                let seat = self.held_seat(&seat)?;
                let answer = report(self, text!("opened the seat of {seat}"));
                self.offer_to_anyone(seat, now).map(|()| answer)
            }
            Deed::Invite { seat, person } => {
                let seat = self.persons_seat(&seat)?;
                self.invite(seat, person).map(|()| report(self, text!("invited a substitute for {seat}")))
            }
            Deed::Computer { seat, level } => {
                let seat = self.persons_seat(&seat)?;
                let answer = report(self, text!("handed the seat of {seat} to a computer"));
                self.hand_to_computer(seat, level).map(|()| answer)
            }
            Deed::Relocate(channel) if channel == self.place.channel => Ok(Answer::Aside("It is here already.".into())),
            Deed::Relocate(channel) => {
                self.place.channel = channel;
                self.notify(Notice::Reminder(self.waiting()));
                Ok(report(self, text!("brought this game of {} here", self.listing.about.name)))
            }
        }
    }

    fn pause(&mut self, pauses: bool, now: Timestamp) -> Result<Text, Refusal> {
        self.running()?;
        if self.state.is_paused == pauses {
            return Err(text!("The game is {}.", if pauses { "paused already" } else { "not paused" }).into());
        }
        self.hold_clocks(now, now);
        self.state.is_paused = pauses;
        self.notify(Notice::Break);
        Ok(if pauses { "paused the game" } else { "resumed the game" }.into())
    }

    /// Neither a choice nor a refusal may tell the admin a seat's secret.
    fn move_for(&self, seat: Seat, typed: Option<String>) -> Result<String, Refusal> {
        let game = self.in_play()?;
        match typed {
            Some(_) if game.decides_in_secret(seat) => {
                Err(text!("That could depend on a secret of {seat}. Leave the move out for the time-out's move.")
                    .into())
            }
            Some(notation) => Ok(notation),
            None if game.waiting().contains(seat) => Ok(game.harmless(seat)),
            None => Err(text!("The game does not wait for {seat}.").into()),
        }
    }

    /// The rules treat the seat of one of their own computers differently, so it stays that computer's.
    fn persons_seat(&self, typed: &str) -> Result<Seat, Refusal> {
        let seat = self.running().and_then(|_| self.seat_named(Some(typed)))?;
        if self.players[seat.index()].computer == Some(Computer::Named) {
            Err(text!("{seat} is a computer, and keeps its seat.").into())
        } else {
            Ok(seat)
        }
    }

    fn held_seat(&self, typed: &str) -> Result<Seat, Refusal> {
        let seat = self.persons_seat(typed)?;
        if self.players[seat.index()].is_open() { Err(text!("That seat is open already.").into()) } else { Ok(seat) }
    }

    /// The preview of a deed that needs one, and the deed in a form that means the same whenever it is confirmed.
    fn what_would_be_lost(&self, deed: &Deed, past: &Past) -> Result<Option<(Vec<Text>, Deed)>, Refusal> {
        let lines = match deed {
            Deed::Undo(to) => {
                let rewind = past.rewind_to(&Target::read(to.as_deref()))?;
                return Ok(Some((
                    self.preview_rewind(rewind),
                    Deed::Undo(Some(Target::name_of(rewind.step().revision))),
                )));
            }
            Deed::Unseat(seat) => {
                let seat = self.held_seat(seat)?;
                let question = text!("Open the seat of {seat} to anyone? Their orders and notes are deleted.");
                return Ok(Some((vec![question], Deed::Unseat(seat.number().to_string()))));
            }
            &Deed::Computer { ref seat, level } if self.held().contains(self.persons_seat(seat)?) => {
                let seat = self.persons_seat(seat)?;
                self.check_a_person_stays_beside(seat)?;
                let question =
                    text!("Hand the seat of {seat} to the {level} computer? Their orders and notes are deleted.");
                let lines = vec![question, "The game will not be rated.".into()];
                return Ok(Some((lines, Deed::Computer { seat: seat.number().to_string(), level })));
            }
            Deed::Redo if self.has_diverged() => self.preview_replay(past)?,
            Deed::Reset => vec![
                "Start afresh with the same players and a new shuffle?".into(),
                text!("This sets aside the game so far, up to #{}. An undo brings it back.", self.state.moves),
            ],
            Deed::End => vec![
                text!("End the game now, in {}, with the scores as they stand?", self.running()?.stage()),
                "It will not be rated, and its seed will be shown.".into(),
            ],
            _ => return Ok(None),
        };
        Ok(Some((lines, deed.clone())))
    }

    fn preview_rewind(&self, rewind: Rewind<'_>) -> Vec<Text> {
        let mut lines = vec![text!("Go back to {}? This undoes {}:", rewind.step().stage, steps_in_words(rewind.lost))];
        let told = rewind.lost.iter().filter_map(|step| step.lines.first());
        lines.extend(told.take(LOST_SHOWN).map(|line| text!("• {}", line.text)));
        if rewind.lost.len() > LOST_SHOWN {
            lines.push(text!("• and {} more", rewind.lost.len() - LOST_SHOWN));
        }
        lines.extend(self.seen_ahead(rewind).map(|warning| text!("⚠ {warning}")));
        lines
    }

    /// Announces a deed and keeps it in the admin history.
    fn report(&mut self, actor: &Actor, what: Text, notes: Vec<Text>, at: Timestamp) -> Answer {
        let revision = self.announce([text!("An admin {what}.")].into_iter().chain(notes));
        let answer = Answer::Done(text!("You {what}."));
        self.changes.push(Change::Deed(DeedDone { revision, admin: actor.person.clone(), at, what }));
        answer
    }
}
