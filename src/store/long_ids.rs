//! The ids of private buttons that are too long for Discord, kept under a digest; and buttons that work only once.
//!
//! Both are rows of the table `drafts`.

use anyhow::Result;
use jiff::Timestamp;
use sha2::{Digest, Sha256};

use super::Store;
use super::damage::log_damage;

pub(super) fn digest(text: impl AsRef<[u8]>) -> String {
    hex::encode(&Sha256::digest(text)[..16])
}

impl Store {
    /// Returns the key under which the id is kept.
    pub async fn keep_long_id(&self, id: &str, now: Timestamp) -> Result<String> {
        let key = digest(id);
        let insert = sqlx::query(
            "INSERT INTO drafts (key, draft, at) VALUES (?1, ?2, ?3)
             ON CONFLICT DO UPDATE SET draft = ?2 WHERE draft != ?2",
        );
        insert.bind(&key).bind(id).bind(now.as_millisecond()).execute(&self.writer).await?;
        Ok(key)
    }

    /// `None` if it is no longer kept, or is damaged.
    pub async fn long_id(&self, key: &str) -> Result<Option<String>> {
        let stored = sqlx::query_scalar("SELECT CAST(draft AS BLOB) FROM drafts WHERE key = ?").bind(key);
        let Some::<Vec<u8>>(id) = stored.fetch_optional(&self.readers).await? else { return Ok(None) };
        if digest(&id) == key {
            return Ok(Some(String::from_utf8(id)?));
        }
        log_damage("drafts", format_args!("key {key}"), "it is deleted, and its button no longer works");
        sqlx::query("DELETE FROM drafts WHERE key = ?").bind(key).execute(&self.writer).await?;
        Ok(None)
    }

    /// Notes that the offer of a thread in this message has been taken. Returns whether that is the first time.
    pub async fn take_thread_offer(&self, message: u64, now: Timestamp) -> Result<bool> {
        let insert = sqlx::query("INSERT OR IGNORE INTO drafts (key, draft, at) VALUES ('thread for ' || ?, '', ?)");
        let insert = insert.bind(message.to_string()).bind(now.as_millisecond());
        Ok(insert.execute(&self.writer).await?.rows_affected() == 1)
    }
}
