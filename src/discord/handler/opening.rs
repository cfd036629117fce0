//! Opening a lobby, here or in a new thread.

use anyhow::Result;

use super::{Caller, ChannelKind, GAME_GONE, Handler, Reply, refusing};
use crate::discord::channels::ThreadKind;
use crate::discord::control::Control;
use crate::discord::layout::button;
use crate::discord::message::Message;
use crate::discord::pace::Urgency;
use crate::game::{Listing, Text, Tone, listed};
use crate::master::Wake;
use crate::table::{GameId, Refusal, Status, Table};
use crate::titles::TITLES;

fn lacking(permissions: &[&str], purpose: &str) -> Option<String> {
    let names = listed(permissions.iter().map(|name| format!("**{name}**")), "and");
    (!permissions.is_empty())
        .then(|| format!("I lack {names} here, which I need to {purpose}. An admin can grant that."))
}

impl Caller {
    /// `None` if the bot can post here.
    pub(super) fn why_no_game_here(&self) -> Option<String> {
        let lacks = [self.lacks.posting.as_slice(), &self.lacks.boards].concat();
        let why = lacking(&lacks, "run a game").filter(|_| !self.lacks.posting.is_empty())?;
        Some(self.with_thread_advice(why))
    }

    /// `None` if the bot can post here, and make threads.
    pub(super) fn why_no_league_here(&self) -> Option<String> {
        if self.thread_kind().is_none() {
            return Some(
                "A league makes a thread for each table, so it needs a text channel, and not a thread.".into(),
            );
        }
        lacking(&[self.lacks.posting.as_slice(), &self.lacks.threads].concat(), "run a league")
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

impl Handler {
    pub async fn open(&self, caller: &Caller, title: &str, options: &str) -> Result<Reply> {
        let lobby = match self.unsaved_lobby(caller, title, options) {
            Ok(lobby) => lobby,
            Err(cause) => return Ok(refusing(&cause)),
        };
        if let Some(why) = caller.why_no_game_here() {
            return Ok(Reply::saying(why));
        }
        let id = lobby.listing.about.id;
        // A lobby whose only person has left the server closes by this, and makes room.
        if let Ok(Some(old)) = self.master.table_at(caller.place).await
            && old.status == Status::Lobby
            && old.roster.host_user() != Some(caller.actor.person.id)
        {
            self.unseat_departed_host(&old).await?;
        }
        let opened = match lobby.settings.starts_at() {
            Some(seats) => format!("Your lobby is open. The game starts by itself once it has {seats} players."),
            None => "Your lobby is open. Press **Start** when the others have joined.".to_owned(),
        };
        match self.master.open(lobby).await? {
            Ok(_) => {}
            Err(Refusal::PlaceTaken) => return self.offer_thread(caller, id, options).await,
            Err(refusal) => return Ok(refusing(&refusal.text())),
        }
        // Discord may list every permission for a private thread that the bot is not in.
        let opened = caller.with_thread_advice(opened);
        let lines: Vec<String> = [opened].into_iter().chain(lacking(&caller.lacks.boards, "show the board")).collect();
        Ok(Reply::Message(Message::of(&lines)))
    }

    pub(super) async fn rematch(&self, caller: &Caller, game: GameId) -> Result<Reply> {
        let Some(old) = self.master.table(game).await? else { return Ok(Reply::saying(GAME_GONE)) };
        let opened = match self.master.unsaved_rematch(&old, &caller.actor) {
            Ok(lobby) => self.master.open(lobby).await?,
            refused => refused,
        };
        Ok(match opened {
            Ok(_) => Reply::saying("The same players are seated. Press **Start** when they are ready."),
            Err(refusal) => refusing(&refusal.text()),
        })
    }

    fn unsaved_lobby(&self, caller: &Caller, title: &str, options: &str) -> Result<Table, Text> {
        let listing = Listing::find(TITLES, title)?;
        let lobby = self.master.unsaved_lobby(caller.place, listing, &caller.actor, options);
        lobby.map_err(|refusal| refusal.text())
    }

    async fn offer_thread(&self, caller: &Caller, title: &str, options: &str) -> Result<Reply> {
        if let Some(game) = self.master.game_at(caller.place).await? {
            self.master.wake(game, Wake::AskedAfter);
        }
        if caller.channel_kind.is_thread() {
            return Ok(Reply::saying("This thread already has a game: see `/game status`. Start yours in another."));
        }
        let busy = "This channel already has a game: see `/game status`.";
        if caller.thread_kind().is_none() {
            return Ok(Reply::saying(format!("{busy} Start yours in another.")));
        }
        if let Some(why) = lacking(&caller.lacks.threads, "start yours in a thread") {
            return Ok(Reply::saying(format!("{busy} {why}")));
        }
        let thread = Control::Thread { title: title.to_owned(), options: options.to_owned() };
        let offer = Message::saying(busy).with_buttons(&[button("Start in a new thread", Tone::Main, &thread)]);
        self.shorten_ids(Reply::Message(offer)).await
    }

    pub(super) async fn open_in_thread(&self, caller: &Caller, title: &str, options: &str) -> Result<Reply> {
        let mut lobby = match self.unsaved_lobby(caller, title, options) {
            Ok(lobby) => lobby,
            Err(cause) => return Ok(refusing(&cause)),
        };
        let Some(kind) = caller.thread_kind() else { return Ok(Reply::saying("This channel cannot have a thread.")) };
        if !self.master.take_thread_offer(caller.panel.unwrap_or_default()).await? {
            return Ok(Reply::saying("That thread has been asked for already."));
        }
        let name = format!("{} · {}", lobby.name(), caller.actor.person.name);
        let parent = caller.place.channel;
        let opened = self.channels.request(Urgency::Ping, None, |discord| discord.open_thread(parent, &name, kind));
        let channel = match opened.await {
            Ok(thread) => thread,
            Err(error) => {
                tracing::warn!(%error, "could not open a thread");
                return Ok(Reply::saying("I could not open a thread. Make one yourself, and use `/game new` in it."));
            }
        };
        lobby.place.channel = channel;
        Ok(match self.master.open(lobby).await? {
            Ok(_) => Reply::saying(format!("Your lobby is open in <#{channel}>.")),
            Err(refusal) => refusing(&refusal.text()),
        })
    }
}
