//! The board as a picture or as text, and the pictures and files of a finished game.

use super::Layout;
use crate::discord::control::{Look, Style};
use crate::discord::message::{ALT_LIMIT, Button, EMBED_LIMIT, File, Message, Picture, cut, shortened};
use crate::game::{Drawing, Match, Record, View, Viewer, listed, text};
use crate::render::{Lettering, Markup, Voice, chart};
use crate::table::{Stride, history};

impl Picture {
    /// `as_text` stands in where there can be no picture.
    pub(super) fn of(drawing: Drawing, names: &[String], as_text: Option<&View>) -> Self {
        let voice = Voice { names, markup: Markup::Markdown };
        let as_text = as_text
            .map(|view| shortened(&voice.view(view).join("\n"), EMBED_LIMIT, "-# `/board style:text` has all of it."));
        let alt = cut(&Voice { markup: Markup::Plain, ..voice }.say(&drawing.alt), ALT_LIMIT);
        Self { drawing, names: names.to_vec(), alt, as_text }
    }
}

impl Layout<'_> {
    /// Says whom a picture calls by a seat's number, because its font lacks the letters of their name.
    pub(super) fn picture_note(&self) -> Option<String> {
        let unnamed = Lettering::new(&self.names).unnamed();
        let who = unnamed.iter().map(|seat| format!("{seat} is Seat {}", seat.number()));
        (!unnamed.is_empty()).then(|| format!("-# {}", self.say(&text!("In the picture, {}.", listed(who, "and")))))
    }

    pub fn view_text(&self, view: &View) -> String {
        self.voice().view(view).join("\n")
    }

    pub(super) fn board_picture(&self, game: &dyn Match, viewer: Viewer, page: usize) -> Picture {
        let before = self.history.and_then(|history| history.before.as_deref());
        Picture::of(game.draw(before, viewer, page), &self.names, Some(&game.page_text(viewer, page)))
    }

    /// A page of the present board for one reader, with the buttons that go back in the game.
    pub fn board(&self, game: &dyn Match, viewer: Viewer, style: Style) -> Message {
        let back = [Stride::PhaseBack, Stride::MoveBack].into_iter().filter(|_| self.table.journal.last_number() > 0);
        let mut buttons: Vec<Button> =
            back.map(|stride| self.stride_button(self.table.timeline.head(), stride, style)).collect();
        buttons.push(self.look("Sheet", Look::Sheet(0)));
        buttons.extend(self.sandbox_button(None).filter(|_| self.table.running().is_ok()));
        self.board_page(game, viewer, style, &buttons, Look::Board)
    }

    /// A page of a board, with a button for each other page and one for the other style, and then the buttons `more`.
    pub(super) fn board_page(
        &self,
        game: &dyn Match,
        viewer: Viewer,
        style: Style,
        more: &[Button],
        in_style: impl Fn(Style) -> Look,
    ) -> Message {
        let (Style::Picture(shown) | Style::Text(shown)) = style;
        let is_text = style == Style::Text(shown);
        let names = game.pages();
        // Pages that share one text need no button there.
        let differs = |page: usize| {
            if is_text { game.page_text(viewer, page) != game.page_text(viewer, shown) } else { page != shown }
        };
        let turn = |page: usize| {
            self.look(&names[page], in_style(if is_text { Style::Text(page) } else { Style::Picture(page) }))
        };
        let mut buttons: Vec<Button> = (0..names.len()).filter(|&page| differs(page)).map(turn).collect();
        let message = if is_text {
            buttons.push(self.look("As a picture", in_style(Style::Picture(shown))));
            Message { embed: Some(self.view_text(&game.page_text(viewer, shown))), ..Message::default() }
        } else {
            buttons.push(self.look("As text", in_style(Style::Text(shown))));
            let note = Message::of(self.picture_note().as_slice());
            Message { picture: Some(self.board_picture(game, viewer, shown)), ..note }
        };
        message.with_buttons(&buttons).with_buttons(more)
    }

    /// The message with the chart of the scores and the record.
    pub(super) fn with_chart_and_record(&self, message: Message) -> Message {
        let moments = self.history.map_or(&[][..], |history| &history.moments);
        if moments.is_empty() {
            return message;
        }
        let scores: Vec<_> = moments.iter().map(|moment| (&*moment.stage, &*moment.scores)).collect();
        let picture = Picture::of(chart(self.table.listing.about, &scores), &self.names, None);
        let files = history::record(self.table, moments).iter().map(|record| self.record_file(record)).collect();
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
