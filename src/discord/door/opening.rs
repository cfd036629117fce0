//! Opening a lobby, here or in a new thread.

use std::sync::Arc;

use anyhow::Result;

use super::{ChannelKind, Door, GAME_GONE, Reply, Visit, refusing};
use crate::discord::channels::ThreadKind;
use crate::discord::control::Control;
use crate::discord::layout::key;
use crate::discord::message::Message;
use crate::discord::pace::Urgency;
use crate::game::{Listing, Text, Tone, listed};
use crate::master::Wake;
use crate::table::{GameId, Place, Refusal, Status, Table};
use crate::titles::TITLES;

fn lacking(permissions: &[&str], purpose: &str) -> Option<String> {
    let names = listed(permissions.iter().map(|name| format!("**{name}**")), "and");
    (!permissions.is_empty())
        .then(|| format!("I lack {names} here, which I need to {purpose}. An admin can grant that."))
}

impl Visit {
    /// `None` if the bot can post here.
    pub(super) fn why_no_game_here(&self) -> Option<String> {
        let lacks = [self.lacks.posting.as_slice(), &self.lacks.boards].concat();
        let why = lacking(&lacks, "run a game").filter(|_| !self.lacks.posting.is_empty())?;
        Some(self.with_thread_advice(why))
    }

    /// `None` where no thread can be made.
    fn thread_kind(&self) -> Option<ThreadKind> {
        match self.channel_kind {
            ChannelKind::Text => Some(ThreadKind::Public),
            ChannelKind::Announcements => Some(ThreadKind::Announcement),
            ChannelKind::PublicThread | ChannelKind::PrivateThread | ChannelKind::Other => None,
        }
    }
}

impl Door {
    pub async fn open(&self, visit: &Visit, title: &str, options: &str) -> Result<Reply> {
        let lobby = match self.draft_lobby(visit, title, options) {
            Ok(lobby) => lobby,
            Err(cause) => return Ok(refusing(&cause)),
        };
        if let Some(why) = visit.why_no_game_here() {
            return Ok(Reply::saying(why));
        }
        let id = lobby.listing.about.id;
        // A lobby whose only person has left the server closes by this, and makes room.
        if let Ok(Some(old)) = self.master.table_at(visit.place).await
            && old.state.status == Status::Lobby
            && old.host() != Some(visit.actor.person.id)
        {
            self.unseat_departed_host(&old).await?;
        }
        match self.master.open(lobby).await? {
            Ok(_) => {}
            Err(Refusal::PlaceTaken) => return self.offer_thread(visit, id, options).await,
            Err(refusal) => return Ok(refusing(&refusal.text())),
        }
        let opened = "Your lobby is open. Press **Start** when the others have joined.".to_owned();
        // Discord may list every permission for a private thread that the bot is not in.
        let opened = visit.with_thread_advice(opened);
        let lines: Vec<String> = [opened].into_iter().chain(lacking(&visit.lacks.boards, "show the board")).collect();
        Ok(Reply::Message(Message::of(&lines)))
    }

    pub(super) async fn rematch(&self, visit: &Visit, game: GameId) -> Result<Reply> {
        let Some(old) = self.master.store().table(game).await? else { return Ok(Reply::saying(GAME_GONE)) };
        let opened = match old.rematch(Arc::clone(&self.master.shelf().get(old.listing).edition), &visit.actor) {
            Ok(lobby) => self.master.open(lobby).await?,
            refused => refused,
        };
        Ok(match opened {
            Ok(_) => Reply::saying("The same players are seated. Press **Start** when they are ready."),
            Err(refusal) => refusing(&refusal.text()),
        })
    }

    fn draft_lobby(&self, visit: &Visit, title: &str, options: &str) -> Result<Table, Text> {
        let listing = Listing::find(TITLES, title)?;
        let lobby = self.master.draft_lobby(visit.place, listing, &visit.actor, options);
        lobby.map_err(|refusal| refusal.text())
    }

    async fn offer_thread(&self, visit: &Visit, title: &str, options: &str) -> Result<Reply> {
        if let Some(game) = self.master.store().game_at(visit.place).await? {
            self.master.wake(game, Wake::Sought);
        }
        if visit.channel_kind.is_thread() {
            return Ok(Reply::saying("This thread already has a game: see `/game status`. Start yours in another."));
        }
        let busy = "This channel already has a game: see `/game status`.";
        if visit.thread_kind().is_none() {
            return Ok(Reply::saying(format!("{busy} Start yours in another.")));
        }
        if let Some(why) = lacking(&visit.lacks.threads, "start yours in a thread") {
            return Ok(Reply::saying(format!("{busy} {why}")));
        }
        let thread = Control::Thread { title: title.to_owned(), options: options.to_owned() };
        let offer = Message::saying(busy).with_keys(&[key("Start in a new thread", Tone::Main, &thread)]);
        self.shorten_ids(Reply::Message(offer)).await
    }

    pub(super) async fn open_in_thread(&self, visit: &Visit, title: &str, options: &str) -> Result<Reply> {
        let lobby = match self.draft_lobby(visit, title, options) {
            Ok(lobby) => lobby,
            Err(cause) => return Ok(refusing(&cause)),
        };
        let Some(kind) = visit.thread_kind() else { return Ok(Reply::saying("This channel cannot have a thread.")) };
        if !self.master.store().take_thread_offer(visit.panel.unwrap_or_default(), self.master.now()).await? {
            return Ok(Reply::saying("That thread has been asked for already."));
        }
        let name = format!("{} · {}", lobby.listing.about.name, visit.actor.person.name);
        let parent = visit.place.channel;
        let opened = self.channels.request(Urgency::Ping, None, |discord| discord.open_thread(parent, &name, kind));
        let channel = match opened.await {
            Ok(thread) => thread,
            Err(trouble) => {
                tracing::warn!(%trouble, "could not open a thread");
                return Ok(Reply::saying("I could not open a thread. Make one yourself, and use `/game new` in it."));
            }
        };
        Ok(match self.master.open(Table { place: Place { channel, ..visit.place }, ..lobby }).await? {
            Ok(_) => Reply::saying(format!("Your lobby is open in <#{channel}>.")),
            Err(refusal) => refusing(&refusal.text()),
        })
    }
}
