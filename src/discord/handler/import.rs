//! `/game import`: from an uploaded record, or an export of 18xx.games, to a lobby.

use anyhow::Result;

use super::{Caller, Handler, Reply, refusing};
use crate::discord::message::Message;
use crate::game::site::{FileError, GameFile};
use crate::game::{Record, RecordError, text};
use crate::master::seed_from_the_system;
use crate::render::{Markup, Voice};
use crate::titles::TITLES;

const IMPORTED: &str = "The game is imported. Take your seat, and press **Start** when all are taken.";

/// A file as Discord announces it.
pub struct Upload {
    pub url: String,
    pub size: u64,
}

fn refusing_record(names: &[String], error: &RecordError) -> Reply {
    let cause = Voice { names, markup: Markup::Markdown }.say(&error.cause);
    Reply::saying(format!("That record cannot be imported. Line {}: {cause}", error.line))
}

impl Handler {
    pub async fn import(&self, caller: &Caller, upload: &Upload) -> Result<Reply> {
        if upload.size >= Record::ENOUGH_BYTES {
            return Ok(Reply::saying("That file is larger than 1 MB, the limit for a record."));
        }
        if let Some(why) = caller.why_no_game_here() {
            return Ok(Reply::saying(why));
        }
        if self.master.has_open_game(caller.place).await? {
            return Ok(Reply::saying("This channel already has a game. Import yours in another, or in a thread."));
        }
        let file = match self.channels.download(&upload.url, Record::ENOUGH_BYTES).await {
            Ok(file) => file,
            Err(error) => {
                tracing::warn!(%error, "could not download a record");
                return Ok(Reply::saying("I could not fetch that file from Discord. Please try again."));
            }
        };
        let file = match GameFile::read(&file, TITLES, seed_from_the_system()) {
            Ok(file) => file,
            Err(FileError::Record(error)) => return Ok(refusing_record(&[], &error)),
            Err(FileError::Export(cause)) => return Ok(refusing(&text!("That file cannot be imported. {cause}"))),
        };
        let names = file.record.players.clone();
        let voice = Voice { names: &names, markup: Markup::Markdown };
        let notes: Vec<String> = file.cut_short.iter().chain(&file.notes).map(|note| voice.say(note)).collect();
        let lobby = match self.master.unsaved_import(caller.place, &caller.actor, file).await? {
            Some(Ok(lobby)) => lobby,
            Some(Err(error)) => return Ok(refusing_record(&names, &error)),
            None => return Ok(Reply::saying("Another import of yours is still under way. Try again when it is done.")),
        };
        Ok(match self.master.open(lobby).await? {
            Ok(_) => Reply::Message(Message::of(&notes).followed_by(IMPORTED)),
            Err(refusal) => refusing(&refusal.text()),
        })
    }
}
