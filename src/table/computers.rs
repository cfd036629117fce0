//! Seating computer players: those of a level, and those that a title's own rules define.

use super::{Actor, Answer, Computer, Player, Refusal, Table};
use crate::computer::Level;
use crate::game::{OptionKind, Quoted, Seats, Text, listed, text};

impl Table {
    pub(super) fn has_computer_of_a_level(&self) -> bool {
        self.players.iter().any(|player| matches!(player.computer, Some(Computer::Level(_))))
    }

    /// Those of the title's own computers whose name nobody at the table has, until the game is set up.
    pub fn free_computers(&self) -> impl Iterator<Item = &'static str> {
        let is_free = |name: &&str| self.players.iter().all(|player| !player.name.eq_ignore_ascii_case(name));
        self.listing.about.computers.iter().copied().filter(is_free).filter(|_| self.game.is_none())
    }

    /// Seats the title's computer of this name. With no name it is the first that is free, or else a strong one.
    pub(super) fn add_computer(&mut self, actor: &Actor, typed: Option<&str>) -> Result<Answer, Refusal> {
        let free: Vec<&str> = self.free_computers().collect();
        let name = match (typed, &free[..]) {
            (Some(typed), _) if let Ok(level) = typed.parse() => return self.add_level(actor, level),
            (None, []) => return self.add_level(actor, Level::default()),
            (Some(typed), []) => Err(text!("No computer {} is free. Give a level: easy or strong.", Quoted(typed))),
            (None, [first, ..]) => Ok(*first),
            (Some(typed), _) => (free.iter().copied().find(|name| name.eq_ignore_ascii_case(typed.trim())))
                .ok_or_else(|| text!("{} is not free. Choose {}.", Quoted(typed), listed(&free, "or"))),
        }?;
        self.in_lobby()?;
        self.hosted_by(actor)?;
        self.seat_in_lobby(Player { computer: Some(Computer::Named), name: name.to_owned(), ..Player::default() })?;
        Ok(Answer::Done(text!("{name} has a seat.")))
    }

    /// In a running game it fills a seat that is open.
    pub(super) fn add_level(&mut self, actor: &Actor, level: Level) -> Result<Answer, Refusal> {
        self.hosted_by(actor)?;
        let player = Player::of_level(&self.players, level);
        let answer = Answer::Done(text!("{} has a seat.", player.name));
        if self.running().is_ok() {
            let open = self.seats_where(Player::is_open).first();
            self.hand_to_computer(open.ok_or_else(|| text!("The game has started, and no seat is open."))?, level)?;
        } else {
            self.in_lobby()?;
            self.seat_in_lobby(player)?;
        }
        Ok(answer)
    }

    /// One that an imported game's rules know by name must stay.
    pub fn removable_computers(&self) -> Seats {
        self.computers() - self.seats_where(|player| self.game.is_some() && player.computer == Some(Computer::Named))
    }

    pub(super) fn remove_computer(&mut self, actor: &Actor, name: &str) -> Result<Answer, Refusal> {
        self.in_lobby()?;
        self.hosted_by(actor)?;
        let seat = self.removable_computers().iter().find(|seat| self.players[seat.index()].name == name);
        self.unseat_in_lobby(seat.ok_or_else(|| text!("{} has no seat to give up.", Quoted(name)))?.index());
        Ok(Answer::Done("The computer has left.".into()))
    }

    /// Fills in the options by which a title learns who sits where, so that its record has them too.
    pub(super) fn write_seating_into_options(&mut self) -> Result<(), Text> {
        let computers = self.seats_where(|player| player.computer == Some(Computer::Named)).iter();
        let computers = computers.map(|seat| seat.number().to_string()).collect::<Vec<_>>().join(" ");
        for spec in self.listing.about.options {
            match spec.kind {
                OptionKind::Computers if !computers.is_empty() => self.state.settings.options.set(spec, &computers)?,
                OptionKind::Host => self.state.settings.options.set(spec, &self.state.host.number().to_string())?,
                _ => {}
            }
        }
        Ok(())
    }
}
