//! A title's options: the keys that it adds to a record's header and to the lobby.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Quoted, Text, listed, text};

pub struct OptionSpec {
    pub key: &'static str,
    /// What the lobby calls it.
    pub label: &'static str,
    pub kind: OptionKind,
}

pub enum OptionKind {
    /// Values with what each means, the default first.
    OneOf(&'static [(&'static str, &'static str)]),
    /// A list of words that stands in for a shuffle. The title checks it at setup.
    FixedChance,
}

/// The options that were given, each checked against its [`OptionSpec`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Options(BTreeMap<String, String>);

impl Options {
    pub fn set(&mut self, spec: &OptionSpec, typed: &str) -> Result<(), Text> {
        let value = match spec.kind {
            OptionKind::OneOf(values) => {
                let values = || values.iter().map(|&(value, _)| value);
                let found = values().find(|value| value.eq_ignore_ascii_case(typed.trim()));
                found.ok_or_else(|| text!("{} is {}, not {}.", spec.key, listed(values(), "or"), Quoted(typed)))?.into()
            }
            OptionKind::FixedChance => typed.replace(',', " ").split_whitespace().collect::<Vec<_>>().join(" "),
        };
        self.0.insert(spec.key.to_owned(), value);
        Ok(())
    }

    pub fn unset(&mut self, key: &str) {
        self.0.remove(key);
    }

    /// The value as the spec spells it, or a list's words parted by spaces; `None` if the key was not given.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }
}
