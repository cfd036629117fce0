//! How a table's documents are laid out as messages.

mod board;
mod card;
mod live;
mod lobby;
mod log;
mod panel;

use super::control::{Control, Look};
use super::message::{Key, LABEL_LIMIT, cut};
use crate::game::{Seat, Seats, Text, Tone};
use crate::render::{Markup, Voice};
use crate::store::Backdrop;
use crate::table::{Choice, Player, Press, Request, Stamp, Table};

pub use live::Link;
pub use log::LOG_PAGE_BYTES;

/// A table, with what is needed to put its documents into words.
pub struct Scene<'a> {
    pub table: &'a Table,
    names: Vec<String>,
    backdrop: Option<&'a Backdrop>,
    /// Prompts and cards have their buttons and mentions, but none of their own words.
    is_bare: bool,
}

impl<'a> Scene<'a> {
    pub fn new(table: &'a Table) -> Self {
        Self { table, names: table.names(), backdrop: None, is_bare: false }
    }

    /// Lets pictures mark what changed, announcements say which admin acted, and the end show its chart.
    pub fn against(self, backdrop: &'a Backdrop) -> Self {
        Self { backdrop: Some(backdrop), ..self }
    }

    /// With seat numbers for names, for a server that blocks one of them.
    pub fn nameless(self) -> Self {
        Self { names: Vec::new(), ..self }
    }

    /// For a server that blocks some other word of a prompt or a card.
    pub fn bare(self) -> Self {
        Self { is_bare: true, ..self }
    }

    pub fn voice(&self) -> Voice<'_> {
        Voice { names: &self.names, markup: Markup::Markdown }
    }

    /// For labels, which Discord does not format.
    pub fn plain(&self, text: &Text) -> String {
        Voice { names: &self.names, markup: Markup::Plain }.say(text)
    }

    pub fn say(&self, text: &Text) -> String {
        self.voice().say(text)
    }

    pub fn say_all(&self, lines: &[Text]) -> Vec<String> {
        lines.iter().map(|line| self.say(line)).collect()
    }

    /// Each holder of these seats, and any that is open.
    pub fn mentions(&self, seats: Seats) -> String {
        let users = self.table.users(seats).into_iter().map(|user| format!("<@{}>", user.0));
        let open = (seats & self.table.seats_where(Player::is_open)).iter();
        users.chain(open.map(|seat| format!("Seat {} (open)", seat.number()))).collect::<Vec<_>>().join(" ")
    }

    /// The address of the game's channel, or of a message in it.
    pub fn url(&self, message: Option<u64>) -> String {
        let (place, message) = (self.table.place, message.map(|id| format!("/{id}")).unwrap_or_default());
        format!("https://discord.com/channels/{}/{}{message}", place.server, place.channel)
    }

    pub fn ask(&self, label: &str, tone: Tone, request: Request) -> Key {
        key(label, tone, &Control::Ask(self.table.id, request))
    }

    pub fn look(&self, label: &str, look: Look) -> Key {
        key(label, Tone::Plain, &Control::Look(self.table.id, look))
    }

    pub fn choice_key(&self, choice: &Choice, stamp: Stamp, seat: Option<Seat>) -> Key {
        let press = Press { stamp, seat, gesture: choice.gesture.clone() };
        self.ask(&self.plain(&choice.label), choice.tone, Request::Press(press))
    }

    pub fn now(&self) -> Stamp {
        Stamp::Revision(self.table.state.revision)
    }
}

pub fn key(label: &str, tone: Tone, control: &Control) -> Key {
    Key { id: control.to_string(), label: cut(label, LABEL_LIMIT), tone }
}

/// Confirm, which does this, and Cancel.
pub fn confirmation(control: &Control) -> [Key; 2] {
    [key("Confirm", Tone::No, control), key("Cancel", Tone::Plain, &Control::Dismiss)]
}
