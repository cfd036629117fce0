//! Seating computer players: those of a level, and those that a title's own rules define.

use super::{lobby, substitutes};
use crate::computer::Level;
use crate::game::Seats;
use crate::table::wording::seating as says;
use crate::table::{Actor, Answer, Computer, Player, Refusal, Table};

/// Those of the title's own computers whose name nobody at the table has. None can be added once the game is set up.
pub fn free_names(table: &Table) -> Vec<&'static str> {
    let is_free = |name: &&str| table.roster.players().iter().all(|player| !player.name.eq_ignore_ascii_case(name));
    let names = if table.game.is_none() { table.listing.about.computers } else { &[] };
    names.iter().copied().filter(is_free).collect()
}

/// One that an imported game's rules know by name must stay.
pub fn removable(table: &Table) -> Seats {
    let fixed = if table.game.is_some() { table.roster.named_computers() } else { Seats::NONE };
    table.roster.computers() - fixed
}

/// Seats the title's computer of this name. With no name it is the first that is free, or else a strong one.
pub(in crate::table) fn add_named(table: &mut Table, actor: &Actor, typed: Option<&str>) -> Result<Answer, Refusal> {
    let free = free_names(table);
    let name = match typed {
        Some(typed) if let Ok(level) = typed.parse() => return add_of_level(table, actor, level),
        Some(typed) => {
            let found = free.iter().find(|name| name.eq_ignore_ascii_case(typed.trim()));
            *found.ok_or_else(|| says::computer_not_free(typed, &free))?
        }
        None if free.is_empty() => return add_of_level(table, actor, Level::default()),
        None => free[0],
    };
    table.in_lobby()?;
    table.hosted_by(actor)?;
    lobby::add_player(table, Player { computer: Some(Computer::Named), name: name.to_owned(), ..Player::default() })?;
    Ok(Answer::Done(says::has_a_seat(name)))
}

/// In a running game it fills a seat that is open.
pub(in crate::table) fn add_of_level(table: &mut Table, actor: &Actor, level: Level) -> Result<Answer, Refusal> {
    table.hosted_by(actor)?;
    let player = Player::of_level(table.roster.players(), level);
    let answer = Answer::Done(says::has_a_seat(&player.name));
    if table.running().is_ok() {
        let seat = table.roster.open_seats().first().ok_or(Refusal::NoSeatOpen)?;
        substitutes::give_to_computer(table, seat, level)?;
    } else {
        table.in_lobby()?;
        lobby::add_player(table, player)?;
    }
    Ok(answer)
}

pub(in crate::table) fn remove(table: &mut Table, actor: &Actor, name: &str) -> Result<Answer, Refusal> {
    table.in_lobby()?;
    table.hosted_by(actor)?;
    let seat = removable(table).iter().find(|&seat| table.roster.player(seat).name == name);
    lobby::remove_player(table, seat.ok_or_else(|| Refusal::NoSuchComputer(name.to_owned()))?);
    Ok(Answer::Done(says::COMPUTER_LEFT.into()))
}
