//! The Performance track, from the top step down, with the markers, the tolls and the rows of tiles beside it.

use super::{LINE, Painter};
use crate::game::drawing::{BADGE, Changes, Ink, Rect, Sheet, Style};
use crate::titles::railroad_revolution::components::StepFace;
use crate::titles::railroad_revolution::components::pieces::Prize;
use crate::titles::railroad_revolution::wording::phrases;

const STEP: i32 = 26;
const POINTS: i32 = 40;
const MARKERS: i32 = 4 * (BADGE + 1) + 8;

impl Painter<'_> {
    pub(super) fn performance_page(self, sheet: &mut Sheet) {
        sheet.line("Performance: a step costs 1 point, and any toll", Style::CAPTION);
        sheet.row(4);
        let faces: Vec<_> = (1..=u8::MAX).zip(&self.parts.track).collect();
        for &(step, face) in faces.iter().rev() {
            let notes = self.notes(step, face);
            let mut row = sheet.row(notes.iter().map(|_| LINE).sum::<i32>().max(LINE) + 4);
            sheet.block(row, Ink::Panel);
            sheet.label(row.cut_left(STEP).inset(4, 0), step, Style::CAPTION.right());
            sheet.label(row.cut_left(POINTS), format!("{} VP", face.vp), Style::SMALL.bold().right());
            self.markers(sheet, row.cut_left(MARKERS), step);
            let mut rest = row.inset(0, 2);
            for (note, ink) in notes {
                sheet.label(rest.cut_top(LINE), note, Style::SMALL.ink(ink));
            }
            sheet.row(1);
        }
        let mut start = sheet.row(LINE + 4);
        sheet.label(start.cut_left(STEP + POINTS), "Start", Style::CAPTION.right());
        self.markers(sheet, start, 0);
    }

    fn markers(self, sheet: &mut Sheet, mut area: Rect, step: u8) {
        area.cut_left(5);
        for seat in self.position.seats().iter().filter(|&seat| self.position[seat].step == step) {
            let badge = area.cut_left(BADGE + 1).centred(BADGE, 16);
            sheet.badge(badge, seat);
            if self.has_changed(|position| position[seat].step) {
                sheet.mark_changed(badge);
            }
        }
    }

    /// A step's toll, and what is left of its row.
    fn notes(self, step: u8, face: &StepFace) -> Vec<(String, Ink)> {
        let mut notes = Vec::new();
        if !face.toll.is_free() {
            notes.push((format!("Toll: {}", phrases::cost(face.toll)), Ink::Bad));
        }
        let Some(row) = self.parts.row_at(step).map(|row| &self.position.rows[row]) else { return notes };
        let heading = match face.tiles {
            Some(row) => format!("A tile for your ×{} row", self.parts.extension[row - 1].multiplier),
            None => format!("A Reward for {}", phrases::cost(self.parts.reward_cost)),
        };
        notes.push((format!("{heading}:{}", if row.is_empty() { " none left" } else { "" }), Ink::Muted));
        let mut rewards = Vec::new();
        for &prize in row {
            match prize {
                Prize::Tile(tile) => notes.push((phrases::scorer(&self.parts[tile].scorer), Ink::Text)),
                Prize::Reward(piece) => rewards.push(piece.id()),
            }
        }
        if !rewards.is_empty() {
            notes.push((rewards.join(", "), Ink::Text));
        }
        notes
    }
}
