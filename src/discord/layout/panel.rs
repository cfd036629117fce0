//! A private panel, and the modal that asks for an amount.

use super::Layout;
use crate::discord::control::{Control, Look};
use crate::discord::message::{
    Button, CONTENT_LIMIT, MODAL_LABEL_LIMIT, MOST_OPTIONS, MOST_ROWS, MenuOption, Message, Modal, OPTION_LIMIT, Row,
    cut, joined_length,
};
use crate::game::{self, Seat, Strong, Tone, Viewer, text};
use crate::table::{Choice, Field, Gesture, Panel, Press, Reach, Request, history, panels};

/// More choices than this go into menus: so many buttons are hard to read on a phone.
const MOST_BUTTONS: usize = 18;

impl Layout<'_> {
    /// The panel under these lines.
    pub fn panel(&self, above: Vec<String>, panel: &Panel) -> Message {
        let game = self.table.started().ok().filter(|_| panel.with_picture);
        let picture = game.map(|game| self.board_picture(game, Viewer::Seat(panel.seat), 0));
        Message { picture, ..self.choices(above, panel) }
    }

    fn choices(&self, above: Vec<String>, panel: &Panel) -> Message {
        let button = |choice: &Choice| self.choice_button(choice, self.now(), Some(panel.seat));
        let back = panel.back.iter().map(|path| button(&game::Button::open("Back", Tone::Plain, path).into()));
        let switch = |seat: Seat| {
            self.choice_button(
                &game::Button::open(text!("Play as {seat}"), Tone::Plain, "").into(),
                self.now(),
                Some(seat),
            )
        };
        let take_back = |(label, reach)| {
            self.ask(label, Tone::Plain, Request::TakeBack { reach, seen: self.table.timeline.head() })
        };
        let reaches = [("Take back", Reach::Choice), ("Restart my turn", Reach::Turn)];
        let reaches =
            reaches.into_iter().filter(|_| panel.back.is_none() && history::may_take_back(self.table, panel.seat));
        let is_hinted =
            panel.back.is_none() && (panels::hinted(self.table) & self.table.waiting()).contains(panel.seat);
        let hint = is_hinted.then(|| self.look("Hint", Look::Hint));
        let back = back.chain(reaches.map(take_back)).chain(hint).chain(panel.other_seats.iter().map(switch));
        let mut lines = above;
        if !lines.is_empty() {
            lines.push(String::new());
        }
        lines.extend(self.say_all(&panel.lines));

        let detail = |choice: &Choice| self.say(&text!("{}: {}", Strong(without_dots(choice)), choice.detail));
        let details = panel.choices.iter().filter(|choice| !choice.detail.is_empty()).map(detail);
        let spelt_out: Vec<String> = lines.iter().cloned().chain(details).collect();
        if panel.choices.len() <= MOST_BUTTONS && joined_length(&spelt_out) <= CONTENT_LIMIT {
            let buttons: Vec<Button> = panel.choices.iter().map(button).chain(back).collect();
            return Message::of(&spelt_out).with_buttons(&buttons);
        }

        let option = |choice: &Choice| MenuOption {
            control: button(choice).control,
            label: cut(&self.plain(&choice.label), OPTION_LIMIT),
            description: cut(&self.plain(&choice.detail), OPTION_LIMIT),
        };
        let menu = |(number, choices): (usize, &[Choice])| Row::Menu {
            control: Control::Menu { plays: true, number },
            placeholder: if number == 0 { "Choose…" } else { "More…" }.to_owned(),
            options: choices.iter().map(option).collect(),
        };
        let rows = panel.choices.chunks(MOST_OPTIONS).take(MOST_ROWS - 1).enumerate().map(menu).collect();
        Message { rows, ..Message::of(&lines) }.with_buttons(&back.collect::<Vec<_>>())
    }

    pub fn modal(&self, field: Field) -> Modal {
        let gesture = Gesture::Enter { path: field.path, typed: String::new() };
        let press = Press { stamp: self.now(), seat: Some(field.seat), gesture };
        Modal {
            control: Control::Ask(self.table.id, Request::Press(press)),
            title: cut(self.table.listing.about.name, MODAL_LABEL_LIMIT),
            label: cut(&self.plain(&field.question), MODAL_LABEL_LIMIT),
            placeholder: format!("{} to {}", field.least, field.most),
            paragraph: None,
        }
    }
}

fn without_dots(choice: &Choice) -> String {
    choice.label.to_string().trim_end_matches('…').to_owned()
}
