//! Cuts a drawing that is taller than a phone's screen into parts, between its panels.

use super::sheet::{BELOW_HEADING, MARGIN};
use super::{Drawing, Shape};

/// The height of a phone's screen, in units.
pub const TALLEST: i32 = 780;

impl Shape {
    /// Its highest and its lowest point.
    fn top_and_bottom(&self) -> (i32, i32) {
        match self {
            Self::Line { points, .. } | Self::Polygon { points, .. } => {
                let heights = || points.iter().map(|&(_, y)| y);
                (heights().min().unwrap_or(0), heights().max().unwrap_or(0))
            }
            Self::Block { area, .. }
            | Self::Frame { area, .. }
            | Self::Stars { area, .. }
            | Self::Label { area, .. }
            | Self::Initial { area, .. } => (area.y, area.bottom()),
        }
    }

    pub(super) fn raised_by(mut self, distance: i32) -> Self {
        match &mut self {
            Self::Line { points, .. } | Self::Polygon { points, .. } => {
                for (_, y) in points {
                    *y -= distance;
                }
            }
            Self::Block { area, .. }
            | Self::Frame { area, .. }
            | Self::Stars { area, .. }
            | Self::Label { area, .. }
            | Self::Initial { area, .. } => area.y -= distance,
        }
        self
    }
}

impl Drawing {
    /// The drawing itself if it is no taller than [`TALLEST`]. Otherwise its parts, each under its heading.
    pub fn parts(self) -> Vec<Self> {
        const ROOM: i32 = TALLEST - BELOW_HEADING - MARGIN;
        let end = self.height - MARGIN;
        if self.height <= TALLEST {
            return vec![self];
        }
        let cuts = self.places_to_cut();
        let mut parts = Vec::new();
        let mut start = BELOW_HEADING;
        while start < end {
            let later = || cuts.iter().copied().chain([end]).filter(|&cut| cut > start && cut <= end);
            let cut = later().filter(|cut| cut - start <= ROOM).max().or(later().min()).unwrap_or(end);
            parts.push(self.between(start, cut));
            start = cut;
        }
        parts
    }

    /// The bottom edges of shapes that no other shape reaches across.
    fn places_to_cut(&self) -> Vec<i32> {
        let extents: Vec<(i32, i32)> = self.shapes.iter().map(Shape::top_and_bottom).collect();
        let is_clear = |cut: &i32| extents.iter().all(|(top, bottom)| top >= cut || bottom <= cut);
        let has_more_below = |cut: &i32| extents.iter().any(|(top, _)| top >= cut);
        extents.iter().map(|&(_, bottom)| bottom).filter(is_clear).filter(has_more_below).collect()
    }

    fn between(&self, start: i32, end: i32) -> Self {
        let placed = |shape: &Shape| match shape.top_and_bottom().0 {
            top if top < BELOW_HEADING => Some(shape.clone()),
            top if (start..end).contains(&top) => Some(shape.clone().raised_by(start - BELOW_HEADING)),
            _ => None,
        };
        Self {
            height: BELOW_HEADING + end - start + MARGIN,
            shapes: self.shapes.iter().filter_map(placed).collect(),
            alt: self.alt.clone(),
            seat_colours: self.seat_colours,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::drawing::{Sheet, Style};

    fn labels(drawing: &Drawing) -> Vec<String> {
        let words = |shape: &Shape| if let Shape::Label { text, .. } = shape { Some(text.to_string()) } else { None };
        drawing.shapes.iter().filter_map(words).collect()
    }

    #[test]
    fn a_tall_drawing_is_cut_between_its_panels_and_each_part_has_the_heading() {
        let (mut sheet, _) = Sheet::headed("Players");
        for name in ["A", "B", "C"] {
            sheet.panel(false, |sheet| {
                sheet.line(name, Style::BODY);
                sheet.row(300);
            });
        }
        let parts = sheet.finish("".into()).parts();
        assert_eq!(parts.iter().map(labels).collect::<Vec<_>>(), [vec!["Players", "A", "B"], vec!["Players", "C"]]);
        for part in parts {
            assert!(part.height <= TALLEST && part.shapes.iter().all(|shape| shape.top_and_bottom().1 <= part.height));
        }
    }
}
