//! Opening a lobby, here or in a new thread.

use std::sync::Arc;

use anyhow::Result;

use super::{Door, GAME_GONE, Reply, Visit, refusing};
use crate::discord::control::Control;
use crate::discord::layout::key;
use crate::discord::message::Message;
use crate::game::{Listing, Text, Tone, listed};
use crate::master::Wake;
use crate::table::{GameId, Place, Refusal, Table};
use crate::titles::TITLES;

pub(super) fn lacking(permissions: &[&str], purpose: &str) -> Option<String> {
    let names = listed(permissions.iter().map(|name| format!("**{name}**")), "and");
    (!permissions.is_empty())
        .then(|| format!("I lack {names} here, which I need to {purpose}. An admin can grant that."))
}

impl Door {
    pub async fn open(&self, visit: &Visit, title: &str, options: &str) -> Result<Reply> {
        let lobby = match self.draft_lobby(visit, title, options) {
            Ok(lobby) => lobby,
            Err(cause) => return Ok(refusing(&cause)),
        };
        let lacks = &visit.lacks;
        if let Some(why) = lacking(&[lacks.posting.as_slice(), &lacks.boards].concat(), "run a game")
            && !lacks.posting.is_empty()
        {
            return Ok(Reply::saying(why));
        }
        let id = lobby.listing.about.id;
        match self.master.open(lobby).await? {
            Ok(_) => {}
            Err(Refusal::PlaceTaken) => return self.offer_thread(visit, id, options).await,
            Err(refusal) => return Ok(refusing(&refusal.text())),
        }
        let opened = "Your lobby is open. Press **Start** when the others have joined.".to_owned();
        let lines: Vec<String> = [opened].into_iter().chain(lacking(&lacks.boards, "show the board")).collect();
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
        if visit.in_thread {
            return Ok(Reply::saying("This thread already has a game: see `/game status`. Start yours in another."));
        }
        let busy = "This channel already has a game: see `/game status`.";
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
        let offer = format!("thread for {}", visit.panel.unwrap_or_default());
        if !self.master.store().keep_draft(&offer, "", self.master.now()).await? {
            return Ok(Reply::saying("That thread has been asked for already."));
        }
        let name = format!("{} · {}", lobby.listing.about.name, visit.actor.person.name);
        let channel = match self.channels.open_thread(visit.place.channel, &name).await {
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
