//! The trait and the documents with which a title teaches new players.

use super::{Seat, Text, Title};

pub trait Teaching: Title {
    /// The lesson for the decision that a seat is waited for to make.
    fn lesson(&self, _position: &Self::Position, _seat: Seat) -> Option<Lesson> {
        None
    }

    /// Every component that a player may want to look up.
    fn references(&self) -> Vec<Reference> {
        Vec::new()
    }

    /// Where one of those components is in this game: "Bo owns it." Everyone may read it.
    fn whereabouts(&self, _position: &Self::Position, _component: &Reference) -> Option<Text> {
        None
    }
}

/// A kind of decision, explained to someone who meets it for the first time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Unique among the title's lessons. It is stored, to remember who has seen the lesson.
    pub key: &'static str,
    pub lines: [&'static str; 2],
    /// The heading in the rules page that has the full rule.
    pub topic: &'static str,
}

/// A component, as it can be looked up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reference {
    /// What a player would type for it: "MHE".
    pub code: String,
    /// The kind of component: "company". No two components have the same kind and code.
    pub kind: &'static str,
    /// May be empty.
    pub name: String,
    pub lines: Vec<Text>,
}
