//! A table's options in words: those that are in force, and the changes that its host is offered.

use jiff::SignedDuration;

use super::Settings;
use super::settings::{PRESET, all_specs, is_display};
use crate::game::{Editions, OptionKind, OptionSpec, Preset};
use crate::table::wording::options as says;

/// A change that the lobby offers.
pub struct Alternative {
    pub label: String,
    /// As a `key:value` word.
    pub word: String,
}

/// An option that has a few usual values.
struct Values {
    in_force: Alternative,
    others: Vec<Alternative>,
}

impl Settings {
    /// `None` for an option without a few values to choose among.
    fn values(&self, spec: &OptionSpec, editions: &Editions) -> Option<Values> {
        let mut values: Vec<(String, String)> = match spec.kind {
            OptionKind::OneOf(values) | OptionKind::Display(values) => {
                values.iter().map(|&(value, meaning)| (value.to_owned(), meaning.to_owned())).collect()
            }
            OptionKind::Number { usual, .. } => {
                let usual = usual.iter().map(|number| (number.to_string(), number.to_string()));
                [("off".to_owned(), says::NO_LIMIT.to_owned())].into_iter().chain(usual).collect()
            }
            OptionKind::Edition if editions.newest() > 1 => editions
                .summaries()
                .map(|(number, summary)| (number.to_string(), format!("{number}, {summary}")))
                .collect(),
            _ => return None,
        };
        let given = editions.with_defaults(&self.for_setup()).get(spec.key).unwrap_or(&values[0].0).to_owned();
        let in_force = values.iter().position(|(value, _)| *value == given).map(|place| values.remove(place));
        let alternative = |(value, meaning): (String, String)| Alternative {
            label: format!("{}: {meaning}", spec.label),
            word: format!("{}:{value}", spec.key),
        };
        Some(Values {
            in_force: alternative(in_force.unwrap_or((given.clone(), given))),
            others: values.into_iter().map(alternative).collect(),
        })
    }

    pub fn in_force(&self, editions: &Editions) -> impl Iterator<Item = String> {
        self.publicity.name().map(says::name).into_iter().chain(self.in_force_but_for_the_name(editions))
    }

    pub(in crate::table) fn in_force_but_for_the_name(&self, editions: &Editions) -> impl Iterator<Item = String> {
        let values = all_specs(editions.about).filter_map(|spec| self.values(spec, editions));
        let listed = self.publicity.is_listed().then(|| says::LISTED.to_owned());
        values.map(|values| values.in_force.label).chain(self.clocks.in_words()).chain(listed)
    }

    /// The title's options that were given, such as those in the header of an imported record.
    pub(in crate::table) fn given_title_options(&self, editions: &Editions) -> impl Iterator<Item = String> {
        let given = editions.about.specs().filter(|spec| self.options.get(spec.key).is_some());
        given.filter_map(|spec| self.values(spec, editions)).map(|values| values.in_force.label)
    }

    /// The usual values of each limit that is not set, such as a number of rounds.
    pub fn limits_to_offer(&self, editions: &Editions) -> impl Iterator<Item = Alternative> {
        let is_unset =
            |spec: &&OptionSpec| matches!(spec.kind, OptionKind::Number { .. }) && self.options.get(spec.key).is_none();
        let unset = editions.about.options.iter().filter(is_unset);
        unset.filter_map(|spec| self.values(spec, editions)).flat_map(|values| values.others)
    }

    /// The changes to offer, in a lobby or once the game has started.
    pub fn alternatives(&self, editions: &Editions, has_started: bool) -> impl Iterator<Item = Alternative> {
        let specs = all_specs(editions.about).filter(move |spec| !has_started || is_display(spec));
        let others = specs.filter_map(|spec| self.values(spec, editions)).flat_map(|values| values.others);
        others.chain(self.clocks.alternatives())
    }

    /// Whether choosing the preset would change nothing.
    pub fn has_preset(&self, preset: &Preset, editions: &Editions) -> bool {
        let mut chosen = self.clone();
        chosen.apply(editions.about, preset.options, SignedDuration::ZERO).is_ok()
            && chosen.hints() == self.hints()
            && chosen.in_force(editions).eq(self.in_force(editions))
    }

    /// The presets that would change something.
    pub fn presets_to_offer(&self, editions: &Editions) -> impl Iterator<Item = Alternative> {
        let others = editions.about.presets.iter().filter(|preset| !self.has_preset(preset, editions));
        others.map(|preset| Alternative { label: preset.name.to_owned(), word: format!("{PRESET}:{}", preset.word()) })
    }
}
