//! What a button stands for, where that is too long for its id.

use anyhow::Result;
use jiff::Timestamp;

use super::Store;

impl Store {
    /// Returns whether the key is new. An old one keeps the draft that it has.
    pub async fn keep_draft(&self, key: &str, draft: &str, now: Timestamp) -> Result<bool> {
        let insert = sqlx::query("INSERT OR IGNORE INTO drafts (key, draft, at) VALUES (?, ?, ?)");
        Ok(insert.bind(key).bind(draft).bind(now.as_millisecond()).execute(&self.writer).await?.rows_affected() == 1)
    }

    pub async fn draft(&self, key: &str) -> Result<Option<String>> {
        Ok(sqlx::query_scalar("SELECT draft FROM drafts WHERE key = ?").bind(key).fetch_optional(&self.readers).await?)
    }
}
