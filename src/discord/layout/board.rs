//! The board as a picture or as text, and the pictures and files of a finished game.

use super::Scene;
use crate::discord::control::{Look, Style};
use crate::discord::message::{ALT_LIMIT, EMBED_LIMIT, File, Key, Message, Picture, cut, join_within};
use crate::game::{Drawing, Match, Record, View, Viewer};
use crate::render::chart;
use crate::table::Step;

impl Scene<'_> {
    fn picture(&self, drawing: Drawing, twin: Option<String>) -> Picture {
        Picture { alt: cut(&self.plain(&drawing.alt), ALT_LIMIT), drawing, names: self.names.clone(), twin }
    }

    pub fn view_text(&self, view: &View) -> String {
        join_within(&self.voice().view(view), EMBED_LIMIT)
    }

    pub(super) fn board_picture(&self, game: &dyn Match, viewer: Viewer, page: usize) -> Picture {
        let before = self.backdrop.and_then(|backdrop| backdrop.before.as_deref());
        self.picture(game.draw(before, viewer, page), Some(self.view_text(&game.page_text(viewer, page))))
    }

    /// A page of the board for one reader, with a button for each other page and one for the other style.
    pub fn board(&self, game: &dyn Match, viewer: Viewer, style: Style) -> Message {
        let (Style::Picture(shown) | Style::Text(shown)) = style;
        let is_text = style == Style::Text(shown);
        let names = game.pages();
        // Pages that share one text need no button there.
        let differs = |page: usize| {
            if is_text { game.page_text(viewer, page) != game.page_text(viewer, shown) } else { page != shown }
        };
        let turn = |page: usize| {
            self.look(&names[page], Look::Board(if is_text { Style::Text(page) } else { Style::Picture(page) }))
        };
        let mut keys: Vec<Key> = (0..names.len()).filter(|&page| differs(page)).map(turn).collect();
        let message = if is_text {
            keys.push(self.look("As a picture", Look::Board(Style::Picture(shown))));
            Message { embed: Some(self.view_text(&game.page_text(viewer, shown))), ..Message::default() }
        } else {
            keys.push(self.look("As text", Look::Board(Style::Text(shown))));
            Message { picture: Some(self.board_picture(game, viewer, shown)), ..Message::default() }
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
