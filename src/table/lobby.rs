//! From an empty table to the first position.

use std::ops::RangeInclusive;
use std::sync::Arc;

use jiff::SignedDuration;

use super::summary::Unrated;
use super::vote::Motion;
use super::{
    Act, Actor, Answer, Change, GameId, Notice, Occasion, Place, Player, Refusal, Settings, State, Status, Table,
};
use crate::game::{Chance, Edition, Line, Listing, OffersMade, Seat, Seed, Setup, Strong, Text, listed, text};

impl Table {
    /// A lobby with its host seated. It has no id until it is stored.
    pub fn open(place: Place, listing: &'static Listing, edition: Arc<dyn Edition>, host: &Actor) -> Self {
        let (players, changes) =
            (vec![Player::among(&[], host)], vec![Change::Players, Change::Notice(Notice::Redraw)]);
        let state = State { settings: Settings::usual_for(listing.about), ..State::default() };
        let (id, guests, opened_by) = (GameId(0), Vec::new(), Some(host.person.id));
        Self { id, place, listing, edition, players, guests, opened_by, state, is_halted: false, game: None, changes }
    }

    /// A lobby for the same players and options, with `host` first, to be stored as a new game.
    pub fn rematch(&self, edition: Arc<dyn Edition>, host: &Actor) -> Result<Self, Refusal> {
        let seat = self.seated(host)?;
        if self.state.status != Status::Over {
            return Err(Refusal::PlaceTaken);
        }
        let mut lobby = Self::open(self.place, self.listing, edition, host);
        let mut players = lobby.players.clone();
        for player in self.players.iter().cycle().skip(seat.index()).take(self.players.len()) {
            let is_seated = |other: &Player| other.user == player.user && other.name == player.name;
            if !player.is_open() && player.user != Some(host.person.id) && !players.iter().any(is_seated) {
                players.push(Player { notes: String::new(), ..player.clone() });
            }
        }
        lobby.state.settings = self.state.settings.for_rematch(self.listing.about);
        lobby.players.clone_from(&self.players);
        lobby.reorder(players);
        Ok(lobby)
    }

    pub(super) fn join(&mut self, actor: &Actor) -> Result<Answer, Refusal> {
        if self.seat_of(actor.person.id).is_some() {
            return Ok(Answer::Aside("You already have a seat.".into()));
        }
        self.in_lobby()?;
        self.seat_in_lobby(Player::among(&self.players, actor))?;
        Ok(Answer::Done("You have a seat.".into()))
    }

    pub(super) fn seat_in_lobby(&mut self, player: Player) -> Result<(), Refusal> {
        if self.is_import_lobby() {
            return self.fill_imported_seat(None, &player);
        }
        let most = *self.people_allowed().end();
        if self.players.len() >= most {
            return Err(Refusal::Full(most));
        }
        self.players.push(player);
        self.reseated();
        Ok(())
    }

    pub(super) fn leave(&mut self, actor: &Actor) -> Result<Answer, Refusal> {
        let seat = self.seated(actor)?;
        self.in_lobby()?;
        if self.held().len() == 1 && !self.is_import_lobby() {
            return self.cancel(actor);
        }
        self.unseat_in_lobby(seat.index());
        Ok(Answer::Done("You have left the lobby.".into()))
    }

    /// The first person to have joined is the host.
    pub(super) fn unseat_in_lobby(&mut self, place: usize) {
        if self.is_import_lobby() {
            return self.free_imported_seat(Seat::from_index(place));
        }
        self.reorder([&self.players[..place], &self.players[place + 1..]].concat());
        self.state.host = self.held().first().unwrap_or(Seat::from_index(0));
        self.reseated();
    }

    /// Puts the host, who has joined first, behind so many others.
    pub fn seat_host_after(&mut self, others: usize) {
        self.players[..=others].rotate_left(1);
        self.state.host = Seat::from_index(others);
        self.reseated();
    }

    pub(super) fn cancel(&mut self, actor: &Actor) -> Result<Answer, Refusal> {
        self.in_lobby()?;
        self.hosted_by(actor)?;
        self.state.status = Status::Cancelled;
        self.redraw();
        Ok(Answer::Done("The lobby is cancelled.".into()))
    }

    /// Closes a lobby in which nothing has happened for too long.
    pub fn close_as_idle(&mut self) -> Result<(), Refusal> {
        self.in_lobby()?;
        self.state.status = Status::Cancelled;
        self.announce(["Nobody started this game for a long time.".into()]);
        Ok(())
    }

    /// Changes options. Once the game runs only its clocks and its looks can, and shorter clocks take consent.
    pub(super) fn set(&mut self, actor: &Actor, options: &str, occasion: Occasion<'_>) -> Result<Answer, Refusal> {
        self.hosted_by(actor)?;
        if self.game.is_none() {
            self.in_lobby()?;
            self.apply_options(options, occasion.shortest_clock)?;
            return Ok(Answer::Done("The options are changed.".into()));
        }
        if self.is_import_lobby() {
            self.state.settings.apply_in_game(self.listing.about, options, occasion.shortest_clock)?;
            self.redraw();
            return Ok(Answer::Done("The options are changed.".into()));
        }
        self.running()?;
        let (old, mut wanted) = (self.state.settings.clone(), self.state.settings.clone());
        wanted.apply_in_game(self.listing.about, options, occasion.shortest_clock)?;
        let clocks = std::mem::replace(&mut wanted.clocks, old.clocks);
        if wanted != old {
            let before: Vec<String> = old.in_force(self.listing.about).collect();
            let changed = wanted.in_force(self.listing.about).filter(|option| !before.contains(option));
            self.announce(changed.map(|option| text!("An option is changed. {option}.")).collect::<Vec<_>>());
            self.state.settings = wanted;
            self.apply_display_options();
        } else if clocks == old.clocks {
            return Ok(Answer::Aside("The options are set so already.".into()));
        }
        if clocks.is_shorter_than(old.clocks) {
            return self.propose(self.seated(actor)?, Motion::Clocks(clocks), self.seats(), occasion);
        }
        if clocks != old.clocks {
            self.set_clocks(clocks, occasion.now);
        }
        Ok(Answer::Done("The options are changed.".into()))
    }

    pub(super) fn start(&mut self, actor: &Actor, occasion: Occasion<'_>) -> Result<Answer, Refusal> {
        if self.started().is_ok() {
            return Ok(Answer::Aside(Refusal::Started.text()));
        }
        self.in_lobby()?;
        self.hosted_by(actor)?;
        let hands = (self.listing.about.seat_holders)(&self.state.settings.options);
        let (allowed, seated) = (self.people_allowed(), self.players.len());
        if seated < *allowed.start() {
            return Err(Refusal::TooFew { needed: *allowed.start(), seated });
        }
        if seated > *allowed.end() {
            return Err(text!("These options are for {} players, and {seated} have joined.", allowed.end()).into());
        }
        let host = self.players[self.state.host.index()].user;
        let mut players = self.players.clone();
        if self.state.settings.seats_are_drawn() {
            // Not from the game's seed: the seating is public, and would tell something of the shuffle.
            Chance::new((occasion.fresh_seed)()).shuffle(&mut players);
        }
        if let Some(hands) = hands {
            players = hands.iter().map(|&holder| players[holder].clone()).collect();
        }
        self.reorder(players);
        if self.has_computer_of_a_level() {
            self.unrate(Unrated::Computer);
        }
        self.state.host = host.and_then(|host| self.seat_of(host)).unwrap_or_default();
        self.write_seating_into_options()?;
        self.changes.push(Change::Players);
        self.notify(Notice::Break);
        self.deal_afresh(occasion)?;
        self.notify(Notice::Welcome);
        Ok(Answer::Done("The game has started.".into()))
    }

    /// Sets the game up for those who are seated, with a new shuffle unless the options fix it.
    pub(super) fn deal_afresh(&mut self, occasion: Occasion<'_>) -> Result<(), Refusal> {
        let (about, settings) = (self.listing.about, &self.state.settings);
        let seed = settings.seed.unwrap_or_else(occasion.fresh_seed);
        let setup = Setup { seats: self.players.len(), names: &self.names(), options: &settings.for_setup(), seed };
        let (game, setup_lines) = Arc::clone(&self.edition).start(setup).map_err(|error| error.cause)?;
        let chance = if self.state.settings.fixes_chance(about) {
            self.unrate(Unrated::FixedChance);
            "The options fix this game's chance, so it is not rated.".into()
        } else {
            text!("The shuffle is fixed. SHA-256 of its seed: {}", seed.fingerprint())
        };
        let lines = [self.beginning(), chance].into_iter().map(Line::public).chain(setup_lines).collect();
        self.state.seed = seed;
        self.take_step(game, Act::Start(seed), lines, occasion.now);
        self.void_buttons();
        self.state.seats.iter_mut().for_each(|seat| seat.tact = OffersMade::default());
        Ok(())
    }

    /// The first line of every game's log.
    pub(super) fn beginning(&self) -> Text {
        text!("{} begins for {}.", Strong(self.listing.about.name), listed(self.seats().iter(), "and"))
    }

    pub fn apply_options(&mut self, options: &str, shortest_clock: SignedDuration) -> Result<(), Text> {
        let about = self.listing.about;
        self.state.settings.apply(about, options, shortest_clock)?;
        // Who will come is not known yet, so the options need only suit some number of players.
        let attempt = |seats: usize| {
            let setup = Setup { seats, names: &[], options: &self.state.settings.options, seed: Seed::default() };
            Arc::clone(&self.edition).start(setup).map(drop).map_err(|error| error.cause)
        };
        if about.seats.clone().all(|seats| attempt(seats).is_err()) {
            attempt(*about.seats.start())?;
        }
        self.redraw();
        Ok(())
    }

    /// Has the game show itself as the options now say, which need not be as it was stored.
    pub fn apply_display_options(&mut self) {
        if let Some(game) = &mut self.game {
            game.display(&self.state.settings.for_setup());
        }
    }

    /// How many people the title and its options are for.
    pub fn people_allowed(&self) -> RangeInclusive<usize> {
        let holders =
            (self.listing.about.seat_holders)(&self.state.settings.options).and_then(|hands| hands.iter().max());
        holders.map_or(self.listing.about.seats.clone(), |last| last + 1..=last + 1)
    }

    pub(super) fn in_lobby(&self) -> Result<(), Refusal> {
        match self.state.status {
            Status::Lobby => Ok(()),
            Status::Running => Err(Refusal::Started),
            Status::Over => Err(Refusal::Over),
            Status::Cancelled => Err(Refusal::Cancelled),
        }
    }

    pub fn is_hosted_from(&self, seat: Seat) -> bool {
        self.hand_of(seat).contains(self.state.host)
    }

    pub(super) fn hosted_by(&self, actor: &Actor) -> Result<(), Refusal> {
        let is_host = self.seats_of(actor.person.id).contains(self.state.host);
        let is_importer = self.is_import_lobby() && self.opened_by == Some(actor.person.id);
        match self.held().contains(self.state.host) {
            _ if is_host || is_importer || actor.is_admin => Ok(()),
            true => Err(Refusal::NotHost(self.state.host)),
            false => Err(Refusal::Spectator),
        }
    }

    pub(super) fn reseated(&mut self) {
        self.changes.push(Change::Players);
        self.redraw();
    }
}
