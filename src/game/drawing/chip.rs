//! Small labelled pieces, and rows of them that wrap.

use std::fmt::Display;

use super::{BADGE, Hue, Ink, Rect, Shape, Sheet, Size, Style};
use crate::game::Seat;

const HEIGHT: i32 = 20;
const PADDING: i32 = 3;
const STAR: i32 = 6;
const GAP: i32 = 3;
const GROUP_GAP: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// A component. Its stars repeat what its colour says, for colour-blind players.
    Card { hue: Hue, stars: i32 },
    /// Something that a seat controls, in that seat's colour. It is white if nobody controls it.
    Pill(Option<Seat>),
    /// A seat's badge, which stands in for the chip's code.
    Badge(Seat),
    /// Bare words.
    Caption,
}

/// A code, and perhaps a note attached to it. Neither can hold a player's name, whose width is not known here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chip {
    look: Look,
    code: String,
    note: Option<(String, Ink)>,
    is_changed: bool,
}

impl Chip {
    pub fn new(look: Look, code: impl Display) -> Self {
        Self { look, code: code.to_string(), note: None, is_changed: false }
    }

    pub fn badge(seat: Seat) -> Self {
        Self::new(Look::Badge(seat), "")
    }

    pub fn noted(self, note: impl Display, ink: Ink) -> Self {
        Self { note: Some((note.to_string(), ink)), ..self }
    }

    pub fn changed(self, is_changed: bool) -> Self {
        Self { is_changed, ..self }
    }

    fn note_width(&self) -> i32 {
        self.note.as_ref().map_or(0, |(note, _)| Size::Small.room(note) + 2 * PADDING)
    }

    fn width(&self) -> i32 {
        let words = Size::Small.room(&self.code);
        let head = match self.look {
            Look::Card { stars, .. } => words.max(stars * STAR).max(14) + 2 * PADDING,
            Look::Pill(_) => words.max(18) + 2 * PADDING + 2,
            Look::Badge(_) => BADGE,
            Look::Caption => words * 9 / 10 + 2,
        };
        head + self.note_width()
    }
}

impl Sheet {
    /// Fills the area with the chip.
    pub fn chip(&mut self, area: Rect, chip: &Chip) {
        let mut head = area;
        let code = Style::SMALL.bold().centred();
        if let Some((note, ink)) = &chip.note {
            let backing = if matches!(chip.look, Look::Card { .. }) { area } else { area.centred(area.width, 16) };
            let corner = if matches!(chip.look, Look::Pill(_) | Look::Badge(_)) { 8 } else { 3 };
            self.add(Shape::Block { area: backing, corner, ink: Ink::Raised });
            self.label(head.cut_right(chip.note_width()), note, Style::SMALL.centred().ink(*ink));
        }
        match chip.look {
            Look::Card { hue, stars } => {
                self.add(Shape::Block { area: head, corner: 3, ink: Ink::Tint(hue) });
                let mut face = head.inset(0, 1);
                self.label(face.cut_top(face.height - STAR), &chip.code, code.ink(Ink::Paper));
                self.add(Shape::Stars { area: face, count: stars, ink: Ink::Paper });
            }
            Look::Pill(seat) => {
                let (fill, ink) = seat.map_or((Ink::Text, Ink::Paper), |seat| (Ink::Seat(seat), Ink::OnSeat(seat)));
                self.add(Shape::Block { area: head.centred(head.width, 16), corner: 8, ink: fill });
                self.label(head, &chip.code, code.ink(ink));
            }
            Look::Badge(seat) => self.badge(head, seat),
            Look::Caption => self.label(head, &chip.code, Style::CAPTION.centred()),
        }
        if chip.is_changed {
            self.mark_changed(area);
        }
    }

    /// Adds as many rows as the chips need, `indent` from the left, and returns the indent of the first row.
    /// A group stays on one row if it can.
    pub fn flow(&mut self, indent: i32, groups: &[Vec<Chip>]) -> Rect {
        let mut rest = self.row(HEIGHT + GAP);
        let margin = rest.cut_left(indent);
        let whole = rest.width;
        for group in groups.iter().filter(|group| !group.is_empty()) {
            let together = group.iter().map(|chip| chip.width() + GAP).sum::<i32>() - GAP;
            for (place, chip) in group.iter().enumerate() {
                let needed = if place == 0 { together } else { chip.width() };
                if needed > rest.width && rest.width < whole {
                    rest = self.row(HEIGHT + GAP);
                    rest.cut_left(indent);
                }
                let width = chip.width().min(whole);
                self.chip(rest.cut_left(width).centred(width, HEIGHT), chip);
                rest.cut_left(GAP);
            }
            rest.cut_left(GROUP_GAP - GAP);
        }
        margin
    }
}
