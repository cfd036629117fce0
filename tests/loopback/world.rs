//! All that the fake knows: one channel, the bot's commands, and the bot's log.

use std::collections::HashMap;
use std::fmt;

use serde_json::Value;
use tokio::sync::{mpsc, watch};

pub const TOKEN: &str = "MTAw.loopback.the-secret-of-the-bot";
/// Every interaction's token is this and its id.
pub const ANSWER_TOKEN: &str = "the-secret-of-interaction-";
pub const BOT: u64 = 100;
pub const SERVER: u64 = 200;
pub const CHANNEL: u64 = 300;

/// Each change wakes whoever waits for one.
pub type Shared = watch::Sender<World>;

#[derive(Clone, Default)]
pub struct World {
    /// Oldest first.
    pub messages: Vec<Message>,
    pub interactions: HashMap<u64, Interaction>,
    /// Attached files, by the path of their URL.
    pub files: HashMap<String, Vec<u8>>,
    pub commands: Vec<Value>,
    pub registrations: usize,
    pub logins: usize,
    /// Takes interactions to the session that logged in last.
    pub session: Option<mpsc::UnboundedSender<Value>>,
    /// Requests that Discord would refuse, or that the fake does not know.
    pub refused: Vec<String>,
    pub log: Vec<String>,
    pub has_exited: bool,
    /// So many requests for the gateway's address meet a server error.
    pub failures_owed: usize,
    /// The gateway answers no heartbeat until the next login.
    pub is_silent: bool,
    ids_used: u64,
}

#[derive(Clone, Default)]
pub struct Message {
    pub id: u64,
    /// The only user who sees it, if it is private.
    pub owner: Option<u64>,
    pub content: String,
    pub embeds: Vec<Value>,
    pub rows: Vec<Value>,
    pub nonce: Option<String>,
    /// The users whom it was allowed to notify when it was posted.
    pub pings: Vec<u64>,
}

#[derive(Clone, Copy)]
pub struct Interaction {
    pub user: u64,
    /// Its `@original`: the message that was pressed, until an answer makes a new one.
    pub message: Option<u64>,
    pub is_acknowledged: bool,
}

pub fn change<T>(world: &Shared, edit: impl FnOnce(&mut World) -> T) -> T {
    let mut result = None;
    world.send_modify(|world| result = Some(edit(world)));
    result.unwrap()
}

impl World {
    pub fn new_id(&mut self) -> u64 {
        self.ids_used += 1;
        1000 + self.ids_used
    }

    pub fn message(&self, id: u64) -> Option<&Message> {
        self.messages.iter().find(|message| message.id == id)
    }

    /// Newest first.
    pub fn seen_by(&self, user: u64) -> impl Iterator<Item = &Message> {
        self.messages.iter().rev().filter(move |message| message.owner.is_none_or(|owner| owner == user))
    }

    pub fn post(&mut self, owner: Option<u64>, body: &Value) -> &Message {
        let allowed = body["allowed_mentions"]["users"].as_array().into_iter().flatten();
        let pings = allowed.filter_map(|user| user.as_str()?.parse().ok()).collect();
        let nonce = body["nonce"].as_str().map(str::to_owned);
        let id = self.new_id();
        self.messages.push(Message { id, owner, nonce, pings, ..Message::default() });
        self.edit(id, body).unwrap()
    }

    /// What the body leaves out stays as it was.
    pub fn edit(&mut self, id: u64, body: &Value) -> Option<&Message> {
        let message = self.messages.iter_mut().find(|message| message.id == id)?;
        if let Some(content) = body["content"].as_str() {
            content.clone_into(&mut message.content);
        }
        for (key, list) in [("embeds", &mut message.embeds), ("components", &mut message.rows)] {
            if let Some(given) = body[key].as_array() {
                list.clone_from(given);
            }
        }
        Some(message)
    }
}

impl Message {
    /// The content and the embeds, without the marks for bold.
    pub fn text(&self) -> String {
        let embedded = self.embeds.iter().filter_map(|embed| embed["description"].as_str());
        [self.content.as_str()].into_iter().chain(embedded).collect::<Vec<_>>().join("\n").replace("**", "")
    }

    /// The label and the `custom_id` of each button.
    fn buttons(&self) -> impl Iterator<Item = (&str, &str)> {
        let components = self.rows.iter().filter_map(|row| row["components"].as_array()).flatten();
        components.filter_map(|component| component["label"].as_str().zip(component["custom_id"].as_str()))
    }

    pub fn labels(&self) -> Vec<&str> {
        self.buttons().map(|(label, _)| label).collect()
    }

    /// The `custom_id` of the first button whose label starts so.
    pub fn button(&self, label: &str) -> Option<&str> {
        self.buttons().find(|(shown, _)| shown.starts_with(label)).map(|(_, id)| id)
    }
}

/// For the report of a failed test.
impl fmt::Display for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for message in &self.messages {
            let audience = message.owner.map_or("public".to_owned(), |owner| format!("for <@{owner}>"));
            writeln!(f, "──── {audience}\n{}\n{:?}", message.text(), message.labels())?;
        }
        write!(f, "──── refused\n{}\n──── log\n{}", self.refused.join("\n"), self.log.join("\n"))
    }
}
