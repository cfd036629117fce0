//! The words of a label, with names in them that the font can draw and that fit.

use unicode_normalization::UnicodeNormalization;

use super::font;
use crate::game::drawing::{BADGE, Style};
use crate::game::{Seat, Seats, Span, Text};

pub const INITIAL: Style = Style::SMALL.bold().centred();

/// What a picture calls each seat.
pub struct Lettering {
    /// In seat order. `None` for a name that the font cannot draw.
    names: Vec<Option<String>>,
}

impl Lettering {
    /// `names` are in seat order.
    pub fn new(names: &[String]) -> Self {
        Self { names: names.iter().take(Seat::MOST).map(|name| drawable(name)).collect() }
    }

    /// The seats whose names cannot be drawn, so that a picture calls them "Seat 2".
    pub fn unnamed(&self) -> Seats {
        Seats::all(self.names.len()).iter().filter(|&seat| self.own_name(seat).is_none()).collect()
    }

    fn own_name(&self, seat: Seat) -> Option<&str> {
        self.names.get(seat.index())?.as_deref()
    }

    fn name(&self, seat: Seat) -> String {
        self.own_name(seat).map_or_else(|| format!("Seat {}", seat.number()), str::to_owned)
    }

    /// The first letter of the seat's name, or its first two, if they tell it from the others. Otherwise its number.
    pub fn initial(&self, seat: Seat) -> String {
        let start = |name: &str, length: usize| -> String {
            let mut letters = name.chars().filter(|letter| letter.is_alphabetic());
            let first = letters.next().into_iter().flat_map(char::to_uppercase);
            first.chain(letters.take(length - 1).flat_map(char::to_lowercase)).collect()
        };
        let telling = |length| {
            let own = start(self.own_name(seat)?, length);
            let is_unique = self.names.iter().flatten().filter(|name| start(name, length) == own).count() <= 1;
            (is_unique && !own.is_empty() && font::width(&own, INITIAL) < f64::from(BADGE - 1)).then_some(own)
        };
        let initial = telling(1).or_else(|| telling(2)).filter(|initial| initial.chars().all(font::has));
        initial.unwrap_or_else(|| seat.number().to_string())
    }

    /// The text within this width. The names in it are shortened first, each to the same width, and then its end is cut.
    pub fn fitted(&self, text: &Text, style: Style, width: i32) -> String {
        let mut spare = f64::from(width);
        let mut names = 0;
        for span in text.spans() {
            match span {
                Span::Words(words) => spare -= font::width(words, style),
                Span::Name(_) => names += 1,
                Span::StrongStarts | Span::StrongEnds => {}
            }
        }
        let piece = |span| match span {
            Span::Words(words) => words.chars().map(|letter| if is_shown(letter) { letter } else { '?' }).collect(),
            Span::Name(seat) => shortened(&self.name(seat), style, spare / f64::from(names)),
            Span::StrongStarts | Span::StrongEnds => String::new(),
        };
        shortened(&text.spans().map(piece).collect::<String>(), style, f64::from(width) + 0.5)
    }
}

/// Whether a letter is safe to draw. The font also has letters that XML forbids, and marks that reverse the text.
fn is_shown(letter: char) -> bool {
    let is_invisible = matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}');
    font::has(letter)
        && !letter.is_control()
        && !is_invisible
        && !matches!(letter, '\u{fe00}'..='\u{fe0f}' | '\u{fff9}'..='\u{ffff}')
}

/// What the font can draw of a name, unless that is less than half of its letters. Ornamental alphabets, such as
/// bold script or full width, become plain ones.
pub fn drawable(name: &str) -> Option<String> {
    let plain: String = name.nfkc().collect();
    let kept: String = plain.chars().filter(|&letter| is_shown(letter) || letter.is_whitespace()).collect();
    let letters = |words: &str| words.chars().filter(|letter| letter.is_alphanumeric()).count();
    let is_meaningful = letters(&kept) > 0 && 2 * letters(&kept) >= letters(&plain);
    is_meaningful.then(|| kept.split_whitespace().collect::<Vec<_>>().join(" "))
}

fn shortened(words: &str, style: Style, width: f64) -> String {
    if font::width(words, style) <= width {
        return words.to_owned();
    }
    let mut spare = width - font::width("…", style);
    let fits = |letter: &char| {
        spare -= font::width(letter.encode_utf8(&mut [0; 4]), style);
        spare >= 0.0
    };
    format!("{}…", words.chars().take_while(fits).collect::<String>().trim_end())
}
