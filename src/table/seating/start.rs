//! From a full lobby to the first position.

use super::invitations;
use super::lobby::{people_allowed, reorder};
use crate::game::{Chance, Line, Setup};
use crate::table::results::Unrated;
use crate::table::wording::seating as says;
use crate::table::{Act, Actor, Answer, Change, Context, Notice, Place, Refusal, Status, Table, history};

pub fn start(table: &mut Table, actor: &Actor, context: Context<'_>) -> Result<Answer, Refusal> {
    if table.started().is_ok() {
        return Ok(Answer::Private(Refusal::Started.text()));
    }
    table.in_lobby()?;
    table.hosted_by(actor)?;
    begin(table, context)?;
    Ok(Answer::Done(says::STARTED.into()))
}

/// Starts a lobby with the option `seats` once so many have joined. At a keyboard, all are seated beforehand.
pub fn start_if_full(table: &mut Table, context: Context<'_>) -> Result<(), Refusal> {
    let is_full = table.settings.starts_at() == Some(table.roster.seats().len());
    let is_open = table.status == Status::Lobby && table.place.server != Place::TERMINAL;
    if is_full && is_open { begin(table, context) } else { Ok(()) }
}

pub(super) fn begin(table: &mut Table, context: Context<'_>) -> Result<(), Refusal> {
    let (fewest, most) = people_allowed(table).into_inner();
    let seated = table.roster.seats().len();
    if seated < fewest {
        return Err(Refusal::TooFew { needed: fewest, seated });
    }
    if seated > most {
        return Err(Refusal::TooMany { allowed: most, seated });
    }
    invitations::close_all(table, says::STARTED_WITHOUT);
    take_seats(table, context);
    if table.roster.has_computer_of_a_level() {
        table.eligibility.unrate(Unrated::Computer);
    }
    table.eligibility.let_hints_unrate();
    table.settings.note_seating(table.listing.about, table.roster.named_computers(), table.roster.host())?;
    table.journal.push(Change::Players);
    table.journal.notify(Notice::Break);
    set_up_game(table, context)?;
    table.journal.notify(Notice::Welcome);
    Ok(())
}

/// Turns the order of joining into the order of the seats.
fn take_seats(table: &mut Table, context: Context<'_>) {
    let host = table.roster.host_user();
    let mut players = table.roster.players().to_vec();
    if table.settings.seats_are_drawn() {
        // Not from the game's seed: the seating is public, and would tell something of the shuffle.
        Chance::new((context.fresh_seed)()).shuffle(&mut players);
    }
    if let Some(holders) = (table.listing.about.seat_holders)(&table.settings.options) {
        players = holders.iter().map(|&holder| players[holder].clone()).collect();
    }
    reorder(table, players);
    table.roster.set_host(host.and_then(|host| table.seat_of(host)).unwrap_or_default());
}

/// Sets the game up for those who are seated, with a new shuffle unless the options fix it.
pub fn set_up_game(table: &mut Table, context: Context<'_>) -> Result<(), Refusal> {
    let about = table.listing.about;
    let seed = table.settings.seed().unwrap_or_else(context.fresh_seed);
    let names = table.roster.names();
    let setup = Setup { seats: names.len(), names: &names, options: &table.settings.for_setup(), seed };
    let (game, setup_lines) = table.editions.start(setup).map_err(|error| error.cause)?;
    let about_chance = if table.settings.fixes_chance(about) {
        table.eligibility.unrate(Unrated::FixedChance);
        says::CHANCE_IS_FIXED.into()
    } else {
        says::shuffle_is_fixed(seed)
    };
    let opening = [says::begins(about, table.roster.seats()), about_chance].map(Line::public);
    history::take_step(table, game, Act::Start(seed), [opening.to_vec(), setup_lines].concat(), context.now);
    history::void_buttons(table);
    table.banks.refill_all();
    table.computers.forget_offers();
    Ok(())
}
