//! What each person has chosen or seen.

use anyhow::Result;
use sqlx::SqliteConnection;

use super::Store;
use crate::table::{Profile, UserId};

impl Store {
    pub async fn profile(&self, user: UserId) -> Result<Profile> {
        profile(&mut *self.readers.acquire().await?, user).await
    }

    pub async fn change_profile<T>(&self, user: UserId, change: impl FnOnce(&mut Profile) -> T) -> Result<T> {
        let mut db = self.write().await?;
        let mut profile = profile(&mut db, user).await?;
        let result = change(&mut profile);
        let insert = sqlx::query("INSERT OR REPLACE INTO profiles (user, profile) VALUES (?, ?)");
        insert.bind(user.0.cast_signed()).bind(serde_json::to_string(&profile)?).execute(&mut *db).await?;
        db.commit().await?;
        Ok(result)
    }
}

async fn profile(db: &mut SqliteConnection, user: UserId) -> Result<Profile> {
    let stored = sqlx::query_scalar("SELECT profile FROM profiles WHERE user = ?").bind(user.0.cast_signed());
    let stored: Option<String> = stored.fetch_optional(db).await?;
    Ok(stored.map(|json| serde_json::from_str(&json)).transpose()?.unwrap_or_default())
}
