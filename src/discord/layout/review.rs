//! The review of a finished game: its chart, and one seat's costliest decisions.

use super::Layout;
use crate::computer::Mistake;
use crate::discord::control::Look;
use crate::discord::message::{Button, Message, Picture};
use crate::game::{Seat, text};
use crate::master::Reviewed;
use crate::render::review;
use crate::table::Target;

impl Layout<'_> {
    /// Each decision has a button that opens it in the sandbox, and each other seat one that shows its decisions.
    pub fn review(&self, Reviewed { review, steps }: &Reviewed, seat: Seat) -> Message {
        let drawing = review::draw(self.table.listing.about, review);
        let picture = Picture::of(drawing, &self.names, Some(&review::view(review)));
        let mut lines = self.say_all(&review::decisions(review, seat));
        lines.push(format!("-# {}", review::CAVEAT));
        lines.extend(self.picture_note());

        let sandbox = |(number, mistake): (usize, &Mistake)| {
            let button = self.sandbox_button(Some(Target::name_of(*steps.get(mistake.moves_before)?)))?;
            Some(Button { label: format!("Try ({number}) again"), ..button })
        };
        let sandboxes: Vec<Button> = (1..).zip(review::mistakes_of(review, seat)).filter_map(sandbox).collect();
        let switch = |other: Seat| self.look(&self.plain(&text!("{other}")), Look::Review(Some(other)));
        let others: Vec<Button> = self.table.roster.seats().without(seat).iter().map(switch).collect();
        Message { picture: Some(picture), ..Message::of(&lines) }.with_buttons(&sandboxes).with_buttons(&others)
    }
}
