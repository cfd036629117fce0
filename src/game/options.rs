//! A title's options: the keys that it adds to a record's header and to the lobby.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{About, Quoted, Text, closest, listed, read_amount, text};

pub(super) const EDITION: OptionSpec = OptionSpec { key: "edition", label: "Edition", kind: OptionKind::Edition };

/// A set of options that a lobby offers by name.
pub struct Preset {
    /// "First game". Its first word, in lower case, is the value of the option `preset`.
    pub name: &'static str,
    /// As `key:value` words. A title's presets all set the same keys, so that each undoes the others.
    pub options: &'static str,
    /// What sets it apart: "with hints".
    pub summary: &'static str,
    /// Its usual length in each edition: "about 12 turns".
    pub lengths: &'static [&'static str],
}

impl Preset {
    pub fn word(&self) -> String {
        self.name.split(' ').next().unwrap_or_default().to_lowercase()
    }
}

/// Phones type the curly ones.
pub const QUOTATION_MARKS: [char; 4] = ['"', '“', '”', '„'];

/// The pairs of `key:value` words. A word without a key goes on with the value before it: `remind:2 days`. So does any
/// word within quotation marks: `name:"Cup: the final"`.
pub fn option_pairs(typed: &str) -> Result<Vec<(String, String)>, Text> {
    let is_in_quotes =
        |value: &str| value.trim_start().starts_with(QUOTATION_MARKS) && value.matches(QUOTATION_MARKS).count() == 1;
    let mut pairs: Vec<(String, String)> = Vec::new();
    for word in typed.split_whitespace() {
        match (word.split_once([':', '=']), pairs.last_mut()) {
            (key, Some((_, value))) if key.is_none() || is_in_quotes(value) => *value = format!("{value} {word}"),
            (Some((key, value)), _) => pairs.push((key.to_lowercase(), value.to_owned())),
            (None, _) => return Err(text!("Options are key:value words, not {}.", Quoted(word))),
        }
    }
    let tidied = |(key, value): (String, String)| {
        if is_in_quotes(&value) {
            return Err(text!("The quotation mark after {} is never closed.", Quoted(&key)));
        }
        let value = value.trim_matches([' ', ',']);
        let quoted = value.strip_prefix(QUOTATION_MARKS).and_then(|rest| rest.strip_suffix(QUOTATION_MARKS));
        Ok((key, quoted.unwrap_or(value).to_owned()))
    };
    pairs.into_iter().map(tidied).collect()
}

pub fn unknown_option(key: &str, keys: &[&str]) -> Text {
    match closest(key, keys.iter().copied()) {
        Some(meant) => text!("There is no option {}. Did you mean {meant}?", Quoted(key)),
        None => text!("There is no option {}. The options are {}.", Quoted(key), listed(keys, "and")),
    }
}

pub struct OptionSpec {
    pub key: &'static str,
    /// What the lobby calls it.
    pub label: &'static str,
    pub kind: OptionKind,
}

pub enum OptionKind {
    /// Values with what each means, the default first.
    OneOf(&'static [(&'static str, &'static str)]),
    /// As `OneOf`, for how the game is shown. It is no part of the record, and the host may change it at any time.
    Display(&'static [(&'static str, &'static str)]),
    /// A whole number, unset by default.
    Number { least: u32, most: u32, usual: &'static [u32] },
    /// The number of one of the title's [`Editions`](super::Editions). The default is 1.
    Edition,
    /// A list of words that replaces a shuffle, such as the order of a deck. The title checks it at setup.
    FixedChance,
    /// As `FixedChance`, under its key alone or with a number from 2 after it: `deck`, `deck2`, `deck3`.
    FixedChances,
    /// The numbers of the seats that the title's own computer players hold. A table fills it in.
    Computers,
    /// The number of the host's seat. A table fills it in.
    Host,
}

impl OptionSpec {
    pub fn has_key(&self, key: &str) -> bool {
        let is_numbered = |rest: &str| rest.parse::<u16>().is_ok_and(|number| number > 1 && number.to_string() == rest);
        let rest = key.strip_prefix(self.key);
        rest.is_some_and(|rest| rest.is_empty() || matches!(self.kind, OptionKind::FixedChances) && is_numbered(rest))
    }

    pub fn fixes_chance(&self) -> bool {
        matches!(self.kind, OptionKind::FixedChance | OptionKind::FixedChances)
    }
}

/// The options that were given, each checked against its [`OptionSpec`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Options(BTreeMap<String, String>);

impl Options {
    pub fn of_edition(number: usize) -> Self {
        Self([(EDITION.key.to_owned(), number.to_string())].into())
    }

    /// Reads a title's options from `key:value` words.
    pub fn read(about: &About, typed: &str) -> Result<Self, Text> {
        let mut options = Self::default();
        option_pairs(typed)?.iter().try_for_each(|(key, value)| options.set_by_key(about, key, value))?;
        Ok(options)
    }

    pub fn set_by_key(&mut self, about: &About, key: &str, typed: &str) -> Result<(), Text> {
        let keys = || about.specs().map(|spec| spec.key).collect::<Vec<_>>();
        let spec = about.specs().find(|spec| spec.has_key(key)).ok_or_else(|| unknown_option(key, &keys()))?;
        self.set_as(key, spec, typed)
    }

    /// The number of the edition, from 1.
    pub fn edition(&self) -> usize {
        self.get(EDITION.key).and_then(|number| number.parse().ok()).unwrap_or(1)
    }

    pub fn set(&mut self, spec: &OptionSpec, typed: &str) -> Result<(), Text> {
        self.set_as(spec.key, spec, typed)
    }

    /// Sets one of the keys that the spec has.
    pub fn set_as(&mut self, key: &str, spec: &OptionSpec, typed: &str) -> Result<(), Text> {
        let value = match spec.kind {
            OptionKind::OneOf(values) | OptionKind::Display(values) => {
                let values = || values.iter().map(|&(value, _)| value);
                let found = values().find(|value| value.eq_ignore_ascii_case(typed.trim()));
                found.ok_or_else(|| text!("{} is {}, not {}.", spec.key, listed(values(), "or"), Quoted(typed)))?.into()
            }
            OptionKind::Number { least, most, .. } => {
                let number = read_amount(typed).ok().filter(|number| (least..=most).contains(number));
                number
                    .ok_or_else(|| text!("{key} is a number from {least} to {most}, not {}.", Quoted(typed)))?
                    .to_string()
            }
            OptionKind::Edition => {
                let number = read_amount(typed).ok().filter(|&number| number > 0);
                number.ok_or_else(|| text!("{key} is a number such as 1, not {}.", Quoted(typed)))?.to_string()
            }
            _ => typed.replace(',', " ").split_whitespace().collect::<Vec<_>>().join(" "),
        };
        self.0.insert(key.to_owned(), value);
        Ok(())
    }

    pub fn with(&self, more: &Self) -> Self {
        Self(self.0.iter().chain(&more.0).map(|(key, value)| (key.clone(), value.clone())).collect())
    }

    pub fn unset(&mut self, spec: &OptionSpec) {
        self.0.retain(|key, _| !spec.has_key(key));
    }

    /// The value as its spec spells it, or a list's words parted by spaces; `None` if the key was not given.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }
}
