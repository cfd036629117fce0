//! Capital: what the title is called, its types and its components.

mod components;
mod computer;
mod orders;
mod picture;
mod planning;
mod rules;
#[cfg(test)]
mod tests;
mod usage;
mod wording;

use self::components::Components;
use self::components::money::Money;
use self::components::pieces::MOST_SEATS;
use self::rules::events::Event;
use self::rules::moves::Move;
use self::rules::position::Position;
use self::rules::refusals::Refusal;
use self::rules::setup;
use crate::game::{About, Preset, Title};

const PRESETS: &[Preset] = &[
    Preset {
        name: "First game",
        options: "hints:all length:standard",
        summary: "with hints",
        lengths: &["about 4 rounds", "about 4 rounds"],
    },
    Preset {
        name: "Standard",
        options: "hints:off length:standard",
        summary: "to $500",
        lengths: &["about 4 rounds", "about 4 rounds"],
    },
    Preset {
        name: "Long",
        options: "hints:off length:long",
        summary: "to $1500",
        lengths: &["about 10 rounds", "about 7 rounds"],
    },
];

pub struct Capital {
    parts: Components,
}

impl Title for Capital {
    const ABOUT: &'static About = &About {
        id: "capital",
        name: "Capital",
        designer: "lgagne413",
        seats: 2..=MOST_SEATS,
        options: setup::OPTIONS,
        presets: PRESETS,
        goal: "Have the highest score once someone reaches the target: your business value times the part of it you own.",
        rules: include_str!("../../../docs/titles/capital.md"),
        tutorial: include_str!("../../../config/lessons/capital.toml"),
        pages: &["Map", "Balance sheets"],
        seat_colours: &["Magenta", "Teal", "Orange", "Purple", "Brown", "Grey"],
        score: |score| Money(score).to_string(),
        #[cfg(test)]
        sample_headers: tests::SAMPLE_HEADERS,
        ..About::DEFAULT
    };
    const COMPONENTS: &'static str = include_str!("../../../config/titles/capital.toml");

    type Position = Position;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn load(components: &str) -> Result<Self, String> {
        Components::read(components).map(|parts| Self { parts })
    }
}
