//! Opening a game. A lobby is made first and stored second, so that a door can refuse it in between.

use anyhow::Result;

use super::Master;
use super::changes::wake_for;
use super::search_pool::on_a_core;
use crate::game::site::GameFile;
use crate::game::{Listing, RecordError};
use crate::table::seating::{apply_options, import, lobby};
use crate::table::{Actor, Place, Refusal, Table};

impl Master {
    /// Refuses options that are not sound.
    pub fn unsaved_lobby(&self, place: Place, title: &Listing, host: &Actor, options: &str) -> Result<Table, Refusal> {
        let entry = self.catalogue.get(title);
        let mut lobby = lobby::open(place, entry.listing, entry.editions.clone(), host);
        apply_options(&mut lobby, options, self.limits.shortest_clock)?;
        Ok(lobby)
    }

    /// A lobby with the players and options of a finished game, and today's components.
    pub fn unsaved_rematch(&self, finished: &Table, host: &Actor) -> Result<Table, Refusal> {
        lobby::rematch(finished, self.catalogue.get(finished.listing).editions.clone(), host)
    }

    /// The lobby for a record's game. `None` while another import of this person's is under way.
    pub async fn unsaved_import(
        &self,
        place: Place,
        importer: &Actor,
        file: GameFile,
    ) -> Result<Option<Result<Table, RecordError>>> {
        let Some(_only_import) = self.importers.try_lock(importer.person.id) else { return Ok(None) };
        let entry = self.catalogue.get(file.record.listing);
        let components = entry.components.clone();
        let editions = entry.editions.clone();
        let importer = importer.clone();
        let now = self.now();
        let play_through = move || import::open(&file, &components, editions, place, &importer, now);
        on_a_core(&self.replay_core, play_through).await.map(Some)
    }

    /// Stores a new lobby, or a league's game that has begun without one.
    pub async fn open(&self, mut lobby: Table) -> Result<Result<Table, Refusal>> {
        let entry = self.catalogue.get(lobby.listing);
        let components = self.store.keep_components(entry.listing.about.id, &entry.components).await?;
        let wake = wake_for(&lobby);
        let now = self.now();
        if let Err(refusal) = self.store.create(&mut lobby, components, self.limits.open_games, now).await? {
            return Ok(Err(refusal));
        }
        tracing::info!(game = %lobby.id, title = lobby.listing.about.id, "opened a lobby");
        self.wake_background_work(&lobby, wake, now);
        Ok(Ok(lobby))
    }

    /// Whether this is the first press on the offer of a thread in that message. A second must not open another.
    pub async fn take_thread_offer(&self, message: u64) -> Result<bool> {
        self.store.take_thread_offer(message, self.now()).await
    }
}
