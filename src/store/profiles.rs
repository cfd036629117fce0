//! What each person has chosen or seen.

use anyhow::Result;
use sqlx::SqliteConnection;

use super::Store;
use super::damage::log_damage;
use crate::profile::Profile;
use crate::table::UserId;

impl Store {
    pub async fn profile(&self, user: UserId) -> Result<Profile> {
        let stored = stored_profile(&mut *self.readers.acquire().await?, user).await?;
        Ok(self.read_profile(user, stored).await)
    }

    pub async fn change_profile<T>(&self, user: UserId, change: impl FnOnce(&mut Profile) -> T) -> Result<T> {
        let mut db = self.write().await?;
        let stored = stored_profile(&mut db, user).await?;
        let mut profile = stored.and_then(|json| parse(&json)).unwrap_or_default();
        let result = change(&mut profile);
        let insert = sqlx::query("INSERT OR REPLACE INTO profiles (user, profile) VALUES (?, ?)");
        insert.bind(user.0.cast_signed()).bind(serde_json::to_string(&profile)?).execute(&mut *db).await?;
        db.commit().await?;
        Ok(result)
    }

    /// A damaged profile is deleted, and reads as the defaults.
    pub(super) async fn read_profile(&self, user: UserId, stored: Option<Vec<u8>>) -> Profile {
        let Some(json) = stored else { return Profile::default() };
        if let Some(profile) = parse(&json) {
            return profile;
        }
        let delete = sqlx::query("DELETE FROM profiles WHERE user = ? AND CAST(profile AS BLOB) = ?");
        // If the database cannot be written just now, the next reader tries again.
        delete.bind(user.0.cast_signed()).bind(json).execute(&self.writer).await.ok();
        Profile::default()
    }
}

fn parse(json: &[u8]) -> Option<Profile> {
    let damaged =
        |_: &serde_json::Error| log_damage("profiles", "one person's settings", "they return to the defaults");
    serde_json::from_slice(json).inspect_err(damaged).ok()
}

async fn stored_profile(db: &mut SqliteConnection, user: UserId) -> Result<Option<Vec<u8>>> {
    let stored = sqlx::query_scalar("SELECT CAST(profile AS BLOB) FROM profiles WHERE user = ?");
    Ok(stored.bind(user.0.cast_signed()).fetch_optional(db).await?)
}
