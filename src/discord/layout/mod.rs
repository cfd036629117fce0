//! How a table's documents are laid out as messages.

mod board;
mod choices;
mod history;
mod imagined;
pub mod league;
mod list_page;
mod live;
mod lobby;
mod log;
mod panel;
mod question;
mod review;
pub mod statistics;
mod tables;

use super::control::{ClubControl, Control, Look};
use super::message::{Button, LABEL_LIMIT, cut};
use crate::game::{Seat, Seats, Text, Tone};
use crate::master::TableHistory;
use crate::render::{Markup, Voice};
use crate::table::{Choice, Press, Request, Stamp, Table};

pub use imagined::{imagined_page, tutorial_button};
pub use list_page::ListPage;
pub use live::Link;
pub use log::LOG_PAGE_BYTES;

/// A table, with what is needed to put its documents into words.
pub struct Layout<'a> {
    pub table: &'a Table,
    names: Vec<String>,
    history: Option<&'a TableHistory>,
    /// Prompts and questions have their buttons and mentions, but none of their own words.
    is_bare: bool,
}

impl<'a> Layout<'a> {
    pub fn new(table: &'a Table) -> Self {
        Self { table, names: table.roster.names(), history: None, is_bare: false }
    }

    /// Lets pictures mark what changed, announcements say which admin acted, and the end show its chart.
    pub fn with_history(self, history: &'a TableHistory) -> Self {
        Self { history: Some(history), ..self }
    }

    /// With seat numbers for names, for a server that blocks one of them.
    pub fn nameless(self) -> Self {
        Self { names: Vec::new(), ..self }
    }

    /// For a server that blocks some other word of a prompt or a question.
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
        let users = self.table.roster.users(seats).into_iter().map(|user| format!("<@{}>", user.0));
        let open = (seats & self.table.roster.open_seats()).iter();
        users.chain(open.map(|seat| format!("Seat {} (open)", seat.number()))).collect::<Vec<_>>().join(" ")
    }

    /// The address of the game's channel, or of a message in it.
    pub fn url(&self, message: Option<u64>) -> String {
        let place = self.table.place;
        let message = message.map(|id| format!("/{id}")).unwrap_or_default();
        format!("https://discord.com/channels/{}/{}{message}", place.server, place.channel)
    }

    /// The game's name, as a link to its channel.
    pub fn link(&self) -> String {
        // A closing bracket would end the link's words.
        format!("[{}](<{}>)", self.voice().words(self.table.name()).replace(']', "\\]"), self.url(None))
    }

    /// The link, and then the title if the game has a name of its own.
    pub fn link_and_title(&self) -> String {
        match self.table.settings.publicity.name() {
            Some(_) => format!("{} · {}", self.link(), self.table.listing.about.name),
            None => self.link(),
        }
    }

    pub fn ask(&self, label: &str, tone: Tone, request: Request) -> Button {
        button(label, tone, &Control::Ask(self.table.id, request))
    }

    pub fn look(&self, label: &str, look: Look) -> Button {
        button(label, Tone::Plain, &Control::Look(self.table.id, look))
    }

    pub fn choice_button(&self, choice: &Choice, stamp: Stamp, seat: Option<Seat>) -> Button {
        let press = Press { stamp, seat, gesture: choice.gesture.clone() };
        self.ask(&self.plain(&choice.label), choice.tone, Request::Press(press))
    }

    pub fn now(&self) -> Stamp {
        Stamp::Revision(self.table.journal.revision())
    }
}

pub fn button(label: &str, tone: Tone, control: &Control) -> Button {
    Button { control: control.clone(), label: cut(label, LABEL_LIMIT), tone }
}

pub fn club_button(label: &str, tone: Tone, control: ClubControl) -> Button {
    button(label, tone, &Control::Club(control))
}

/// Wording that names no seat.
pub fn markdown(text: &Text) -> String {
    Voice { names: &[], markup: Markup::Markdown }.say(text)
}

/// Confirm, which does this, and Cancel.
pub fn confirmation(control: &Control) -> [Button; 2] {
    [button("Confirm", Tone::No, control), button("Cancel", Tone::Plain, &Control::Dismiss)]
}
