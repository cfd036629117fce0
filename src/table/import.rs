//! A game brought in from a record. It is played through at once, and waits in a lobby for people to claim its seats.

use std::sync::Arc;

use jiff::Timestamp;

use super::summary::Unrated;
use super::{
    Act, Actor, Answer, Change, Computer, Maker, Notice, Person, Place, Player, Refusal, Status, Table, UserId,
};
use crate::game::{Edition, Line, OptionKind, Record, RecordError, Seat, Seats, Strong, Text, counted, listed, text};

/// How many of an imported game's last moves can be undone.
const POSITIONS_KEPT: usize = 1000;
/// What the options fix of chance is part of every position, so it is stored again with each move.
const LONGEST_OPTIONS: usize = 32 << 10;

impl Table {
    /// `edition` is what `components` loads as.
    pub fn imported(
        record: &Record,
        (components, edition): (&str, Arc<dyn Edition>),
        place: Place,
        importer: &Actor,
        now: Timestamp,
    ) -> Result<Self, RecordError> {
        if record.options.iter().map(|(_, value)| value.len()).sum::<usize>() > LONGEST_OPTIONS {
            return Err(RecordError {
                line: 1,
                cause: "Its header is larger than 32 KB, the limit for an import.".into(),
            });
        }
        let (game, lines) = record.start(components)?;
        let mut table = Self::open(place, record.listing, edition, importer);
        table.players = players_of(record);
        table.state.settings.options = record.options.clone();
        table.state.seed = record.seed;
        table.unrate(Unrated::Imported);
        table.take_step(game, Act::Start(record.seed), [vec![Line::public(table.beginning())], lines].concat(), now);
        table.void_buttons();
        let mut steps = Vec::new();
        for made in &record.moves {
            let maker = if table.computers().contains(made.seat) { Maker::Computer } else { Maker::Replay };
            let refused = |refusal: Refusal| RecordError { line: made.line, cause: refusal.text() };
            table.play(made.seat, &made.notation, maker, now).map_err(refused)?;
            steps.extend(table.changes.drain(..).filter(|change| matches!(change, Change::Step(_))));
            if let Some(Change::Step(old)) = steps.iter_mut().nth_back(POSITIONS_KEPT) {
                old.position = None;
            }
        }
        steps.extend(table.changes.drain(..).filter(|change| matches!(change, Change::Step(_))));
        (table.changes, table.state.status) = (steps, Status::Lobby);
        table.reseated();
        Ok(table)
    }

    pub fn is_import_lobby(&self) -> bool {
        self.state.status == Status::Lobby && self.game.is_some()
    }

    /// Without a seat, it is the one that has the actor's name, or else the first that is free.
    pub(super) fn claim(&mut self, actor: &Actor, seat: Option<Seat>) -> Result<Answer, Refusal> {
        self.in_lobby()?;
        if !self.is_import_lobby() {
            return Err(Refusal::NotNow);
        }
        match self.seat_of(actor.person.id) {
            Some(held) if seat.is_none_or(|seat| self.hand_of(held).contains(seat)) => {
                return Ok(Answer::Aside("You already have a seat.".into()));
            }
            Some(held) => self.free_imported_seat(held),
            None => {}
        }
        let name = actor.person.name.to_lowercase();
        let namesake = self.seats_where(|player| player.is_open() && player.name.to_lowercase() == name).first();
        self.fill_imported_seat(seat.or(namesake), &Player::among(&self.players, actor))?;
        Ok(Answer::Done("You have a seat.".into()))
    }

    pub(super) fn fill_imported_seat(&mut self, seat: Option<Seat>, player: &Player) -> Result<(), Refusal> {
        let open = self.seats_where(Player::is_open);
        let seat = seat.or(open.first()).ok_or(Refusal::Full(self.players.len()))?;
        if !open.contains(seat) {
            return Err(text!("Seat {} is not free.", seat.number()).into());
        }
        self.reseat_imported(seat, player);
        Ok(())
    }

    pub(super) fn free_imported_seat(&mut self, seat: Seat) {
        self.reseat_imported(seat, &Player { name: format!("Player {}", seat.number()), ..Player::default() });
    }

    /// The importer hosts, if they have a seat.
    fn reseat_imported(&mut self, seat: Seat, player: &Player) {
        for seat in self.hand_of(seat).iter() {
            self.players[seat.index()].clone_from(player);
        }
        let importers = self.opened_by.and_then(|importer| self.seat_of(importer));
        self.state.host = importers.or(self.held().first()).unwrap_or_default();
        self.reseated();
    }

    pub(super) fn go_on_from_import(&mut self, actor: &Actor) -> Result<Answer, Refusal> {
        self.hosted_by(actor)?;
        if let Some(open) = self.seats_where(Player::is_open).first() {
            return Err(text!("Seat {} is still free. Someone must take it, or a computer.", open.number()).into());
        }
        if self.held().is_empty() {
            return Err(text!("A game needs at least one person.").into());
        }
        let is_over = self.game.as_deref().is_some_and(|game| game.waiting().is_empty());
        self.state.status = if is_over { Status::Over } else { Status::Running };
        self.apply_display_options();
        self.notify(Notice::Break);
        let (name, moves) = (Strong(self.listing.about.name), self.state.moves);
        self.announce([text!("{name} is imported up to #{moves}, for {}.", listed(self.seats().iter(), "and"))]);
        self.void_buttons();
        if !is_over {
            self.notify(Notice::Welcome);
        }
        Ok(Answer::Done("The game has started.".into()))
    }

    pub(super) fn import_lobby(&self) -> Vec<Text> {
        let Some(game) = &self.game else { return Vec::new() };
        let stage = if game.waiting().is_empty() { "its end".to_owned() } else { game.stage() };
        let seat = |seat: Seat| {
            let note = match &self.players[seat.index()] {
                player if player.is_open() => " (free)",
                player if player.computer.is_some() => " (computer)",
                _ => "",
            };
            text!("Seat {}: {seat}{note}", seat.number())
        };
        let heading = [
            text!("{} by {}", Strong(self.listing.about.name), self.listing.about.designer),
            text!("An imported game, at {stage} after {}. Take your seat.", counted(self.state.moves, "move")),
        ];
        let clocks = self.state.settings.clocks.in_words().map(|option| text!("• {option}"));
        let unrated = "Whoever has the record knows all of its chance, so the game is not rated.".into();
        heading.into_iter().chain(self.seats().iter().map(seat)).chain(clocks).chain([unrated]).collect()
    }
}

fn players_of(record: &Record) -> Vec<Player> {
    let spec = record.listing.about.options.iter().find(|spec| matches!(spec.kind, OptionKind::Computers));
    let numbers = spec.and_then(|spec| record.options.get(spec.key)).unwrap_or_default().split_whitespace();
    let computers: Seats = numbers.filter_map(|number| Seat::from_number(number.parse().ok()?)).collect();
    let player = |(place, name): (usize, &String)| Player {
        name: Person::new(UserId::NOBODY, name).name,
        computer: computers.contains(Seat::from_index(place)).then_some(Computer::Named),
        ..Player::default()
    };
    record.players.iter().enumerate().map(player).collect()
}
