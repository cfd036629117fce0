//! The computer players that a title's own rules define: seating them, and their moves.

use super::{Actor, Answer, Maker, Player, Refusal, Table};
use crate::game::{OptionKind, Quoted, Seat, Text, listed, text};

impl Table {
    /// Those of the title's computers whose name nobody at the table has.
    pub fn free_computers(&self) -> impl Iterator<Item = &'static str> {
        let is_free = |name: &&str| self.players.iter().all(|player| !player.name.eq_ignore_ascii_case(name));
        self.listing.about.computers.iter().copied().filter(is_free)
    }

    /// Seats the computer of this name, or else the first that is free.
    pub(super) fn add_computer(&mut self, actor: &Actor, typed: Option<&str>) -> Result<Answer, Refusal> {
        self.in_lobby()?;
        self.hosted_by(actor)?;
        let (about, free) = (self.listing.about, self.free_computers().collect::<Vec<_>>());
        let name = match (typed, &free[..]) {
            _ if about.computers.is_empty() => Err(text!("{} has no computer players.", about.name)),
            (_, []) => Err(text!("All {} computer players are seated.", about.computers.len())),
            (None, [first, ..]) => Ok(*first),
            (Some(typed), _) => (free.iter().copied().find(|name| name.eq_ignore_ascii_case(typed.trim())))
                .ok_or_else(|| text!("{} is not free. Choose {}.", Quoted(typed), listed(&free, "or"))),
        }?;
        self.seat_in_lobby(Player { is_computer: true, name: name.to_owned(), ..Player::default() })?;
        Ok(Answer::Done(text!("{name} has a seat.")))
    }

    pub(super) fn remove_computer(&mut self, actor: &Actor, name: &str) -> Result<Answer, Refusal> {
        self.in_lobby()?;
        self.hosted_by(actor)?;
        let place = self.players.iter().position(|player| player.is_computer && player.name == name);
        self.unseat_in_lobby(place.ok_or_else(|| text!("{} has no seat.", Quoted(name)))?);
        Ok(Answer::Done("The computer has left.".into()))
    }

    /// Fills in the options by which a title learns who sits where, so that its record has them too.
    pub(super) fn write_seating_into_options(&mut self) -> Result<(), Text> {
        let computers = self.seats().iter().filter(|seat| self.players[seat.index()].is_computer);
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

    /// They answer at once, so their moves are stored with the one that called for them, and no restart strands them.
    pub(super) fn next_by_computer(&self, seat: Seat) -> Option<(Seat, String, Maker)> {
        let game = self.game.as_deref().filter(|_| self.players[seat.index()].is_computer)?;
        Some((seat, game.by_habit(seat).unwrap_or_else(|| game.harmless(seat)), Maker::Computer))
    }
}
