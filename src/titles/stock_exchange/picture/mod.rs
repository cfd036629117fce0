//! The board as a picture.

use super::components::Components;
use super::position::Position;
use crate::game::drawing::Sheet;
use crate::game::{Drawing, Viewer};

pub const PAGES: &[&str] = &["Market", "Players", "Heat-map"];

pub fn pages(_position: &Position) -> Vec<String> {
    PAGES.iter().map(|&name| name.to_owned()).collect()
}

pub fn draw(
    _parts: &Components,
    position: &Position,
    _before: Option<&Position>,
    _viewer: Viewer,
    _page: usize,
) -> Drawing {
    Sheet::headed(&position.stage()).0.finish(position.stage().into())
}
