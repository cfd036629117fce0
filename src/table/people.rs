//! Who is at a table, and where it stands.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UserId(pub u64);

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
    /// As it was when they sat down, so that the log never changes.
    pub name: String,
}

/// Whoever makes a request.
#[derive(Clone, Debug)]
pub struct Actor {
    pub person: Person,
    pub is_admin: bool,
}

impl Person {
    const LONGEST_NAME: usize = 32;

    pub fn new(id: UserId, name: &str) -> Self {
        // Controls of direction would turn round the rest of every line that the name stands in.
        let is_shown = |c: &char| !c.is_control() && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let name: String = name.trim().chars().filter(is_shown).take(Self::LONGEST_NAME).collect();
        Self { id, name: if name.trim().is_empty() { "Player".to_owned() } else { name } }
    }

    /// This person under a name that none of the others has.
    pub(super) fn apart_from(&self, others: &[Self]) -> Self {
        let is_free = |name: &String| others.iter().all(|other| other.name.to_lowercase() != name.to_lowercase());
        let stem: String = self.name.chars().take(Self::LONGEST_NAME - 3).collect();
        let numbered = (2..=others.len() + 1).map(|number| format!("{stem} {number}"));
        let name = std::iter::once(self.name.clone()).chain(numbered).find(is_free);
        Self { id: self.id, name: name.unwrap_or(stem) }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
