//! How a table stands, in a few lines, whatever its status.

use super::why_unrated;
use crate::game::Text;
use crate::table::seating::lobby::people_allowed;
use crate::table::wording::{lobby, result_of, results as says};
use crate::table::{Status, Table};

pub fn summary(table: &Table) -> Vec<Text> {
    let about = table.listing.about;
    let last_number = table.journal.last_number();
    let mut lines = match (table.status, table.game.as_deref()) {
        (Status::Cancelled, _) => return vec![lobby::cancelled(about)],
        (_, None) => return lobby::open(about, &table.roster, &table.settings, people_allowed(table)),
        (Status::Lobby, Some(game)) => return lobby::imported(game, &table.roster, &table.settings, last_number),
        (Status::Over, Some(game)) => {
            [result_of(game, &table.settings.options), vec![says::seed(table.timeline.seed())]].concat()
        }
        (Status::Running, Some(game)) => says::running(game, last_number, table.is_paused, table.is_halted),
    };
    lines.extend(why_unrated(table).map(says::not_rated));
    lines
}
