//! Who is at a table, and where it stands.

use std::fmt;

use super::{Actor, Profile, Refusal, Revision, Table};
use crate::computer::Level;
use crate::game::{Quoted, Seat, Seats, Viewer, capitalised, listed, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UserId(pub u64);

impl UserId {
    /// Stands for a computer, or a person who was forgotten, among those who once held a seat.
    pub const NOBODY: Self = Self(0);
}

/// A channel, thread or forum post. It holds one open game at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub server: u64,
    pub channel: u64,
}

impl Place {
    /// The server of the games that are played at a keyboard.
    pub const TERMINAL: u64 = 0;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: UserId,
    pub name: String,
}

/// Whoever has a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// `None` for a computer, and while the seat is open.
    pub user: Option<UserId>,
    pub computer: Option<Computer>,
    /// As it was when they sat down, so that the log never changes.
    pub name: String,
    pub notes: String,
    pub profile: Profile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Computer {
    /// One that the title's own rules define, and know by its name.
    Named,
    /// To the rules it is a person.
    Level(Level),
}

/// Someone who held a seat, or is invited to one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guest {
    pub seat: Seat,
    pub person: Person,
    /// The last revision at which the seat went by their name; `None` for one who is invited.
    pub until: Option<Revision>,
}

const LONGEST_NAME: usize = 32;

/// A name without controls. Those of direction would turn round the rest of every line that it stands in.
pub(super) fn printable(name: &str) -> String {
    let is_shown = |c: &char| !c.is_control() && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    name.chars().filter(is_shown).collect::<String>().trim().to_owned()
}

impl Person {
    pub fn new(id: UserId, name: &str) -> Self {
        let name: String = printable(name).chars().take(LONGEST_NAME).collect();
        Self { id, name: if name.is_empty() { "Player".to_owned() } else { name } }
    }
}

impl Player {
    /// The actor, under a name that nobody else at the table has.
    pub(super) fn among(others: &[Self], actor: &Actor) -> Self {
        let Person { id, name } = &actor.person;
        Self { user: Some(*id), name: free_name(others, name), profile: actor.profile.clone(), ..Self::default() }
    }

    pub(super) fn of_level(others: &[Self], level: Level) -> Self {
        let name = free_name(others, &format!("{} bot", capitalised(level.word())));
        Self { computer: Some(Computer::Level(level)), name, ..Self::default() }
    }

    pub fn is_open(&self) -> bool {
        self.user.is_none() && self.computer.is_none()
    }
}

fn free_name(others: &[Player], name: &str) -> String {
    let is_free =
        |name: &String| others.iter().all(|other| other.is_open() || other.name.to_lowercase() != name.to_lowercase());
    let stem: String = name.chars().take(LONGEST_NAME - 3).collect();
    let numbered = (2..=others.len() + 1).map(|number| format!("{stem} {number}"));
    std::iter::once(name.to_owned()).chain(numbered).find(is_free).unwrap_or(stem)
}

impl Table {
    pub fn seats(&self) -> Seats {
        Seats::all(self.players.len())
    }

    /// The seats that people hold.
    pub fn held(&self) -> Seats {
        self.seats_where(|player| player.user.is_some())
    }

    pub fn computers(&self) -> Seats {
        self.seats_where(|player| player.computer.is_some())
    }

    pub fn seats_where(&self, is_meant: impl Fn(&Player) -> bool) -> Seats {
        self.seats().iter().filter(|seat| is_meant(&self.players[seat.index()])).collect()
    }

    pub fn names(&self) -> Vec<String> {
        self.names_at(Revision::MAX)
    }

    /// The names that the seats had then. A person's several seats are told apart by their numbers.
    pub fn names_at(&self, revision: Revision) -> Vec<String> {
        let name = |seat: Seat| {
            let earlier = self.guests.iter().filter(|guest| guest.seat == seat && guest.until >= Some(revision));
            let name = earlier.min_by_key(|guest| guest.until).map(|guest| &guest.person.name);
            let name = name.unwrap_or(&self.players[seat.index()].name);
            if self.hand_of(seat).len() > 1 { format!("{name} ({})", seat.number()) } else { name.clone() }
        };
        self.seats().iter().map(name).collect()
    }

    /// The seats that one person holds together with this one.
    pub(super) fn hand_of(&self, seat: Seat) -> Seats {
        match (self.listing.about.seat_holders)(&self.state.settings.options).filter(|_| self.game.is_some()) {
            Some(hands) => self.seats().iter().filter(|other| hands[other.index()] == hands[seat.index()]).collect(),
            None => Seats::only(seat),
        }
    }

    pub fn seats_of(&self, user: UserId) -> Seats {
        self.seats_where(|player| player.user == Some(user))
    }

    /// The user's seat. Of several, one that is waited for.
    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        let held = self.seats_of(user);
        (held & self.waiting()).first().or(held.first())
    }

    /// The people who hold these seats, each once.
    pub fn users(&self, seats: Seats) -> Vec<UserId> {
        let is_first = |&seat: &Seat| (self.hand_of(seat) & seats).first() == Some(seat);
        seats.iter().filter(is_first).filter_map(|seat| self.players.get(seat.index())?.user).collect()
    }

    pub fn viewer(&self, user: UserId) -> Viewer {
        self.seat_of(user).map_or(Viewer::Public, Viewer::Seat)
    }

    pub(super) fn seated(&self, actor: &Actor) -> Result<Seat, Refusal> {
        self.seat_of(actor.person.id).ok_or(Refusal::Spectator)
    }

    /// The seat with this number or name; without one, the only seat that is waited for.
    pub fn seat_named(&self, typed: Option<&str>) -> Result<Seat, Refusal> {
        let (names, waiting) = (self.names(), self.started()?.waiting());
        let is_meant = |seat: &Seat, typed: &str| {
            typed == seat.number().to_string() || typed.to_lowercase() == names[seat.index()].to_lowercase()
        };
        let seats = listed(self.seats().iter().map(|seat| format!("{} ({seat})", seat.number())), "or");
        match typed.map(str::trim) {
            None => waiting.first().filter(|_| waiting.len() == 1).ok_or_else(|| text!("Say which seat: {seats}.")),
            Some(typed) => (self.seats().iter().find(|seat| is_meant(seat, typed)))
                .ok_or_else(|| text!("There is no seat {}. Choose {seats}.", Quoted(typed))),
        }
        .map_err(Refusal::Rule)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
