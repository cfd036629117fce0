//! The telegraph line, from the top down: each section with its offices, and the links between them.

use super::{LINE, Painter, captions};
use crate::game::counted;
use crate::game::drawing::{BADGE, Changes, Dash, Ink, Shape, Sheet, Size, Style};
use crate::titles::railroad_revolution::components::pieces::{Section, ids};
use crate::titles::railroad_revolution::wording::phrases;

impl Painter<'_> {
    pub(super) fn telegraph_page(self, sheet: &mut Sheet) {
        sheet.line("Telegraph: a link scores with offices on both its sides", Style::CAPTION);
        sheet.row(4);
        for section in ids::<Section, _>(&self.parts.sections) {
            if let Some(link) = section.index().checked_sub(1) {
                self.link(sheet, link);
            }
            self.section(sheet, section);
        }
        sheet.row(4);
        let cost = phrases::cost(self.parts.tile_cost);
        sheet.line(format!("⚑ has the First slot. A tile costs {cost}."), Style::CAPTION);
    }

    fn section(self, sheet: &mut Sheet, section: Section) {
        let position = self.position;
        let face = &self.parts[section];
        let card = sheet.row(2 * LINE + 8);
        sheet.block(card, Ink::Panel);
        let mut area = card.inset(4, 4);
        sheet.label(area.cut_left(24), section.0 + 1, Style::LARGE.centred());
        for seat in position.seats().iter().filter(|&seat| position[seat].offices.contains(section)) {
            let badge = area.cut_right(BADGE + 3).centred(BADGE, 16);
            sheet.badge(badge, seat);
            if position[seat].first_offices.contains(section) {
                sheet.label(area.cut_right(12), "⚑", Style::SMALL.right());
            }
            if self.has_changed(|position| position[seat].offices.contains(section)) {
                sheet.mark_changed(badge);
            }
        }
        let tile = position.layout.telegraph[section.index()];
        let mut top = if tile.is_some() { area.cut_top(LINE) } else { area };
        sheet.label(top.cut_left(64), counted(face.shares, "share"), Style::SMALL.bold());
        let first = if position.first_office_is_free(section) { Style::SMALL } else { Style::CAPTION };
        sheet.label(top, format!("First: {}", captions::offer(face.first)), first);
        if let Some(tile) = tile {
            sheet.label(area, format!("Tile: {}", captions::gain(self.parts[tile].gain)), Style::SMALL);
        }
    }

    /// What it pays for, and how much to each player who has it.
    fn link(self, sheet: &mut Sheet, link: usize) {
        let scorer = self.position.link_scorer(self.parts, link);
        let mut row = sheet.row(22);
        let wire = row.cut_left(28);
        let points = vec![(wire.x + 16, wire.y), (wire.x + 16, wire.bottom())];
        sheet.add(Shape::Line { points, weight: 2, dash: Dash::Solid, ink: Ink::Muted });
        for seat in self.position.seats().iter().filter(|&seat| self.position[seat].links().any(|it| it == link)) {
            let points = self.position[seat].points_from(self.parts, scorer).to_string();
            let area = row.cut_right(BADGE + 7 + Size::Small.room(&points));
            sheet.badged(area, seat, points, Style::SMALL.bold());
        }
        sheet.label(row, phrases::scorer(scorer), Style::SMALL.ink(Ink::Good));
    }
}
