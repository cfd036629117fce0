//! Reads who an interaction is from, and answers it in time whatever happens.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::time::Duration;

use anyhow::{Result, anyhow};
use futures_util::FutureExt;
use serde_json::{Value, json};
use serenity::all::{
    ActionRowComponent, ApplicationId, ChannelId, ChannelType, CommandInteraction, ComponentInteractionDataKind,
    GuildId, Interaction, InteractionId, LightMethod, Member, MessageFlags, PartialChannel, Permissions, Route, User,
};
use tokio::time::{sleep, timeout};

use super::api::{Api, Body};
use super::{Bot, payloads};
use crate::discord::channels::DiscordError;
use crate::discord::handler::{Caller, ChannelKind, Input, Lacks, Reply};
use crate::discord::message::Message;
use crate::table::{Actor, Person, Place, UserId};

/// Discord allows three seconds, the way there included. Work that takes longer than this is deferred.
const PROMPTLY: Duration = Duration::from_millis(1500);
const FAILED: &str = "Something went wrong on my side. `/game status` shows where the game stands; please try again.";

/// The kinds of first answer, by Discord's numbers.
#[derive(Clone, Copy)]
enum Callback {
    NewMessage = 4,
    NewMessageLater = 5,
    NothingOrUpdateLater = 6,
    Update = 7,
    Modal = 9,
}

/// Where a private message goes.
#[derive(Clone, Copy)]
enum Way {
    /// It is the first answer.
    AtOnce,
    /// Into the private message that was deferred or pressed.
    FillIn,
    /// After a press on a public message was acknowledged.
    FollowUp,
}

/// The fields that every kind of interaction has.
pub struct Incoming<'a> {
    id: InteractionId,
    application_id: ApplicationId,
    token: &'a str,
    server: Option<GuildId>,
    channel_id: ChannelId,
    channel: Option<&'a PartialChannel>,
    user: &'a User,
    member: Option<&'a Member>,
    granted: Option<Permissions>,
    source: Option<&'a serenity::all::Message>,
}

macro_rules! incoming {
    ($interaction:expr, member: $member:expr, source: $source:expr) => {
        Incoming {
            id: $interaction.id,
            application_id: $interaction.application_id,
            token: &$interaction.token,
            server: $interaction.guild_id,
            channel_id: $interaction.channel_id,
            channel: $interaction.channel.as_ref(),
            user: &$interaction.user,
            member: $member,
            granted: $interaction.app_permissions,
            source: $source,
        }
    };
}

impl<'a> From<&'a CommandInteraction> for Incoming<'a> {
    fn from(command: &'a CommandInteraction) -> Self {
        incoming!(command, member: command.member.as_deref(), source: None)
    }
}

/// Answers a press on a button or menu, or a modal's submission. Commands go through poise.
pub async fn route(Bot { handler, api }: &Bot, interaction: &Interaction) {
    let (incoming, id, input) = match interaction {
        Interaction::Component(press) => {
            let input = match &press.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => Input::Chosen(values.concat()),
                _ => Input::None,
            };
            let incoming = incoming!(press, member: press.member.as_ref(), source: Some(&*press.message));
            (incoming, &press.data.custom_id, input)
        }
        Interaction::Modal(modal) => {
            let typed = modal.data.components.iter().flat_map(|row| &row.components).find_map(|field| match field {
                ActionRowComponent::InputText(field) => field.value.clone(),
                _ => None,
            });
            let incoming = incoming!(modal, member: modal.member.as_ref(), source: modal.message.as_deref());
            (incoming, &modal.data.custom_id, Input::Typed(typed.unwrap_or_default()))
        }
        _ => return,
    };
    let caller = incoming.caller();
    Box::pin(incoming.answer(api, handler.guard(&caller, Box::pin(handler.press(&caller, id, input))))).await;
}

impl Incoming<'_> {
    pub fn caller(&self) -> Caller {
        let name = self.member.and_then(|member| member.nick.as_deref()).unwrap_or(self.user.display_name());
        let held = self.member.and_then(|member| member.permissions).unwrap_or_default();
        let is_admin = held.intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR);
        let channel_kind = match self.channel.map(|channel| channel.kind) {
            None | Some(ChannelType::Text) => ChannelKind::Text,
            Some(ChannelType::News) => ChannelKind::Announcements,
            Some(ChannelType::PublicThread | ChannelType::NewsThread) => ChannelKind::PublicThread,
            Some(ChannelType::PrivateThread) => ChannelKind::PrivateThread,
            Some(_) => ChannelKind::Other,
        };
        // A direct message has no server. Its channel stands in for one, so that it is a place of its own.
        let server = self.server.map_or(self.channel_id.get(), GuildId::get);
        Caller {
            place: Place { server, channel: self.channel_id.get() },
            actor: Actor::new(Person::new(UserId(self.user.id.get()), name), is_admin),
            roles: self.member.iter().flat_map(|member| &member.roles).map(|role| role.get()).collect(),
            channel_kind,
            has_manage_server: is_admin,
            page: 0,
            is_command: self.source.is_none(),
            panel: self.panel(),
            lacks: lacks(self.granted, channel_kind.is_thread()),
        }
    }

    fn panel(&self) -> Option<u64> {
        let is_private = |flags: MessageFlags| flags.contains(MessageFlags::EPHEMERAL);
        self.source.filter(|message| message.flags.is_some_and(is_private)).map(|message| message.id.get())
    }

    /// Sends the reply that `work` gives, or a plain sentence if it fails.
    pub async fn answer(&self, api: &Api, work: impl Future<Output = Result<Reply>>) {
        let mut work = pin!(async { self.guarded(work).await.unwrap_or_else(|| Reply::saying(FAILED)) });
        let sent = match timeout(PROMPTLY, &mut work).await {
            Ok(Reply::Receipt(_)) if self.is_on_public_message() => self.defer(api, false).await,
            // The press is answered before its picture is rendered.
            Ok(Reply::Message(message) | Reply::Receipt(message)) if message.picture.is_some() => {
                // A deferral whose answer was lost may have landed, so the picture follows either way.
                self.defer(api, self.panel().is_none()).await.ok();
                self.show(api, Way::FillIn, message).await
            }
            Ok(Reply::Message(message) | Reply::Receipt(message)) => self.show(api, Way::AtOnce, message).await,
            Ok(Reply::Modal(modal)) => {
                self.call_back(api, Callback::Modal, json!(payloads::modal(&modal)).into()).await
            }
            Err(_) => {
                let (_, reply) = tokio::join!(self.defer(api, self.source.is_none()), work);
                self.follow_up(api, reply).await
            }
        };
        if let Err(error) = sent {
            tracing::warn!(channel = self.channel_id.get(), %error, "could not answer an interaction");
        }
    }

    /// Logs a failure or a panic, which the user never sees.
    pub async fn guarded<T>(&self, work: impl Future<Output = Result<T>>) -> Option<T> {
        let result = AssertUnwindSafe(work).catch_unwind().await.unwrap_or_else(|_| Err(anyhow!("it panicked")));
        result.inspect_err(|error| tracing::error!(channel = self.channel_id.get(), "a request failed: {error:#}")).ok()
    }

    fn is_on_public_message(&self) -> bool {
        self.source.is_some() && self.panel().is_none()
    }

    async fn call_back(&self, api: &Api, kind: Callback, Body { json, files }: Body) -> Result<(), DiscordError> {
        let route = Route::InteractionResponse { interaction_id: self.id, token: self.token };
        let body = Body { json: json!({"type": kind as u8, "data": json}), files };
        send_twice(api, LightMethod::Post, route, &body).await
    }

    /// Acknowledges, either with a new private message to be filled in or with none.
    async fn defer(&self, api: &Api, with_message: bool) -> Result<(), DiscordError> {
        if with_message {
            self.call_back(api, Callback::NewMessageLater, private(json!({}).into())).await
        } else {
            self.call_back(api, Callback::NothingOrUpdateLater, Value::Null.into()).await
        }
    }

    /// The reply to work that was too slow to be answered at once.
    async fn follow_up(&self, api: &Api, reply: Reply) -> Result<(), DiscordError> {
        let message = match reply {
            Reply::Receipt(_) if self.is_on_public_message() => return Ok(()),
            Reply::Message(message) | Reply::Receipt(message) => message,
            // A modal cannot follow a deferral.
            Reply::Modal(_) => Message::saying("That took too long to open. Please try again."),
        };
        self.show(api, if self.is_on_public_message() { Way::FollowUp } else { Way::FillIn }, message).await
    }

    /// If Discord refuses the message, it goes without its files, and failing that a sentence goes in its place.
    async fn show(&self, api: &Api, way: Way, message: Message) -> Result<(), DiscordError> {
        let mut sent = self.send(api, way, message.clone()).await;
        if sent.as_ref().is_err_and(DiscordError::is_about_the_message) && message.has_files() {
            let plainer = message.without_files().followed_by("-# Discord would not take the file.");
            sent = self.send(api, way, plainer).await;
        }
        if sent.as_ref().is_err_and(DiscordError::is_about_the_message) {
            let words = "Discord would not take my answer. `/game status` shows how things stand.";
            self.send(api, way, Message::saying(words)).await?;
        }
        sent
    }

    async fn send(&self, api: &Api, way: Way, message: Message) -> Result<(), DiscordError> {
        let body = payloads::body(message).await;
        let Self { application_id, token, .. } = *self;
        match way {
            Way::AtOnce if self.panel().is_some() => self.call_back(api, Callback::Update, body).await,
            Way::AtOnce => self.call_back(api, Callback::NewMessage, private(body)).await,
            Way::FillIn => {
                let route = Route::WebhookOriginalInteractionResponse { application_id, token };
                send_twice(api, LightMethod::Patch, route, &body).await
            }
            Way::FollowUp => {
                let route = Route::WebhookFollowupMessages { application_id, token };
                send_twice(api, LightMethod::Post, route, &private(body)).await
            }
        }
    }
}

fn private(mut body: Body) -> Body {
    body.json["flags"] = MessageFlags::EPHEMERAL.bits().into();
    body
}

/// After a server's error there is time for one more try.
async fn send_twice(api: &Api, method: LightMethod, route: Route<'_>, body: &Body) -> Result<(), DiscordError> {
    let mut sent = api.send(method, route, body).await;
    if matches!(sent, Err(DiscordError::Passing(_))) {
        sleep(Duration::from_millis(100)).await;
        sent = api.send(method, route, body).await;
    }
    sent.map(drop)
}

fn lacks(granted: Option<Permissions>, in_thread: bool) -> Lacks {
    let Some(granted) = granted.filter(|granted| !granted.administrator()) else { return Lacks::default() };
    let missing = |needed: &[(Permissions, &'static str)]| {
        needed.iter().filter(|&&(permission, _)| !granted.contains(permission)).map(|&(_, name)| name).collect()
    };
    let in_threads = (Permissions::SEND_MESSAGES_IN_THREADS, "Send Messages in Threads");
    let send = if in_thread { in_threads } else { (Permissions::SEND_MESSAGES, "Send Messages") };
    Lacks {
        posting: missing(&[(Permissions::VIEW_CHANNEL, "View Channel"), send]),
        boards: missing(&[(Permissions::EMBED_LINKS, "Embed Links"), (Permissions::ATTACH_FILES, "Attach Files")]),
        files: !granted.attach_files(),
        threads: missing(&[(Permissions::CREATE_PUBLIC_THREADS, "Create Public Threads"), in_threads]),
    }
}
