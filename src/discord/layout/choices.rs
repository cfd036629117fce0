//! A panel's choices as buttons or menus, and the modal that asks for an amount, for a real game or an imagined one.

use super::button;
use crate::discord::control::Control;
use crate::discord::message::{
    Button, CONTENT_LIMIT, MODAL_LABEL_LIMIT, MOST_OPTIONS, MOST_ROWS, MenuOption, Message, Modal, OPTION_LIMIT,
    ROW_WIDTH, Row, cut, joined_length, length,
};
use crate::game::{self, About, Seat, Strong, Text, Tone, text};
use crate::render::{Markup, Voice};
use crate::table::{Choice, Field, Gesture, Panel};

/// More choices than this go into menus: so many buttons are hard to read on a phone.
const MOST_BUTTONS: usize = 18;
/// A phone cuts off a button's label at about this length. A menu shows all of it.
const LONGEST_BUTTON: usize = 50;

pub struct ChoiceLayout<'a> {
    pub names: &'a [String],
    /// The control for a seat's gesture.
    pub control: &'a dyn Fn(Seat, Gesture) -> Control,
}

impl ChoiceLayout<'_> {
    fn plain(&self, text: &Text) -> String {
        Voice { names: self.names, markup: Markup::Plain }.say(text)
    }

    /// The panel under the lines `above`, with the buttons `more` after its own.
    pub fn message(&self, above: Vec<String>, panel: &Panel, more: Vec<Button>) -> Message {
        let voice = Voice { names: self.names, markup: Markup::Markdown };
        let control = |choice: &Choice| (self.control)(panel.seat, choice.gesture.clone());
        let as_button = |choice: &Choice| button(&self.plain(&choice.label), choice.tone, &control(choice));
        let back = panel.back.iter().map(|path| as_button(&game::Button::open("Back", Tone::Plain, path).into()));
        let after: Vec<Button> = back.chain(more).collect();

        let mut lines = above;
        if !lines.is_empty() {
            lines.push(String::new());
        }
        lines.extend(panel.lines.iter().map(|line| voice.say(line)));
        let detail = |choice: &Choice| voice.say(&text!("{}: {}", Strong(without_dots(choice)), choice.detail));
        let details = panel.choices.iter().filter(|choice| !choice.detail.is_empty()).map(detail);
        let spelt_out: Vec<String> = lines.iter().cloned().chain(details).collect();
        let room = MOST_BUTTONS.min((MOST_ROWS * ROW_WIDTH).saturating_sub(after.len()));
        let is_cut_off = |choice: &Choice| length(&self.plain(&choice.label)) > LONGEST_BUTTON;
        let is_a_list_of_long_labels = panel.choices.iter().filter(|choice| is_cut_off(choice)).count() > 1;
        if panel.choices.len() <= room && !is_a_list_of_long_labels && joined_length(&spelt_out) <= CONTENT_LIMIT {
            let buttons: Vec<Button> = panel.choices.iter().map(as_button).chain(after).collect();
            return Message::of(&spelt_out).with_buttons(&buttons);
        }

        let option = |choice: &Choice| MenuOption {
            control: control(choice),
            label: cut(&self.plain(&choice.label), OPTION_LIMIT),
            description: cut(&self.plain(&choice.detail), OPTION_LIMIT),
        };
        let menu = |(number, choices): (usize, &[Choice])| Row::Menu {
            control: Control::Menu { plays: control(&choices[0]).plays(), number },
            placeholder: if number == 0 { "Choose…" } else { "More…" }.to_owned(),
            options: choices.iter().map(option).collect(),
        };
        let rows = panel.choices.chunks(MOST_OPTIONS).take(MOST_ROWS - 1).enumerate().map(menu).collect();
        Message { rows, ..Message::of(&lines) }.with_buttons(&after)
    }

    pub fn modal(&self, about: &About, field: Field) -> Modal {
        Modal {
            control: (self.control)(field.seat, Gesture::Enter { path: field.path, typed: String::new() }),
            title: cut(about.name, MODAL_LABEL_LIMIT),
            label: cut(&self.plain(&field.question), MODAL_LABEL_LIMIT),
            placeholder: format!("{} to {}", field.least, field.most),
            paragraph: None,
        }
    }
}

fn without_dots(choice: &Choice) -> String {
    choice.label.to_string().trim_end_matches('…').to_owned()
}
