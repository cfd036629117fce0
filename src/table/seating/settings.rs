//! The options of one table: its title's, and those that every title has.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::publicity::Publicity;
use crate::game::{
    About, Editions, OptionKind, OptionSpec, Options, Seat, Seats, Seed, Text, option_pairs, unknown_option,
};
use crate::table::clocks::ClockOptions;
use crate::table::wording::options as says;

const HINTS: &str = "hints";
const SEATS: &str = "seats";
pub(super) const PRESET: &str = "preset";

const SEATING: OptionSpec = OptionSpec {
    key: "seating",
    label: "Seating",
    kind: OptionKind::OneOf(&[("random", "drawn at random"), ("joined", "in the order of joining")]),
};

const SANDBOX: OptionSpec = OptionSpec {
    key: "sandbox",
    label: "Sandboxes",
    kind: OptionKind::Display(&[("on", "allowed"), ("off", "not allowed")]),
};

/// The title's options, and those of every table.
pub(super) fn all_specs(about: &About) -> impl Iterator<Item = &'static OptionSpec> + use<> {
    about.specs().chain([&SEATING, &SANDBOX])
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The title's own, which go into the record.
    pub options: Options,
    /// Those of the table, which do not.
    house: Options,
    seed: Option<Seed>,
    pub(in crate::table) clocks: ClockOptions,
    /// Those who may have hints.
    hints: Seats,
    #[serde(flatten)]
    pub publicity: Publicity,
    /// The lobby starts by itself with so many players.
    #[serde(skip_serializing_if = "Option::is_none")]
    starts_at: Option<usize>,
}

/// `off`, or a number of players that the title allows.
fn read_seats(about: &About, value: &str) -> Result<Option<usize>, Text> {
    let allowed = 2.max(*about.seats.start())..=*about.seats.end();
    match value.parse() {
        Ok(seats) if allowed.contains(&seats) => Ok(Some(seats)),
        _ if value.eq_ignore_ascii_case("off") => Ok(None),
        _ => Err(says::bad_seats(value, &allowed)),
    }
}

/// `off`, `all`, or players by their numbers in the order of joining.
fn read_hints(value: &str) -> Result<Seats, Text> {
    let seat = |word: &str| word.parse().ok().and_then(Seat::from_number);
    match value.to_lowercase().as_str() {
        "off" => Some(Seats::NONE),
        "all" | "on" => Some(Seats::all(Seat::MOST)),
        numbers => numbers.split([',', ' ']).filter(|word| !word.is_empty()).map(seat).collect(),
    }
    .ok_or_else(|| says::bad_hints(value))
}

/// The `key:value` word that allows hints for exactly these seats.
fn hints_word(seats: Seats) -> String {
    let numbers: Vec<String> = seats.iter().map(|seat| seat.number().to_string()).collect();
    if numbers.is_empty() { format!("{HINTS}:off") } else { format!("{HINTS}:{}", numbers.join(",")) }
}

/// False for an option that the table fills in by itself, such as which seats are computers.
fn is_for_people(spec: &OptionSpec) -> bool {
    !matches!(spec.kind, OptionKind::Computers | OptionKind::Host)
}

pub(super) fn is_display(spec: &OptionSpec) -> bool {
    matches!(spec.kind, OptionKind::Display(_))
}

impl Settings {
    pub(in crate::table) fn usual_for(editions: &Editions) -> Self {
        let about = editions.about;
        let mut settings = Self { options: editions.newest_options(), ..Self::default() };
        settings.apply(about, about.table_defaults, SignedDuration::ZERO).expect("the suite checks a title's defaults");
        settings
    }

    /// Applies `key:value` words.
    pub fn apply(&mut self, about: &About, typed: &str, shortest_clock: SignedDuration) -> Result<(), Text> {
        option_pairs(typed)?.iter().try_for_each(|(key, value)| self.set(about, key, value, shortest_clock))
    }

    /// As [`Settings::apply`], for what can still change once the game runs.
    pub(in crate::table) fn apply_in_game(
        &mut self,
        about: &About,
        typed: &str,
        shortest: SignedDuration,
    ) -> Result<(), Text> {
        let looks = all_specs(about).filter(|spec| is_display(spec)).map(|spec| spec.key);
        let keys: Vec<&str> = ClockOptions::KEYS.into_iter().chain(Publicity::KEYS).chain(looks).collect();
        for (key, value) in option_pairs(typed)? {
            match key.as_str() {
                key if ClockOptions::KEYS.contains(&key) => self.clocks.set(key, &value, shortest)?,
                key if keys.contains(&key) => self.set(about, key, &value, shortest)?,
                key => return Err(says::cannot_change_now(key, keys.into_iter())),
            }
        }
        Ok(())
    }

    fn set(&mut self, about: &About, key: &str, value: &str, shortest_clock: SignedDuration) -> Result<(), Text> {
        let specs = || all_specs(about).filter(|spec| is_for_people(spec));
        match specs().find(|spec| spec.has_key(key)) {
            _ if ClockOptions::is_for_the_time_bank(key, value) => self.clocks.set(key, value, shortest_clock),
            Some(spec) if is_display(spec) || spec.key == SEATING.key => self.house.set(spec, value),
            Some(spec) if matches!(spec.kind, OptionKind::Number { .. }) && value.eq_ignore_ascii_case("off") => {
                self.options.unset(spec);
                Ok(())
            }
            Some(spec) => self.options.set_as(key, spec, value),
            None if key == PRESET => {
                let preset = about.presets.iter().find(|preset| {
                    value.eq_ignore_ascii_case(&preset.word())
                        || value.replace('-', " ").eq_ignore_ascii_case(preset.name)
                });
                self.apply(about, preset.ok_or_else(|| says::no_such_preset(about, value))?.options, shortest_clock)
            }
            None if key == "seed" => value.parse().map(|seed| self.seed = Some(seed)),
            None if key == HINTS => read_hints(value).map(|seats| self.hints = seats),
            None if key == SEATS => read_seats(about, value).map(|seats| self.starts_at = seats),
            None if Publicity::KEYS.contains(&key) => self.publicity.set(key, value),
            None if ClockOptions::KEYS.contains(&key) => self.clocks.set(key, value, shortest_clock),
            None => {
                let of_the_title = specs().map(|spec| spec.key).filter(|key| !ClockOptions::KEYS.contains(key));
                let keys = of_the_title.chain([PRESET, "seed", HINTS, SEATS]).chain(Publicity::KEYS);
                Err(unknown_option(key, &keys.chain(ClockOptions::KEYS).collect::<Vec<_>>()))
            }
        }
    }

    pub fn starts_at(&self) -> Option<usize> {
        self.starts_at
    }

    pub(in crate::table) fn seed(&self) -> Option<Seed> {
        self.seed
    }

    pub(in crate::table) fn hints(&self) -> Seats {
        self.hints
    }

    pub(super) fn allow_hints(&mut self, seats: Seats) {
        self.hints = seats;
    }

    /// The changes to the hints that a lobby with these seats offers, each with its `key:value` word.
    pub fn hint_alternatives(&self, seats: Seats, people: Seats) -> Vec<(Text, String)> {
        let allowed = self.hints & seats;
        let toggle = |seat: Seat| {
            if allowed.contains(seat) {
                (says::no_hints_for(seat), hints_word(allowed - Seats::only(seat)))
            } else {
                (says::allow_hints_for(seat), hints_word(allowed | Seats::only(seat)))
            }
        };
        let for_all = (self.hints.len() < Seat::MOST).then(|| (says::ALLOW_ALL_HINTS.into(), format!("{HINTS}:all")));
        for_all.into_iter().chain(people.iter().map(toggle)).collect()
    }

    /// Fills in the options by which a title learns who sits where, so that its record has them too.
    pub(super) fn note_seating(&mut self, about: &About, named_computers: Seats, host: Seat) -> Result<(), Text> {
        let computers: Vec<String> = named_computers.iter().map(|seat| seat.number().to_string()).collect();
        for spec in about.options {
            match spec.kind {
                OptionKind::Computers if !computers.is_empty() => self.options.set(spec, &computers.join(" "))?,
                OptionKind::Host => self.options.set(spec, &host.number().to_string())?,
                _ => {}
            }
        }
        Ok(())
    }

    /// All that a title is told: its options for the record, and those for its looks.
    pub(in crate::table) fn for_setup(&self) -> Options {
        self.options.with(&self.house)
    }

    pub(in crate::table) fn allows_sandboxes(&self) -> bool {
        self.house.get(SANDBOX.key) != Some("off")
    }

    pub(in crate::table) fn seats_are_drawn(&self) -> bool {
        self.house.get(SEATING.key) != Some("joined")
    }

    /// Without what belongs to one game only: its name, fixed chance, and who sat where. Its host starts it.
    pub(in crate::table) fn for_rematch(&self, about: &About) -> Self {
        let mut open = Self { seed: None, starts_at: None, publicity: self.publicity.without_name(), ..self.clone() };
        for spec in about.options.iter().filter(|spec| spec.fixes_chance() || !is_for_people(spec)) {
            open.options.unset(spec);
        }
        open
    }

    pub(in crate::table) fn fixes_chance(&self, about: &About) -> bool {
        let is_fixed = |(key, _)| about.options.iter().any(|spec| spec.fixes_chance() && spec.has_key(key));
        self.seed.is_some() || self.options.iter().any(is_fixed)
    }
}
