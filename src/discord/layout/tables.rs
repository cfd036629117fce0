//! A game as an item of `/tables`.

use jiff::Timestamp;

use super::{Layout, club_button};
use crate::discord::control::ClubControl;
use crate::discord::message::Button;
use crate::game::{Seat, Seats, Tone, counted, listed, text};
use crate::table::seating::lobby;
use crate::table::{Status, UserId, clocks};

/// More than so many are counted, and not named.
const MOST_NAMES: usize = 3;

impl Layout<'_> {
    /// Its name and stage, and under that whom it waits for.
    pub fn as_list_item(&self, number: usize) -> String {
        let table = self.table;
        let (stage, facts) = match table.running() {
            Ok(game) => (game.stage(), self.facts_of_a_running_game()),
            Err(_) => ("Lobby".to_owned(), self.facts_of_a_lobby()),
        };
        format!("**{number}** · {} · {}\n{}", self.link_and_title(), self.voice().words(&stage), facts.join(" · "))
    }

    fn names_or_count(&self, seats: Seats) -> String {
        if seats.len() > MOST_NAMES {
            return counted(seats.len(), "player");
        }
        self.say(&text!("{}", listed(seats.iter(), "and")))
    }

    fn facts_of_a_lobby(&self) -> Vec<String> {
        let roster = &self.table.roster;
        let seated = roster.seats() - roster.open_seats();
        let room = match lobby::free_seats(self.table) {
            0 => "no seat free".to_owned(),
            free => format!("{} free", counted(free, "seat")),
        };
        let invited = roster.invitees().count();
        let who = (!seated.is_empty()).then(|| self.names_or_count(seated));
        who.into_iter().chain((invited > 0).then(|| format!("{invited} invited"))).chain([room]).collect()
    }

    fn facts_of_a_running_game(&self) -> Vec<String> {
        let table = self.table;
        let waiting = table.waiting() - table.roster.open_seats();
        let mut facts = Vec::new();
        match clocks::waits_since(table, table.waiting()).map(Timestamp::as_second) {
            Some(since) if waiting.is_empty() => facts.push(format!("Waits for a substitute since <t:{since}:R>")),
            Some(since) => facts.push(format!("Waits for {} since <t:{since}:R>", self.names_or_count(waiting))),
            None if table.is_halted => facts.push("Stopped by a fault".to_owned()),
            None => facts.push("Paused".to_owned()),
        }
        facts.extend(table.has_room().then(|| "a seat is open".to_owned()));
        facts
    }

    /// Who is away at this time, on a line of its own.
    pub fn absences(&self, now: Timestamp) -> Option<String> {
        let roster = &self.table.roster;
        let until = |seat: Seat| roster.player(seat).profile.away_until.filter(|&until| until > now);
        let away: Seats = roster.seats().iter().filter(|&seat| until(seat).is_some()).collect();
        let last_back = away.iter().filter_map(until).max()?.as_second();
        let verb = if away.len() == 1 { "is" } else { "are" };
        Some(format!("{} {verb} away until <t:{last_back}:f>", self.names_or_count(away)))
    }

    /// `None` if this person cannot sit down.
    pub fn sit_button(&self, number: usize, user: UserId) -> Option<Button> {
        let table = self.table;
        let is_invited = table.status == Status::Lobby && table.roster.invitation_of(user).is_some();
        let label = if table.status == Status::Lobby { "Join" } else { "Take a seat in" };
        ((table.has_room() || is_invited) && table.seat_of(user).is_none() && !table.is_halted)
            .then(|| club_button(&format!("{label} {number}"), Tone::Main, ClubControl::Sit(table.id)))
    }
}
