//! What stands round every command and press: the limit on presses, and plain words for a fault.

use std::time::Instant;

use anyhow::Result;

use super::{Door, Reply, Visit, refusing};
use crate::store::passing_refusal;
use crate::table::Refusal;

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
        // Whatever keeps a name from being changed is met again by the work, and reported there.
        master.follow_name(visit.place, &visit.actor.person).await.ok();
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
}
