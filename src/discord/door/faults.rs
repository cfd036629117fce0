//! What stands round every command and press: the limit on presses, and plain words for a fault.

use std::time::Instant;

use anyhow::Result;

use super::{Door, Reply, Visit, confirmation, refusing};
use crate::discord::control::Control;
use crate::discord::layout::key;
use crate::discord::message::Message;
use crate::game::Tone;
use crate::store::passing_refusal;
use crate::table::{Deed, GameId, Refusal, Request};

const TOO_FAST: &str = "That is more presses in a second than this bot allows, so this one did nothing. Try again.";
/// Unlike a refusal, it cannot say that nothing was changed: the fault may have come after the commit.
const NOT_NOW: &str = "The bot's database is full or locked just now. Your games are safe: try again in a while.";

impl Door {
    /// Does the work of a visit, unless its visitor is past the limit.
    pub async fn attend(&self, visit: &Visit, work: impl Future<Output = Result<Reply>>) -> Result<Reply> {
        let (master, began) = (&self.master, Instant::now());
        if !master.admits(visit.actor.person.id) {
            master.vitals().throttled.inc();
            return Ok(Reply::saying(TOO_FAST));
        }
        if visit.is_command {
            // In case the gateway's word that the bot is back was missed.
            master.store().note_presence(visit.place.server, None).await.ok();
        }
        let reply = work.await;
        master.vitals().answers.observe(began.elapsed().as_secs_f64());
        let Err(error) = reply else { return reply };
        if master.halt_if_unreadable(&error).await? {
            return Ok(refusing(&Refusal::Halted.text()));
        }
        master.vitals().failures.inc();
        if passing_refusal(&error).is_none() {
            return Err(error);
        }
        tracing::error!(channel = visit.place.channel, "a request failed: {error:#}");
        Ok(Reply::saying(NOT_NOW))
    }

    /// Gives up on a game that cannot even be ended.
    pub(super) async fn shelve(&self, visit: &Visit, game: GameId, is_confirmed: bool) -> Result<Reply> {
        if !is_confirmed {
            let request = Request::Admin { deed: Deed::End, confirmed: Some(0) };
            self.master.store().keep_draft(&confirmation(visit, game, &request), "", self.master.now()).await?;
            let question = "This game cannot be read, so it gets no result. Set it aside, and free the channel? Only \
                            the bot's operator could bring it back.";
            let keys =
                [key("Confirm", Tone::No, &Control::Ask(game, request)), key("Cancel", Tone::Plain, &Control::Dismiss)];
            return Ok(Reply::Message(Message::saying(question).with_keys(&keys)));
        }
        self.master.store().shelve(game).await?;
        tracing::warn!(%game, "an admin has shelved it");
        let news = Message::saying("An admin has set the stopped game aside. `/game new` opens another.");
        self.channels.post(visit.place.channel, &news, &format!("shelved-{game}")).await.ok();
        Ok(Reply::saying(format!("The channel is free. The bot's operator still has the game, as number {game}.")))
    }
}
