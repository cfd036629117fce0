//! A player's private notes on a game.

use super::{Actor, Answer, Change, Refusal, Table};
use crate::game::text;

pub const LONGEST_NOTES: usize = 2000;

impl Table {
    pub(super) fn keep_notes(&mut self, actor: &Actor, notes: &str) -> Result<Answer, Refusal> {
        self.seated(actor)?;
        let length = notes.trim().chars().count();
        if length > LONGEST_NOTES {
            return Err(text!("Notes may have {LONGEST_NOTES} characters, and these have {length}.").into());
        }
        for seat in self.seats_of(actor.person.id).iter() {
            notes.trim().clone_into(&mut self.players[seat.index()].notes);
        }
        self.changes.push(Change::Players);
        Ok(Answer::Aside(
            if length == 0 { "Your notes are cleared." } else { "Your notes are kept. /me shows them." }.into(),
        ))
    }
}
