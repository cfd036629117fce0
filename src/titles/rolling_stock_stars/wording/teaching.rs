//! Lessons.
use crate::game::{Lesson, Reference, Seat};
use crate::titles::rolling_stock_stars::components::Components;
use crate::titles::rolling_stock_stars::position::Position;
pub fn lesson(_: &Components, _: &Position, _: Seat) -> Option<Lesson> {
    None
}
pub fn references(_: &Components) -> Vec<Reference> {
    Vec::new()
}
