//! The short names that the pages use, and a locality's name on its colour.

use crate::game::capitalised;
use crate::game::drawing::{Hue, Ink, Rect, Sheet, Style};
use crate::titles::capital::components::pieces::{Colour, Kind, Locality};

/// For where "Metropolis" is too long.
pub fn short_name(at: Locality) -> String {
    capitalised(at.id())
}

pub fn kind_name(kind: Kind) -> &'static str {
    ["Mine", "Refinery", "Garage", "Manufacturer", "Station", "Office", "Lab"][kind.index()]
}

pub fn tint(colour: Colour) -> Ink {
    Ink::Tint(Hue::named(colour.id()))
}

/// A locality's colour, and the ink for words on it.
pub fn inks(at: Locality) -> (Ink, Ink) {
    at.colour().map_or((Ink::Raised, Ink::Text), |colour| (tint(colour), Ink::Paper))
}

pub fn header(sheet: &mut Sheet, area: Rect, at: Locality, words: &str) {
    let (fill, ink) = inks(at);
    sheet.block(area, fill);
    sheet.label(area, words, Style::SMALL.bold().centred().ink(ink));
}
