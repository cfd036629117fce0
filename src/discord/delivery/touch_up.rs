//! Edits to earlier messages: a live message shrinks to its log lines, and a card changes or ends.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::{Delivery, Went};
use crate::discord::channels::Trouble;
use crate::discord::layout::Scene;
use crate::discord::message::Message;
use crate::game::Text;
use crate::table::{Card, Entry, GameId};

/// Its JSON is stored until it is made.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TouchUp {
    channel: u64,
    becomes: Becomes,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Becomes {
    /// With no entries, the message is deleted.
    Log(Vec<Entry>),
    Card(Card),
    Settled {
        matter: Text,
        outcome: Text,
    },
}

impl TouchUp {
    pub fn new(channel: u64, becomes: Becomes) -> Self {
        Self { channel, becomes }
    }

    fn message(&self, scene: &Scene<'_>) -> Option<Message> {
        match &self.becomes {
            Becomes::Log(entries) if entries.is_empty() => None,
            Becomes::Log(entries) => Some(Message::of(&scene.log(entries))),
            Becomes::Card(card) => Some(scene.card(card)),
            Becomes::Settled { matter, outcome } => Some(scene.settled_card(matter, outcome)),
        }
    }
}

impl Delivery {
    /// Makes one edit. One that Discord refuses for good is dropped: the message's buttons answer that they are stale.
    pub async fn touch_up_next(&self, game: GameId) -> Result<Went> {
        let store = self.master.store();
        let Some((id, touch_up)) = store.touch_up::<TouchUp>(game).await? else { return Ok(Went::Idle) };
        let Some(table) = store.table(game).await? else { return Ok(Went::Idle) };
        let backdrop = store.backdrop(&table).await?;
        let send = async |scene: Scene<'_>| match touch_up.message(&scene) {
            Some(message) => self.channels.edit(touch_up.channel, id, &message).await,
            None => self.channels.delete(touch_up.channel, id).await,
        };
        let result = match send(Scene::new(&table).against(&backdrop)).await {
            Err(Trouble::Rejected(_)) => send(Scene::nameless(&table)).await,
            result => result,
        };
        match result {
            Err(Trouble::Passing(_)) => return Ok(Went::Wrong),
            Err(trouble) => tracing::info!(%game, %trouble, "left an earlier message as it is"),
            Ok(()) => {}
        }
        store.touched_up(game, id, &touch_up).await?;
        Ok(Went::On)
    }
}
