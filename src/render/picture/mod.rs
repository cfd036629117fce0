//! Turns a drawing into a PNG.

mod chart;
mod font;
mod indexed;
mod lettering;
mod palette;
mod svg;
#[cfg(test)]
mod tests;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

pub use self::chart::chart;
#[cfg(test)]
pub use self::lettering::Lettering;
use crate::game::Drawing;
use crate::game::drawing::WIDTH;

/// Pixels to a unit, which is about as many as a phone's screen has.
const SCALE: u8 = 3;

/// `names` are in seat order. This takes tens of milliseconds, so keep it off the async threads.
pub fn png(drawing: &Drawing, names: &[String]) -> Vec<u8> {
    let resolvers = Resolvers { font: font::resolver(), ..Resolvers::default() };
    let tree = Tree::from_str(&svg::document(drawing, names), &Options::default(), &resolvers)
        .expect("all text in the document is escaped");
    let pixels = |units: i32| units.max(1).unsigned_abs() * u32::from(SCALE);
    let mut pixmap = Pixmap::new(pixels(WIDTH), pixels(drawing.height)).expect("neither side is zero");
    resvg::render(&tree, Transform::from_scale(SCALE.into(), SCALE.into()), &mut pixmap.as_mut());
    indexed::encode(&pixmap)
}
