//! What a game's messages do without for a while, because its channel refused them. Its JSON is stored.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::discord::channels::DiscordError;
use crate::discord::layout::Layout;
use crate::discord::message::Message;

/// How long plainer messages are kept to, before a full one is tried again.
const PLAIN_FOR: SignedDuration = SignedDuration::from_mins(10);

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is given up by itself")]
pub struct Plain {
    since: Timestamp,
    no_files: bool,
    no_embed: bool,
    no_names: bool,
    no_prompt: bool,
}

impl Plain {
    pub fn without_prompt(now: Timestamp) -> Self {
        Self { since: now, no_prompt: true, ..Self::default() }
    }

    pub fn has_no_prompt(self) -> bool {
        self.no_prompt
    }

    pub fn still_holds(self, now: Timestamp) -> bool {
        now.duration_since(self.since) < PLAIN_FOR
    }

    /// With the next thing given up that could have caused this refusal. `None` if nothing is left to try.
    pub fn after(self, error: &DiscordError, has_picture: bool, now: Timestamp) -> Option<Self> {
        let this = Self { since: now, ..self };
        let files = (has_picture && !self.no_files).then_some(Self { no_files: true, ..this });
        let embed = (has_picture && !self.no_embed).then_some(Self { no_embed: true, ..this });
        let names = (!self.no_names).then_some(Self { no_names: true, ..this });
        match error {
            DiscordError::Forbidden => files.or(embed),
            DiscordError::Blocked => names.or(files).or(embed),
            DiscordError::Rejected(_) => files.or(embed).or(names),
            _ => None,
        }
    }

    pub fn layout(self, layout: Layout<'_>) -> Layout<'_> {
        let layout = if self.no_names { layout.nameless() } else { layout };
        if self.no_prompt { layout.bare() } else { layout }
    }

    pub fn message(self, message: Message) -> Message {
        let message = if self.no_files { message.without_files() } else { message };
        if self.no_embed { Message { embed: None, overflow: String::new(), ..message } } else { message }
    }
}
