//! Tells Discord the commands, but only when they have changed: it allows few registrations a day.

use serde_json::{Value, json};
use serenity::all::Http;

use super::commands::Command;

pub async fn register(http: &Http, commands: &[Command]) -> serenity::Result<()> {
    let wanted = poise::builtins::create_application_commands(commands);
    let registered = http.get_global_commands().await?;
    if essentials_of_all(&json!(wanted)) != essentials_of_all(&json!(registered)) {
        http.create_global_commands(&wanted).await?;
        tracing::info!("registered {} commands", wanted.len());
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
    const SET: [&str; 9] = [
        "name",
        "description",
        "required",
        "autocomplete",
        "value",
        "min_value",
        "max_value",
        "max_length",
        "default_member_permissions",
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
}
