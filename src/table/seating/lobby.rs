//! Opening a lobby, joining and leaving it, and closing it.

use std::ops::RangeInclusive;

use super::{import, invitations};
use crate::game::{Editions, Listing, Seat};
use crate::table::wording::seating as says;
use crate::table::{
    Actor, Answer, Change, GameId, Notice, Place, Player, Refusal, Settings, State, Status, StoredTable, Table, UserId,
};

/// A lobby with its host seated. It has no id until it is stored.
pub fn open(place: Place, listing: &'static Listing, editions: Editions, host: &Actor) -> Table {
    let mut table = empty(place, listing, editions, Some(host.person.id));
    table.roster.add(Player::among(&[], host));
    table.journal.push(Change::Players);
    table.journal.notify(Notice::Redraw);
    table
}

pub(super) fn empty(place: Place, listing: &'static Listing, editions: Editions, opened_by: Option<UserId>) -> Table {
    let mut table = Table::from_stored(StoredTable {
        id: GameId(0),
        place,
        listing,
        editions,
        players: Vec::new(),
        guests: Vec::new(),
        opened_by,
        is_halted: false,
        state: State::default(),
    });
    table.settings = Settings::usual_for(&table.editions);
    table
}

/// A lobby for the players and options of a finished game, with `host` first, to be stored as a new game.
pub fn rematch(finished: &Table, editions: Editions, host: &Actor) -> Result<Table, Refusal> {
    let hosts_seat = finished.seated(host)?;
    if finished.status != Status::Over {
        return Err(Refusal::PlaceTaken);
    }
    let mut lobby = open(finished.place, finished.listing, editions, host);
    let earlier = finished.roster.players();
    let mut players = lobby.roster.players().to_vec();
    for player in earlier.iter().cycle().skip(hosts_seat.index()).take(earlier.len()) {
        let is_seated = players.iter().any(|other| other.user == player.user && other.name == player.name);
        if !player.is_open() && player.user != Some(host.person.id) && !is_seated {
            players.push(Player { notes: String::new(), ..player.clone() });
        }
    }
    lobby.settings = finished.settings.for_rematch(finished.listing.about);
    lobby.roster.seat_all(earlier.to_vec());
    reorder(&mut lobby, players);
    Ok(lobby)
}

/// How many people the title and its options are for.
pub fn people_allowed(table: &Table) -> RangeInclusive<usize> {
    let about = table.listing.about;
    let last_holder = (about.seat_holders)(&table.settings.options).and_then(|holders| holders.iter().max());
    let needed = last_holder.map(|last| last + 1).or((about.seats_needed)(&table.settings.options));
    needed.map_or(about.seats.clone(), |people| people..=people)
}

/// How many seats the lobby has in all.
fn size(table: &Table) -> usize {
    if table.is_import_lobby() {
        return table.roster.seats().len();
    }
    table.settings.starts_at().unwrap_or(*people_allowed(table).end())
}

/// How many seats are neither taken nor held for someone who is invited.
pub fn free_seats(table: &Table) -> usize {
    let taken = (table.roster.seats() - table.roster.open_seats()).len();
    size(table).saturating_sub(taken + table.roster.invitees().count())
}

pub(super) fn check_has_room(table: &Table) -> Result<(), Refusal> {
    match free_seats(table) {
        0 if table.roster.invitees().next().is_some() => Err(Refusal::SeatsAreHeld),
        0 => Err(Refusal::Full(size(table))),
        _ => Ok(()),
    }
}

pub(super) fn check_may_change_seats(table: &Table, actor: &Actor) -> Result<(), Refusal> {
    if table.status == Status::Running {
        return Err(Refusal::OnlyInALobby);
    }
    table.in_lobby()?;
    table.hosted_by(actor)
}

pub(in crate::table) fn join(table: &mut Table, actor: &Actor) -> Result<Answer, Refusal> {
    if table.seat_of(actor.person.id).is_some() {
        return Ok(Answer::Private(says::ALREADY_SEATED.into()));
    }
    table.in_lobby()?;
    invitations::close(table, actor.person.id, says::ACCEPTED);
    add_player(table, Player::among(table.roster.players(), actor))?;
    Ok(Answer::Done(says::SEATED.into()))
}

pub(super) fn add_player(table: &mut Table, player: Player) -> Result<(), Refusal> {
    if table.is_import_lobby() {
        return import::fill_seat(table, None, &player);
    }
    check_has_room(table)?;
    table.roster.add(player);
    table.journal.reseated();
    Ok(())
}

pub(in crate::table) fn leave(table: &mut Table, actor: &Actor) -> Result<Answer, Refusal> {
    let seat = table.seated(actor)?;
    table.in_lobby()?;
    remove_or_cancel(table, actor, seat, says::LEFT_LOBBY)
}

/// For someone who has joined, or is invited, and does not come.
pub(in crate::table) fn remove_person(table: &mut Table, actor: &Actor, user: UserId) -> Result<Answer, Refusal> {
    check_may_change_seats(table, actor)?;
    if invitations::close(table, user, says::INVITATION_WITHDRAWN) {
        return Ok(Answer::Done(says::INVITATION_WITHDRAWN.into()));
    }
    let seat = table.seat_of(user).ok_or(Refusal::NotInTheLobby)?;
    remove_or_cancel(table, actor, seat, says::REMOVED)
}

/// A lobby closes with its last person, unless it holds an imported game.
fn remove_or_cancel(table: &mut Table, actor: &Actor, seat: Seat, receipt: &'static str) -> Result<Answer, Refusal> {
    if table.roster.held().len() == 1 && !table.is_import_lobby() {
        return cancel(table, actor);
    }
    remove_player(table, seat);
    Ok(Answer::Done(receipt.into()))
}

/// Whichever person has joined first is then the host.
pub(super) fn remove_player(table: &mut Table, seat: Seat) {
    if table.is_import_lobby() {
        return import::free_seat(table, seat);
    }
    let mut players = table.roster.players().to_vec();
    players.remove(seat.index());
    reorder(table, players);
    table.roster.set_host(table.roster.held().first().unwrap_or_default());
    table.journal.reseated();
}

/// Puts the host, who has joined first, behind so many others.
pub fn seat_host_after(table: &mut Table, others: usize) {
    let mut players = table.roster.players().to_vec();
    players[..=others].rotate_left(1);
    table.roster.seat_all(players);
    table.roster.set_host(Seat::from_index(others));
    table.journal.reseated();
}

/// Seats these players in place of the present ones. Hints are allowed by seat, so they move with their person.
pub(super) fn reorder(table: &mut Table, players: Vec<Player>) {
    let old_seats = table.roster.seats();
    let allowed = table.settings.hints();
    let hinted_users = table.roster.users(allowed & old_seats);
    table.roster.seat_all(players);
    if allowed.len() < Seat::MOST {
        let moved = table.roster.seats_where(|player| player.user.is_some_and(|user| hinted_users.contains(&user)));
        let for_later_joiners = allowed - old_seats - table.roster.seats();
        table.settings.allow_hints(moved | for_later_joiners);
    }
}

pub(in crate::table) fn cancel(table: &mut Table, actor: &Actor) -> Result<Answer, Refusal> {
    table.in_lobby()?;
    table.hosted_by(actor)?;
    table.status = Status::Cancelled;
    table.journal.redraw();
    Ok(Answer::Done(says::CANCELLED.into()))
}

/// Closes a lobby in which nothing has happened for too long.
pub fn close_as_idle(table: &mut Table) -> Result<(), Refusal> {
    table.in_lobby()?;
    table.status = Status::Cancelled;
    table.journal.announce([says::CLOSED_AS_IDLE.into()]);
    Ok(())
}
