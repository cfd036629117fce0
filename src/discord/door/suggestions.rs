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
    /// A topic of a title's rules; by default, of this channel's.
    Topic {
        title: Option<String>,
    },
    Card {
        title: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggested {
    pub label: String,
    pub value: String,
}

impl Door {
    pub async fn suggest(&self, visit: &Visit, wanted: &Wanted, typed: &str) -> Result<Vec<Suggested>> {
        let mut found = match wanted {
            Wanted::Topic { title } => self.suggest_topics(visit, title.as_deref(), typed).await?,
            Wanted::Card { title } => self.suggest_cards(visit, title.as_deref(), typed).await?,
            _ => self.suggest_from_game(visit, wanted, typed).await?,
        };
        found.retain(|suggested| length(&suggested.value) <= OPTION_LIMIT);
        found.truncate(MOST_OPTIONS);
        Ok(found)
    }

    async fn suggest_from_game(&self, visit: &Visit, wanted: &Wanted, typed: &str) -> Result<Vec<Suggested>> {
        let Some(table) = self.master.table_at(visit.place).await? else { return Ok(Vec::new()) };
        let found = match (wanted, table.seat_of(visit.actor.person.id)) {
            (Wanted::Target, _) => self.master.store().past(&table, Positions::Without).await?.suggest_targets(typed),
            (Wanted::Word { blanks, place }, Some(seat)) => table.suggest_word(seat, blanks, *place, typed),
            (Wanted::Move, Some(seat)) => table.suggest_move(seat, typed),
            _ => Vec::new(),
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
        Ok(found.into_iter().map(worded).collect())
    }
}
