//! What the gateway tells: commands and presses, that a session is ready, which servers have the bot, and who can see
//! their channels.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Error, Result};
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{
    ChannelId, Context, Event, FullEvent, GuildId, GuildRoleCreateEvent, GuildRoleUpdateEvent, Interaction,
    RawEventHandler, ShardManager, UnknownEvent, UserId,
};
use serenity::async_trait;

use super::{Bot, interaction, permissions, unparsed};
use crate::discord::commands::{self, Command};
use crate::table::Place;

/// What all sessions share.
pub struct Events {
    bot: Bot,
    bot_id: UserId,
    framework: poise::FrameworkOptions<Bot, Error>,
}

/// Takes the events of one session.
pub struct Session {
    events: Arc<Events>,
    manager: Arc<ShardManager>,
    is_ready: AtomicBool,
}

/// The fields of READY that the bot uses.
#[derive(Deserialize)]
struct Ready {
    user: BotUser,
    guilds: Vec<Server>,
    shard: Option<(u32, u32)>,
}

#[derive(Deserialize)]
struct BotUser {
    username: String,
}

#[derive(Deserialize)]
struct Server {
    id: GuildId,
    /// It has an outage, and has not removed the bot.
    #[serde(default)]
    unavailable: bool,
}

impl Events {
    pub fn new(bot: Bot, mut commands: Vec<Command>, application: u64) -> Self {
        poise::set_qualified_names(&mut commands);
        let framework = poise::FrameworkOptions {
            commands,
            on_error: |error| Box::pin(commands::on_error(error)),
            initialize_owners: false,
            ..poise::FrameworkOptions::default()
        };
        Self { bot, bot_id: application.into(), framework }
    }
}

#[async_trait]
impl RawEventHandler for Session {
    async fn raw_event(&self, context: Context, event: Event) {
        self.follow_permissions(&event);
        let noted = match event {
            Event::InteractionCreate(event) => return self.answer(&context, event.interaction).await,
            Event::Ready(event) => self.on_ready(json!(event.ready)).await,
            Event::GuildCreate(event) => self.note_presence(event.guild.id, true).await,
            Event::GuildDelete(event) if !event.guild.unavailable => self.note_presence(event.guild.id, false).await,
            Event::ChannelDelete(event) => self.note_deletion(event.channel.guild_id, event.channel.id).await,
            Event::ThreadDelete(event) => self.note_deletion(event.thread.guild_id, event.thread.id).await,
            Event::Unknown(event) => self.on_unparsed(&context, event).await,
            _ => return,
        };
        if let Err(error) = noted {
            tracing::error!("could not follow an event from Discord: {error:#}");
        }
    }
}

impl Session {
    pub fn new(events: Arc<Events>, manager: Arc<ShardManager>) -> Self {
        Self { events, manager, is_ready: AtomicBool::new(false) }
    }

    /// Whether Discord has accepted the login.
    pub fn is_ready(&self) -> bool {
        self.is_ready.load(Ordering::Relaxed)
    }

    fn follow_permissions(&self, event: &Event) {
        let access = &self.events.bot.handler.access;
        match event {
            Event::InteractionCreate(_) => {}
            Event::Unknown(event) => permissions::follow(access, &event.kind, &event.value),
            // serenity moves the server's id into the role.
            Event::GuildRoleCreate(GuildRoleCreateEvent { role, .. })
            | Event::GuildRoleUpdate(GuildRoleUpdateEvent { role, .. }) => {
                permissions::follow(access, "GUILD_ROLE_UPDATE", &json!({"guild_id": role.guild_id, "role": role}));
            }
            event => {
                let written = serde_json::to_value(event).unwrap_or_default();
                permissions::follow(access, written["t"].as_str().unwrap_or_default(), &written["d"]);
            }
        }
    }

    async fn answer(&self, context: &Context, interaction: Interaction) {
        let Events { bot, bot_id, framework } = &*self.events;
        if matches!(interaction, Interaction::Component(_) | Interaction::Modal(_)) {
            return interaction::route(bot, &interaction).await;
        }
        let framework = poise::FrameworkContext {
            serenity_context: context,
            bot_id: *bot_id,
            options: framework,
            user_data: bot,
            shard_manager: &self.manager,
        };
        Box::pin(poise::dispatch_event(framework, FullEvent::InteractionCreate { interaction })).await;
    }

    /// Finds the servers that removed the bot while it was down. A shard lists only its own.
    async fn on_ready(&self, ready: Value) -> Result<()> {
        self.is_ready.store(true, Ordering::Relaxed);
        let Ready { user, guilds, shard } = serde_json::from_value(ready)?;
        tracing::info!("connected as {}", user.username);
        let present: Vec<u64> = guilds.iter().map(|server| server.id.get()).collect();
        let (shard, shards) = shard.unwrap_or((0, 1));
        let shard_of = |server: u64| serenity::utils::shard_id(server.into(), shards.max(1));
        self.events.bot.handler.master.note_servers_of_shard(&present, (shard, shards), shard_of).await
    }

    async fn note_presence(&self, server: GuildId, is_present: bool) -> Result<()> {
        let master = &self.events.bot.handler.master;
        master.note_presence(server.get(), is_present).await
    }

    /// The post that this sets off is refused, and that is how delivery learns of any channel that has gone.
    async fn note_deletion(&self, server: GuildId, channel: ChannelId) -> Result<()> {
        let master = &self.events.bot.handler.master;
        let place = Place { server: server.get(), channel: channel.get() };
        match master.game_at(place).await? {
            Some(game) if master.has_open_game(place).await? => master.owe_new_live_message(game).await,
            _ => Ok(()),
        }
    }

    /// serenity gives up on a whole event for one field that it cannot decode. The fields that the bot uses may be sound.
    async fn on_unparsed(&self, context: &Context, UnknownEvent { kind, value, .. }: UnknownEvent) -> Result<()> {
        self.events.bot.handler.master.metrics().unparsed_events.inc();
        tracing::warn!("an event {kind} could not be parsed whole");
        match kind.as_str() {
            "READY" => self.on_ready(value).await,
            "GUILD_CREATE" | "GUILD_DELETE" => match serde_json::from_value(value)? {
                Server { unavailable: true, .. } => Ok(()),
                Server { id, .. } => self.note_presence(id, kind == "GUILD_CREATE").await,
            },
            "INTERACTION_CREATE" => match unparsed::interaction(&value) {
                Some(interaction) => {
                    self.answer(context, interaction).await;
                    Ok(())
                }
                None => unparsed::apologise(&self.events.bot.api, &value).await,
            },
            _ => Ok(()),
        }
    }
}
