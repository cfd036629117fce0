//! Finding what has changed since the position that a picture is marked against.

use super::sheet::MARGIN;
use super::{Drawing, Ink, Rect, Shape, Style, Trend, WIDTH};

const KEY_HEIGHT: i32 = 13;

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

impl Drawing {
    /// The drawing with a line at its foot that explains the marks of changes, if it has any.
    pub fn with_key_to_changes(mut self) -> Self {
        let is_a_mark = |shape: &Shape| matches!(shape, Shape::Block { ink, .. } | Shape::Polygon { ink, .. } if *ink == Ink::Changed);
        if self.shapes.iter().any(is_a_mark) {
            let area = Rect { x: MARGIN, y: self.height - MARGIN / 2, width: WIDTH - 2 * MARGIN, height: KEY_HEIGHT };
            let style = Style::CAPTION.right().ink(Ink::Changed);
            self.shapes.push(Shape::Label { area, text: "This colour marks what has changed".into(), style });
            self.height += KEY_HEIGHT;
        }
        self
    }
}
