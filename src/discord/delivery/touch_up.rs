//! What follows a post at best effort: a live message shrinks to its log lines, a card changes or ends, and those
//! whom it pinged are followed up.

use std::panic::AssertUnwindSafe;

use anyhow::Result;
use futures_util::FutureExt;
use serde::{Deserialize, Serialize};

use super::{Delivery, Went};
use crate::discord::channels::Trouble;
use crate::discord::layout::Scene;
use crate::discord::message::Message;
use crate::discord::pace::Urgency;
use crate::game::{Seats, Text};
use crate::store::QueuedEdit;
use crate::table::{Card, Entry, GameId, Table};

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
    /// It stays as it is. Some of those whom it pinged want a direct message, and some may have left the server.
    FollowedUp {
        direct: Seats,
        reminded: Seats,
    },
}

impl TouchUp {
    pub fn new(channel: u64, becomes: Becomes) -> Self {
        Self { channel, becomes }
    }
}

impl Delivery {
    /// Makes one edit. One that Discord refuses for good is dropped: the message's buttons answer that they are stale.
    /// One that meets a server's error is tried again later, and meanwhile holds up no other.
    pub async fn touch_up_next(&self, game: GameId) -> Result<Went> {
        let store = self.master.store();
        let mut failed = None;
        while let Some(QueuedEdit { row, edit }) = store.touch_up::<TouchUp>(game, failed).await? {
            let Some(table) = self.master.readable(game).await?.filter(|table| !table.is_halted) else {
                return Ok(Went::Idle);
            };
            let Ok(made) = AssertUnwindSafe(self.make(row.message, &edit, &table)).catch_unwind().await else {
                return store.drop_damaged_edit(&row).await.map(|()| Went::On);
            };
            match made? {
                Err(Trouble::Passing(_)) => {
                    failed = Some(row.message);
                    continue;
                }
                Err(trouble) => tracing::info!(%game, %trouble, "left an earlier message as it is"),
                Ok(()) => {}
            }
            return store.touched_up(&row).await.map(|()| Went::On);
        }
        Ok(if failed.is_some() { Went::Wrong } else { Went::Idle })
    }

    /// Tries the edit in full, then without names, and then without a card's own words.
    async fn make(&self, id: u64, touch_up: &TouchUp, table: &Table) -> Result<Result<(), Trouble>> {
        let backdrop = self.master.store().backdrop(table).await?;
        let mut made = self.carry_out(id, touch_up, &Scene::new(table).against(&backdrop)).await?;
        for plainer in [Scene::new(table).nameless(), Scene::new(table).nameless().bare()] {
            if made.as_ref().is_err_and(Trouble::is_about_the_message) {
                made = self.carry_out(id, touch_up, &plainer).await?;
            }
        }
        Ok(made)
    }

    async fn carry_out(&self, id: u64, touch_up: &TouchUp, scene: &Scene<'_>) -> Result<Result<(), Trouble>> {
        let channel = touch_up.channel;
        let message = match &touch_up.becomes {
            Becomes::Log(entries) if entries.is_empty() => {
                return Ok(self.channels.request(Urgency::Tidying, None, |discord| discord.delete(channel, id)).await);
            }
            Becomes::Log(entries) => Message::of(&scene.log(entries)),
            Becomes::Card(card) => Message { pings: scene.table.users(card.asked), ..scene.card(card) },
            Becomes::Settled { matter, outcome } => scene.settled_card(matter, outcome),
            Becomes::FollowedUp { direct, reminded } => {
                self.open_seats_of_the_departed(scene, *reminded).await?;
                return Ok(self.send_direct(scene, id, *direct).await);
            }
        };
        Ok(self.channels.request(Urgency::Tidying, None, |discord| discord.edit(channel, id, &message)).await)
    }

    /// Closed direct messages are no fault: no rule depends on one.
    async fn send_direct(&self, scene: &Scene<'_>, id: u64, seats: Seats) -> Result<(), Trouble> {
        let (table, now) = (scene.table, self.master.now());
        for user in table.users(seats) {
            let Some(seat) = table.seat_of(user) else { continue };
            let words = format!("**{}** waits for you: {}", table.listing.about.name, scene.url(Some(id)));
            let message =
                Message { is_silent: table.players[seat.index()].profile.is_quiet(now), ..Message::saying(words) };
            let nonce = format!("{id}-{}", seat.number());
            let sent = async {
                let channel =
                    self.channels.request(Urgency::Update, None, |discord| discord.open_direct(user.0)).await?;
                self.channels.request(Urgency::Update, None, |discord| discord.post(channel, &message, &nonce)).await
            };
            if let Err(passing @ Trouble::Passing(_)) = sent.await {
                return Err(passing);
            }
        }
        Ok(())
    }

    /// Being told who leaves a server takes a privileged intent, so the bot asks when someone does not answer.
    async fn open_seats_of_the_departed(&self, scene: &Scene<'_>, seats: Seats) -> Result<()> {
        let table = scene.table;
        for user in table.users(seats) {
            if self.channels.has_left(table.place.server, user).await {
                self.master.unseat_departed(table.id, user).await?;
            }
        }
        Ok(())
    }
}
