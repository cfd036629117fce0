//! Autocomplete.

use crate::table::seating::computers;
use crate::table::{PartialMove, Slot, Suggestion, Table, admin, panels};
use anyhow::Result;

use super::{Caller, Handler};
use crate::discord::access::Sight;
use crate::discord::labels;
use crate::discord::layout::Layout;
use crate::discord::message::{MOST_OPTIONS, OPTION_LIMIT, cut, length};
use crate::game::Text;

/// What an option is to be filled with.
pub enum Wanted {
    /// One word of a move.
    Word {
        partial: PartialMove,
        slot: Slot,
    },
    Move,
    /// A step to go back to.
    Target,
    /// A step to look at.
    Spot,
    /// A move in the caller's sandbox, which is to begin afresh at this step if one is given.
    SandboxMove {
        at: Option<String>,
    },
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

impl Handler {
    pub async fn suggest(&self, caller: &Caller, wanted: &Wanted, typed: &str) -> Result<Vec<Suggested>> {
        let mut found = match wanted {
            Wanted::Topic { title } => self.suggest_topics(caller, title.as_deref(), typed).await?,
            Wanted::Card { title } => self.suggest_cards(caller, title.as_deref(), typed).await?,
            Wanted::Game => self.suggest_games(caller, typed).await?,
            Wanted::Target => self.suggest_targets(caller, typed).await?,
            Wanted::Spot => self.suggest_spots(caller, typed).await?,
            _ => self.suggest_from_game(caller, wanted, &labels::value(typed)).await?,
        };
        found.retain(|suggested| length(&suggested.value) <= OPTION_LIMIT);
        found.truncate(MOST_OPTIONS);
        Ok(found)
    }

    /// A game in a channel that is hidden from the caller is left out. One whose channel is deleted is not.
    async fn suggest_games(&self, caller: &Caller, typed: &str) -> Result<Vec<Suggested>> {
        const LOOKED_THROUGH: usize = 200;
        let mut found = Vec::new();
        let mut channels = Vec::new();
        for game in self.master.open_games(caller.place.server).await?.into_iter().take(LOOKED_THROUGH) {
            let Some(table) = self.master.readable(game).await?.filter(|table| table.place != caller.place) else {
                continue;
            };
            let label = format!("{game} · {} · {}", table.listing.about.name, table.roster.names().join(", "));
            if label.to_lowercase().contains(&typed.trim().to_lowercase()) {
                found.push(Suggested { label: cut(&label, OPTION_LIMIT), value: game.to_string() });
                channels.push(table.place.channel);
            }
        }
        let sights = self.sights(caller, &channels).await;
        Ok(found.into_iter().zip(sights).filter(|&(_, sight)| sight != Sight::Hidden).map(|(game, _)| game).collect())
    }

    async fn suggest_targets(&self, caller: &Caller, typed: &str) -> Result<Vec<Suggested>> {
        let found = self.master.undo_targets(caller.place, typed).await?;
        Ok(found.map(|(table, targets)| by_their_details(&table, targets)).unwrap_or_default())
    }

    async fn suggest_spots(&self, caller: &Caller, typed: &str) -> Result<Vec<Suggested>> {
        let Some(table) = self.master.table_at(caller.place).await? else { return Ok(Vec::new()) };
        Ok(by_their_details(&table, self.master.past_boards_like(&table, typed).await?))
    }

    async fn suggest_from_game(&self, caller: &Caller, wanted: &Wanted, typed: &str) -> Result<Vec<Suggested>> {
        let Some(table) = self.master.table_at(caller.place).await? else { return Ok(Vec::new()) };
        let choices = table.seat_of(caller.actor.person.id).and_then(|seat| panels::choices(&table, seat).ok());
        let without_detail = |name: &str| Suggestion { value: name.to_owned(), detail: Text::default() };
        let found = match (wanted, choices) {
            (Wanted::Word { partial, slot }, Some(choices)) => choices.suggest_word(partial, *slot, typed),
            (Wanted::Move, Some(choices)) => choices.suggest_move(typed),
            (Wanted::SandboxMove { at }, _) => {
                let sandbox = self.master.sandbox_as_it_stands(&table, caller.actor.person.id, at.clone()).await?;
                sandbox.map(|sandbox| sandbox.suggest_move(typed)).unwrap_or_default()
            }
            (Wanted::Computer, _) => computers::free_names(&table).into_iter().map(without_detail).collect(),
            (Wanted::Seat, _) => admin::suggest_seats(&table, typed),
            (Wanted::MoveFor { seat }, _) => admin::suggest_move(&table, seat.as_deref(), typed),
            _ => Vec::new(),
        };
        let layout = Layout::new(&table);
        let worded = |Suggestion { value, detail }: Suggestion| Suggested {
            label: labels::label(&value, &layout.plain(&detail)),
            value,
        };
        Ok(found.into_iter().map(worded).collect())
    }
}

/// The value of a step means nothing to a person, so its label is its detail alone.
fn by_their_details(table: &Table, steps: Vec<Suggestion>) -> Vec<Suggested> {
    let layout = Layout::new(table);
    let worded = |Suggestion { value, detail }| Suggested { label: cut(&layout.plain(&detail), OPTION_LIMIT), value };
    steps.into_iter().map(worded).collect()
}
