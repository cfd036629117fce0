//! Rolling Stock Stars, by Björn Rabenstein: what the title is called, its types and its components.

mod components;
mod computer;
mod orders;
mod picture;
mod planning;
mod rules;
mod site;
#[cfg(test)]
mod tests;
mod usage;
mod wording;

use self::components::Components;
use self::components::money::Money;
use self::rules::books::MOST_SEATS;
use self::rules::events::Event;
use self::rules::moves::Move;
use self::rules::position::Position;
use self::rules::refusals::Refusal;
use self::rules::setup;
use crate::game::{About, Preset, Title};

const PRESETS: &[Preset] = &[
    Preset {
        name: "First game",
        options: "hints:all open-deck:no",
        summary: "with hints",
        lengths: &["about 12 turns"],
    },
    Preset { name: "Standard", options: "hints:off open-deck:no", summary: "no hints", lengths: &["about 12 turns"] },
    Preset {
        name: "Open deck",
        options: "hints:off open-deck:yes",
        summary: "no luck after the setup",
        lengths: &["about 12 turns"],
    },
];

pub struct RollingStockStars {
    parts: Components,
}

impl Title for RollingStockStars {
    const ABOUT: &'static About = &About {
        id: "rolling-stock-stars",
        name: "Rolling Stock Stars",
        designer: "Björn Rabenstein",
        seats: 2..=MOST_SEATS,
        options: setup::OPTIONS,
        presets: PRESETS,
        seat_holders: setup::seat_holders,
        goal: "Be worth the most at the end: your cash, your companies at face value and your shares at their price.",
        rules: include_str!("../../../docs/titles/rolling-stock-stars.md"),
        tutorial: include_str!("../../../config/lessons/rolling-stock-stars.toml"),
        pages: picture::PAGES,
        seat_colours: &["Magenta", "Teal", "Purple", "Brown", "Grey", "Navy"],
        score: |score| Money(score).to_string(),
        site_converter: Some(site::convert),
        #[cfg(test)]
        sample_headers: tests::SAMPLE_HEADERS,
        ..About::DEFAULT
    };
    const COMPONENTS: &'static str = include_str!("../../../config/titles/rolling-stock-stars.toml");

    type Position = Position;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn load(components: &str) -> Result<Self, String> {
        Components::read(components, Self::ABOUT.seats.clone()).map(|parts| Self { parts })
    }
}
