//! Reads who an interaction is from, and answers it in time whatever happens.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::time::Duration;

use anyhow::{Result, anyhow};
use serenity::all::{
    ActionRowComponent, Builder, ChannelId, ChannelType, CommandInteraction, ComponentInteractionDataKind,
    CreateInteractionResponse as Response, CreateInteractionResponseFollowup, CreateInteractionResponseMessage,
    EditInteractionResponse, GuildId, Http, Interaction, InteractionId, Member, MessageFlags, PartialChannel,
    Permissions, User,
};
use serenity::futures::FutureExt;
use tokio::time::{sleep, timeout};

use super::channels::Trouble;
use super::door::{Door, Input, Lacks, Reply, Visit};
use super::message::Message;
use super::rest::{self, Parts};
use crate::table::{Actor, Person, Place, UserId};

/// Discord allows three seconds, the way there included. Work that takes longer than this is deferred.
const PROMPTLY: Duration = Duration::from_millis(1500);
const FAILED: &str = "Something went wrong on my side. `/game status` shows where the game stands; please try again.";

/// The fields that every kind of interaction has.
pub struct Incoming<'a> {
    id: InteractionId,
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
pub async fn route(door: &Door, http: &Http, interaction: &Interaction) {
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
    let visit = incoming.visit();
    Box::pin(incoming.answer(http, door.attend(&visit, Box::pin(door.press(&visit, id, input))))).await;
}

impl Incoming<'_> {
    pub fn visit(&self) -> Visit {
        let name = self.member.and_then(|member| member.nick.as_deref()).unwrap_or(self.user.display_name());
        let held = self.member.and_then(|member| member.permissions).unwrap_or_default();
        let is_admin = held.intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR);
        let in_thread = self.channel.is_some_and(|channel| {
            matches!(channel.kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
        });
        // A direct message has no server. Its channel stands in for one, so that it is a place of its own.
        let server = self.server.map_or(self.channel_id.get(), GuildId::get);
        Visit {
            place: Place { server, channel: self.channel_id.get() },
            actor: Actor::new(Person::new(UserId(self.user.id.get()), name), is_admin),
            in_thread,
            is_command: self.source.is_none(),
            panel: self.panel(),
            lacks: lacks(self.granted, in_thread),
        }
    }

    fn panel(&self) -> Option<u64> {
        let is_private = |flags: MessageFlags| flags.contains(MessageFlags::EPHEMERAL);
        self.source.filter(|message| message.flags.is_some_and(is_private)).map(|message| message.id.get())
    }

    /// Sends the reply that `work` gives, or a plain sentence if it fails.
    pub async fn answer(&self, http: &Http, work: impl Future<Output = Result<Reply>>) {
        let mut work = pin!(async { self.guarded(work).await.unwrap_or_else(|| Reply::saying(FAILED)) });
        let sent = match timeout(PROMPTLY, &mut work).await {
            // The press is answered before its picture is rendered.
            Ok(Reply::Receipt(_)) if self.is_on_public_message() => self.defer(http, false).await,
            Ok(Reply::Message(message) | Reply::Receipt(message)) if message.picture.is_some() => {
                // A deferral whose answer was lost may have landed, so the picture follows either way.
                self.defer(http, self.panel().is_none()).await.ok();
                self.fill_in(http, message).await
            }
            Ok(reply) => self.respond(http, self.response(reply).await).await,
            Err(_) => {
                let (_, reply) = tokio::join!(self.defer(http, self.source.is_none()), work);
                self.follow_up(http, reply).await
            }
        };
        if let Err(trouble) = sent {
            tracing::warn!(channel = self.channel_id.get(), %trouble, "could not answer an interaction");
        }
    }

    /// Logs a failure or a panic, which the user never sees.
    pub async fn guarded<T>(&self, work: impl Future<Output = Result<T>>) -> Option<T> {
        let result = AssertUnwindSafe(work).catch_unwind().await.unwrap_or_else(|_| Err(anyhow!("it panicked")));
        result.inspect_err(|error| tracing::error!(channel = self.channel_id.get(), "a request failed: {error:#}")).ok()
    }

    async fn response(&self, reply: Reply) -> Response {
        let message = match reply {
            Reply::Modal(modal) => return Response::Modal(rest::modal(&modal)),
            Reply::Message(message) | Reply::Receipt(message) => message,
        };
        let Parts { content, embeds, files, components, mentions } = Parts::of(message).await;
        let body = CreateInteractionResponseMessage::new().content(content).embeds(embeds).files(files);
        let body = body.components(components).allowed_mentions(mentions);
        if self.panel().is_some() { Response::UpdateMessage(body) } else { Response::Message(body.ephemeral(true)) }
    }

    fn is_on_public_message(&self) -> bool {
        self.source.is_some() && self.panel().is_none()
    }

    async fn respond(&self, http: &Http, response: Response) -> Result<(), Trouble> {
        twice(|| response.clone().execute(http, (self.id, self.token))).await
    }

    /// Acknowledges, either with a new private message to be filled in or with none.
    async fn defer(&self, http: &Http, with_message: bool) -> Result<(), Trouble> {
        let private = CreateInteractionResponseMessage::new().ephemeral(true);
        self.respond(http, if with_message { Response::Defer(private) } else { Response::Acknowledge }).await
    }

    /// Writes into the private message that was deferred or pressed.
    async fn fill_in(&self, http: &Http, message: Message) -> Result<(), Trouble> {
        let Parts { content, embeds, files, components, mentions } = Parts::of(message).await;
        let edit = EditInteractionResponse::new().content(content).embeds(embeds).components(components);
        let edit = edit.attachments(rest::replacing(files)).allowed_mentions(mentions);
        twice(|| edit.clone().execute(http, self.token)).await
    }

    /// The reply to work that was too slow to be answered at once.
    async fn follow_up(&self, http: &Http, reply: Reply) -> Result<(), Trouble> {
        let message = match reply {
            Reply::Receipt(_) if self.is_on_public_message() => return Ok(()),
            Reply::Message(message) | Reply::Receipt(message) => message,
            // A modal cannot follow a deferral.
            Reply::Modal(_) => Message::saying("That took too long to open. Please try again."),
        };
        if !self.is_on_public_message() {
            return self.fill_in(http, message).await;
        }
        let Parts { content, embeds, files, components, mentions } = Parts::of(message).await;
        let post = CreateInteractionResponseFollowup::new().content(content).embeds(embeds).files(files);
        let post = post.components(components).allowed_mentions(mentions).ephemeral(true);
        twice(|| post.clone().execute(http, (None, self.token))).await
    }
}

/// serenity does not retry a server's error, and there is time for one more try.
async fn twice<T, F: Future<Output = serenity::Result<T>>>(send: impl Fn() -> F) -> Result<(), Trouble> {
    match send().await.map(drop).map_err(Trouble::from) {
        Err(Trouble::Passing(_)) => {
            sleep(Duration::from_millis(100)).await;
            Ok(send().await.map(drop)?)
        }
        result => result,
    }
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
