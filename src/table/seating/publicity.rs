//! The options by which others find a game: its name, and whether `/tables` lists it from a private thread.

use serde::{Deserialize, Serialize};

use super::printable;
use crate::game::{Text, without_marks};
use crate::table::wording::options as says;

const LONGEST_GAME_NAME: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Publicity {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_listed: bool,
}

/// A name for a game or a league, which can stand in a [`Text`]. It may be empty.
pub fn read_name(typed: &str, longest: usize) -> Result<String, Text> {
    let name = without_marks(&printable(typed));
    let length = name.chars().count();
    if length > longest { Err(says::name_too_long(length, longest)) } else { Ok(name) }
}

impl Publicity {
    pub(super) const KEYS: [&str; 2] = ["name", "listed"];

    /// An empty name takes the name away.
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<(), Text> {
        match (key, value.to_lowercase().as_str()) {
            ("name", _) => self.name = Some(read_name(value, LONGEST_GAME_NAME)?).filter(|name| !name.is_empty()),
            (_, "on") => self.is_listed = true,
            (_, "off") => self.is_listed = false,
            _ => return Err(says::bad_listed(value)),
        }
        Ok(())
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub fn is_listed(&self) -> bool {
        self.is_listed
    }

    pub(super) fn without_name(&self) -> Self {
        Self { name: None, ..*self }
    }
}
