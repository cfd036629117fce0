//! Finding what has changed since the position that a picture is marked against.

use super::Trend;

/// A title's painter, which has the position to draw and perhaps an earlier one to compare it with.
pub trait Changes: Copy {
    type Position;

    /// The position, and the earlier one.
    fn now_and_before(&self) -> (&Self::Position, Option<&Self::Position>);

    /// A figure, and how it has moved.
    fn tracked<T: Ord + Copy>(self, figure: impl Fn(&Self::Position) -> T) -> (T, Trend) {
        let (position, before) = self.now_and_before();
        let now = figure(position);
        (now, Trend::of(now, before.map(figure)))
    }

    fn has_changed<T: PartialEq>(self, fact: impl Fn(&Self::Position) -> T) -> bool {
        let (position, before) = self.now_and_before();
        before.is_some_and(|before| fact(before) != fact(position))
    }
}
