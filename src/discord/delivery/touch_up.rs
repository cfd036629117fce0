//! What follows a post at best effort: a live message shrinks to its log lines, a card changes or ends, and those
//! whom it pinged are followed up.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::{Delivery, Went};
use crate::discord::channels::Trouble;
use crate::discord::layout::Scene;
use crate::discord::message::Message;
use crate::game::{Seats, Text};
use crate::table::{Actor, Card, Entry, GameId, Person, Request};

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
    pub async fn touch_up_next(&self, game: GameId) -> Result<Went> {
        let store = self.master.store();
        let Some((id, touch_up)) = store.touch_up::<TouchUp>(game).await? else { return Ok(Went::Idle) };
        let Some(table) = self.master.readable(game).await?.filter(|table| !table.is_halted) else {
            return Ok(Went::Idle);
        };
        let backdrop = store.backdrop(&table).await?;
        let result = match self.carry_out(id, &touch_up, &Scene::new(&table).against(&backdrop)).await? {
            Err(Trouble::Rejected(_)) => self.carry_out(id, &touch_up, &Scene::nameless(&table)).await?,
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

    async fn carry_out(&self, id: u64, touch_up: &TouchUp, scene: &Scene<'_>) -> Result<Result<(), Trouble>> {
        let message = match &touch_up.becomes {
            Becomes::Log(entries) if entries.is_empty() => return Ok(self.channels.delete(touch_up.channel, id).await),
            Becomes::Log(entries) => Message::of(&scene.log(entries)),
            Becomes::Card(card) => Message { pings: scene.table.users(card.asked), ..scene.card(card) },
            Becomes::Settled { matter, outcome } => scene.settled_card(matter, outcome),
            Becomes::FollowedUp { direct, reminded } => {
                self.open_seats_of_the_departed(scene, *reminded).await?;
                return Ok(self.send_direct(scene, id, *direct).await);
            }
        };
        Ok(self.channels.edit(touch_up.channel, id, &message).await)
    }

    /// Closed direct messages are no fault: no rule depends on one.
    async fn send_direct(&self, scene: &Scene<'_>, id: u64, seats: Seats) -> Result<(), Trouble> {
        let (table, now) = (scene.table, self.master.now());
        for user in table.users(seats) {
            let Some(seat) = table.seat_of(user) else { continue };
            let words = format!("**{}** waits for you: {}", table.listing.about.name, scene.url(Some(id)));
            let message =
                Message { is_silent: table.players[seat.index()].profile.is_quiet(now), ..Message::saying(words) };
            let sent = self.channels.send_direct(user.0, &message, &format!("{id}-{}", seat.number())).await;
            if let Err(passing @ Trouble::Passing(_)) = sent {
                return Err(passing);
            }
        }
        Ok(())
    }

    /// Being told who leaves a server takes a privileged intent, so the bot asks when someone does not answer.
    async fn open_seats_of_the_departed(&self, scene: &Scene<'_>, seats: Seats) -> Result<()> {
        let table = scene.table;
        for user in table.users(seats) {
            if self.channels.is_member(table.place.server, user.0).await == Ok(false) {
                self.master.act(table.id, &Actor::new(Person::new(user, ""), false), Request::GiveUpSeat).await?;
            }
        }
        Ok(())
    }
}
