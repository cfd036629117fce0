//! What the bot asks of Discord on its own account, and how that can fail.

use serenity::async_trait;

use super::access::{ChannelAccess, Roles};
use super::message::Message;

#[async_trait]
pub trait Channels: Send + Sync {
    /// Returns the message's id. A second post with the same nonce returns the first instead.
    async fn post(&self, channel: u64, message: &Message, nonce: &str) -> Result<u64, DiscordError>;
    async fn edit(&self, channel: u64, id: u64, message: &Message) -> Result<(), DiscordError>;
    async fn delete(&self, channel: u64, id: u64) -> Result<(), DiscordError>;
    /// Fails with [`DiscordError::NotEditable`] if the message has been deleted.
    async fn find(&self, channel: u64, id: u64) -> Result<(), DiscordError>;
    /// Returns the channel for direct messages to this user.
    async fn open_direct(&self, user: u64) -> Result<u64, DiscordError>;
    async fn is_member(&self, server: u64, user: u64) -> Result<bool, DiscordError>;
    /// Returns the new thread's id.
    async fn open_thread(&self, channel: u64, name: &str, kind: ThreadKind) -> Result<u64, DiscordError>;
    /// Opens a thread that hangs from a message, unless there is one. It has the message's id.
    async fn open_thread_from(&self, channel: u64, message: u64, name: &str) -> Result<(), DiscordError>;
    async fn add_to_thread(&self, thread: u64, user: u64) -> Result<(), DiscordError>;
    async fn roles(&self, server: u64) -> Result<Roles, DiscordError>;
    async fn access(&self, channel: u64) -> Result<ChannelAccess, DiscordError>;
    /// An uploaded file, of which little more than `enough` bytes are read.
    async fn download(&self, url: &str, enough: u64) -> Result<Vec<u8>, DiscordError>;
}

/// An announcement channel takes only its own kind of thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThreadKind {
    Public,
    Announcement,
}

/// Discord's errors, by what is to be done about them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiscordError {
    /// Worth trying again. The request may have been carried out all the same.
    #[error("a passing fault: {0}")]
    Passing(String),
    /// A new post will do what an edit cannot.
    #[error("the message is deleted, or its thread is archived")]
    NotEditable,
    #[error("the channel is gone")]
    ChannelGone,
    #[error("the bot lacks a permission")]
    Forbidden,
    #[error("the token is not accepted")]
    Unauthorised,
    #[error("that person is not in the server")]
    NotMember,
    #[error("that message has a thread already")]
    HasThread,
    /// Its words will never pass.
    #[error("AutoMod blocked it")]
    Blocked,
    /// The same message will never pass, for any other cause, known or not.
    #[error("{0}")]
    Rejected(String),
    /// The request was carried out.
    #[error("its answer cannot be read: {0}")]
    Unreadable(String),
    /// Too late, or a second answer to one interaction.
    #[error("the interaction can no longer be answered")]
    Expired,
}

impl DiscordError {
    pub fn from_response(status: u16, code: isize, message: &str) -> Self {
        match (status, code) {
            (_, 10008 | 50083) => Self::NotEditable,
            (_, 10003 | 10004 | 50008 | 40058) => Self::ChannelGone,
            (_, 160_004) => Self::HasThread,
            (_, 10007) => Self::NotMember,
            (_, 10015 | 10062 | 40060 | 50027) => Self::Expired,
            (_, 200_000 | 200_001) => Self::Blocked,
            (401, _) => Self::Unauthorised,
            (403, 0) | (_, 50001 | 50013 | 160_005 | 50007 | 50278) => Self::Forbidden,
            (408 | 429 | 500.., _) => Self::Passing(format!("status {status}")),
            _ => Self::Rejected(format!("status {status}, code {code}: {message}")),
        }
    }

    /// Whether another message, or a plainer form of this one, might pass.
    pub fn is_about_the_message(&self) -> bool {
        matches!(self, Self::Blocked | Self::Rejected(_))
    }
}
