//! What stands round every command and press: the limit on presses, and plain words for a fault.

use std::time::Instant;

use anyhow::Result;

use super::{Caller, Handler, Reply, refusing};
use crate::master::passing_refusal;
use crate::table::Refusal;

const TOO_FAST: &str = "That is more presses in a second than this bot allows, so this one did nothing. Try again.";
/// Unlike a refusal, it cannot say that nothing was changed: the fault may have come after the commit.
const NOT_NOW: &str = "The bot's database is full or locked just now. Your games are safe: try again in a while.";

impl Handler {
    /// Does the work of a command or press, unless its caller is past the limit.
    pub async fn guard(&self, caller: &Caller, work: impl Future<Output = Result<Reply>>) -> Result<Reply> {
        let master = &self.master;
        let began = Instant::now();
        if !master.admits(caller.actor.person.id) {
            master.metrics().throttled.inc();
            return Ok(Reply::saying(TOO_FAST));
        }
        if caller.is_command {
            // In case the gateway's word that the bot is back was missed.
            master.note_presence(caller.place.server, true).await.ok();
        }
        // Whatever keeps a name from being changed is met again by the work, and reported there.
        master.follow_name(caller.place, &caller.actor.person).await.ok();
        let reply = work.await;
        master.metrics().answers.observe(began.elapsed().as_secs_f64());
        let Err(error) = reply else { return reply };
        if master.halt_if_unreadable(&error).await? {
            return Ok(refusing(&Refusal::Halted.text()));
        }
        master.metrics().failures.inc();
        if passing_refusal(&error).is_none() {
            return Err(error);
        }
        tracing::error!(channel = caller.place.channel, "a request failed: {error:#}");
        Ok(Reply::saying(NOT_NOW))
    }
}
