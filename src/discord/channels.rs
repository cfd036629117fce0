//! What the bot asks of Discord on its own account, and how that can fail.

use serenity::async_trait;

use super::message::Message;

#[async_trait]
pub trait Channels: Send + Sync {
    /// Returns the message's id. A second post with the same nonce returns the first instead.
    async fn post(&self, channel: u64, message: &Message, nonce: &str) -> Result<u64, Trouble>;
    async fn edit(&self, channel: u64, id: u64, message: &Message) -> Result<(), Trouble>;
    async fn delete(&self, channel: u64, id: u64) -> Result<(), Trouble>;
    /// Fails with [`Trouble::NotEditable`] if the message has been deleted.
    async fn find(&self, channel: u64, id: u64) -> Result<(), Trouble>;
    async fn send_direct(&self, user: u64, message: &Message, nonce: &str) -> Result<(), Trouble>;
    async fn is_member(&self, server: u64, user: u64) -> Result<bool, Trouble>;
    /// Returns the new thread's id.
    async fn open_thread(&self, channel: u64, name: &str) -> Result<u64, Trouble>;
    /// An uploaded file, of which little more than `enough` bytes are read.
    async fn download(&self, url: &str, enough: u64) -> Result<Vec<u8>, Trouble>;
}

/// Discord's errors, by what is to be done about them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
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
    /// The same message will never pass.
    #[error("the message was rejected: {0}")]
    Rejected(String),
}

impl Trouble {
    pub fn from_response(status: u16, code: isize, message: &str) -> Self {
        match (status, code) {
            (_, 10008 | 50083) => Self::NotEditable,
            (_, 10003 | 10004 | 50008 | 40058) => Self::ChannelGone,
            (_, 200_000 | 200_001) => Self::Rejected("AutoMod blocked it".to_owned()),
            (401 | 403, _) | (_, 50001 | 50013 | 160_005 | 50007 | 50278) => Self::Forbidden,
            (408 | 429 | 500.., _) => Self::Passing(format!("status {status}")),
            _ => Self::Rejected(format!("status {status}, code {code}: {message}")),
        }
    }
}
