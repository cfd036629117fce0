//! Workers as small discs, and lines of them with words.

use std::fmt::Display;

use crate::game::drawing::{Hue, Ink, Rect, Shape, Sheet, Size, Style};
use crate::titles::railroad_revolution::components::pieces::Colour;

const DISC: i32 = 12;
const GAP: i32 = 2;

#[derive(Clone)]
pub enum Symbol {
    Words(String, Ink),
    /// A disc with its colour's initial. `None` is any colour.
    Worker(Option<Colour>),
    /// An empty place for such a worker.
    Vacancy(Option<Colour>),
    /// A little room between groups.
    Gap,
}

impl Symbol {
    pub fn plain(words: impl Display) -> Self {
        Self::Words(words.to_string(), Ink::Text)
    }

    pub fn muted(words: impl Display) -> Self {
        Self::Words(words.to_string(), Ink::Muted)
    }
}

/// About the width of small print that is not bold.
fn width(words: &str) -> i32 {
    Size::Small.room(words) * 7 / 8
}

/// Sets the symbols side by side from the left of the area.
pub fn draw(sheet: &mut Sheet, mut area: Rect, symbols: &[Symbol]) {
    for symbol in symbols {
        match *symbol {
            Symbol::Words(ref words, ink) => {
                sheet.label(
                    Rect { width: area.width.max(Size::Small.room(words)), ..area },
                    words,
                    Style::SMALL.ink(ink),
                );
                area.cut_left(width(words) + GAP);
            }
            Symbol::Worker(colour) => disc(sheet, area.cut_left(DISC + 1), colour, true),
            Symbol::Vacancy(colour) => disc(sheet, area.cut_left(DISC + 1), colour, false),
            Symbol::Gap => _ = area.cut_left(2 * GAP),
        }
    }
}

fn disc(sheet: &mut Sheet, within: Rect, colour: Option<Colour>, is_filled: bool) {
    let (letter, ink) = match colour {
        None => ("?", Ink::Text),
        Some(Colour::White) => ("W", Ink::Text),
        Some(Colour::Purple) => ("P", Ink::Tint(Hue::named("Purple"))),
        Some(Colour::Grey) => ("G", Ink::Muted),
        Some(Colour::Orange) => ("O", Ink::Tint(Hue::named("Orange"))),
        Some(Colour::Turquoise) => ("T", Ink::Tint(Hue::named("Teal"))),
    };
    let area = within.centred(DISC, DISC);
    let corner = DISC / 2;
    sheet.add(if is_filled { Shape::Block { area, corner, ink } } else { Shape::Frame { area, corner, ink } });
    sheet.label(area.inset(-1, 0), letter, Style::SMALL.centred().ink(if is_filled { Ink::Paper } else { ink }));
}
