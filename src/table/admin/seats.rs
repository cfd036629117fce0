//! The seat that an admin names, and what autocomplete offers them.

use crate::game::Seat;
use crate::table::panels::{self, starts_with};
use crate::table::wording::admin as says;
use crate::table::{Refusal, Suggestion, Table};

/// The seat with this number or name. Without one, it is the only seat that is waited for.
pub(super) fn named(table: &Table, typed: Option<&str>) -> Result<Seat, Refusal> {
    let waiting = table.started()?.waiting();
    let found = match typed {
        Some(typed) => table.roster.seat_named(typed),
        None => waiting.first().filter(|_| waiting.len() == 1),
    };
    found.ok_or_else(|| says::which_seat(typed, table.roster.seats()).into())
}

/// A seat that a person could hold. That of one of the rules' own computers stays that computer's.
pub(super) fn for_a_person(table: &Table, typed: &str) -> Result<Seat, Refusal> {
    table.running()?;
    let seat = named(table, Some(typed))?;
    if table.roster.named_computers().contains(seat) { Err(Refusal::ComputerKeepsSeat(seat)) } else { Ok(seat) }
}

/// Such a seat that somebody holds.
pub(super) fn occupied(table: &Table, typed: &str) -> Result<Seat, Refusal> {
    let seat = for_a_person(table, typed)?;
    if table.roster.player(seat).is_open() { Err(Refusal::SeatOpenAlready) } else { Ok(seat) }
}

pub fn suggest_seats(table: &Table, typed: &str) -> Vec<Suggestion> {
    let names = table.roster.names();
    let fits = |seat: &Seat| starts_with(&names[seat.index()], typed) || starts_with(&seat.number().to_string(), typed);
    let suggestion = |seat: Seat| Suggestion {
        value: seat.number().to_string(),
        detail: says::seat_detail(seat, table.waiting().contains(seat)),
    };
    table.roster.seats().iter().filter(fits).map(suggestion).collect()
}

/// The typed move for a seat, one word further on. There is none for a seat whose moves would give a secret away.
pub fn suggest_move(table: &Table, seat: Option<&str>, typed: &str) -> Vec<Suggestion> {
    let has_no_secret = |&seat: &Seat| table.in_play().is_ok_and(|game| !game.decides_in_secret(seat));
    let choices = named(table, seat).ok().filter(has_no_secret).and_then(|seat| panels::choices(table, seat).ok());
    choices.map(|choices| choices.suggest_move(typed)).unwrap_or_default()
}
