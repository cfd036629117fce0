//! `/game import`: from an uploaded record to a lobby.

use anyhow::Result;

use super::{Door, Reply, Visit, refusing};
use crate::game::{Record, RecordError};
use crate::render::{Markup, Voice};
use crate::titles::TITLES;

/// A file as Discord announces it.
pub struct Upload {
    pub url: String,
    pub size: u64,
}

fn refusing_record(names: &[String], error: &RecordError) -> Reply {
    let cause = Voice { names, markup: Markup::Markdown }.say(&error.cause);
    Reply::saying(format!("That record cannot be imported. Line {}: {cause}", error.line))
}

impl Door {
    pub async fn import(&self, visit: &Visit, upload: &Upload) -> Result<Reply> {
        if upload.size >= Record::ENOUGH_BYTES {
            return Ok(Reply::saying("That file is larger than 1 MB, the limit for a record."));
        }
        if let Some(why) = visit.why_no_game_here() {
            return Ok(Reply::saying(why));
        }
        if self.master.store().has_open_game(visit.place).await? {
            return Ok(Reply::saying("This channel already has a game. Import yours in another, or in a thread."));
        }
        let file = match self.channels.download(&upload.url, Record::ENOUGH_BYTES).await {
            Ok(file) => file,
            Err(trouble) => {
                tracing::warn!(%trouble, "could not download a record");
                return Ok(Reply::saying("I could not fetch that file from Discord. Please try again."));
            }
        };
        let record = match Record::read(&file, TITLES) {
            Ok(record) => record,
            Err(error) => return Ok(refusing_record(&[], &error)),
        };
        let names = record.players.clone();
        let lobby = match self.master.draft_import(visit.place, &visit.actor, record).await? {
            Some(Ok(lobby)) => lobby,
            Some(Err(error)) => return Ok(refusing_record(&names, &error)),
            None => return Ok(Reply::saying("Another import of yours is still under way. Try again when it is done.")),
        };
        Ok(match self.master.open(lobby).await? {
            Ok(_) => Reply::saying("The game is imported. Take your seat, and press **Start** when all are taken."),
            Err(refusal) => refusing(&refusal.text()),
        })
    }
}
