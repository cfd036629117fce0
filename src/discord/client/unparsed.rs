//! An interaction that serenity could not decode, cut down to the fields that the bot uses.
//!
//! For instance, serenity cannot read a person whose avatar decoration has no `sku_id`. Every press on a message that
//! mentions them would then go unanswered.

use anyhow::{Context, Result};
use serde_json::{Map, Value, json};
use serenity::all::{Interaction, InteractionId, LightMethod, MessageFlags, Route};

use super::api::Api;

const LONG_AGO: &str = "2015-01-01T00:00:00Z";

/// Those of the keys that the object has, over the values of `base`.
fn picked(object: &Value, keys: &[&str], mut base: Value) -> Value {
    for &key in keys.iter().filter(|&&key| !object[key].is_null()) {
        base[key] = object[key].clone();
    }
    base
}

fn user(user: &Value) -> Value {
    picked(user, &["id", "username", "global_name", "bot"], json!({}))
}

fn member(member: &Value) -> Value {
    let base = json!({"user": user(&member["user"]), "roles": [], "deaf": false, "mute": false, "flags": 0});
    picked(member, &["nick", "permissions", "roles"], base)
}

fn message(message: &Value) -> Value {
    let base = json!({
        "author": user(&message["author"]), "type": 0, "content": "", "timestamp": LONG_AGO, "tts": false,
        "pinned": false, "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
    });
    picked(message, &["id", "channel_id", "flags"], base)
}

fn data(data: &Value) -> Value {
    let each = |objects: &Value, cut: fn(&Value) -> Value| -> Map<String, Value> {
        objects.as_object().into_iter().flatten().map(|(id, object)| (id.clone(), cut(object))).collect()
    };
    let file = |file: &Value| picked(file, &["id", "filename", "size", "url", "proxy_url"], json!({}));
    let resolved = &data["resolved"];
    let resolved =
        json!({"users": each(&resolved["users"], user), "attachments": each(&resolved["attachments"], file)});
    let keys = ["id", "name", "type", "options", "custom_id", "component_type", "values", "components"];
    picked(data, &keys, json!({"resolved": resolved}))
}

/// `None` if even those fields cannot be read.
pub fn interaction(event: &Value) -> Option<Interaction> {
    let keys = ["id", "application_id", "type", "token", "guild_id", "channel_id", "app_permissions"];
    let base = json!({"version": 1, "locale": "", "entitlements": [], "attachment_size_limit": 0});
    let mut kept = picked(event, &keys, base);
    let parts = [
        ("user", user(&event["user"])),
        ("member", member(&event["member"])),
        ("message", message(&event["message"])),
        ("data", data(&event["data"])),
        ("channel", picked(&event["channel"], &["id", "type"], json!({}))),
    ];
    for (key, part) in parts.into_iter().filter(|(key, _)| !event[key].is_null()) {
        kept[key] = part;
    }
    serde_json::from_value(kept).ok()
}

/// Tells whoever sent an interaction that it could not be read.
pub async fn apologise(api: &Api, event: &Value) -> Result<()> {
    const MESSAGE: u8 = 4;
    const AUTOCOMPLETE: u8 = 4;
    if event["type"] == AUTOCOMPLETE {
        return Ok(());
    }
    let interaction_id: InteractionId = serde_json::from_value(event["id"].clone())?;
    let token = event["token"].as_str().context("an interaction has no token")?;
    let content = "I could not read what Discord sent me, so nothing was done. The bot's log tells its operator.";
    let answer = json!({"type": MESSAGE, "data": {"content": content, "flags": MessageFlags::EPHEMERAL.bits()}});
    api.send(LightMethod::Post, Route::InteractionResponse { interaction_id, token }, &answer.into()).await?;
    Ok(())
}
