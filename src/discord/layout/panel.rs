//! A seat's private panel in a real game.

use super::Layout;
use super::choices::ChoiceLayout;
use crate::discord::control::{Control, Look};
use crate::discord::message::{Button, Message, Modal};
use crate::game::{self, Seat, Tone, Viewer, text};
use crate::table::{Field, Gesture, Panel, Press, Reach, Request, history, panels};

impl Layout<'_> {
    /// The panel under these lines.
    pub fn panel(&self, above: Vec<String>, panel: &Panel) -> Message {
        let game = self.table.started().ok().filter(|_| panel.with_picture);
        let picture = game.map(|game| self.board_picture(game, Viewer::Seat(panel.seat), 0));
        let choices = ChoiceLayout { names: &self.names, control: &|seat, gesture| self.press(seat, gesture) };
        Message { picture, ..choices.message(above, panel, self.aids(panel)) }
    }

    pub fn modal(&self, field: Field) -> Modal {
        let choices = ChoiceLayout { names: &self.names, control: &|seat, gesture| self.press(seat, gesture) };
        choices.modal(self.table.listing.about, field)
    }

    fn press(&self, seat: Seat, gesture: Gesture) -> Control {
        Control::Ask(self.table.id, Request::Press(Press { stamp: self.now(), seat: Some(seat), gesture }))
    }

    /// The buttons after the panel's choices.
    fn aids(&self, panel: &Panel) -> Vec<Button> {
        let table = self.table;
        let mut buttons = Vec::new();
        if panel.back.is_none() {
            if history::may_take_back(table, panel.seat) {
                let seen = table.timeline.head();
                let reaches = [("Take back", Reach::Choice), ("Restart my turn", Reach::Turn)];
                buttons.extend(
                    reaches.map(|(label, reach)| self.ask(label, Tone::Plain, Request::TakeBack { reach, seen })),
                );
            }
            if (panels::hinted(table) & table.waiting()).contains(panel.seat) {
                buttons.push(self.look("Hint", Look::Hint));
            }
            buttons.extend(self.sandbox_button(None));
        }
        let switch = |seat: Seat| {
            let choice = game::Button::open(text!("Play as {seat}"), Tone::Plain, "").into();
            self.choice_button(&choice, self.now(), Some(seat))
        };
        buttons.extend(panel.other_seats.iter().map(switch));
        buttons
    }
}
