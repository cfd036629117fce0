//! What the gateway tells beside commands: presses, the state of each shard, and which servers have the bot.

use anyhow::Result;
use serenity::all::{ConnectionStage, FullEvent, Http, Ready};

use super::door::Door;
use super::interaction;
use crate::master::Master;

pub async fn follow(door: &Door, http: &Http, shard: u32, event: &FullEvent) {
    let (master, vitals) = (&door.master, door.master.vitals());
    let noted = match event {
        FullEvent::InteractionCreate { interaction } => return interaction::route(door, http, interaction).await,
        FullEvent::ShardStageUpdate { event } => {
            return vitals.note_shard(shard, event.new == ConnectionStage::Connected);
        }
        FullEvent::Resume { .. } => return vitals.note_shard(shard, true),
        FullEvent::Ready { data_about_bot } => {
            vitals.note_shard(shard, true);
            take_roll_call(master, data_about_bot).await
        }
        FullEvent::GuildCreate { guild, .. } => master.store().note_presence(guild.id.get(), None).await,
        // A server that is merely unavailable has an outage, and has not removed the bot.
        FullEvent::GuildDelete { incomplete, .. } if !incomplete.unavailable => {
            master.store().note_presence(incomplete.id.get(), Some(master.now())).await
        }
        _ => return,
    };
    if let Err(error) = noted {
        tracing::error!("could not note which servers have the bot: {error:#}");
    }
}

/// Finds the servers that removed the bot while it was down. A shard lists only its own.
async fn take_roll_call(master: &Master, ready: &Ready) -> Result<()> {
    let present: Vec<u64> = ready.guilds.iter().map(|guild| guild.id.get()).collect();
    let (shard, shards) = ready.shard.map_or((0, 1), |shard| (shard.id.0, shard.total));
    master
        .take_roll_call(&present, (shard, shards), |server| serenity::utils::shard_id(server.into(), shards.max(1)))
        .await
}
