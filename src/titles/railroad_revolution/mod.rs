//! Railroad Revolution: what the title is called, its types and its components.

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
        options: "hints:all deals:in-turn",
        summary: "with hints",
        lengths: &["about 14 rounds", "about 18 rounds"],
    },
    Preset {
        name: "Standard",
        options: "hints:off deals:in-turn",
        summary: "no hints",
        lengths: &["about 14 rounds", "about 18 rounds"],
    },
    Preset {
        name: "Quick",
        options: "hints:off deals:together",
        summary: "deals answered all at once",
        lengths: &["about 14 rounds", "about 18 rounds"],
    },
];

pub struct RailroadRevolution {
    parts: Components,
}

impl Title for RailroadRevolution {
    const ABOUT: &'static About = &About {
        id: "railroad-revolution",
        name: "Railroad Revolution",
        designer: "Marco Canetta and Stefania Niccolini",
        seats: 2..=MOST_SEATS,
        options: setup::OPTIONS,
        presets: PRESETS,
        goal: "Score the most victory points from milestones, Performance, telegraph links and face-up trains.",
        rules: include_str!("../../../docs/titles/railroad-revolution.md"),
        tutorial: include_str!("../../../config/lessons/railroad-revolution.toml"),
        pages: &["Map", "Telegraph", "Performance", "Players", "Cities"],
        score: |score| format!("{score} VP"),
        #[cfg(test)]
        sample_headers: tests::SAMPLE_HEADERS,
        ..About::DEFAULT
    };
    const COMPONENTS: &'static str = include_str!("../../../config/titles/railroad-revolution.toml");

    type Position = Position;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn load(components: &str) -> Result<Self, String> {
        components::file::read(components).map(|parts| Self { parts })
    }
}
