//! The inks and the type scale that all titles share.

use crate::game::Seat;

/// A colour that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hue(usize);

impl Hue {
    pub const NAMES: [&str; 14] = [
        "Red", "Green", "Blue", "Yellow", "Purple", "Teal", "Orange", "Pink", "Brown", "Lime", "Navy", "Grey",
        "Magenta", "White",
    ];
    const GREY: Self = Self(11);

    /// The hue of this name, in any letter case, or grey if there is none.
    pub fn named(name: &str) -> Self {
        Self::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name)).map_or(Self::GREY, Self)
    }

    /// The seat's hue among a title's [`About::seat_colours`](crate::game::About::seat_colours).
    pub fn of(seat: Seat, seat_colours: &[&str]) -> Self {
        seat_colours.get(seat.index()).map_or(Self(seat.index() % Self::NAMES.len()), |name| Self::named(name))
    }

    pub const fn index(self) -> usize {
        self.0
    }
}

/// What a colour is for. The renderer's palette chooses the actual colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// The background, and text on an [`Ink::Tint`].
    Paper,
    Panel,
    /// What lies on a panel.
    Raised,
    Text,
    /// Captions, and what matters less.
    Muted,
    /// Whatever has just changed, and nothing else.
    Changed,
    Good,
    Bad,
    /// The seat's strong colour, for what belongs to it.
    Seat(Seat),
    /// Text on [`Ink::Seat`].
    OnSeat(Seat),
    /// A pale colour, for components.
    Tint(Hue),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dash {
    Solid,
    Long,
    Dotted,
    Mixed,
}

/// The type scale. The smallest is nearly 12 points at a width of 390.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Small,
    Body,
    Large,
    Huge,
}

impl Size {
    pub const fn units(self) -> i32 {
        match self {
            Self::Small => 11,
            Self::Body => 13,
            Self::Large => 16,
            Self::Huge => 26,
        }
    }

    /// About the width that codes and figures take in bold. Only the renderer can measure them.
    pub fn room(self, words: &str) -> i32 {
        let hundredths = |letter| match letter {
            'I' | 'J' | ' ' | '·' | 'i' | 'l' => 34,
            'f' | 'r' | 't' => 45,
            'M' | 'W' | 'm' | 'w' => 96,
            'A'..='Z' => 72,
            '0'..='9' | 'a'..='z' | '$' | '–' => 63,
            _ => 80,
        };
        (words.chars().map(hundredths).sum::<i32>() * self.units() + 99) / 100
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// How a label is set: `Style::BODY.bold().right()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub size: Size,
    pub is_bold: bool,
    pub align: Align,
    pub ink: Ink,
}

impl Style {
    pub const BODY: Self = Self { size: Size::Body, is_bold: false, align: Align::Left, ink: Ink::Text };
    pub const SMALL: Self = Self { size: Size::Small, ..Self::BODY };
    pub const CAPTION: Self = Self::SMALL.ink(Ink::Muted);
    pub const LARGE: Self = Self { size: Size::Large, ..Self::BODY.bold() };
    pub const HUGE: Self = Self { size: Size::Huge, ..Self::BODY.bold() };

    pub const fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub const fn ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }
}
