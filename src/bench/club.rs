//! `/tables` and `/stats` on a large database.

use std::sync::Arc;

use anyhow::Result;

use super::service::{Rig, actor};
use crate::discord::ClubDoor;
use crate::table::{Place, UserId};

const PLACE: Place = Place { server: 1000, channel: 1 };
const MEMBERS: u32 = 30;

pub struct Club(ClubDoor);

impl Club {
    /// Takes the games after the rig's first to one server of thirty members. So many of them are running, and so many
    /// more have ended with a rated result.
    pub async fn new(rig: Rig, running: u32, finished: u32) -> Result<Self> {
        let server = PLACE.server;
        let last_running = 1 + running;
        let last = last_running + finished;
        let changes = format!(
            "UPDATE games SET server = {server}, waits_since = changed_at - id * 7919 % 1000 WHERE id BETWEEN 2 AND {last};
             UPDATE games SET status = 'over' WHERE server = {server} AND id > {last_running};
             UPDATE seats SET user = 1 + (game + seat * 7) % {MEMBERS} WHERE game BETWEEN 2 AND {last};
             INSERT INTO results (game, seat, player, place, ended_at)
             SELECT game, seat, user, 1 + (game / 7 + seat) % 4, game * 86400000 FROM seats
             WHERE game > {last_running} AND game <= {last}"
        );
        rig.master.store().tamper(&changes).await?;
        Ok(Self(ClubDoor::new(Arc::new(rig.master), PLACE, 2..=last.into(), actor(0))))
    }

    /// The first page, by the longest wait. Returns its heading.
    pub async fn tables(&self) -> Result<String> {
        self.0.tables().await
    }

    /// Those of another member, with the two against each other. Returns the first line of figures.
    pub async fn statistics(&self, renders_chart: bool) -> Result<String> {
        self.0.statistics(UserId(8), renders_chart).await
    }
}
