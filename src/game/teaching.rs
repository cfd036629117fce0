//! The documents with which a title teaches itself.

use super::Text;

/// A kind of decision, explained to someone who meets it for the first time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Tells it from the title's other lessons. It is stored, as one that a person has seen.
    pub key: &'static str,
    pub lines: [&'static str; 2],
    /// The heading of the rules page under which all of it is.
    pub topic: &'static str,
}

/// A component, as it can be looked up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reference {
    /// What a player would type for it: "MHE".
    pub code: String,
    /// "company". With the code, it tells the component from all others.
    pub kind: &'static str,
    /// May be empty.
    pub name: String,
    pub lines: Vec<Text>,
}
