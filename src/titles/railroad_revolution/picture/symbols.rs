//! Workers and gains as small signs, and lines of them.

use std::fmt::Display;
use std::iter::repeat_n;

use super::captions;
use crate::game::drawing::{Hue, Ink, Rect, Shape, Sheet, Size, Style};
use crate::titles::railroad_revolution::components::gains::{Effect, Gain};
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

    pub fn effect(effect: Effect, count: u8) -> Self {
        let sign = match effect {
            Effect::Advance => return Self::plain(format!("↑{count}")),
            Effect::Any => return Self::Worker(None),
            Effect::Promote => "★",
            Effect::Flip => "↻",
            Effect::Train => "train",
            Effect::Rail => "rail",
            Effect::Exchange => "⇄",
        };
        Self::plain(if count == 1 { sign.to_owned() } else { format!("{sign}{count}") })
    }
}

pub fn gain(gain: Gain) -> Vec<Symbol> {
    let named = Colour::COLOURED.map(|colour| repeat_n(Symbol::Worker(Some(colour)), gain.workers[colour].into()));
    let chosen = repeat_n(Symbol::Worker(None), gain.pool[Effect::Any].into());
    let effects = Effect::ALL.into_iter().filter(|&effect| effect != Effect::Any && gain.pool[effect] > 0);
    let effects = effects.map(|effect| Symbol::effect(effect, gain.pool[effect]));
    let funds = captions::gain(Gain { money: gain.money, shares: gain.shares, ..Gain::default() });
    let funds = (!funds.is_empty()).then(|| Symbol::plain(funds));
    named.into_iter().flatten().chain(chosen).chain(effects).chain(funds).collect()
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
        None => ("?", Ink::Tint(Hue::named("Yellow"))),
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
