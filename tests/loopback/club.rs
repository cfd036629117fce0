//! People in the channel, who wait until they see something and then act on it.
//!
//! A busy bot acknowledges before it has acted, so each step waits for words that only the step before can cause.

use std::process::ExitStatus;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::time::timeout;

use crate::bot::Bot;
use crate::listener::{Endpoint, listen};
use crate::payloads::{self, Person};
use crate::world::{ANSWER_TOKEN, CHANNEL, Interaction, Message, Shared, TOKEN, World, change};

pub const ANA: Person = Person { id: 1, name: "Ana" };
pub const BO: Person = Person { id: 2, name: "Bo" };

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_mins(1);
const SUBCOMMAND: u8 = 1;
const BUTTON: u8 = 2;

/// The value of a command's option.
pub enum Given<'a> {
    Text(&'a str),
    /// By its name.
    Choice(&'a str),
    /// A name and the contents.
    File(&'a str, &'a [u8]),
}

pub struct Club {
    bot: Bot,
    world: Shared,
    endpoint: Endpoint,
    folder: TempDir,
}

/// The command, option or choice with this name, among those that the bot registered.
fn named<'a>(list: &'a Value, name: &str) -> &'a Value {
    let found = list.as_array().into_iter().flatten().find(|item| item["name"] == name);
    found.unwrap_or_else(|| panic!("the bot has registered no {name:?}"))
}

impl Club {
    pub async fn open() -> Self {
        Self::open_in(|_| ()).await
    }

    /// In a world that has been prepared so.
    pub async fn open_in(prepare: impl FnOnce(&mut World)) -> Self {
        let world = Shared::new(World::default());
        let folder = tempfile::tempdir().unwrap();
        change(&world, prepare);
        let endpoint = listen(&world).await;
        let club = Self { bot: Bot::start(folder.path(), &endpoint, &world), world, endpoint, folder };
        club.until("the bot logs in", |world| (world.logins == 1).then_some(())).await;
        club
    }

    pub fn silence_the_gateway(&self) {
        change(&self.world, |world| world.is_silent = true);
    }

    /// Waits until the bot has logged these words so many times.
    pub async fn logged(&self, words: &str, times: usize) {
        let count = |world: &World| world.log.iter().filter(|line| line.contains(words)).count();
        self.until(&format!("the log says {words:?}"), |world| (count(world) >= times).then_some(())).await;
    }

    pub async fn kill_and_restart(&mut self) {
        self.bot.kill();
        self.exit().await;
        let logins = self.world.borrow().logins;
        self.bot = Bot::start(self.folder.path(), &self.endpoint, &self.world);
        self.until("the bot logs in again", |world| (world.logins > logins).then_some(())).await;
    }

    /// Stops the bot as a supervisor does, and checks what must hold of every run.
    pub async fn stop(mut self) -> World {
        self.bot.terminate().await;
        let status = self.exit().await;
        let world = self.world.borrow().clone();
        assert!(status.success() && world.refused.is_empty(), "{status}\n{world}");
        let log = world.log.join("\n");
        assert!(log.contains("connected as Boardroom") && log.contains("stopping"), "{log}");
        for word in [TOKEN, ANSWER_TOKEN, "ERROR", "panicked"] {
            assert!(!log.contains(word), "the log has {word:?}:\n{log}");
        }
        world
    }

    async fn exit(&mut self) -> ExitStatus {
        self.until("the bot exits", |world| world.has_exited.then_some(())).await;
        self.bot.status().await
    }

    /// Waits until `find` finds something.
    pub async fn until<T>(&self, what: &str, find: impl Fn(&World) -> Option<T>) -> T {
        let mut found = None;
        let is_settled = |world: &World| {
            found = find(world);
            found.is_some() || world.has_exited || !world.refused.is_empty()
        };
        timeout(PATIENCE, self.world.subscribe().wait_for(is_settled)).await.ok();
        found.unwrap_or_else(|| panic!("{}\n\nIt never happened that {what}.", *self.world.borrow()))
    }

    /// The newest public message with these words.
    pub async fn posted(&self, words: &str) -> Message {
        self.shown(None, words).await
    }

    /// The newest private message with these words.
    pub async fn told(&self, person: Person, words: &str) -> Message {
        self.shown(Some(person.id), words).await
    }

    async fn shown(&self, owner: Option<u64>, words: &str) -> Message {
        let fits = |message: &&Message| message.owner == owner && message.text().contains(words);
        self.until(&format!("a message says {words:?}"), |world| world.messages.iter().rfind(fits).cloned()).await
    }

    /// Presses a button on the newest message, public or private, that has both the words and the label.
    pub async fn press(&self, person: Person, words: &str, label: &str) {
        let fits = |message: &&Message| message.text().contains(words) && message.button(label).is_some();
        let what = format!("{} sees a button {label:?} under {words:?}", person.name);
        let message = self.until(&what, |world| world.seen_by(person.id).find(fits).cloned()).await;
        self.press_on(person, &message, label).await;
    }

    /// Presses a button as it was when the message was seen.
    pub async fn press_on(&self, person: Person, message: &Message, label: &str) {
        let id = message.button(label).unwrap_or_else(|| panic!("no {label:?} among {:?}", message.labels()));
        self.interact(person, &json!({"component_type": BUTTON, "custom_id": id}), Some(message)).await;
    }

    /// Makes a move with `/move`, and waits for its entry in the channel.
    pub async fn play(&self, person: Person, notation: &str, entry: &str) {
        self.command(person, "move", &[("text", Given::Text(notation))]).await;
        self.posted(entry).await;
    }

    /// Runs a command such as "game new". As in Discord, it and its options must have been registered.
    pub async fn command(&self, person: Person, name: &str, options: &[(&str, Given<'_>)]) {
        let (name, subcommand) = name.split_once(' ').map_or((name, None), |(name, rest)| (name, Some(rest)));
        let commands = json!(self.world.borrow().commands);
        let command = named(&commands, name);
        let known = &subcommand.map_or(command, |name| named(&command["options"], name))["options"];

        let mut attachments = json!({});
        let option = |(name, given): &(&str, Given<'_>)| {
            let option = named(known, name);
            let value = match *given {
                Given::Text(text) => json!(text),
                Given::Choice(choice) => named(&option["choices"], choice)["value"].clone(),
                Given::File(name, contents) => {
                    let attachment = self.upload(name, contents);
                    let id = attachment["id"].clone();
                    attachments[id.as_str().unwrap()] = attachment;
                    id
                }
            };
            json!({"name": name, "type": option["type"], "value": value})
        };
        let mut options: Value = options.iter().map(option).collect();
        if let Some(subcommand) = subcommand {
            options = json!([{"name": subcommand, "type": SUBCOMMAND, "options": options}]);
        }
        let data = json!({
            "id": command["id"], "name": name, "type": command["type"],
            "options": options, "resolved": {"attachments": attachments},
        });
        self.interact(person, &data, None).await;
    }

    fn upload(&self, name: &str, contents: &[u8]) -> Value {
        change(&self.world, |world| {
            let id = world.new_id();
            let path = format!("/attachments/{CHANNEL}/{id}/{name}");
            world.files.insert(path.clone(), contents.to_vec());
            payloads::attachment(id, name, &path, contents.len())
        })
    }

    async fn interact(&self, person: Person, data: &Value, pressed: Option<&Message>) {
        let id = change(&self.world, |world| {
            let id = world.new_id();
            let message = pressed.map(|message| message.id);
            world.interactions.insert(id, Interaction { user: person.id, message, is_acknowledged: false });
            let sent = world.session.as_ref().unwrap().send(payloads::interaction(id, person, data, pressed));
            assert!(sent.is_ok(), "{world}\n\nThe bot has left the gateway.");
            id
        });
        let what = format!("{}'s {data} is acknowledged", person.name);
        self.until(&what, |world| world.interactions[&id].is_acknowledged.then_some(())).await;
    }
}
