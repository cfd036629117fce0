//! Tells Discord the commands, but only when they have changed: it allows few registrations a day.

use serde_json::{Value, json};
use serenity::all::{LightMethod, Route};

use super::api::Api;
use crate::discord::channels::DiscordError;
use crate::discord::commands::Command;

pub async fn register(api: &Api, application: u64, commands: &[Command]) -> Result<(), DiscordError> {
    let route = Route::Commands { application_id: application.into() };
    let wanted = json!(poise::builtins::create_application_commands(commands));
    if essentials_of_all(&wanted) != essentials_of_all(&api.get(route).await?) {
        api.send(LightMethod::Put, route, &wanted.into()).await?;
        tracing::info!("registered {} commands", commands.len());
    }
    Ok(())
}

fn essentials_of_all(commands: &Value) -> Vec<Value> {
    let mut commands: Vec<Value> = commands.as_array().into_iter().flatten().map(essentials).collect();
    commands.sort_by_key(|command| command["name"].to_string());
    commands
}

/// What the bot sets in a command, option or choice, without what Discord adds and what is at its default.
fn essentials(node: &Value) -> Value {
    const SET: [&str; 10] = [
        "name",
        "description",
        "required",
        "autocomplete",
        "value",
        "min_value",
        "max_value",
        "max_length",
        "default_member_permissions",
        "integration_types",
    ];
    let is_set = |value: &Value| !matches!(value, Value::Null | Value::Bool(false));
    let mut kept: Value = SET.iter().filter(|&&key| is_set(&node[key])).map(|&key| (key, node[key].clone())).collect();
    kept["type"] = node["type"].as_u64().unwrap_or(1).into();
    // Discord lists every context for a command that names none.
    kept["server_only"] = (node["contexts"] == json!([0])).into();
    for list in ["options", "choices"] {
        kept[list] = node[list].as_array().into_iter().flatten().map(essentials).collect();
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_the_bot_sets_counts_as_a_change() {
        let ours = json!([{"name": "bid", "options": [{"name": "amount", "type": 3, "required": false}]}]);
        let echoed = json!([{"id": "9", "type": 1, "name": "bid", "options": [{"name": "amount", "type": 3}]}]);
        let changed = json!([{"name": "bid", "options": [{"name": "amount", "type": 3, "required": true}]}]);
        assert_eq!(essentials_of_all(&ours), essentials_of_all(&echoed));
        assert_ne!(essentials_of_all(&changed), essentials_of_all(&echoed));
    }

    #[test]
    fn a_command_that_users_could_install_is_registered_again() {
        let ours = json!(poise::builtins::create_application_commands(&crate::discord::commands::all()));
        assert!(ours.as_array().unwrap().iter().all(|command| command["integration_types"] == json!([0])));
        let mut registered = ours.clone();
        registered[0]["integration_types"] = json!([0, 1]);
        assert_ne!(essentials_of_all(&ours), essentials_of_all(&registered));
    }
}
