//! What follows a post at best effort: a live message shrinks to its log lines, a question changes or ends, and those
//! whom it pinged are followed up.

use std::panic::AssertUnwindSafe;

use anyhow::Result;
use futures_util::FutureExt;
use serde::{Deserialize, Serialize};

use super::{Delivery, Next};
use crate::discord::channels::DiscordError;
use crate::discord::layout::Layout;
use crate::discord::message::Message;
use crate::discord::pace::Urgency;
use crate::game::{Seats, Text};
use crate::table::{Entry, GameId, Question, Status, Table};

/// Its JSON is stored until it is made.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LaterEdit {
    channel: u64,
    becomes: Becomes,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Becomes {
    /// With no entries, the message is deleted.
    Log(Vec<Entry>),
    #[serde(rename = "card")]
    Question(Question),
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

impl LaterEdit {
    pub fn new(channel: u64, becomes: Becomes) -> Self {
        Self { channel, becomes }
    }
}

/// On a busy bot, edits of earlier messages fall behind. A game that has ended must not go on asking people to move.
fn urgency_of_edits(table: &Table) -> Urgency {
    if table.status == Status::Over { Urgency::Update } else { Urgency::Tidying }
}

impl Delivery {
    /// Makes one edit. One that Discord refuses for good is dropped: the message's buttons answer that they are stale.
    /// One that meets a server's error is tried again later, and meanwhile holds up no other.
    pub async fn make_later_edit(&self, game: GameId) -> Result<Next> {
        let mut failed = None;
        while let Some(queued) = self.master.next_edit::<LaterEdit>(game, failed).await? {
            let Some(table) = self.master.readable(game).await?.filter(|table| !table.is_halted) else {
                return Ok(Next::Stop);
            };
            let message = queued.row.message;
            let Ok(made) = AssertUnwindSafe(self.make(message, &queued.edit, &table)).catch_unwind().await else {
                return self.master.drop_damaged_edit(&queued).await.map(|()| Next::Continue);
            };
            match made? {
                Err(DiscordError::Passing(_)) => {
                    failed = Some(message);
                    continue;
                }
                Err(error) => tracing::info!(%game, %error, "left an earlier message as it is"),
                Ok(()) => {}
            }
            return self.master.forget_edit(&queued).await.map(|()| Next::Continue);
        }
        Ok(if failed.is_some() { Next::Retry } else { Next::Stop })
    }

    /// Tries the edit in full, then without names, and then without a question's own words.
    async fn make(&self, id: u64, later_edit: &LaterEdit, table: &Table) -> Result<Result<(), DiscordError>> {
        let history = self.master.history(table).await?;
        let mut made = self.carry_out(id, later_edit, &Layout::new(table).with_history(&history)).await?;
        for plainer in [Layout::new(table).nameless(), Layout::new(table).nameless().bare()] {
            if made.as_ref().is_err_and(DiscordError::is_about_the_message) {
                made = self.carry_out(id, later_edit, &plainer).await?;
            }
        }
        Ok(made)
    }

    async fn carry_out(
        &self,
        id: u64,
        later_edit: &LaterEdit,
        layout: &Layout<'_>,
    ) -> Result<Result<(), DiscordError>> {
        let channel = later_edit.channel;
        let urgency = urgency_of_edits(layout.table);
        let message = match &later_edit.becomes {
            Becomes::Log(entries) if entries.is_empty() => {
                return Ok(self.channels.request(urgency, None, |discord| discord.delete(channel, id)).await);
            }
            Becomes::Log(entries) => Message::of(&layout.log(entries)),
            Becomes::Question(question) => {
                Message { pings: layout.table.roster.users(question.asked), ..layout.question(question) }
            }
            Becomes::Settled { matter, outcome } => layout.settled_question(matter, outcome),
            Becomes::FollowedUp { direct, reminded } => {
                self.open_seats_of_the_departed(layout, *reminded).await?;
                return Ok(self.send_direct(layout, id, *direct).await);
            }
        };
        Ok(self.channels.request(urgency, None, |discord| discord.edit(channel, id, &message)).await)
    }

    /// Closed direct messages are no fault: no rule depends on one.
    async fn send_direct(&self, layout: &Layout<'_>, id: u64, seats: Seats) -> Result<(), DiscordError> {
        let table = layout.table;
        let now = self.master.now();
        for user in table.roster.users(seats) {
            let Some(seat) = table.seat_of(user) else { continue };
            let words = format!("**{}** waits for you: {}", table.listing.about.name, layout.url(Some(id)));
            let message =
                Message { is_silent: table.roster.player(seat).profile.is_quiet(now), ..Message::saying(words) };
            let nonce = format!("{id}-{}", seat.number());
            let sent = async {
                let channel =
                    self.channels.request(Urgency::Update, None, |discord| discord.open_direct(user.0)).await?;
                self.channels.request(Urgency::Update, None, |discord| discord.post(channel, &message, &nonce)).await
            };
            if let Err(passing @ DiscordError::Passing(_)) = sent.await {
                return Err(passing);
            }
        }
        Ok(())
    }

    /// Being told who leaves a server takes a privileged intent, so the bot asks when someone does not answer.
    async fn open_seats_of_the_departed(&self, layout: &Layout<'_>, seats: Seats) -> Result<()> {
        let table = layout.table;
        for user in table.roster.users(seats) {
            if self.channels.has_left(table.place.server, user).await {
                self.master.unseat_departed(table.id, user).await?;
            }
        }
        Ok(())
    }
}
