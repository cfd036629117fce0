//! From an empty table to the first position.

use std::sync::Arc;

use super::summary::Unrated;
use super::{
    Act, Actor, Answer, Change, GameId, Notice, Occasion, Person, Place, Refusal, Settings, State, Status, Table,
};
use crate::game::{Chance, Edition, Line, Listing, Seat, Seats, Seed, Setup, Strong, Text, listed, text};

impl Table {
    /// A lobby with its host seated. It has no id until it is stored.
    pub fn open(
        place: Place,
        listing: &'static Listing,
        edition: Arc<dyn Edition>,
        host: Person,
        options: &str,
    ) -> Result<Self, Refusal> {
        let state = State {
            revision: 0,
            status: Status::Lobby,
            settings: Settings::default(),
            head: 0,
            before: None,
            moves: 0,
            host: Seat::from_index(0),
            seed: Seed::default(),
            seeds_shown: Vec::new(),
            fresh_since: Vec::new(),
            called: Seats::NONE,
            cards_made: 0,
            deals: Vec::new(),
            vote: None,
            redo: None,
            unrated: None,
        };
        let changes = vec![Change::Players];
        let mut table =
            Self { id: GameId(0), place, listing, edition, players: vec![host], state, game: None, changes };
        table.apply_options(options)?;
        Ok(table)
    }

    /// A lobby for the same players and options, with `host` first, to be stored as a new game.
    pub fn rematch(&self, edition: Arc<dyn Edition>, host: &Actor) -> Result<Self, Refusal> {
        let seat = self.seated(host)?;
        if self.state.status != Status::Over {
            return Err(Refusal::PlaceTaken);
        }
        let mut lobby = Self::open(self.place, self.listing, edition, host.person.clone(), "")?;
        lobby.players.clone_from(&self.players);
        lobby.players.rotate_left(seat.index());
        lobby.state.settings = self.state.settings.with_chance_left_open(self.listing.about);
        Ok(lobby)
    }

    pub(super) fn join(&mut self, actor: &Actor) -> Result<Answer, Refusal> {
        if self.seat_of(actor.person.id).is_some() {
            return Ok(Answer::Already("You already have a seat.".into()));
        }
        self.in_lobby()?;
        let most = *self.listing.about.seats.end();
        if self.players.len() >= most {
            return Err(Refusal::Full(most));
        }
        self.players.push(actor.person.apart_from(&self.players));
        self.reseated();
        Ok(Answer::Done("You have a seat.".into()))
    }

    pub(super) fn leave(&mut self, actor: &Actor) -> Result<Answer, Refusal> {
        let seat = self.seated(actor)?;
        self.in_lobby()?;
        if self.players.len() == 1 {
            return self.cancel(actor);
        }
        self.players.remove(seat.index());
        self.reseated();
        Ok(Answer::Done("You have left the lobby.".into()))
    }

    pub(super) fn cancel(&mut self, actor: &Actor) -> Result<Answer, Refusal> {
        self.in_lobby()?;
        self.hosted_by(actor)?;
        self.state.status = Status::Cancelled;
        self.redraw();
        Ok(Answer::Done("The lobby is cancelled.".into()))
    }

    pub(super) fn set(&mut self, actor: &Actor, options: &str) -> Result<Answer, Refusal> {
        self.in_lobby()?;
        self.hosted_by(actor)?;
        self.apply_options(options)?;
        Ok(Answer::Done("The options are changed.".into()))
    }

    pub(super) fn start(&mut self, actor: &Actor, occasion: Occasion<'_>) -> Result<Answer, Refusal> {
        if self.game.is_some() {
            return Ok(Answer::Already(Refusal::Started.text()));
        }
        self.in_lobby()?;
        self.hosted_by(actor)?;
        let (needed, seated) = (*self.listing.about.seats.start(), self.players.len());
        if seated < needed {
            return Err(Refusal::TooFew { needed, seated });
        }
        if self.state.settings.seats_are_drawn() {
            let host = self.players[self.state.host.index()].id;
            // Not from the game's seed: the seating is public, and would tell something of the shuffle.
            Chance::new((occasion.fresh_seed)()).shuffle(&mut self.players);
            self.state.host = self.seat_of(host).unwrap_or(self.state.host);
            self.changes.push(Change::Players);
        }
        self.notify(Notice::Break);
        self.deal_afresh(occasion)?;
        self.notify(Notice::Welcome);
        Ok(Answer::Done("The game has started.".into()))
    }

    /// Sets the game up for those who are seated, with a new shuffle unless the options fix it.
    pub(super) fn deal_afresh(&mut self, occasion: Occasion<'_>) -> Result<(), Refusal> {
        let (about, settings) = (self.listing.about, &self.state.settings);
        let seed = settings.seed.unwrap_or_else(occasion.fresh_seed);
        let setup = Setup { seats: self.players.len(), options: &settings.options, seed };
        let (game, setup_lines) = Arc::clone(&self.edition).start(setup).map_err(|error| error.cause)?;
        let chance = if settings.fixes_chance(about) {
            self.state.unrated = Some(Unrated::FixedChance);
            "The options fix this game's chance, so it is not rated.".into()
        } else {
            text!("The shuffle is fixed. SHA-256 of its seed: {}", seed.fingerprint())
        };
        let begins = text!("{} begins for {}.", Strong(about.name), listed(self.seats().iter(), "and"));
        let lines = [begins, chance].into_iter().map(Line::public).chain(setup_lines).collect();
        self.state.seed = seed;
        self.take_step(game, Act::Start(seed), lines, occasion.now);
        self.void_buttons();
        Ok(())
    }

    fn apply_options(&mut self, options: &str) -> Result<(), Text> {
        let about = self.listing.about;
        self.state.settings.apply(about, options)?;
        // Who will come is not known yet, so the options need only suit some number of players.
        let attempt = |seats: usize| {
            let setup = Setup { seats, options: &self.state.settings.options, seed: Seed::default() };
            Arc::clone(&self.edition).start(setup).map(drop).map_err(|error| error.cause)
        };
        if about.seats.clone().all(|seats| attempt(seats).is_err()) {
            attempt(*about.seats.start())?;
        }
        self.redraw();
        Ok(())
    }

    fn in_lobby(&self) -> Result<(), Refusal> {
        match self.state.status {
            Status::Lobby => Ok(()),
            Status::Running => Err(Refusal::Started),
            Status::Over => Err(Refusal::Over),
            Status::Cancelled => Err(Refusal::Cancelled),
        }
    }

    fn hosted_by(&self, actor: &Actor) -> Result<(), Refusal> {
        let is_host = self.seat_of(actor.person.id) == Some(self.state.host);
        if is_host || actor.is_admin { Ok(()) } else { Err(Refusal::NotHost(self.state.host)) }
    }

    fn reseated(&mut self) {
        self.changes.push(Change::Players);
        self.redraw();
    }

    pub(super) fn redraw(&mut self) {
        self.advance();
        self.notify(Notice::Redraw);
    }
}
