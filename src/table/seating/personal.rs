//! What is a player's own at one table: their notes and their name.

use crate::table::{Actor, Answer, Change, Person, Refusal, Status, Table, wording};

pub const LONGEST_NOTES: usize = 2000;

pub fn keep_notes(table: &mut Table, actor: &Actor, notes: &str) -> Result<Answer, Refusal> {
    table.seated(actor)?;
    let notes = notes.trim();
    let length = notes.chars().count();
    if length > LONGEST_NOTES {
        return Err(Refusal::NotesTooLong { length, longest: LONGEST_NOTES });
    }
    table.roster.set_notes(table.roster.seats_of(actor.person.id), notes);
    table.journal.push(Change::Players);
    let said = if notes.is_empty() { wording::seating::NOTES_CLEARED } else { wording::seating::NOTES_KEPT };
    Ok(Answer::Private(said.into()))
}

/// Takes up a person's new display name, from the next entry of the log on.
pub fn rename(table: &mut Table, person: &Person) {
    if table.is_halted || !matches!(table.status, Status::Lobby | Status::Running) {
        return;
    }
    let Some(name) = table.roster.rename(person) else { return };
    if table.status == Status::Running {
        table.roster.keep_old_name(&Person { id: person.id, name }, table.journal.revision(), table.timeline.head());
    }
    table.journal.close_entry();
    table.journal.reseated();
}
