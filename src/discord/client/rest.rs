//! [`Channels`] over Discord's REST API.

use std::time::Duration;

use serde_json::json;
use serenity::all::{ChannelType, LightMethod, MessageFlags, Route};
use serenity::async_trait;

use super::api::{Api, Body, Identified};
use super::payloads;
use super::permissions::{WrittenChannel, WrittenServer};
use crate::discord::access::{ChannelAccess, Roles};
use crate::discord::channels::{Channels, DiscordError, ThreadKind};
use crate::discord::message::{Message, cut};

const DOWNLOAD_PATIENCE: Duration = Duration::from_secs(8);
const LONGEST_THREAD_NAME: usize = 100;
const MINUTES_IN_A_WEEK: u32 = 7 * 24 * 60;

fn message_route(channel: u64, id: u64) -> Route<'static> {
    Route::ChannelMessage { channel_id: channel.into(), message_id: id.into() }
}

impl Api {
    /// Returns the id of what was made.
    async fn create(&self, route: Route<'_>, body: &Body) -> Result<u64, DiscordError> {
        self.fetch(LightMethod::Post, route, body).await.map(|Identified { id }| id.get())
    }
}

#[async_trait]
impl Channels for Api {
    async fn post(&self, channel: u64, message: &Message, nonce: &str) -> Result<u64, DiscordError> {
        let mut body = payloads::body(message.clone()).await;
        body.json["nonce"] = nonce.into();
        body.json["enforce_nonce"] = true.into();
        if message.is_silent {
            body.json["flags"] = MessageFlags::SUPPRESS_NOTIFICATIONS.bits().into();
        }
        self.create(Route::ChannelMessages { channel_id: channel.into() }, &body).await
    }

    async fn edit(&self, channel: u64, id: u64, message: &Message) -> Result<(), DiscordError> {
        let body = payloads::body(message.clone()).await;
        self.send(LightMethod::Patch, message_route(channel, id), &body).await.map(drop)
    }

    async fn delete(&self, channel: u64, id: u64) -> Result<(), DiscordError> {
        self.send(LightMethod::Delete, message_route(channel, id), &Body::default()).await.map(drop)
    }

    async fn find(&self, channel: u64, id: u64) -> Result<(), DiscordError> {
        self.send(LightMethod::Get, message_route(channel, id), &Body::default()).await.map(drop)
    }

    async fn open_direct(&self, user: u64) -> Result<u64, DiscordError> {
        self.create(Route::UserMeDmChannels, &json!({"recipient_id": user.to_string()}).into()).await
    }

    async fn is_member(&self, server: u64, user: u64) -> Result<bool, DiscordError> {
        let route = Route::GuildMember { guild_id: server.into(), user_id: user.into() };
        match self.send(LightMethod::Get, route, &Body::default()).await {
            Err(DiscordError::NotMember) => Ok(false),
            found => found.map(|_| true),
        }
    }

    async fn open_thread(&self, channel: u64, name: &str, kind: ThreadKind) -> Result<u64, DiscordError> {
        let kind = match kind {
            ThreadKind::Public => ChannelType::PublicThread,
            ThreadKind::Announcement => ChannelType::NewsThread,
        };
        let name = cut(name, LONGEST_THREAD_NAME);
        let body = json!({"name": name, "type": kind, "auto_archive_duration": MINUTES_IN_A_WEEK});
        self.create(Route::ChannelThreads { channel_id: channel.into() }, &body.into()).await
    }

    async fn open_thread_from(&self, channel: u64, message: u64, name: &str) -> Result<(), DiscordError> {
        let route = Route::ChannelMessageThreads { channel_id: channel.into(), message_id: message.into() };
        let body = json!({"name": cut(name, LONGEST_THREAD_NAME), "auto_archive_duration": MINUTES_IN_A_WEEK});
        match self.send(LightMethod::Post, route, &body.into()).await {
            Err(DiscordError::HasThread) => Ok(()),
            opened => opened.map(drop),
        }
    }

    async fn add_to_thread(&self, thread: u64, user: u64) -> Result<(), DiscordError> {
        let route = Route::ChannelThreadMember { channel_id: thread.into(), user_id: user.into() };
        self.send(LightMethod::Put, route, &Body::default()).await.map(drop)
    }

    async fn roles(&self, server: u64) -> Result<Roles, DiscordError> {
        self.get(Route::Guild { guild_id: server.into() }).await.map(|server: WrittenServer| server.roles())
    }

    async fn access(&self, channel: u64) -> Result<ChannelAccess, DiscordError> {
        self.get(Route::Channel { channel_id: channel.into() }).await.map(|channel: WrittenChannel| channel.access())
    }

    /// serenity's own download makes a client with no time-out, and takes an error page for the file.
    async fn download(&self, url: &str, enough: u64) -> Result<Vec<u8>, DiscordError> {
        let mut response = self.web.get(url).timeout(DOWNLOAD_PATIENCE).send().await?.error_for_status()?;
        let mut file = Vec::new();
        while (file.len() as u64) < enough
            && let Some(chunk) = response.chunk().await?
        {
            file.extend(chunk);
        }
        Ok(file)
    }
}
