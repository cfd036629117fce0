//! The options of one table: its title's, and those that every title has.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::hints;
use super::timing::Clocks;
use crate::game::{About, OptionKind, OptionSpec, Options, Quoted, Seats, Seed, Text, closest, listed, text};

const SEATING: OptionSpec = OptionSpec {
    key: "seating",
    label: "Seating",
    kind: OptionKind::OneOf(&[("random", "drawn at random"), ("joined", "in the order of joining")]),
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The title's own, which go into the record.
    pub options: Options,
    /// Those of the table, which do not.
    house: Options,
    pub(super) seed: Option<Seed>,
    pub clocks: Clocks,
    /// Those who may have hints.
    pub(super) hints: Seats,
}

/// The pairs of `key:value` words. A word without a key goes on with the value before it: `remind:2 days`.
fn pairs(typed: &str) -> Result<Vec<(String, String)>, Text> {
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

/// Whether people set it, and not the table.
fn is_for_people(spec: &OptionSpec) -> bool {
    !matches!(spec.kind, OptionKind::Computers | OptionKind::Host)
}

fn is_display(spec: &OptionSpec) -> bool {
    matches!(spec.kind, OptionKind::Display(_))
}

impl Settings {
    pub(super) fn usual_for(about: &About) -> Self {
        let mut settings = Self::default();
        settings.apply(about, about.table_defaults, SignedDuration::ZERO).expect("the suite checks a title's defaults");
        settings
    }

    /// Applies `key:value` words.
    pub fn apply(&mut self, about: &About, typed: &str, shortest_clock: SignedDuration) -> Result<(), Text> {
        pairs(typed)?.iter().try_for_each(|(key, value)| self.set(about, key, value, shortest_clock))
    }

    /// As [`Settings::apply`], for what can still change once the game runs.
    pub(super) fn apply_in_game(&mut self, about: &About, typed: &str, shortest: SignedDuration) -> Result<(), Text> {
        let keys = || {
            Clocks::KEYS.into_iter().chain(about.options.iter().filter(|spec| is_display(spec)).map(|spec| spec.key))
        };
        match pairs(typed)?.iter().find(|(key, _)| keys().all(|allowed| allowed != key)) {
            Some((key, _)) => {
                Err(text!("Only {} can change once the game runs, not {}.", listed(keys(), "and"), Quoted(key)))
            }
            None => self.apply(about, typed, shortest),
        }
    }

    fn set(&mut self, about: &About, key: &str, value: &str, shortest_clock: SignedDuration) -> Result<(), Text> {
        let specs = || about.options.iter().filter(|spec| is_for_people(spec)).chain([&SEATING]);
        match specs().find(|spec| spec.has_key(key)) {
            Some(spec) if is_display(spec) || spec.key == SEATING.key => self.house.set(spec, value),
            Some(spec) if matches!(spec.kind, OptionKind::Number { .. }) && value.eq_ignore_ascii_case("off") => {
                self.options.unset(spec);
                Ok(())
            }
            Some(spec) => self.options.set_as(key, spec, value),
            None if key == "seed" => value.parse().map(|seed| self.seed = Some(seed)),
            None if key == hints::KEY => hints::read(value).map(|seats| self.hints = seats),
            None if Clocks::KEYS.contains(&key) => self.clocks.set(key, value, shortest_clock),
            None => {
                let keys = || specs().map(|spec| spec.key).chain(["seed", hints::KEY]).chain(Clocks::KEYS);
                Err(match closest(key, keys()) {
                    Some(meant) => text!("There is no option {}. Did you mean {meant}?", Quoted(key)),
                    None => text!("There is no option {}. The options are {}.", Quoted(key), listed(keys(), "and")),
                })
            }
        }
    }

    /// All that a title is told: its options for the record, and those for its looks.
    pub(super) fn for_setup(&self) -> Options {
        self.options.with(&self.house)
    }

    pub(super) fn seats_are_drawn(&self) -> bool {
        self.house.get(SEATING.key) != Some("joined")
    }

    /// Without what belongs to one game only: fixed chance, and who sat where.
    pub(super) fn for_rematch(&self, about: &About) -> Self {
        let mut open = Self { seed: None, ..self.clone() };
        for spec in about.options.iter().filter(|spec| spec.fixes_chance() || !is_for_people(spec)) {
            open.options.unset(spec);
        }
        open
    }

    pub(super) fn fixes_chance(&self, about: &About) -> bool {
        let is_fixed = |(key, _)| about.options.iter().any(|spec| spec.fixes_chance() && spec.has_key(key));
        self.seed.is_some() || self.options.iter().any(is_fixed)
    }

    /// The value in force of an option that has a few, and its other usual values.
    fn values(&self, spec: &OptionSpec) -> Option<(Alternative, Vec<Alternative>)> {
        let mut values: Vec<(String, String)> = match spec.kind {
            OptionKind::OneOf(values) | OptionKind::Display(values) => {
                values.iter().map(|&(value, meaning)| (value.to_owned(), meaning.to_owned())).collect()
            }
            OptionKind::Number { usual, .. } => {
                let usual = usual.iter().map(|number| (number.to_string(), number.to_string()));
                [("off".to_owned(), "no limit".to_owned())].into_iter().chain(usual).collect()
            }
            _ => return None,
        };
        let given = self.options.get(spec.key).or(self.house.get(spec.key)).unwrap_or(&values[0].0).to_owned();
        let in_force = values.iter().position(|(value, _)| *value == given).map(|place| values.remove(place));
        let alternative = |(value, meaning): (String, String)| Alternative {
            label: format!("{}: {meaning}", spec.label),
            word: format!("{}:{value}", spec.key),
        };
        Some((alternative(in_force.unwrap_or((given.clone(), given))), values.into_iter().map(alternative).collect()))
    }

    pub fn in_force(&self, about: &'static About) -> impl Iterator<Item = String> {
        let values = about.options.iter().chain([&SEATING]).filter_map(|spec| self.values(spec));
        values.map(|(in_force, _)| in_force.label).chain(self.clocks.in_words())
    }

    /// The changes to offer, in a lobby or once the game has started.
    pub fn alternatives(&self, about: &'static About, has_started: bool) -> impl Iterator<Item = Alternative> {
        let specs = about.options.iter().chain([&SEATING]).filter(move |spec| !has_started || is_display(spec));
        specs.filter_map(|spec| self.values(spec)).flat_map(|(_, others)| others).chain(self.clocks.alternatives())
    }
}
