//! The options of one table: its title's, and those that every title has.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::timing::Clocks;
use crate::game::{About, OptionKind, OptionSpec, Options, Quoted, Seed, Text, closest, listed, text};

const SEATING: OptionSpec = OptionSpec {
    key: "seating",
    label: "Seating",
    kind: OptionKind::OneOf(&[("random", "drawn at random"), ("joined", "in the order of joining")]),
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The title's own, which go into the record.
    pub options: Options,
    /// Those of the table, which do not.
    house: Options,
    pub(super) seed: Option<Seed>,
    pub clocks: Clocks,
}

/// The pairs of `key:value` words. A word without a key goes on with the value before it: `remind:2 days`.
pub(super) fn pairs(typed: &str) -> Result<Vec<(String, String)>, Text> {
    let mut pairs: Vec<(String, String)> = Vec::new();
    for word in typed.split_whitespace() {
        match (word.split_once([':', '=']), pairs.last_mut()) {
            (Some((key, value)), _) => pairs.push((key.to_lowercase(), value.to_owned())),
            (None, Some((_, value))) => *value = format!("{value} {word}"),
            (None, None) => return Err(text!("Options are key:value words, not {}.", Quoted(word))),
        }
    }
    Ok(pairs.into_iter().map(|(key, value)| (key, value.trim_matches([' ', ',']).to_owned())).collect())
}

/// A change that the lobby offers.
pub struct Alternative {
    pub label: String,
    /// As a `key:value` word.
    pub word: String,
}

impl Settings {
    /// Applies `key:value` words.
    pub fn apply(&mut self, about: &About, typed: &str, shortest_clock: SignedDuration) -> Result<(), Text> {
        pairs(typed)?.iter().try_for_each(|(key, value)| {
            if Clocks::KEYS.contains(&key.as_str()) {
                self.clocks.set(key, value, shortest_clock)
            } else {
                self.set(about, key, value)
            }
        })
    }

    fn set(&mut self, about: &About, key: &str, value: &str) -> Result<(), Text> {
        if let Some(spec) = about.options.iter().find(|spec| spec.key == key) {
            return self.options.set(spec, value);
        }
        match key {
            "seating" => self.house.set(&SEATING, value)?,
            "seed" => self.seed = Some(value.parse()?),
            _ => {
                let keys =
                    || about.options.iter().map(|spec| spec.key).chain([SEATING.key, "seed"]).chain(Clocks::KEYS);
                return Err(match closest(key, keys()) {
                    Some(meant) => text!("There is no option {}. Did you mean {meant}?", Quoted(key)),
                    None => text!("There is no option {}. The options are {}.", Quoted(key), listed(keys(), "and")),
                });
            }
        }
        Ok(())
    }

    pub(super) fn seats_are_drawn(&self) -> bool {
        self.house.get(SEATING.key) != Some("joined")
    }

    pub(super) fn with_chance_left_open(&self, about: &About) -> Self {
        let mut open = Self { seed: None, ..self.clone() };
        for spec in about.options.iter().filter(|spec| matches!(spec.kind, OptionKind::FixedChance)) {
            open.options.unset(spec);
        }
        open
    }

    pub(super) fn fixes_chance(&self, about: &About) -> bool {
        let fixes = |spec: &OptionSpec| matches!(spec.kind, OptionKind::FixedChance);
        self.seed.is_some() || about.options.iter().any(|spec| fixes(spec) && self.options.get(spec.key).is_some())
    }

    /// Every value of every option that has a few, and whether it is the one in force.
    fn values(&self, about: &'static About) -> impl Iterator<Item = (Alternative, bool)> {
        let specs = about.options.iter().map(|spec| (spec, &self.options)).chain([(&SEATING, &self.house)]);
        specs.flat_map(|(spec, given)| {
            let values = if let OptionKind::OneOf(values) = spec.kind { values } else { &[] };
            values.iter().map(move |&(value, meaning)| {
                let label = format!("{}: {meaning}", spec.label);
                let in_force = given.get(spec.key).unwrap_or(values[0].0) == value;
                (Alternative { label, word: format!("{}:{value}", spec.key) }, in_force)
            })
        })
    }

    pub fn in_force(&self, about: &'static About) -> impl Iterator<Item = String> {
        self.values(about).filter_map(|(value, in_force)| in_force.then_some(value.label)).chain(self.clocks.in_words())
    }

    pub fn alternatives(&self, about: &'static About) -> impl Iterator<Item = Alternative> {
        self.values(about)
            .filter_map(|(value, in_force)| (!in_force).then_some(value))
            .chain(self.clocks.alternatives())
    }
}
