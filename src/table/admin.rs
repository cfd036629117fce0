//! What an admin can do to a game. All of it is announced, and none of it shows a secret.

use jiff::Timestamp;

use super::rewind::{Rewind, steps_in_words};
use super::summary::Unrated;
use super::{Actor, Answer, Change, Entry, Notice, Occasion, Past, Person, Refusal, Revision, Status, Table};
use crate::game::{Line, Text, text};

/// The most lost moves that a preview spells out.
const LOST_SHOWN: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    /// Goes back to the place named, or by one move.
    Undo(Option<String>),
    Redo,
    Reset,
    End,
}

/// A line of a game's admin history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeedDone {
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
        if deed == Deed::End && self.state.status == Status::Lobby {
            return self.cancel(actor);
        }
        self.started()?;
        if confirmed != Some(self.state.revision) && deed != Deed::Redo {
            let (mut lines, deed) = self.what_would_be_lost(deed, occasion.past)?;
            if confirmed.is_some() {
                lines.insert(0, "The game has moved on since you looked, so nothing was changed.".into());
            }
            return Ok(Answer::Confirm { lines, deed });
        }
        match deed {
            Deed::Undo(to) => self.undo_as_admin(actor, occasion.past.rewind_to(to.as_deref())?, occasion.now),
            Deed::Redo => {
                self.redo(occasion.past)?;
                let what = text!("restored {}", steps_in_words(&occasion.past.undone));
                Ok(self.report(actor, what, None, occasion.now))
            }
            Deed::Reset => {
                self.void_cards(&"The game was reset.".into());
                self.notify(Notice::Break);
                let answer = self.report(actor, "reset the game".into(), None, occasion.now);
                self.deal_afresh(occasion).map(|()| answer)
            }
            Deed::End => {
                self.state.unrated.get_or_insert(Unrated::EndedByAdmin);
                self.notify(Notice::Break);
                let answer = self.report(actor, "ended the game".into(), None, occasion.now);
                self.end_early(Line::public("The scores stand as they are.".into()), occasion.now).map(|()| answer)
            }
        }
    }

    /// The preview of a deed, and the deed in a form that means the same whenever it is confirmed.
    fn what_would_be_lost(&self, deed: Deed, past: &Past) -> Result<(Vec<Text>, Deed), Refusal> {
        let lines = match &deed {
            Deed::Undo(to) => {
                let rewind = past.rewind_to(to.as_deref())?;
                return Ok((self.preview_rewind(rewind), Deed::Undo(Some(Rewind::target(rewind.step().revision)))));
            }
            Deed::Reset => vec![
                "Start afresh with the same players and a new shuffle?".into(),
                text!("This sets aside the game so far, up to #{}. An undo brings it back.", self.state.moves),
            ],
            Deed::End => vec![
                text!("End the game now, in {}, with the scores as they stand?", self.running()?.stage()),
                "It will not be rated, and its seed will be shown.".into(),
            ],
            Deed::Redo => Vec::new(),
        };
        Ok((lines, deed))
    }

    pub(super) fn preview_rewind(&self, rewind: Rewind<'_>) -> Vec<Text> {
        let mut lines = vec![text!("Go back to {}? This undoes {}:", rewind.step().stage, steps_in_words(rewind.lost))];
        let told = rewind.lost.iter().filter_map(|step| step.lines.first());
        lines.extend(told.take(LOST_SHOWN).map(|line| text!("• {}", line.text)));
        if rewind.lost.len() > LOST_SHOWN {
            lines.push(text!("• and {} more", rewind.lost.len() - LOST_SHOWN));
        }
        lines.extend(self.seen_ahead(rewind).map(|warning| text!("⚠ {warning}")));
        lines
    }

    fn undo_as_admin(&mut self, actor: &Actor, rewind: Rewind<'_>, now: Timestamp) -> Result<Answer, Refusal> {
        let seen = self.seen_ahead(rewind);
        self.rewind(rewind)?;
        if self.seat_of(actor.person.id).is_some() {
            self.state.unrated.get_or_insert(Unrated::SeatedAdmin);
        }
        let what = text!("undid {}, back to {}", steps_in_words(rewind.lost), rewind.step().stage);
        Ok(self.report(actor, what, seen, now))
    }

    /// Announces a deed and keeps it in the admin history.
    fn report(&mut self, actor: &Actor, what: Text, note: Option<Text>, at: Timestamp) -> Answer {
        let revision = self.advance();
        let lines = [text!("An admin {what}.")].into_iter().chain(note).map(Line::public).collect();
        self.notify(Notice::Entry(Entry { deed: Some(revision), ..Entry::unnumbered(lines) }));
        let answer = Answer::Done(text!("You {what}."));
        self.changes.push(Change::Deed(DeedDone { revision, admin: actor.person.clone(), at, what }));
        answer
    }
}
