//! What each command and button does, from a plain account of who asks to a plain private reply.

mod admin;
mod answers;
mod faults;
mod forgetting;
mod imagined;
mod import;
mod leaderboards;
mod leagues;
mod looks;
mod my_games;
mod opening;
mod personal;
mod statistics;
mod suggestions;
mod tables;
mod teaching;

use std::sync::Arc;

use anyhow::Result;

use super::access::Access;
use super::control::{ClubControl, Control, Imagined, Look};
use super::layout::{Layout, button, markdown};
use super::message::{ID_LIMIT, Message, Modal};
use super::pace::Paced;
use crate::game::{About, Listing, Text, Tone, listed};
use crate::master::{Master, Outcome, Wake};
use crate::table::{Actor, Answer, GameId, Place, Refusal, Request, Status, Table};
use crate::titles::TITLES;

pub use import::Upload;
pub use suggestions::{Suggested, Wanted};

const NO_GAME: &str = "There is no game in this channel. Start one with `/game new`.";
const GAME_GONE: &str = "That button belongs to a game that is no longer kept.";
const LET_ME_IN: &str = "This is a private thread. If I am not in it yet, mention me here to let me in.";
const UNKNOWN_BUTTON: &str = "This release does not know that button. `/me` brings the current ones.";

pub struct Handler {
    pub master: Arc<Master>,
    pub channels: Paced,
    pub access: Access,
}

/// Who has sent a command or pressed a button, and where.
#[derive(Clone, Debug)]
pub struct Caller {
    pub place: Place,
    pub actor: Actor,
    /// Without the one that everyone has.
    pub roles: Vec<u64>,
    /// False for one who is an admin only because the server has given them `/admin`.
    pub has_manage_server: bool,
    pub channel_kind: ChannelKind,
    /// The page to show of a long reply, from 0.
    pub page: usize,
    pub is_command: bool,
    /// The private message that was pressed, if one was.
    pub panel: Option<u64>,
    pub lacks: Lacks,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ChannelKind {
    #[default]
    Text,
    Announcements,
    /// A forum's post is one too.
    PublicThread,
    PrivateThread,
    /// The chat of a voice channel or a stage, which has no threads.
    Other,
}

impl ChannelKind {
    pub fn is_thread(self) -> bool {
        matches!(self, Self::PublicThread | Self::PrivateThread)
    }
}

impl Caller {
    /// The sentence, and in a private thread how to let the bot in.
    fn with_thread_advice(&self, sentence: String) -> String {
        if self.channel_kind == ChannelKind::PrivateThread { format!("{sentence} {LET_ME_IN}") } else { sentence }
    }

    /// The page that was asked for, of a message that `control` shows.
    fn page_of(&self, message: Message, control: &Control) -> Message {
        message
            .paged(self.page, |label, page| button(label, Tone::Plain, &Control::Page(page, Box::new(control.clone()))))
    }
}

/// The permissions that the bot does not have here, by what they are for and by their names in Discord's settings.
#[derive(Clone, Debug, Default)]
pub struct Lacks {
    pub posting: Vec<&'static str>,
    pub boards: Vec<&'static str>,
    pub threads: Vec<&'static str>,
    /// Whether Attach Files is among them.
    pub files: bool,
}

/// What came with a press.
#[derive(Clone, Debug)]
pub enum Input {
    None,
    /// The value of a menu's option.
    Chosen(String),
    /// The text of a modal's field.
    Typed(String),
}

/// Every reply is private. One to a press on a private message takes that message's place.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Message(Message),
    /// Says only what the channel shows too, so a press on a public message can go without it.
    Receipt(Message),
    Modal(Modal),
}

impl Reply {
    pub fn saying(sentence: impl Into<String>) -> Self {
        Self::Message(Message::saying(sentence))
    }

    /// With text in place of a picture that the bot may not attach here.
    fn within_permissions(self, caller: &Caller) -> Self {
        match self {
            Self::Message(message) if caller.lacks.files => Self::Message(message.without_picture()),
            Self::Receipt(message) if caller.lacks.files => Self::Receipt(message.without_picture()),
            reply => reply,
        }
    }
}

/// The title of an option that may be left out.
fn title_called(typed: Option<&str>) -> Result<Option<&'static About>, Text> {
    typed.map(|typed| Listing::find(TITLES, typed).map(|listing| listing.about)).transpose()
}

fn refusing(cause: &Text) -> Reply {
    Reply::saying(markdown(cause))
}

impl Handler {
    /// Puts a request to the game of this channel.
    pub async fn ask(&self, caller: &Caller, request: Request) -> Result<Reply> {
        let Some(game) = self.master.game_at(caller.place).await? else { return Ok(Reply::saying(NO_GAME)) };
        self.ask_game(caller, game, request).await
    }

    /// Shows something of the game of this channel.
    pub async fn look(&self, caller: &Caller, look: &Look) -> Result<Reply> {
        let Some(table) = self.master.table_at(caller.place).await? else { return Ok(Reply::saying(NO_GAME)) };
        self.look_at(caller, &table, look).await
    }

    pub async fn press(&self, caller: &Caller, id: &str, input: Input) -> Result<Reply> {
        let control = match input {
            Input::None => self.control(id).await?,
            Input::Chosen(value) => self.control(&value).await?,
            Input::Typed(typed) => self.control(id).await?.map(|control| control.answered(typed)),
        };
        let (control, caller) = match control {
            Some(Control::Page(page, control)) => (Some(*control), &Caller { page, ..caller.clone() }),
            control => (control, caller),
        };
        if let Some(Control::Look(game, look)) = &control
            && let Some(reply) = self.look_from_elsewhere(caller, *game, look).await?
        {
            return Ok(reply);
        }
        // Discord does not promise that an id comes from a button of ours, so an id alone grants nothing.
        if let Some(
            Control::Ask(game, _)
            | Control::Look(game, _)
            | Control::Rematch(game)
            | Control::Imagine(Imagined::Sandbox(game), ..),
        ) = control
        {
            match self.master.place_of(game).await? {
                Some(place) if place == caller.place => {}
                Some(place) if place.server == caller.place.server => {
                    return Ok(Reply::saying(format!("That game is in <#{}> now.", place.channel)));
                }
                _ => return Ok(Reply::saying(GAME_GONE)),
            }
        }
        match control {
            Some(Control::Ask(game, request @ Request::Admin { .. })) => {
                self.confirm_as_admin(caller, game, request).await
            }
            Some(Control::Ask(game, request)) => self.ask_game(caller, game, request).await,
            Some(Control::Look(game, look)) => match self.master.table(game).await? {
                Some(table) => self.look_at(caller, &table, &look).await,
                None => Ok(Reply::saying(GAME_GONE)),
            },
            Some(Control::Imagine(place, stamp, input)) => self.imagine(caller, &place, stamp, &input).await,
            Some(Control::Thread { title, options }) => self.open_in_thread(caller, &title, &options).await,
            Some(Control::Rematch(game)) => self.rematch(caller, game).await,
            Some(Control::Leaderboard { title, board }) => self.leaderboard(caller, Some(&title), &board).await,
            Some(Control::Forget(user)) => self.forget(caller, user).await,
            Some(Control::Games) => self.games(caller).await,
            Some(Control::Club(control)) => self.press_in_club(caller, control).await,
            Some(Control::Help) => self.help(caller).await,
            Some(Control::Rules { title, topic }) => self.rules(caller, Some(&title), &topic).await,
            Some(Control::Tips(on)) => self.set_tips(caller, on).await,
            Some(Control::Dismiss) => Ok(Reply::saying("Nothing was changed.")),
            Some(Control::Menu { .. } | Control::LongId { .. } | Control::Page(..)) | None => {
                Ok(Reply::saying(UNKNOWN_BUTTON))
            }
        }
    }

    async fn press_in_club(&self, caller: &Caller, control: ClubControl) -> Result<Reply> {
        match control {
            ClubControl::Tables(page) => self.tables(caller, &page).await,
            ClubControl::Sit(game) => self.sit(caller, game).await,
            ClubControl::Finished(page) => self.finished_games(caller, page).await,
            ClubControl::Stats { user, title } => self.statistics(caller, user, title.as_deref()).await,
            ClubControl::SharePace(shares) => self.share_pace(caller, shares).await,
            ClubControl::League(league, request) => self.press_in_league(caller, league, request).await,
        }
    }

    /// A finished game's players can have its record and its review anywhere. `None` for any other look.
    async fn look_from_elsewhere(&self, caller: &Caller, game: GameId, look: &Look) -> Result<Option<Reply>> {
        if !matches!(look, Look::Export | Look::Review(_)) || self.master.place_of(game).await? == Some(caller.place) {
            return Ok(None);
        }
        let is_theirs = |table: &Table| table.status == Status::Over && table.seat_of(caller.actor.person.id).is_some();
        let Some(table) = self.master.table(game).await?.filter(is_theirs) else { return Ok(None) };
        self.shorten_ids(self.show(caller, &table, look).await?.within_permissions(caller)).await.map(Some)
    }

    async fn ask_game(&self, caller: &Caller, game: GameId, request: Request) -> Result<Reply> {
        if matches!(request, Request::Admin { .. }) {
            return self.ask_as_admin(caller, game, request).await;
        }
        let outcome = loop {
            let Some(outcome) = self.master.act(game, &caller.actor, request.clone()).await? else {
                return Ok(Reply::saying(GAME_GONE));
            };
            if !(matches!(outcome.result, Err(Refusal::NotHost(_)))
                && self.unseat_departed_host(&outcome.table).await?)
            {
                break outcome;
            }
        };
        self.reply_to(caller, outcome, &request).await
    }

    /// The bot is not told who leaves a server, so it asks when a host is missed. Returns whether the host has gone.
    async fn unseat_departed_host(&self, table: &Table) -> Result<bool> {
        match table.roster.host_user() {
            Some(host) if self.channels.has_left(table.place.server, host).await => {
                self.master.unseat_departed(table.id, host).await
            }
            _ => Ok(false),
        }
    }

    async fn reply_to(&self, caller: &Caller, outcome: Outcome, request: &Request) -> Result<Reply> {
        // Nothing more may be asked of a database that cannot be written, or of a title that has panicked.
        if let Err(refusal @ (Refusal::DiskFull | Refusal::Locked | Refusal::Halted)) = &outcome.result {
            return Ok(refusing(&refusal.text()));
        }
        if matches!(outcome.result, Ok(Answer::Seated(_))) {
            return self.look_at(caller, &outcome.table, &Look::Since(None)).await;
        }
        let lesson = if let Ok(Answer::Played { lesson, .. }) = outcome.result { lesson } else { None };
        let reply = answers::reply(&outcome.table, caller, outcome.result, request);
        let reply = self.with_late_tip(caller, &outcome.table, lesson, reply).await?;
        self.finish(caller, &outcome.table, reply).await
    }

    async fn look_at(&self, caller: &Caller, table: &Table, look: &Look) -> Result<Reply> {
        let reply = match self.show(caller, table, look).await? {
            Reply::Message(message) => Reply::Message(caller.page_of(message, &Control::Look(table.id, look.clone()))),
            reply => reply,
        };
        self.finish(caller, table, reply).await
    }

    /// Takes any call as a chance to send what the channel is owed, and says so if that cannot be.
    async fn finish(&self, caller: &Caller, table: &Table, reply: Reply) -> Result<Reply> {
        let is_asked_after = caller.is_command && !matches!(reply, Reply::Receipt(_));
        self.master.wake(table.id, if is_asked_after { Wake::AskedAfter } else { Wake::Owed });
        let reply = self.with_order_news(caller, table, reply).await?.within_permissions(caller);
        // A warning is not worth an answer that fails.
        let can_warn = !matches!(reply, Reply::Modal(_));
        let warning = if can_warn { self.master.take_warning(table.id).await.unwrap_or_default() } else { None };
        let reply = match reply {
            Reply::Message(message) | Reply::Receipt(message) if !caller.lacks.posting.is_empty() => {
                let lacks = listed(&caller.lacks.posting, "and");
                let warning = format!("⚠ I cannot post here without {lacks}. The game is safe.");
                Reply::Message(message.preceded_by(&caller.with_thread_advice(warning)))
            }
            Reply::Message(message) | Reply::Receipt(message) if let Some(warning) = warning => {
                let warning = format!("⚠ {}", markdown(&warning.into()));
                Reply::Message(message.followed_by(&caller.with_thread_advice(warning)))
            }
            Reply::Message(message) => Reply::Message(self.with_tip(caller, table, &message).await?.unwrap_or(message)),
            // A tip is something that the channel does not show, so the reply must then be sent.
            Reply::Receipt(message) => {
                self.with_tip(caller, table, &message).await?.map_or(Reply::Receipt(message), Reply::Message)
            }
            modal @ Reply::Modal(_) => modal,
        };
        self.shorten_ids(reply).await
    }

    /// Tells the caller why orders of theirs were dropped, which only a private reply can.
    async fn with_order_news(&self, caller: &Caller, table: &Table, reply: Reply) -> Result<Reply> {
        let user = caller.actor.person.id;
        match reply {
            Reply::Message(message) | Reply::Receipt(message)
                if table.orders.has_news(table.roster.seats_of(user)) && !table.is_halted =>
            {
                let news = Layout::new(table).say_all(&self.master.take_order_news(table.id, user).await?);
                Ok(Reply::Message(news.iter().rfold(message, |message, why| message.preceded_by(&format!("📌 {why}")))))
            }
            reply => Ok(reply),
        }
    }

    async fn control(&self, id: &str) -> Result<Option<Control>> {
        Ok(match Control::read(id) {
            Some(Control::LongId { key, .. }) => self.master.long_id(&key).await?.as_deref().and_then(Control::read),
            control => control,
        })
    }

    /// Moves what does not fit into a `custom_id` to the database.
    async fn shorten_ids(&self, mut reply: Reply) -> Result<Reply> {
        let controls: Vec<&mut Control> = match &mut reply {
            Reply::Message(message) | Reply::Receipt(message) => message.controls_mut().collect(),
            Reply::Modal(modal) => vec![&mut modal.control],
        };
        for control in controls {
            let id = control.to_string();
            if id.len() > ID_LIMIT {
                *control = Control::LongId { plays: control.plays(), key: self.master.keep_long_id(&id).await? };
            }
        }
        Ok(reply)
    }
}
