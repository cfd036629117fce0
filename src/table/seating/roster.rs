//! Who sits where, who hosts, and who sat there before.

use super::people::{FORGOTTEN, Guest, Person, Player, free_name};
use crate::game::{Seat, Seats};
use crate::table::{Computer, Refusal, Revision, UserId};

#[derive(Clone, Debug)]
pub struct Roster {
    /// In seat order. In a lobby, that is the order of joining.
    players: Vec<Player>,
    guests: Vec<Guest>,
    opened_by: Option<UserId>,
    host: Seat,
    /// In a game where each person has several seats: for each seat, which person holds it.
    seat_holders: Option<&'static [usize]>,
}

impl Roster {
    pub(in crate::table) fn new(
        players: Vec<Player>,
        guests: Vec<Guest>,
        opened_by: Option<UserId>,
        host: Seat,
    ) -> Self {
        Self { players, guests, opened_by, host, seat_holders: None }
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub fn guests(&self) -> &[Guest] {
        &self.guests
    }

    pub fn opened_by(&self) -> Option<UserId> {
        self.opened_by
    }

    pub(in crate::table) fn host(&self) -> Seat {
        self.host
    }

    /// `None` while no person has the host's seat.
    pub fn host_user(&self) -> Option<UserId> {
        self.players.get(self.host.index())?.user
    }

    pub fn is_hosted_from(&self, seat: Seat) -> bool {
        self.linked_to(seat).contains(self.host)
    }

    pub fn seats(&self) -> Seats {
        Seats::all(self.players.len())
    }

    pub(in crate::table) fn seats_where(&self, is_meant: impl Fn(&Player) -> bool) -> Seats {
        self.seats().iter().filter(|&seat| is_meant(self.player(seat))).collect()
    }

    /// The seats that people hold.
    pub fn held(&self) -> Seats {
        self.seats_where(|player| player.user.is_some())
    }

    pub fn open_seats(&self) -> Seats {
        self.seats_where(Player::is_open)
    }

    pub fn computers(&self) -> Seats {
        self.seats_where(|player| player.computer.is_some())
    }

    /// The computers that the title's own rules define.
    pub(in crate::table) fn named_computers(&self) -> Seats {
        self.seats_where(|player| player.computer == Some(Computer::Named))
    }

    pub(in crate::table) fn has_computer_of_a_level(&self) -> bool {
        self.computers() != self.named_computers()
    }

    pub fn seats_of(&self, user: UserId) -> Seats {
        self.seats_where(|player| player.user == Some(user))
    }

    /// The seats that always have the same holder as this one, itself included.
    pub(in crate::table) fn linked_to(&self, seat: Seat) -> Seats {
        match self.seat_holders {
            Some(holders) => {
                self.seats().iter().filter(|other| holders[other.index()] == holders[seat.index()]).collect()
            }
            None => Seats::only(seat),
        }
    }

    /// The people who hold these seats, each once.
    pub fn users(&self, seats: Seats) -> Vec<UserId> {
        let is_first = |&seat: &Seat| (self.linked_to(seat) & seats).first() == Some(seat);
        seats.iter().filter(is_first).filter_map(|seat| self.players.get(seat.index())?.user).collect()
    }

    pub(in crate::table) fn is_last_person(&self, seat: Seat) -> bool {
        (self.held() - self.linked_to(seat)).is_empty()
    }

    pub fn names(&self) -> Vec<String> {
        self.names_at(Revision::MAX)
    }

    /// The names that the seats had then. A person's several seats are told apart by their numbers.
    pub fn names_at(&self, revision: Revision) -> Vec<String> {
        let name = |seat: Seat| {
            let name = self.guest_at(seat, revision).map_or(&self.player(seat).name, |guest| &guest.person.name);
            if self.linked_to(seat).len() > 1 { format!("{name} ({})", seat.number()) } else { name.clone() }
        };
        self.seats().iter().map(name).collect()
    }

    /// The seat with this number or name.
    pub(in crate::table) fn seat_named(&self, typed: &str) -> Option<Seat> {
        let names = self.names();
        let typed = typed.trim().to_lowercase();
        self.seats()
            .iter()
            .find(|seat| typed == seat.number().to_string() || typed == names[seat.index()].to_lowercase())
    }

    /// Who is invited to the seat.
    pub fn invited(&self, seat: Seat) -> Option<&Person> {
        self.guests.iter().find(|guest| guest.seat == seat && guest.until.is_none()).map(|guest| &guest.person)
    }

    pub fn invitees(&self) -> impl Iterator<Item = &Person> {
        self.guests.iter().filter(|guest| guest.until.is_none()).map(|guest| &guest.person)
    }

    /// The seat that this person is invited to.
    pub fn invitation_of(&self, user: UserId) -> Option<Seat> {
        self.guests.iter().find(|guest| guest.person.id == user && guest.until.is_none()).map(|guest| guest.seat)
    }

    /// Who held the seat at that revision. `None` for a computer, and for someone who was forgotten.
    pub(in crate::table) fn holder_at(&self, seat: Seat, revision: Revision) -> Option<UserId> {
        let present = || self.players.get(seat.index())?.user;
        let holder = self.guest_at(seat, revision).map_or_else(present, |guest| Some(guest.person.id));
        holder.filter(|&user| user != UserId::NOBODY)
    }

    fn guest_at(&self, seat: Seat, revision: Revision) -> Option<&Guest> {
        let earlier = self.guests.iter().filter(|guest| guest.seat == seat && guest.until >= Some(revision));
        earlier.min_by_key(|guest| guest.until)
    }

    /// Refuses someone who has a seat and, where seats have secrets, someone who has had another.
    pub(super) fn check_may_sit(&self, user: UserId, seat: Seat, has_secrets: bool) -> Result<(), Refusal> {
        let sat_elsewhere = |guest: &Guest| {
            guest.person.id == user && guest.until.is_some() && !self.linked_to(seat).contains(guest.seat)
        };
        if !self.seats_of(user).is_empty() {
            Err(Refusal::HasASeat)
        } else if has_secrets && self.guests.iter().any(sat_elsewhere) {
            Err(Refusal::HasSeenSecrets)
        } else {
            Ok(())
        }
    }

    /// Whether someone who held another seat than this was forgotten. Nothing tells them from a newcomer.
    pub(super) fn has_forgotten_another_holder(&self, seat: Seat) -> bool {
        let is_forgotten =
            |guest: &&Guest| guest.person.id == UserId::NOBODY && guest.person.name.starts_with(FORGOTTEN);
        let by_guests: Seats = self.guests.iter().filter(is_forgotten).map(|guest| guest.seat).collect();
        let by_name = self.seats_where(|player| player.is_open() && player.name.starts_with(FORGOTTEN));
        !((by_guests | by_name) - self.linked_to(seat)).is_empty()
    }

    pub(in crate::table) fn link_seats(&mut self, seat_holders: Option<&'static [usize]>) {
        self.seat_holders = seat_holders;
    }

    pub(super) fn add(&mut self, player: Player) {
        self.players.push(player);
    }

    /// In place of all who were seated.
    pub(super) fn seat_all(&mut self, players: Vec<Player>) {
        self.players = players;
    }

    /// Puts the player into this seat and those that are linked to it.
    pub(super) fn seat(&mut self, seat: Seat, player: &Player) {
        for seat in self.linked_to(seat).iter() {
            self.players[seat.index()].clone_from(player);
        }
    }

    pub(super) fn set_host(&mut self, seat: Seat) {
        self.host = seat;
    }

    /// Unless a person has the host's seat, the next seat that a person has becomes it.
    pub(super) fn pass_hosting_on(&mut self) {
        let held = self.held();
        self.host = held.iter().find(|&seat| seat >= self.host).or(held.first()).unwrap_or(self.host);
    }

    pub(super) fn set_notes(&mut self, seats: Seats, notes: &str) {
        for seat in seats.iter() {
            notes.clone_into(&mut self.players[seat.index()].notes);
        }
    }

    /// Leaves nothing of the holder in the seat but their name, and makes them a guest up to this revision.
    pub(super) fn vacate(&mut self, seat: Seat, revision: Revision) {
        for seat in self.linked_to(seat).iter() {
            let player = &mut self.players[seat.index()];
            // Someone who was forgotten while the game stood still has left only that name in the seat.
            let has_guest = self.guests.iter().any(|guest| guest.seat == seat && guest.person.name == player.name);
            if !player.is_open() || !has_guest {
                let person = Person { id: player.user.unwrap_or(UserId::NOBODY), name: player.name.clone() };
                self.guests.push(Guest { seat, person, until: Some(revision) });
            }
            *player = Player { name: player.name.clone(), ..Player::default() };
        }
        self.pass_hosting_on();
    }

    /// Fills a seat that was vacated. Up to this revision, the log goes on naming its last holder.
    pub(super) fn substitute(&mut self, seat: Seat, newcomer: &Player, revision: Revision) {
        for seat in self.linked_to(seat).iter() {
            if let Some(last) = self.guests.iter_mut().rfind(|guest| guest.seat == seat && guest.until.is_some()) {
                last.until = Some(revision);
            }
        }
        self.seat(seat, newcomer);
        self.pass_hosting_on();
    }

    pub(super) fn invite(&mut self, seat: Seat, person: Person) {
        self.guests.push(Guest { seat, person, until: None });
    }

    pub(super) fn end_invitation_of(&mut self, user: UserId) {
        self.guests.retain(|guest| guest.until.is_some() || guest.person.id != user);
    }

    /// Also deletes the notes that a computer kept for the one who was invited back.
    pub(super) fn end_invitations(&mut self, seat: Seat) {
        let linked = self.linked_to(seat);
        self.set_notes(linked & self.computers(), "");
        self.guests.retain(|guest| guest.until.is_some() || !linked.contains(guest.seat));
    }

    /// Takes the name of a person who is to be forgotten off their seats.
    pub(super) fn anonymise(&mut self, user: UserId) {
        for seat in self.seats_of(user).iter() {
            self.players[seat.index()].name = format!("{FORGOTTEN} {}", seat.number());
        }
    }

    /// Gives a person's seats their new display name. Returns the old one, if it differs.
    pub(super) fn rename(&mut self, person: &Person) -> Option<String> {
        let seats = self.seats_of(person.id);
        let others: Vec<Player> = (self.seats() - seats).iter().map(|seat| self.player(seat).clone()).collect();
        let name = free_name(&others, &person.name);
        let old_name = Some(self.player(seats.first()?).name.clone()).filter(|old_name| *old_name != name)?;
        for seat in seats.iter() {
            self.players[seat.index()].name.clone_from(&name);
        }
        Some(old_name)
    }

    /// Has the log go on using a person's old name up to `revision`. A name that they took only after `last_move`
    /// needs no keeping, so renaming over and over takes no room.
    pub(super) fn keep_old_name(&mut self, person: &Person, revision: Revision, last_move: Revision) {
        for seat in self.seats_of(person.id).iter() {
            let is_theirs = |guest: &&mut Guest| guest.seat == seat && guest.person.id == person.id;
            match self.guests.iter_mut().filter(is_theirs).find(|guest| guest.until >= Some(last_move)) {
                Some(guest) => guest.until = Some(revision),
                None => self.guests.push(Guest { seat, person: person.clone(), until: Some(revision) }),
            }
        }
    }
}
