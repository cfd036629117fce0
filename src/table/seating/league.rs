//! A league's games, which have no lobby: which options suit them, starting one, and moving one to a new thread.

use jiff::SignedDuration;

use super::options::try_setup;
use super::start::begin;
use super::{apply_options, lobby};
use crate::computer::Level;
use crate::game::{Editions, Listing, Text};
use crate::table::consent::OpeningKind;
use crate::table::wording::seating as says;
use crate::table::{Actor, Context, LeagueTableId, Place, Player, Refusal, Table};

/// All that a league decides of one of its games.
pub struct LeagueGame<'a> {
    pub id: LeagueTableId,
    pub place: Place,
    pub name: String,
    pub options: &'a str,
    /// In seat order. `None` for someone who has dropped out since the draw.
    pub players: Vec<Option<Actor>>,
}

/// Refuses options that do not suit a league whose tables have up to `most_seats`.
pub fn check_options(
    listing: &'static Listing,
    editions: Editions,
    options: &str,
    most_seats: usize,
    shortest_clock: SignedDuration,
) -> Result<(), Text> {
    let about = listing.about;
    let mut table = lobby::empty(Place { server: 0, channel: 0 }, listing, editions, None);
    apply_options(&mut table, options, shortest_clock)?;
    let settings = &table.settings;
    if !settings.hints().is_empty() {
        return Err(Refusal::NoHintsInALeague.text());
    }
    if settings.fixes_chance(about) {
        return Err(says::LEAGUE_HAS_NO_FIXED_CHANCE.into());
    }
    if settings.publicity.name().is_some() || settings.starts_at().is_some() {
        return Err(says::LEAGUE_NAMES_AND_SEATS.into());
    }
    let can_start = |seats: usize| lobby::people_allowed(&table).contains(&seats) && try_setup(&table, seats).is_ok();
    if (2..=most_seats).all(can_start) { Ok(()) } else { Err(says::LEAGUE_TABLES_VARY.into()) }
}

/// The game at its first position. It has no id until it is stored.
pub fn start(
    listing: &'static Listing,
    editions: Editions,
    game: &LeagueGame<'_>,
    context: Context<'_>,
) -> Result<Table, Refusal> {
    let mut lobby = lobby::empty(game.place, listing, editions, None);
    lobby.league = Some(game.id);
    apply_options(&mut lobby, &format!("{} seating:joined", game.options), SignedDuration::ZERO)?;
    // Nobody can call for the end, so a title that could go on for ever gets its usual number of rounds.
    let usual_limit = lobby.settings.limits_to_offer(&lobby.editions).next();
    if let Some(limit) = usual_limit {
        apply_options(&mut lobby, &limit.word, SignedDuration::ZERO)?;
    }
    lobby.settings.publicity.set("name", &game.name)?;
    for person in &game.players {
        let others = lobby.roster.players();
        let computer = || Player::of_level(others, Level::default());
        lobby.roster.add(person.as_ref().map_or_else(computer, |person| Player::among(others, person)));
    }
    lobby.roster.set_host(lobby.roster.held().first().ok_or(Refusal::NoPerson)?);
    let (started, ()) = lobby.changed(context.now, |table| {
        begin(table, context)?;
        for seat in table.roster.computers().iter() {
            table.openings.add(table.question_ids.next(), seat, OpeningKind::ToAnyone);
        }
        Ok(())
    })?;
    started.ok_or(Refusal::NotStarted)
}

/// For a game whose thread was deleted.
pub fn move_to_thread(table: &mut Table, thread: u64) {
    if table.place.channel != thread {
        table.move_to(thread);
        table.journal.announce([says::THREAD_REPLACED.into()]);
    }
}
