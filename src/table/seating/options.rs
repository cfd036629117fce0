//! Changing a table's options, in its lobby or in a running game.

use jiff::SignedDuration;

use super::lobby::people_allowed;
use crate::game::{Seed, Setup, Text};
use crate::table::consent::{Motion, voting};
use crate::table::wording::options as says;
use crate::table::{Actor, Answer, Context, Refusal, Table, clocks};

pub fn change_options(table: &mut Table, actor: &Actor, typed: &str, context: Context<'_>) -> Result<Answer, Refusal> {
    table.hosted_by(actor)?;
    if table.game.is_none() {
        table.in_lobby()?;
        apply_options(table, typed, context.shortest_clock)?;
    } else if table.is_import_lobby() {
        table.settings.apply_in_game(table.listing.about, typed, context.shortest_clock)?;
        table.journal.redraw();
    } else {
        return change_in_game(table, actor, typed, context);
    }
    Ok(Answer::Done(says::CHANGED.into()))
}

/// Applies `key:value` words to a lobby, and tries whether the title can be set up with them.
pub fn apply_options(table: &mut Table, typed: &str, shortest_clock: SignedDuration) -> Result<(), Text> {
    let about = table.listing.about;
    table.settings.apply(about, typed, shortest_clock)?;
    if let Some(seats) = table.settings.starts_at() {
        let allowed = people_allowed(table);
        let taken = table.roster.seats().len() + table.roster.invitees().count();
        if !allowed.contains(&seats) {
            return Err(says::seats_do_not_suit(seats, *allowed.end()));
        }
        if seats < taken {
            return Err(says::too_few_seats(seats, taken));
        }
        if allowed == about.seats {
            try_setup(table, seats)?;
        }
    }
    // Who will come is not known yet, so the options need only suit some number of players.
    if about.seats.clone().all(|seats| try_setup(table, seats).is_err()) {
        try_setup(table, (about.seats_needed)(&table.settings.options).unwrap_or(*about.seats.start()))?;
    }
    table.journal.redraw();
    Ok(())
}

/// Whether the title can be set up for so many seats with the lobby's options.
pub(super) fn try_setup(table: &Table, seats: usize) -> Result<(), Text> {
    let setup = Setup { seats, names: &[], options: &table.settings.options, seed: Seed::default() };
    table.editions.start(setup).map(drop).map_err(|error| error.cause)
}

/// Only the clocks, the game's looks, its name and its listing can change. Shorter clocks take everyone's consent.
fn change_in_game(table: &mut Table, actor: &Actor, typed: &str, context: Context<'_>) -> Result<Answer, Refusal> {
    let game = table.running()?.copy();
    let about = table.listing.about;
    let old_clocks = table.settings.clocks;
    let mut wanted = table.settings.clone();
    wanted.apply_in_game(about, typed, context.shortest_clock)?;
    if wanted == table.settings {
        return Ok(Answer::Private(says::SET_ALREADY.into()));
    }
    let new_clocks = std::mem::replace(&mut wanted.clocks, old_clocks);
    if wanted != table.settings {
        let before: Vec<String> = table.settings.in_force(&table.editions).collect();
        let changed = wanted.in_force(&table.editions).filter(|option| !before.contains(option));
        let mut news: Vec<Text> = changed.map(|option| says::one_changed(&option)).collect();
        news.extend(news.is_empty().then(|| says::CHANGED.into()));
        table.journal.announce(news);
        table.settings = wanted;
        table.set_game(game);
    }
    if new_clocks.is_shorter_than(old_clocks) {
        return voting::propose(table, table.seated(actor)?, Motion::Clocks(new_clocks), table.roster.seats(), context);
    }
    if new_clocks != old_clocks {
        clocks::set_options(table, new_clocks, context.now);
    }
    Ok(Answer::Done(says::CHANGED.into()))
}
