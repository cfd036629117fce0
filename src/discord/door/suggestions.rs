//! Autocomplete.

use anyhow::Result;

use super::{Door, Visit};
use crate::discord::labels;
use crate::discord::layout::Scene;
use crate::discord::message::{MOST_OPTIONS, OPTION_LIMIT, cut, length};
use crate::game::Text;
use crate::table::{Blanks, Slot, Suggestion};

/// What an option is to be filled with.
pub enum Wanted {
    /// One word of a move.
    Word {
        blanks: Blanks,
        slot: Slot,
    },
    Move,
    /// A step to go back to.
    Target,
    Seat,
    Computer,
    /// A move that an admin is to make for this seat.
    MoveFor {
        seat: Option<String>,
    },
    /// One of the server's open games.
    Game,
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
            Wanted::Game => self.suggest_games(visit, typed).await?,
            Wanted::Target => self.suggest_targets(visit, typed).await?,
            _ => self.suggest_from_game(visit, wanted, &labels::value(typed)).await?,
        };
        found.retain(|suggested| length(&suggested.value) <= OPTION_LIMIT);
        found.truncate(MOST_OPTIONS);
        Ok(found)
    }

    async fn suggest_games(&self, visit: &Visit, typed: &str) -> Result<Vec<Suggested>> {
        const LOOKED_THROUGH: u32 = 200;
        let (store, mut found) = (self.master.store(), Vec::new());
        for game in store.open_games(visit.place.server, LOOKED_THROUGH).await? {
            let Some(table) = self.master.readable(game).await?.filter(|table| table.place != visit.place) else {
                continue;
            };
            let label = format!("{game} · {} · {}", table.listing.about.name, table.names().join(", "));
            if label.to_lowercase().contains(&typed.trim().to_lowercase()) {
                found.push(Suggested { label: cut(&label, OPTION_LIMIT), value: game.to_string() });
            }
        }
        Ok(found)
    }

    /// The value of such a choice means nothing to a person, so its label is its detail alone.
    async fn suggest_targets(&self, visit: &Visit, typed: &str) -> Result<Vec<Suggested>> {
        let Some((table, targets)) = self.master.undo_targets(visit.place, typed).await? else { return Ok(Vec::new()) };
        let scene = Scene::new(&table);
        let worded =
            |Suggestion { value, detail }| Suggested { label: cut(&scene.plain(&detail), OPTION_LIMIT), value };
        Ok(targets.into_iter().map(worded).collect())
    }

    async fn suggest_from_game(&self, visit: &Visit, wanted: &Wanted, typed: &str) -> Result<Vec<Suggested>> {
        let Some(table) = self.master.table_at(visit.place).await? else { return Ok(Vec::new()) };
        let found = match (wanted, table.seat_of(visit.actor.person.id)) {
            (Wanted::Word { blanks, slot }, Some(seat)) => table.suggest_word(seat, blanks, *slot, typed),
            (Wanted::Move, Some(seat)) => table.suggest_move(seat, typed),
            (Wanted::Computer, _) => table
                .free_computers()
                .map(|name| Suggestion { value: name.to_owned(), detail: Text::default() })
                .collect(),
            (Wanted::Seat, _) => table.suggest_seats(typed),
            (Wanted::MoveFor { seat }, _) => table.suggest_move_for(seat.as_deref(), typed),
            _ => Vec::new(),
        };
        let scene = Scene::new(&table);
        let worded = |Suggestion { value, detail }: Suggestion| Suggested {
            label: labels::label(&value, &scene.plain(&detail)),
            value,
        };
        Ok(found.into_iter().map(worded).collect())
    }
}
