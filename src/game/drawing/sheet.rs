//! A drawing in the making, which grows downwards row by row.

use std::fmt::Display;

use super::{Drawing, Ink, Rect, Shape, Style, WIDTH};
use crate::game::{Text, text};

pub(super) const MARGIN: i32 = 8;
const PADDING: i32 = 6;
/// Between panels, and between the cells of a grid.
const GAP: i32 = 4;
/// The radius of the corners of panels and cards.
pub(super) const CORNER: i32 = 5;

/// Where the row of a sheet's heading ends.
pub(super) const BELOW_HEADING: i32 = PADDING + HEADING;
const HEADING: i32 = 22;

pub struct Sheet {
    shapes: Vec<Shape>,
    /// Where the next row begins. It has no height.
    next: Rect,
}

impl Sheet {
    /// A sheet under this heading, and what is left of the heading's row.
    pub fn headed(heading: &str) -> (Self, Rect) {
        let next = Rect { x: MARGIN, y: PADDING, width: WIDTH - 2 * MARGIN, height: 0 };
        let mut sheet = Self { shapes: Vec::new(), next };
        let mut row = sheet.row(HEADING);
        sheet.label(row.cut_left(Style::LARGE.size.room(heading).min(row.width)), heading, Style::LARGE);
        (sheet, row)
    }

    pub fn finish(self, alt: Text) -> Drawing {
        Drawing { height: self.next.y + MARGIN, shapes: self.shapes, alt, seat_colours: &[] }
    }

    /// Makes room for a row across the sheet, or across the panel that is being filled.
    pub fn row(&mut self, height: i32) -> Rect {
        let row = Rect { height, ..self.next };
        self.next.y += height;
        row
    }

    /// Makes room for `count` cells in reading order.
    pub fn grid(&mut self, count: usize, across: usize, height: i32) -> Vec<Rect> {
        let row = |_| {
            self.row(GAP);
            self.row(height).columns(across, GAP)
        };
        (0..count.div_ceil(across)).flat_map(row).take(count).collect()
    }

    /// A panel as tall as the rows that `fill` adds. It is framed if it is the one to act.
    pub fn panel(&mut self, is_acting: bool, fill: impl FnOnce(&mut Self)) {
        self.row(GAP);
        let outer = self.next;
        let behind = self.shapes.len();
        self.next = Rect { height: 0, y: outer.y + GAP, ..outer.inset(PADDING, 0) };
        fill(self);
        let area = Rect { height: self.next.y + GAP + 1 - outer.y, ..outer };
        self.shapes.insert(behind, Shape::Block { area, corner: CORNER, ink: Ink::Panel });
        if is_acting {
            self.mark_acting(area);
        }
        self.next = Rect { y: area.bottom(), ..outer };
    }

    pub fn add(&mut self, shape: Shape) {
        self.shapes.push(shape);
    }

    pub fn block(&mut self, area: Rect, ink: Ink) {
        self.add(Shape::Block { area, corner: CORNER.min(area.height / 4), ink });
    }

    pub fn label(&mut self, area: Rect, words: impl Display, style: Style) {
        let text = text!("{words}");
        if !text.is_empty() {
            self.add(Shape::Label { area, text, style });
        }
    }

    /// A row that holds one label.
    pub fn line(&mut self, words: impl Display, style: Style) {
        let row = self.row(style.size.units() + GAP);
        self.label(row, words, style);
    }
}
