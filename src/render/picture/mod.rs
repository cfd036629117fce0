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

pub use self::chart::{Measure, chart, chart_of};
pub use self::lettering::{Lettering, drawable};
use crate::game::Drawing;
use crate::game::drawing::WIDTH;

/// Pixels to a unit: as many as a phone's screen has, and fewer for a tall page, to keep it quick and light.
fn scale(drawing: &Drawing) -> u8 {
    if 2 * drawing.height <= 3 * WIDTH { 3 } else { 2 }
}

/// `names` are in seat order. This takes tens of milliseconds, so call it where blocking is allowed.
pub fn png(drawing: &Drawing, names: &[String]) -> Vec<u8> {
    let resolvers = Resolvers { font: font::resolver(), ..Resolvers::default() };
    let tree = Tree::from_str(&svg::document(drawing, names), &Options::default(), &resolvers)
        .expect("all text in the document is escaped");
    let scale = scale(drawing);
    let pixels = |units: i32| units.max(1).unsigned_abs() * u32::from(scale);
    let mut pixmap = Pixmap::new(pixels(WIDTH), pixels(drawing.height)).expect("neither side is zero");
    resvg::render(&tree, Transform::from_scale(scale.into(), scale.into()), &mut pixmap.as_mut());
    indexed::encode(&pixmap)
}
