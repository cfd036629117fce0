//! Plain messages as serenity's builders, and [`Channels`] over Discord's REST API.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    AutoArchiveDuration, ButtonStyle, ChannelId, ChannelType, CreateActionRow, CreateAllowedMentions, CreateAttachment,
    CreateButton, CreateEmbed, CreateInputText, CreateMessage, CreateModal, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption, CreateThread, EditAttachments, EditMessage, Http, HttpError, InputTextStyle, MessageFlags,
    MessageId, Nonce, UserId,
};
use serenity::async_trait;

use super::channels::{Channels, Trouble};
use super::darkroom::develop;
use super::message::{File, Key, MenuOption, Message, Modal, Row, cut};
use crate::game::Tone;

const DOWNLOAD_PATIENCE: Duration = Duration::from_secs(8);
const EMBED_COLOUR: u32 = 0x002f_6f8f;

/// A message in the pieces that each of serenity's builders takes.
pub struct Parts {
    pub content: String,
    pub embeds: Vec<CreateEmbed>,
    pub files: Vec<CreateAttachment>,
    pub components: Vec<CreateActionRow>,
    pub mentions: CreateAllowedMentions,
}

impl Parts {
    /// Renders the message's picture, if it has one.
    pub async fn of(message: Message) -> Self {
        let message = develop(message).await;
        let file = |File { name, description, bytes }| {
            let mut attachment = CreateAttachment::bytes(bytes, name);
            attachment.description = description;
            attachment
        };
        Self {
            content: message.content,
            embeds: message
                .embed
                .iter()
                .map(|text| CreateEmbed::new().description(text).colour(EMBED_COLOUR))
                .collect(),
            files: message.files.into_iter().map(file).collect(),
            components: message.rows.iter().map(row).collect(),
            mentions: CreateAllowedMentions::new().users(message.pings.iter().map(|user| user.0)),
        }
    }
}

fn row(row: &Row) -> CreateActionRow {
    match row {
        Row::Buttons(keys) => CreateActionRow::Buttons(keys.iter().map(button).collect()),
        Row::Menu { id, placeholder, options } => {
            let options = CreateSelectMenuKind::String { options: options.iter().map(option).collect() };
            CreateActionRow::SelectMenu(CreateSelectMenu::new(id, options).placeholder(placeholder))
        }
    }
}

fn button(key: &Key) -> CreateButton {
    CreateButton::new(&key.id).label(&key.label).style(match key.tone {
        Tone::Main => ButtonStyle::Primary,
        Tone::Plain => ButtonStyle::Secondary,
        Tone::Yes => ButtonStyle::Success,
        Tone::No => ButtonStyle::Danger,
    })
}

fn option(option: &MenuOption) -> CreateSelectMenuOption {
    let built = CreateSelectMenuOption::new(&option.label, &option.value);
    if option.description.is_empty() { built } else { built.description(&option.description) }
}

pub fn modal(modal: &Modal) -> CreateModal {
    let field = CreateInputText::new(InputTextStyle::Short, &modal.label, "answer").placeholder(&modal.placeholder);
    let field = match &modal.paragraph {
        None => field.max_length(40),
        Some((text, longest)) => {
            let field = field.style(InputTextStyle::Paragraph).required(false);
            let field = field.max_length(u16::try_from(*longest).unwrap_or(u16::MAX));
            if text.is_empty() { field } else { field.value(text) }
        }
    };
    CreateModal::new(&modal.id, &modal.title).components(vec![CreateActionRow::InputText(field)])
}

/// In place of all that the message had.
pub fn replacing(files: Vec<CreateAttachment>) -> EditAttachments {
    files.into_iter().fold(EditAttachments::new(), EditAttachments::add)
}

impl From<serenity::Error> for Trouble {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
                Self::from_response(response.status_code.as_u16(), response.error.code, &response.error.message)
            }
            // The address of an answer holds the interaction's token.
            serenity::Error::Http(HttpError::Request(error)) => {
                Self::Passing(format!("{:#}", anyhow::Error::new(error.without_url())))
            }
            serenity::Error::Model(error) => Self::Rejected(error.to_string()),
            error => Self::Passing(error.to_string()),
        }
    }
}

pub struct Rest {
    pub http: Arc<Http>,
    /// serenity's own download makes a client with no time-out, and takes an error page for the file.
    pub web: reqwest::Client,
}

#[async_trait]
impl Channels for Rest {
    async fn post(&self, channel: u64, message: &Message, nonce: &str) -> Result<u64, Trouble> {
        let Parts { content, embeds, files, components, mentions } = Parts::of(message.clone()).await;
        let post = CreateMessage::new().content(content).embeds(embeds).files(files).components(components);
        let post = post.allowed_mentions(mentions).nonce(Nonce::String(nonce.to_owned())).enforce_nonce(true);
        let post = if message.is_silent { post.flags(MessageFlags::SUPPRESS_NOTIFICATIONS) } else { post };
        Ok(ChannelId::new(channel).send_message(&self.http, post).await?.id.get())
    }

    async fn edit(&self, channel: u64, id: u64, message: &Message) -> Result<(), Trouble> {
        let Parts { content, embeds, files, components, mentions } = Parts::of(message.clone()).await;
        let edit = EditMessage::new().content(content).embeds(embeds).attachments(replacing(files));
        let edit = edit.components(components).allowed_mentions(mentions);
        ChannelId::new(channel).edit_message(&self.http, MessageId::new(id), edit).await?;
        Ok(())
    }

    async fn delete(&self, channel: u64, id: u64) -> Result<(), Trouble> {
        Ok(ChannelId::new(channel).delete_message(&self.http, MessageId::new(id)).await?)
    }

    async fn find(&self, channel: u64, id: u64) -> Result<(), Trouble> {
        Ok(self.http.get_message(channel.into(), id.into()).await.map(drop)?)
    }

    async fn send_direct(&self, user: u64, message: &Message, nonce: &str) -> Result<(), Trouble> {
        let channel = UserId::new(user).create_dm_channel(&self.http).await?;
        self.post(channel.id.get(), message, nonce).await.map(drop)
    }

    async fn is_member(&self, server: u64, user: u64) -> Result<bool, Trouble> {
        const UNKNOWN_MEMBER: isize = 10007;
        match self.http.get_member(server.into(), user.into()).await {
            Err(serenity::Error::Http(HttpError::UnsuccessfulRequest(no))) if no.error.code == UNKNOWN_MEMBER => {
                Ok(false)
            }
            found => Ok(found.map(|_| true)?),
        }
    }

    async fn open_thread(&self, channel: u64, name: &str) -> Result<u64, Trouble> {
        let thread = CreateThread::new(cut(name, 100)).kind(ChannelType::PublicThread);
        let thread = thread.auto_archive_duration(AutoArchiveDuration::OneWeek);
        Ok(ChannelId::new(channel).create_thread(&self.http, thread).await?.id.get())
    }

    async fn download(&self, url: &str, enough: u64) -> Result<Vec<u8>, Trouble> {
        let fetch = async {
            let (mut response, mut file) =
                (self.web.get(url).timeout(DOWNLOAD_PATIENCE).send().await?.error_for_status()?, Vec::new());
            while (file.len() as u64) < enough
                && let Some(chunk) = response.chunk().await?
            {
                file.extend(chunk);
            }
            Ok(file)
        };
        fetch.await.map_err(|error: reqwest::Error| Trouble::Passing(error.without_url().to_string()))
    }
}
