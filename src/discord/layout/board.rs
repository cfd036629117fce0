//! The board as a picture or as text, and the pictures and files of a finished game.

use super::Scene;
use crate::discord::control::{Look, Style};
use crate::discord::message::{ALT_LIMIT, EMBED_LIMIT, File, Key, Message, Picture, cut, join_within};
use crate::game::{Drawing, Match, Record, Viewer};
use crate::render::chart;
use crate::table::Step;

impl Scene<'_> {
    fn picture(&self, drawing: Drawing, twin: Option<String>) -> Picture {
        Picture { alt: cut(&self.plain(&drawing.alt), ALT_LIMIT), drawing, names: self.names.clone(), twin }
    }

    fn board_text(&self, game: &dyn Match, viewer: Viewer) -> String {
        join_within(&self.voice().view(&game.board(viewer)), EMBED_LIMIT)
    }

    pub(super) fn board_picture(&self, game: &dyn Match, viewer: Viewer, page: usize) -> Picture {
        let before = self.backdrop.and_then(|backdrop| backdrop.before.as_deref());
        self.picture(game.draw(before, viewer, page), Some(self.board_text(game, viewer)))
    }

    /// The board for one reader, with a button for each other page.
    pub fn board(&self, game: &dyn Match, viewer: Viewer, style: Style) -> Message {
        let pages = game.about().pages.iter().enumerate().map(|(page, &name)| (name, Style::Picture(page)));
        let others = pages.chain([("As text", Style::Text)]).filter(|&(_, other)| other != style);
        let keys: Vec<Key> = others.map(|(name, other)| self.look(name, Look::Board(other))).collect();
        let message = match style {
            Style::Picture(page) => {
                Message { picture: Some(self.board_picture(game, viewer, page)), ..Message::default() }
            }
            Style::Text => Message { embed: Some(self.board_text(game, viewer)), ..Message::default() },
        };
        message.with_keys(&keys)
    }

    /// The message with the chart of the scores and the record.
    pub(super) fn with_keepsakes(&self, message: Message) -> Message {
        let Some(past) = self.backdrop.map(|backdrop| &backdrop.past) else { return message };
        let moments: Vec<_> = past.since_start().iter().map(|step: &Step| (&*step.stage, &*step.scores)).collect();
        let picture = self.picture(chart(self.table.listing.about, &moments), None);
        let files = self.table.record(past).iter().map(|record| self.record_file(record)).collect();
        Message { picture: Some(picture), files, ..message }
    }

    pub fn record_file(&self, record: &Record) -> File {
        self.file("game", record.to_string())
    }

    pub fn file(&self, ending: &str, text: String) -> File {
        let name = format!("{}-{}.{ending}", self.table.listing.about.id, self.table.id);
        File { name, description: None, bytes: text.into_bytes() }
    }
}
