//! What the doors can read. Nothing here takes a lock or waits for a write.

use std::collections::BTreeMap;

use anyhow::Result;

use super::{GameCounts, Master, TableHistory};
use crate::game::{Record, Viewer};
use crate::store::DamagedPosition;
use crate::table::results::{BoardRow, Standing, standings};
use crate::table::{Bookmark, GameId, LogScope, LogWindow, Lookback, Place, Status, Suggestion, Table, history};

impl Master {
    pub async fn table(&self, game: GameId) -> Result<Option<Table>> {
        self.store.table(game).await
    }

    /// The open game of a place, or else the last that was played there.
    pub async fn game_at(&self, place: Place) -> Result<Option<GameId>> {
        self.store.game_at(place).await
    }

    /// The table of [`Master::game_at`].
    pub async fn table_at(&self, place: Place) -> Result<Option<Table>> {
        match self.game_at(place).await? {
            Some(game) => self.table(game).await,
            None => Ok(None),
        }
    }

    pub async fn has_open_game(&self, place: Place) -> Result<bool> {
        self.store.has_open_game(place).await
    }

    pub async fn place_of(&self, game: GameId) -> Result<Option<Place>> {
        self.store.place_of(game).await
    }

    /// A server's lobbies and running games, the latest to change first.
    pub async fn open_games(&self, server: u64) -> Result<Vec<GameId>> {
        self.store.open_games(server).await
    }

    /// Entries on one side of a bookmark, until they have `enough` bytes or the scope has no more.
    pub async fn log(
        &self,
        table: &Table,
        viewer: Viewer,
        scope: LogScope,
        bookmark: Bookmark,
        enough: usize,
    ) -> Result<LogWindow> {
        self.store.log(table, viewer, scope, bookmark, enough).await
    }

    /// What a board or an earlier message needs of the game's past.
    pub async fn history(&self, table: &Table) -> Result<TableHistory> {
        self.store.history(table).await
    }

    /// What the live message needs. For a game that is over, that is every step, for its chart and its record.
    pub async fn history_for_live_message(&self, table: &Table) -> Result<TableHistory> {
        let mut history = self.history(table).await?;
        if table.status == Status::Over {
            history.moments = self.store.moments(table).await?;
        }
        Ok(history)
    }

    /// `None` until the game is over.
    pub async fn record(&self, table: &Table) -> Result<Option<Record>> {
        if table.status != Status::Over {
            return Ok(None);
        }
        Ok(history::record(table, &self.store.moments(table).await?))
    }

    /// The steps that an admin's undo could go back to in the game of this place, with that game.
    pub async fn undo_targets(&self, place: Place, typed: &str) -> Result<Option<(Table, Vec<Suggestion>)>> {
        let Some(game) = self.game_at(place).await? else { return Ok(None) };
        let table = match self.table(game).await {
            Err(error) if error.is::<DamagedPosition>() => {
                self.store.table_at_sound_position(game).await?.map(|(table, _)| table)
            }
            loaded => loaded?,
        };
        let Some(table) = table else { return Ok(None) };
        let past = self.store.past(&table, &Lookback::TargetsLike(typed.to_owned())).await?;
        Ok(Some((table, past.suggest_targets(typed))))
    }

    /// A server's ratings, best first, for each title that has rated games there.
    pub async fn standings(&self, server: u64) -> Result<BTreeMap<String, Vec<Standing>>> {
        let results = self.store.results(server).await?;
        Ok(results.into_iter().map(|(title, games)| (title, standings(&games))).collect())
    }

    /// The best rows of one of a title's public boards.
    pub async fn leaderboard(&self, title: &str, board: &str, most: u32) -> Result<Vec<BoardRow>> {
        self.store.leaderboard(title, board, most).await
    }

    pub async fn game_counts(&self) -> Result<GameCounts> {
        self.store.game_counts().await
    }

    pub async fn database_answers(&self) -> bool {
        self.store.is_alive().await
    }
}
