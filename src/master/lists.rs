//! What the doors can read of many games at once: a server's tables, and a person's games and statistics.

use std::collections::BTreeMap;

use anyhow::Result;

use super::{Master, OpenGame};
use crate::table::results::{Finish, PaceSummary};
use crate::table::{GameId, UserId};

/// What there is to tell of one person on one server.
pub struct Statistics {
    /// Everyone's rated games by title, each title's in the order that they ended.
    pub results: BTreeMap<String, Vec<Vec<Finish>>>,
    pub unrated_games: u32,
    pub pace: PaceSummary,
    pub shares_pace: bool,
}

impl Master {
    /// A server's open games of one title or of all, oldest first.
    pub async fn open_games_for(&self, user: UserId, server: u64, title: Option<&str>) -> Result<Vec<OpenGame>> {
        self.store.open_games_for(user, server, title).await
    }

    /// The lobbies and running games to which a person is invited.
    pub async fn games_inviting(&self, user: UserId) -> Result<Vec<GameId>> {
        self.store.games_inviting(user).await
    }

    /// The finished games in which a person has a seat, each with when it ended in seconds. The latest is first.
    pub async fn finished_games_of(&self, user: UserId) -> Result<Vec<(GameId, i64)>> {
        self.store.finished_games_of(user).await
    }

    pub async fn has_finished_a_game(&self, user: UserId) -> Result<bool> {
        self.store.has_finished_a_game(user).await
    }

    /// In one title, or in all.
    pub async fn statistics(&self, user: UserId, server: u64, title: Option<&str>) -> Result<Statistics> {
        let mut results = self.store.results(server).await?;
        results.retain(|id, _| title.is_none_or(|title| title == id));
        Ok(Statistics {
            results,
            unrated_games: self.store.unrated_games_of(user, server, title).await?,
            pace: self.store.pace(user, server, title).await?,
            shares_pace: self.profile(user).await?.shares_pace,
        })
    }
}
