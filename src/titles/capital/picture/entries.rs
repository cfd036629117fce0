//! Short runs of badges, chips and words, and lines of them that can be counted before they are drawn.

use std::fmt::Display;

use super::names;
use crate::game::drawing::{BADGE, Ink, Rect, Sheet, Size, Style};
use crate::game::{Amount, Seat};
use crate::titles::capital::components::goods::Commodity;
use crate::titles::capital::components::pieces::Locality;
use crate::titles::capital::wording::phrases::quantity;

/// The height of a line of entries.
pub const LINE: i32 = 17;
const CHIP_HEIGHT: i32 = 14;
const MARK_GAP: i32 = 4;
const ENTRY_GAP: i32 = 5;

#[derive(Clone)]
enum Mark {
    Badge(Seat),
    /// Words on the colour of a locality.
    Chip(Locality, String),
    Words(String, Ink),
}

/// Marks that stay together on one line.
#[derive(Clone, Default)]
pub struct Entry {
    marks: Vec<Mark>,
    is_changed: bool,
}

pub type Line = Vec<Entry>;

impl Mark {
    fn width(&self) -> i32 {
        match self {
            Self::Badge(_) => BADGE,
            Self::Chip(_, words) => Size::Small.room(words) * 9 / 10 + 8,
            Self::Words(words, _) => Size::Small.room(words) * 9 / 10 + 2,
        }
    }

    fn draw(&self, sheet: &mut Sheet, area: Rect) {
        match self {
            Self::Badge(seat) => sheet.badge(area, *seat),
            Self::Words(words, ink) => sheet.label(area, words, Style::SMALL.ink(*ink)),
            Self::Chip(at, words) => {
                let (fill, ink) = names::inks(*at);
                sheet.block(area.centred(area.width, CHIP_HEIGHT), fill);
                sheet.label(area, words, Style::SMALL.centred().ink(ink));
            }
        }
    }
}

impl Entry {
    pub fn of(words: impl Display, ink: Ink) -> Self {
        Self::default().words(words, ink)
    }

    pub fn seat(seat: Seat) -> Self {
        Self::default().with(Mark::Badge(seat))
    }

    pub fn chip(at: Locality, words: impl Display) -> Self {
        Self::default().with(Mark::Chip(at, words.to_string()))
    }

    /// "2 red resources".
    pub fn heap(commodity: Commodity, count: Amount) -> Self {
        Self::of(quantity(count, commodity), commodity.colour().map_or(Ink::Text, names::tint))
    }

    fn with(mut self, mark: Mark) -> Self {
        self.marks.push(mark);
        self
    }

    /// They cannot hold a player's name, whose width is not known here.
    pub fn words(self, words: impl Display, ink: Ink) -> Self {
        self.with(Mark::Words(words.to_string(), ink))
    }

    pub fn changed(self, is_changed: bool) -> Self {
        Self { is_changed, ..self }
    }

    pub fn width(&self) -> i32 {
        self.marks.iter().map(|mark| mark.width() + MARK_GAP).sum::<i32>() - MARK_GAP
    }

    /// At the left of the area.
    pub fn draw(&self, sheet: &mut Sheet, mut area: Rect) {
        let whole = Rect { width: self.width() + 4, ..area.inset(0, 1) };
        for mark in &self.marks {
            mark.draw(sheet, area.cut_left(mark.width()));
            area.cut_left(MARK_GAP);
        }
        if self.is_changed {
            sheet.mark_changed(whole);
        }
    }
}

pub fn wrapped(entries: &[Entry], width: i32) -> Vec<Line> {
    let mut lines = Vec::<Line>::new();
    let mut room = 0;
    for entry in entries {
        match lines.last_mut() {
            Some(line) if entry.width() <= room => line.push(entry.clone()),
            _ => {
                lines.push(vec![entry.clone()]);
                room = width;
            }
        }
        room -= entry.width() + ENTRY_GAP;
    }
    lines
}

/// At most `most` lines, which end by counting any entries left out.
pub fn clipped(entries: &[Entry], width: i32, most: usize) -> Vec<Line> {
    let keeping = |kept| {
        let more = (kept < entries.len()).then(|| Entry::of(format!("+{} more", entries.len() - kept), Ink::Muted));
        wrapped(&[&entries[..kept], more.as_slice()].concat(), width)
    };
    (0..=entries.len()).rev().map(keeping).find(|lines| lines.len() <= most).unwrap_or_default()
}

pub fn draw_line(sheet: &mut Sheet, mut area: Rect, line: &[Entry]) {
    for entry in line {
        entry.draw(sheet, area.cut_left(entry.width() + ENTRY_GAP));
    }
}

/// Adds as many rows as the entries need, `indent` from the left.
pub fn flow(sheet: &mut Sheet, indent: i32, entries: &[Entry]) {
    for line in wrapped(entries, sheet.row(0).width - indent) {
        let mut row = sheet.row(LINE);
        row.cut_left(indent);
        draw_line(sheet, row, &line);
    }
}
