//! Autocomplete.

use anyhow::Result;

use super::{Door, Visit};
use crate::discord::layout::Scene;
use crate::discord::message::{MOST_OPTIONS, OPTION_LIMIT, cut, length};
use crate::store::Positions;
use crate::table::{Blanks, Suggestion};

/// What an option is to be filled with.
pub enum Wanted {
    /// One word of a move.
    Word {
        blanks: Blanks,
        place: usize,
    },
    Move,
    /// A step to go back to.
    Target,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggested {
    pub label: String,
    pub value: String,
}

impl Door {
    pub async fn suggest(&self, visit: &Visit, wanted: &Wanted, typed: &str) -> Result<Vec<Suggested>> {
        let Some(table) = self.master.table_at(visit.place).await? else { return Ok(Vec::new()) };
        let found = match (wanted, table.seat_of(visit.actor.person.id)) {
            (Wanted::Target, _) => self.master.store().past(&table, Positions::Without).await?.suggest_targets(typed),
            (Wanted::Word { blanks, place }, Some(seat)) => table.suggest_word(seat, blanks, *place, typed),
            (Wanted::Move, Some(seat)) => table.suggest_move(seat, typed),
            (_, None) => Vec::new(),
        };
        let scene = Scene::new(&table);
        let worded = |Suggestion { value, detail }: Suggestion| {
            let label = match wanted {
                Wanted::Target => scene.plain(&detail),
                _ if detail.is_empty() => value.clone(),
                _ => format!("{value} · {}", scene.plain(&detail)),
            };
            Suggested { label: cut(&label, OPTION_LIMIT), value }
        };
        let fitting = found.into_iter().filter(|suggestion| length(&suggestion.value) <= OPTION_LIMIT);
        Ok(fitting.take(MOST_OPTIONS).map(worded).collect())
    }
}
