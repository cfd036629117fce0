//! The parts that look the same in every title: seat badges, meters, and the marks for acting and for change.

use std::cmp::Ordering;
use std::fmt::Display;

use super::sheet::CORNER;
use super::{Align, Ink, Rect, Shape, Sheet, Style};
use crate::game::Seat;

/// The width of a seat's badge.
pub const BADGE: i32 = 18;
const BADGE_HEIGHT: i32 = 16;
/// The width that a figure keeps free for its arrow.
const ARROW: i32 = 7;

/// Whether a figure has gone up, gone down or stayed level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trend(Ordering);

impl Trend {
    pub const LEVEL: Self = Self(Ordering::Equal);

    /// Level if there was nothing before.
    pub fn of<T: Ord + Copy>(now: T, before: Option<T>) -> Self {
        Self(before.map_or(Ordering::Equal, |before| now.cmp(&before)))
    }

    pub const fn has_moved(self) -> bool {
        self.0.is_ne()
    }
}

impl Sheet {
    /// The seat's colour and initial, in the middle of the area.
    pub fn badge(&mut self, area: Rect, seat: Seat) {
        let area = area.centred(BADGE, BADGE_HEIGHT);
        self.add(Shape::Block { area, corner: BADGE_HEIGHT / 2, ink: Ink::Seat(seat) });
        self.add(Shape::Initial { area, seat });
    }

    /// The seat's badge, and then words that name it.
    pub fn badged(&mut self, mut area: Rect, seat: Seat, words: impl Display, style: Style) {
        self.badge(area.cut_left(BADGE), seat);
        area.cut_left(4);
        self.label(area, words, style);
    }

    /// Frames whoever or whatever is to act, with a pointer at the left.
    pub fn mark_acting(&mut self, area: Rect) {
        let x = area.x;
        let y = area.y + (area.height / 2).min(13);
        self.add(Shape::Frame { area, corner: CORNER, ink: Ink::Text });
        self.add(Shape::Polygon { points: vec![(x, y - 5), (x + 5, y), (x, y + 5)], ink: Ink::Text });
    }

    /// Puts a dot on the corner of what has just arrived or changed.
    pub fn mark_changed(&mut self, area: Rect) {
        let dot = Rect { x: area.right() - 6, y: area.y - 3, width: 9, height: 9 };
        self.add(Shape::Block { area: dot, corner: 5, ink: Ink::Paper });
        self.add(Shape::Block { area: dot.inset(1, 1), corner: 4, ink: Ink::Changed });
    }

    /// A number, with an arrow after it if it has just gone up or down.
    pub fn figure(&mut self, mut area: Rect, figure: impl Display, trend: Trend, style: Style) {
        let figure = figure.to_string();
        if style.align == Align::Left {
            area.width = area.width.min(style.size.room(&figure) + ARROW);
        }
        let (x, y) = area.cut_right(ARROW).centre();
        if trend.has_moved() {
            let rise = 3 * trend.0 as i32;
            let points = vec![(x - 2, y + rise), (x + 4, y + rise), (x + 1, y - rise)];
            self.add(Shape::Polygon { points, ink: Ink::Changed });
        }
        self.label(area, figure, if trend.has_moved() { style.ink(Ink::Changed) } else { style });
    }

    /// A figure under its caption.
    pub fn statistic(&mut self, mut area: Rect, caption: &str, figure: impl Display, trend: Trend) {
        self.label(area.cut_top(area.height * 4 / 9), caption, Style::CAPTION);
        self.figure(area, figure, trend, Style::BODY.bold());
    }

    /// A bar that the amounts fill from the left, all of it if they come to `full`.
    pub fn meter(&mut self, area: Rect, amounts: &[(i64, Ink)], full: i64) {
        self.block(area, Ink::Raised);
        let mut rest = area;
        let full = full.max(1);
        for &(amount, ink) in amounts {
            let width = i32::try_from(amount.clamp(0, full) * i64::from(area.width) / full).unwrap_or(area.width);
            if width > 0 {
                self.block(rest.cut_left(width.min(rest.width)), ink);
            }
        }
    }
}
