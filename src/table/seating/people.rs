//! Those who have a seat, had one, or are invited to one, and their names.

use crate::computer::Level;
use crate::game::Seat;
use crate::profile::Profile;
use crate::table::wording::seating::{COMPUTER_NAMES, NAMELESS, computer_name};
use crate::table::{Actor, Revision, UserId};

/// With the number of their seat, the name of a person who was forgotten.
pub const FORGOTTEN: &str = "Former player";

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
    /// Their earlier names are among the guests, so that the log never changes.
    pub name: String,
    pub notes: String,
    pub profile: Profile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Computer {
    /// One that the title's own rules define, and know by its name.
    Named,
    /// `easy` or `strong`. The rules take it for a person.
    Level(Level),
}

/// Someone who held a seat, a holder under an earlier name, or someone who is invited to a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guest {
    pub seat: Seat,
    pub person: Person,
    /// The last revision at which the seat went by their name; `None` for one who is invited.
    pub until: Option<Revision>,
}

const LONGEST_NAME: usize = 32;

/// The name without control characters. One that sets the direction of text would reverse the rest of its line.
pub(in crate::table) fn printable(name: &str) -> String {
    let is_shown = |c: &char| !c.is_control() && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    name.chars().filter(is_shown).collect::<String>().trim().to_owned()
}

impl Person {
    pub fn new(id: UserId, name: &str) -> Self {
        let name: String = printable(name).chars().take(LONGEST_NAME).collect();
        Self { id, name: if name.is_empty() { NAMELESS.to_owned() } else { name } }
    }
}

impl Player {
    /// The actor, under a name that nobody else at the table has.
    pub(super) fn among(others: &[Self], actor: &Actor) -> Self {
        let Person { id, name } = &actor.person;
        Self { user: Some(*id), name: free_name(others, name), profile: actor.profile.clone(), ..Self::default() }
    }

    /// Its name begins with a letter that no other does, so its badge in a picture is its own.
    pub(super) fn of_level(others: &[Self], level: Level) -> Self {
        let initial = |name: &str| name.chars().next().map(|letter| letter.to_ascii_uppercase());
        let is_distinct = |name: &&str| others.iter().all(|other| initial(&other.name) != initial(name));
        let tree = COMPUTER_NAMES.into_iter().find(is_distinct).unwrap_or(COMPUTER_NAMES[0]);
        let name = free_name(others, &computer_name(tree, level));
        Self { computer: Some(Computer::Level(level)), name, ..Self::default() }
    }

    pub fn is_open(&self) -> bool {
        self.user.is_none() && self.computer.is_none()
    }
}

/// "Ana", or "Ana 2" if someone else at the table is called so.
pub(super) fn free_name(others: &[Player], name: &str) -> String {
    let is_free =
        |name: &String| others.iter().all(|other| other.is_open() || other.name.to_lowercase() != name.to_lowercase());
    let stem: String = name.chars().take(LONGEST_NAME - 3).collect();
    let numbered = (2..=others.len() + 1).map(|number| format!("{stem} {number}"));
    std::iter::once(name.to_owned()).chain(numbered).find(is_free).unwrap_or(stem)
}
