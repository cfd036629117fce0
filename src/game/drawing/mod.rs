//! A picture as plain data, which names seats instead of people and purposes instead of colours.
//!
//! A title fills a [`Sheet`] from the top, cuts its rows into [`Rect`]s, and puts parts and shapes in them.

mod banner;
mod changes;
mod chip;
mod geometry;
mod paging;
mod parts;
mod sheet;
mod style;

pub use changes::Changes;
pub use chip::{Chip, Look};
pub use geometry::{Point, Rect};
pub use paging::TALLEST;
pub use parts::{BADGE, Trend};
pub use sheet::Sheet;
pub use style::{Align, Dash, Hue, Ink, Size, Style};

use super::{Seat, Text};

/// The width of every drawing. On a phone that is 390 points wide, a unit is a little over a point.
pub const WIDTH: i32 = 360;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    pub height: i32,
    /// From the back to the front, on [`Ink::Paper`].
    pub shapes: Vec<Shape>,
    /// What it shows, for those who cannot see it. At most 1,000 characters.
    pub alt: Text,
    /// [`About::seat_colours`](super::About::seat_colours). A title leaves it empty.
    pub seat_colours: &'static [&'static str],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A filled rectangle with corners of this radius.
    Block {
        area: Rect,
        corner: i32,
        ink: Ink,
    },
    /// The inside edge of such a rectangle.
    Frame {
        area: Rect,
        corner: i32,
        ink: Ink,
    },
    Line {
        points: Vec<Point>,
        weight: i32,
        dash: Dash,
        ink: Ink,
    },
    Polygon {
        points: Vec<Point>,
        ink: Ink,
    },
    /// A centred row of stars, each as tall as the area.
    Stars {
        area: Rect,
        count: i32,
        ink: Ink,
    },
    /// One line of text, centred from top to bottom. If it is too wide, the names in it are shortened first.
    Label {
        area: Rect,
        text: Text,
        style: Style,
    },
    /// The letter or number that tells a seat from the others without colour.
    Initial {
        area: Rect,
        seat: Seat,
    },
}
