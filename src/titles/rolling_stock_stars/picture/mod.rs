//! The board as a picture.

use super::components::Components;
use super::position::Position;
use crate::game::Drawing;

pub const PAGES: &[&str] = &["Board"];

pub fn draw(_parts: &Components, _position: &Position, _before: Option<&Position>, _page: usize) -> Drawing {
    Drawing::default()
}
