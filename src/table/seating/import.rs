//! A game brought in from a record. It is played through at once, and waits in a lobby for people to claim its seats.

use jiff::Timestamp;

use super::{invitations, lobby};
use crate::game::site::GameFile;
use crate::game::{Editions, Line, OptionKind, Record, RecordError, Seat, Seats};
use crate::table::results::Unrated;
use crate::table::wording::seating as says;
use crate::table::{
    Act, Actor, Answer, Change, Computer, Maker, Notice, Person, Place, Player, Refusal, Status, Step, Table, UserId,
    history, play,
};

/// How many of an imported game's last moves can be undone.
const POSITIONS_KEPT: usize = 1000;
/// What the options fix of chance is part of every position, so it is stored again with each move.
const LONGEST_OPTIONS: usize = 32 << 10;

/// The lobby for a record's game. `editions` is what `components` loads as.
pub fn open(
    GameFile { record, notes, cut_short }: &GameFile,
    components: &str,
    editions: Editions,
    place: Place,
    importer: &Actor,
    now: Timestamp,
) -> Result<Table, RecordError> {
    if record.options.iter().map(|(_, value)| value.len()).sum::<usize>() > LONGEST_OPTIONS {
        return Err(RecordError { line: 1, cause: says::HEADER_TOO_LARGE.into() });
    }
    let (game, setup_lines) = record.start(components)?;
    let mut table = lobby::open(place, record.listing, editions, importer);
    table.roster.seat_all(players_of(record));
    table.settings.options = record.options.clone();
    table.eligibility.unrate(Unrated::Imported);
    let beginning = Line::public(says::begins(record.listing.about, table.roster.seats()));
    history::take_step(&mut table, game, Act::Start(record.seed), [vec![beginning], setup_lines].concat(), now);
    history::void_buttons(&mut table);

    let mut steps: Vec<Step> = take_steps(&mut table).collect();
    for made in &record.moves {
        let maker = if table.roster.computers().contains(made.seat) { Maker::Computer } else { Maker::Replay };
        let refused = |refusal: Refusal| RecordError { line: made.line, cause: refusal.text() };
        play::make_move(&mut table, made.seat, &made.notation, maker, now).map_err(refused)?;
        steps.extend(take_steps(&mut table));
        if let Some(old) = steps.iter_mut().nth_back(POSITIONS_KEPT) {
            old.position = None;
        }
    }
    for step in steps {
        table.journal.push(Change::Step(step));
    }
    table.status = Status::Lobby;
    for note in cut_short.iter().chain(notes) {
        table.journal.announce([note.clone()]);
    }
    table.journal.reseated();
    Ok(table)
}

/// Empties the journal, and keeps only its steps. The channel is not told the imported moves one by one.
fn take_steps(table: &mut Table) -> impl Iterator<Item = Step> + use<> {
    let step = |change: Change| if let Change::Step(step) = change { Some(step) } else { None };
    table.journal.take_changes().into_iter().filter_map(step)
}

fn players_of(record: &Record) -> Vec<Player> {
    let spec = record.listing.about.options.iter().find(|spec| matches!(spec.kind, OptionKind::Computers));
    let numbers = spec.and_then(|spec| record.options.get(spec.key)).unwrap_or_default().split_whitespace();
    let computers: Seats = numbers.filter_map(|number| Seat::from_number(number.parse().ok()?)).collect();
    let player = |(place, name): (usize, &String)| Player {
        name: Person::new(UserId::NOBODY, name).name,
        computer: computers.contains(Seat::from_index(place)).then_some(Computer::Named),
        ..Player::default()
    };
    record.players.iter().enumerate().map(player).collect()
}

/// Without a seat, it is the one that has the actor's name, or else the first that is free.
pub(in crate::table) fn claim(table: &mut Table, actor: &Actor, seat: Option<Seat>) -> Result<Answer, Refusal> {
    table.in_lobby()?;
    if !table.is_import_lobby() {
        return Err(Refusal::SeatsAreNotChosen);
    }
    match table.seat_of(actor.person.id) {
        Some(held) if seat.is_none_or(|seat| table.roster.linked_to(held).contains(seat)) => {
            return Ok(Answer::Private(says::ALREADY_SEATED.into()));
        }
        Some(held) => free_seat(table, held),
        None => {}
    }
    invitations::close(table, actor.person.id, says::ACCEPTED);
    let name = actor.person.name.to_lowercase();
    let namesake = table.roster.seats_where(|player| player.is_open() && player.name.to_lowercase() == name).first();
    fill_seat(table, seat.or(namesake), &Player::among(table.roster.players(), actor))?;
    Ok(Answer::Done(says::SEATED.into()))
}

/// Without a seat, it is the first that is free.
pub(super) fn fill_seat(table: &mut Table, seat: Option<Seat>, player: &Player) -> Result<(), Refusal> {
    let open = table.roster.open_seats();
    if let Some(taken) = seat.filter(|&seat| !open.contains(seat)) {
        return Err(Refusal::SeatNotFree(taken));
    }
    lobby::check_has_room(table)?;
    reseat(table, seat.or(open.first()).unwrap_or_default(), player);
    Ok(())
}

pub(super) fn free_seat(table: &mut Table, seat: Seat) {
    reseat(table, seat, &Player { name: says::free_seat_name(seat), ..Player::default() });
}

/// The importer hosts, if they have a seat.
fn reseat(table: &mut Table, seat: Seat, player: &Player) {
    table.roster.seat(seat, player);
    let importers_seat = table.roster.opened_by().and_then(|importer| table.seat_of(importer));
    table.roster.set_host(importers_seat.or(table.roster.held().first()).unwrap_or_default());
    table.journal.reseated();
}

pub(in crate::table) fn start(table: &mut Table, actor: &Actor) -> Result<Answer, Refusal> {
    table.hosted_by(actor)?;
    if let Some(seat) = table.roster.open_seats().first() {
        return Err(Refusal::SeatStillFree(seat));
    }
    if table.roster.held().is_empty() {
        return Err(Refusal::NoPerson);
    }
    invitations::close_all(table, says::STARTED_WITHOUT);
    let game = table.game.take().ok_or(Refusal::NotStarted)?;
    let is_over = game.waiting().is_empty();
    table.status = if is_over { Status::Over } else { Status::Running };
    table.set_game(game);
    table.journal.notify(Notice::Break);
    table.journal.announce([says::imported(table.listing.about, table.journal.last_number(), table.roster.seats())]);
    history::void_buttons(table);
    if !is_over {
        table.journal.notify(Notice::Welcome);
    }
    Ok(Answer::Done(says::STARTED.into()))
}
