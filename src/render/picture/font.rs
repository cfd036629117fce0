//! The embedded font: what it can draw, and how wide.

use std::sync::{Arc, LazyLock};

use resvg::usvg::FontdbResolver;
use resvg::usvg::fontdb::{Database, Source};
use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::{FontRef, MetadataProvider};

use crate::game::drawing::Style;

pub const FAMILY: &str = "DejaVu Sans";

/// The height of capitals and figures, as a share of the size.
pub const CAP_HEIGHT: f64 = 0.73;

struct Face {
    letters: Charmap<'static>,
    /// At a size of 1.
    metrics: GlyphMetrics<'static>,
}

/// Regular, then bold.
fn files() -> [&'static [u8]; 2] {
    [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()]
}

static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
    files().map(|file| {
        let font = FontRef::new(file).expect("the embedded font is valid");
        Face { letters: font.charmap(), metrics: font.glyph_metrics(Size::new(1.0), LocationRef::default()) }
    })
});

pub fn resolver() -> &'static FontdbResolver {
    static RESOLVER: LazyLock<FontdbResolver> = LazyLock::new(|| {
        FontdbResolver::new(|| {
            let mut fonts = Database::new();
            for file in files() {
                fonts.load_font_source(Source::Binary(Arc::new(file)));
            }
            fonts
        })
    });
    &RESOLVER
}

/// Whether both weights have the letter.
pub fn has(letter: char) -> bool {
    FACES.iter().all(|face| face.letters.map(letter).is_some())
}

/// The width in units, without kerning and joining, which seldom add to it.
pub fn width(words: &str, style: Style) -> f64 {
    let face = &FACES[usize::from(style.is_bold)];
    let advance = |letter| face.metrics.advance_width(face.letters.map(letter).unwrap_or_default());
    f64::from(words.chars().filter_map(advance).sum::<f32>()) * f64::from(style.size.units())
}
