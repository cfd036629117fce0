//! Discord's JSON, with little more than the fields that serenity requires.

use serde_json::{Value, json};

use crate::world::{ANSWER_TOKEN, BOT, CHANNEL, Message, SERVER};

pub const API_HOST: &str = "discord.com";
pub const FILES_HOST: &str = "cdn.discordapp.com";
pub const EPHEMERAL: u64 = 1 << 6;
/// What the bot's invite link asks for.
const BOT_PERMISSIONS: &str = "309237763072";
const LONG_AGO: &str = "2024-01-01T00:00:00Z";

#[derive(Clone, Copy)]
pub struct Person {
    pub id: u64,
    pub name: &'static str,
}

/// Discord's specification allows this avatar decoration, and serenity cannot decode it. It is in every message that
/// the fake sends, and so in every press.
fn bot() -> Value {
    let decoration = json!({"asset": "a_ffffffffffffffffffffffffffffffff", "sku_id": null});
    json!({"id": BOT.to_string(), "username": "Boardroom", "bot": true, "avatar_decoration_data": decoration})
}

pub fn application() -> Value {
    json!({
        "id": BOT.to_string(), "name": "Boardroom", "description": "", "verify_key": "",
        "bot_public": true, "bot_require_code_grant": false, "owner": bot(),
    })
}

pub fn gateway(url: &str) -> Value {
    let limit = json!({"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1});
    json!({"url": url, "shards": 1, "session_start_limit": limit})
}

pub fn ready(gateway_url: &str) -> Value {
    json!({
        "v": 10, "user": bot(), "application": {"id": BOT.to_string(), "flags": 0},
        "guilds": [{"id": SERVER.to_string(), "unavailable": true}],
        "session_id": "session", "resume_gateway_url": gateway_url, "shard": [0, 1],
    })
}

/// A command as the bot sent it, with what Discord adds.
pub fn registered(command: &Value, id: u64) -> Value {
    let mut command = command.clone();
    command["id"] = id.to_string().into();
    command["application_id"] = BOT.to_string().into();
    command["version"] = "1".into();
    command["type"] = command["type"].as_u64().unwrap_or(1).into();
    command
}

pub fn message(message: &Message) -> Value {
    json!({
        "id": message.id.to_string(), "channel_id": CHANNEL.to_string(), "type": 0, "author": bot(),
        "content": message.content, "embeds": message.embeds, "components": message.rows, "attachments": [],
        "flags": if message.owner.is_some() { EPHEMERAL } else { 0 },
        "timestamp": LONG_AGO, "tts": false, "pinned": false,
        "mention_everyone": false, "mentions": [], "mention_roles": [],
    })
}

pub fn attachment(id: u64, name: &str, path: &str, size: usize) -> Value {
    let url = format!("https://{FILES_HOST}{path}?ex=1&is=1&hm=1");
    json!({"id": id.to_string(), "filename": name, "size": size, "url": url, "proxy_url": url})
}

/// A press on a button of `pressed`, or else a command.
pub fn interaction(id: u64, from: Person, data: &Value, pressed: Option<&Message>) -> Value {
    let user = json!({"id": from.id.to_string(), "username": from.name.to_lowercase(), "global_name": from.name});
    let mut interaction = json!({
        "id": id.to_string(), "token": format!("{ANSWER_TOKEN}{id}"), "application_id": BOT.to_string(),
        "type": if pressed.is_some() { 3 } else { 2 }, "version": 1, "data": data,
        "guild_id": SERVER.to_string(), "channel_id": CHANNEL.to_string(),
        "channel": {"id": CHANNEL.to_string(), "type": 0},
        "member": {
            "user": user, "permissions": "0", "roles": [], "joined_at": LONG_AGO,
            "deaf": false, "mute": false, "flags": 0,
        },
        "app_permissions": BOT_PERMISSIONS, "locale": "en-GB", "entitlements": [], "attachment_size_limit": 10 << 20,
    });
    if let Some(pressed) = pressed {
        interaction["message"] = message(pressed);
    }
    interaction
}
