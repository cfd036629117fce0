//! How a table stands, in a few lines, whatever its status.

use super::why_unrated;
use crate::game::{Seat, Text};
use crate::table::seating::lobby::people_allowed;
use crate::table::wording::{lobby, result_of, results as says};
use crate::table::{Status, Table};

pub fn summary(table: &Table) -> Vec<Text> {
    let about = table.listing.about;
    let last_number = table.journal.last_number();
    let mut lines = match (table.status, table.game.as_deref()) {
        (Status::Cancelled, _) => return vec![lobby::cancelled(about)],
        (_, None) => return lobby::open(&table.editions, &table.roster, &table.settings, people_allowed(table)),
        (Status::Lobby, Some(game)) => {
            return lobby::imported(game, &table.editions, &table.roster, &table.settings, last_number);
        }
        (Status::Over, Some(game)) => {
            [result_of(game, &table.settings.options), vec![says::seed(table.timeline.seed())]].concat()
        }
        (Status::Running, Some(game)) => {
            says::running(game, table.settings.publicity.name(), last_number, table.is_paused, table.is_halted)
        }
    };
    if let Some(why) = why_unrated(table) {
        lines.push(says::not_rated(why));
        let can_be_submitted = !about.leaderboards.is_empty() && table.eligibility.why_not_for_leaderboards().is_none();
        lines.extend((table.status == Status::Over && can_be_submitted).then(|| says::CAN_STILL_BE_SUBMITTED.into()));
    }
    lines
}

/// Who won a game that is over, and how this seat fared.
pub fn result_in_a_line(table: &Table, seat: Seat) -> Option<Text> {
    Some(says::in_a_line(table.game.as_deref()?, &table.settings.options, seat))
}
