//! A lobby's buttons, and the host's menus.

use super::{Layout, tutorial_button};
use crate::computer::Level;
use crate::discord::control::Control;
use crate::discord::message::{Button, MOST_OPTIONS, MenuOption, Message, OPTION_LIMIT, Row, cut};
use crate::game::{Seat, Tone, text};
use crate::table::Request;
use crate::table::seating::computers;

impl Layout<'_> {
    pub fn lobby_controls(&self, message: Message) -> Message {
        let claim = |seat: Seat| {
            self.ask(&self.plain(&text!("Take seat {}: {seat}", seat.number())), Tone::Main, Request::Claim(seat))
        };
        let free: Vec<Button> = self.table.roster.open_seats().iter().map(claim).collect();
        let mut usual = vec![
            self.ask("Join", if free.is_empty() { Tone::Main } else { Tone::Plain }, Request::Join),
            self.ask("Leave", Tone::Plain, Request::Leave),
            self.ask("Start", Tone::Yes, Request::Start),
        ];
        usual.extend(tutorial_button(self.table.listing.about));
        let message = message.with_buttons(&free).with_buttons(&usual);
        let table = self.table;
        let quick =
            table.settings.presets_to_offer(&table.editions).chain(table.settings.limits_to_offer(&table.editions));
        let quick = quick.filter(|_| table.game.is_none());
        let quick: Vec<Button> = quick.map(|one| self.ask(&one.label, Tone::Plain, Request::Set(one.word))).collect();
        self.with_options_menu(self.with_computers_menu(message.with_buttons(&quick)))
    }

    pub fn with_options_menu(&self, message: Message) -> Message {
        let table = self.table;
        let alternatives = table.settings.alternatives(&table.editions, table.game.is_some());
        let mut changes: Vec<_> = alternatives.map(|one| (one.label, Request::Set(one.word))).collect();
        changes.retain(|(_, request)| !message.has_button(&Control::Ask(table.id, request.clone())));
        self.with_menu(message, "Change an option", changes.into_iter())
    }

    fn with_computers_menu(&self, message: Message) -> Message {
        let table = self.table;
        let levels = Level::ALL.map(|level| (format!("Add a computer: {level}"), Request::AddLevel(level)));
        let named = |name: &str| (format!("Add the computer {name}"), Request::AddComputer(Some(name.into())));
        let mut seated: Vec<_> =
            computers::removable(table).iter().map(|seat| table.roster.player(seat).name.clone()).collect();
        seated.sort();
        seated.dedup();
        let remove =
            seated.into_iter().map(|name| (format!("Remove the computer {name}"), Request::RemoveComputer(name)));
        let hints = match table.game {
            None => table.settings.hint_alternatives(table.roster.seats(), table.roster.held()),
            Some(_) => Vec::new(),
        };
        let hints = hints.into_iter().map(|(label, word)| (self.plain(&label), Request::Set(word)));
        let changes =
            levels.into_iter().chain(computers::free_names(table).into_iter().map(named)).chain(remove).chain(hints);
        self.with_menu(message, "Computers, hints and no-shows", changes.chain(self.removals()))
    }

    /// For each person but the host who has joined or is invited.
    fn removals(&self) -> impl Iterator<Item = (String, Request)> {
        let roster = &self.table.roster;
        let guests = roster.users(roster.seats()).into_iter().filter(|&user| Some(user) != roster.host_user());
        let seated = guests.filter_map(|user| Some((user, self.plain(&text!("{}", self.table.seat_of(user)?)))));
        let invited = roster.invitees().filter(|_| !self.names.is_empty()).map(|it| (it.id, it.name.clone()));
        seated.chain(invited).map(|(user, name)| (format!("Remove {name}"), Request::Remove(user)))
    }

    fn with_menu(
        &self,
        mut message: Message,
        about: &str,
        changes: impl Iterator<Item = (String, Request)>,
    ) -> Message {
        let options = changes.take(MOST_OPTIONS).map(|(label, request)| MenuOption {
            control: Control::Ask(self.table.id, request),
            label: cut(&label, OPTION_LIMIT),
            description: String::new(),
        });
        let number = message.rows.iter().filter(|row| matches!(row, Row::Menu { .. })).count();
        message.rows.push(Row::Menu {
            control: Control::Menu { plays: false, number },
            placeholder: format!("{about} (host only)"),
            options: options.collect(),
        });
        message.with_rows_packed()
    }
}
