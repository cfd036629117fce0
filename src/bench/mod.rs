//! The benchmarks' way in to what the library keeps private. It promises nothing.

#[cfg(feature = "bench")]
mod club;
mod games;
mod learners;
mod service;
mod taps;
mod waits;

#[cfg(feature = "bench")]
pub use club::Club;
pub use games::{computers_game, titles};
pub use learners::{Band, EvaluatorSpeed, calibration, evaluator_speeds};
pub use service::Rig;
pub use taps::{Turn, median_taps, turns};
pub use waits::{Foresight, waits};

use crate::game::{Record, Viewer};
use crate::render::png;
use crate::titles::TITLES;

/// Plays a record through, and returns what draws a page of its last position as the bot does, from position to PNG.
///
/// # Panics
///
/// If the record is refused.
pub fn painter(record: &str) -> impl Fn(usize) -> Vec<u8> + use<> {
    let record = Record::read(record.as_bytes(), TITLES).expect("a benchmark's record is well formed");
    let (mut game, _) = record.start(record.listing.components).expect("a benchmark's game starts");
    let mut before = None;
    for made in &record.moves {
        before = Some(game.copy());
        made.play(&mut *game).expect("a benchmark's moves are legal");
    }
    move |page| png(&game.draw(before.as_deref(), Viewer::Public, page), &record.players)
}
