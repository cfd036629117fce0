//! Damaged rows that are not a game itself: naming one in the log when it is met, and finding them all for `check`.

use std::fmt::Display;

use anyhow::Result;
use futures_util::TryStreamExt;
use serde::de::DeserializeOwned;
use sqlx::Row;

use super::Store;
use super::long_ids::digest;
use crate::game::{Line, Score};
use crate::league::LeagueState;
use crate::profile::Profile;
use crate::table::Notice;

/// `row` names the row, but never a person.
pub(super) fn log_damage(table: &str, row: impl Display, remedy: &str) {
    tracing::warn!("a row of `{table}` is damaged ({row}): {remedy}");
}

fn reads_as<T: DeserializeOwned>(_name: &str, json: &[u8]) -> bool {
    serde_json::from_slice::<T>(json).is_ok()
}

/// One column of one table, and how to tell whether its value is sound.
struct Check {
    table: &'static str,
    /// An expression that names a row for the operator.
    row: &'static str,
    column: &'static str,
    is_sound: fn(row: &str, value: &[u8]) -> bool,
}

impl Store {
    /// A sentence for each damaged row. `S` and `E` are what delivery keeps: a channel's state and a later edit.
    pub async fn damaged_rows<S: DeserializeOwned, E: DeserializeOwned>(&self) -> Result<Vec<String>> {
        let column = |table, row, column, is_sound| Check { table, row, column, is_sound };
        let step = "'game ' || game || ', revision ' || revision";
        let is_long_id = |row: &str, id: &[u8]| id.is_empty() || row.ends_with(&digest(id));
        let columns = [
            column("walls", "'game ' || game", "wall", reads_as::<S> as fn(&str, &[u8]) -> bool),
            column("touch_ups", "'game ' || game || ', message ' || message", "edit", reads_as::<E>),
            column("outbox", "'game ' || game || ', id ' || id", "notice", reads_as::<Notice>),
            column("profiles", "'user ' || user", "profile", reads_as::<Profile>),
            column("leagues", "'league ' || id", "state", reads_as::<LeagueState>),
            column("drafts", "'key ' || key", "draft", is_long_id),
            column("steps", step, "lines", reads_as::<Vec<Line>>),
            column("steps", step, "scores", reads_as::<Vec<Score>>),
        ];
        let mut found = Vec::new();
        // A database is checked as it is, and an earlier release's lacks the later tables.
        let tables: Vec<String> = sqlx::query_scalar("SELECT name FROM sqlite_schema").fetch_all(&self.readers).await?;
        for column in columns.into_iter().filter(|column| tables.iter().any(|name| name == column.table)) {
            found.extend(self.damaged_in(&column).await?);
        }
        Ok(found)
    }

    async fn damaged_in(&self, Check { table, row, column, is_sound }: &Check) -> Result<Vec<String>> {
        let query = format!("SELECT CAST({row} AS BLOB), CAST({column} AS BLOB) FROM {table}");
        let mut rows = sqlx::query(sqlx::AssertSqlSafe(query)).fetch(&self.readers);
        let mut found = Vec::new();
        while let Some(stored) = rows.try_next().await? {
            let name = String::from_utf8_lossy(stored.try_get(0)?);
            if !is_sound(&name, stored.try_get(1)?) {
                found.push(format!("A row of `{table}` is damaged ({name})."));
            }
        }
        Ok(found)
    }
}
