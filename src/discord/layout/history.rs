//! An earlier position with the buttons that step through the game, and the sheet of its figures.

use super::Layout;
use crate::discord::control::{Look, Style};
use crate::discord::message::{Button, File, Message, Picture};
use crate::game::FigureSheet;
use crate::render::figure_sheet;
use crate::table::{PastBoard, Revision, Spot, Stride, Target};

impl Layout<'_> {
    pub(super) fn stride_button(&self, from: Revision, stride: Stride, style: Style) -> Button {
        let label = match stride {
            Stride::PhaseBack => "⏪ Phase",
            Stride::MoveBack => "◀ Move",
            Stride::MoveOn => "Move ▶",
            Stride::PhaseOn => "Phase ⏩",
        };
        self.look(label, Look::Past(Spot::Near(from, Some(stride)), style))
    }

    pub fn past_board(&self, past: &PastBoard, style: Style) -> Message {
        let last = self.table.journal.last_number();
        let stage = self.voice().words(&past.game.stage());
        let mut lines = vec![format!("**After move {} of {last}** · {stage}", past.number)];
        lines.extend(self.log(&past.entries));

        let mut buttons: Vec<Button> =
            past.strides.iter().map(|&stride| self.stride_button(past.step, stride, style)).collect();
        buttons.push(self.look("Now", Look::Board(style)));
        let here = |style: Style| Look::Past(Spot::Near(past.step, None), style);
        let mut message = self.board_page(&*past.game, past.viewer, style, &buttons, here);
        if let Some(picture) = message.picture.as_mut().filter(|_| past.number < last) {
            picture.drawing =
                picture.drawing.clone().under_banner(&format!("History: after move {} of {last}", past.number));
        }
        let secrets = past.secrets.iter().map(|view| self.view_text(view));
        let boxed: Vec<String> = message.embed.take().into_iter().chain(secrets).collect();
        let sandbox = self.sandbox_button(Some(Target::name_of(past.step))).filter(|_| !past.game.waiting().is_empty());
        let message = Message { embed: (!boxed.is_empty()).then(|| boxed.join("\n\n")), ..message };
        message.preceded_by(&lines.join("\n")).with_buttons(sandbox.as_slice())
    }

    /// One topic as a picture, with a button for each other and all of them as a file.
    pub fn figure_sheet(&self, sheet: &FigureSheet, shown: usize) -> Message {
        let about = self.table.listing.about;
        let picture = sheet.topics.get(shown).map(|topic| {
            let as_text = figure_sheet::view(sheet, std::slice::from_ref(topic));
            Picture::of(figure_sheet::draw(about, sheet, topic), &self.names, Some(&as_text))
        });
        let others = sheet.topics.iter().enumerate().filter(|&(place, _)| place != shown);
        let buttons: Vec<Button> = others.map(|(place, topic)| self.look(&topic.name, Look::Sheet(place))).collect();
        let file = File { bytes: figure_sheet::csv(sheet, &self.names), ..self.file("csv", String::new()) };
        let lines: Vec<String> =
            ["**The figures, round by round**".to_owned()].into_iter().chain(self.picture_note()).collect();
        Message { picture, files: vec![file], ..Message::of(&lines) }.with_buttons(&buttons)
    }
}
