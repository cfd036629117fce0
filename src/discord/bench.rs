//! The door as a benchmark uses it. The gateway has told it of every channel, so it asks Discord nothing.

use std::sync::Arc;

use anyhow::{Result, bail};
use serenity::all::Http;

use super::access::{Access, ChannelAccess, RolePower, Roles};
use super::client::Api;
use super::control::{Show, TablesPage};
use super::handler::{Caller, ChannelKind, Handler, Lacks, Reply};
use super::message::Message;
use super::pace::Paced;
use super::render_pool::with_rendered_picture;
use crate::master::Master;
use crate::table::{Actor, Place, UserId};

pub struct ClubDoor {
    handler: Handler,
    caller: Caller,
}

impl ClubDoor {
    /// Each of the threads is a public one in the channel of `place`.
    pub fn new(master: Arc<Master>, place: Place, threads: impl Iterator<Item = u64>, actor: Actor) -> Self {
        let access = Access::default();
        access.set_roles(place.server, Roles { owner: 0, powers: [(place.server, RolePower::ViewsChannels)].into() });
        access.set_channel(place.server, place.channel, ChannelAccess::Overwritten(Vec::new()));
        for thread in threads {
            access.set_channel(
                place.server,
                thread,
                ChannelAccess::Thread { parent: place.channel, is_private: false },
            );
        }
        // With no request allowed in a second, none can leave.
        let channels = Paced::new(Arc::new(Api::new(Arc::new(Http::new("")), reqwest::Client::new())), 0);
        let caller = Caller {
            place,
            actor,
            roles: Vec::new(),
            has_manage_server: false,
            channel_kind: ChannelKind::Text,
            page: 0,
            is_command: true,
            panel: None,
            lacks: Lacks::default(),
        };
        Self { handler: Handler { master, channels, access }, caller }
    }

    async fn answer(&self, work: impl Future<Output = Result<Reply>>) -> Result<Message> {
        let Reply::Message(message) = self.handler.guard(&self.caller, work).await? else { bail!("it is no message") };
        Ok(message)
    }

    /// Returns the answer's first line.
    pub async fn tables(&self) -> Result<String> {
        let page = TablesPage { show: Show::LongestWait, ..TablesPage::default() };
        Ok(first_line(&self.answer(Box::pin(self.handler.tables(&self.caller, &page))).await?))
    }

    /// Returns the answer's line of figures.
    pub async fn statistics(&self, user: UserId, renders: bool) -> Result<String> {
        let mut message = self.answer(Box::pin(self.handler.statistics(&self.caller, user, None))).await?;
        if renders {
            message = with_rendered_picture(message).await;
        }
        Ok(message.content.lines().nth(1).unwrap_or_default().to_owned())
    }
}

fn first_line(message: &Message) -> String {
    message.content.lines().next().unwrap_or_default().to_owned()
}
