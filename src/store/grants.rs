//! Grants: one Confirm for someone who may use `/admin` without having Manage Server.
//!
//! A server can give `/admin` to anyone. Discord checks that for the command, but a press does not show it.

use anyhow::Result;
use jiff::Timestamp;

use super::Store;
use super::long_ids::digest;
use crate::table::UserId;

fn key(user: UserId, button: &str) -> String {
    digest(format!("{} {button}", user.0))
}

impl Store {
    pub async fn grant(&self, user: UserId, button: &str, expires_at: Timestamp) -> Result<()> {
        let insert = sqlx::query("INSERT OR REPLACE INTO grants (key, expires_at) VALUES (?, ?)");
        insert.bind(key(user, button)).bind(expires_at.as_millisecond()).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn has_grant(&self, user: UserId, button: &str, now: Timestamp) -> Result<bool> {
        let found = sqlx::query("SELECT 1 FROM grants WHERE key = ? AND expires_at > ?");
        let found = found.bind(key(user, button)).bind(now.as_millisecond());
        Ok(found.fetch_optional(&self.readers).await?.is_some())
    }

    pub async fn end_grant(&self, user: UserId, button: &str) -> Result<()> {
        sqlx::query("DELETE FROM grants WHERE key = ?").bind(key(user, button)).execute(&self.writer).await?;
        Ok(())
    }
}
