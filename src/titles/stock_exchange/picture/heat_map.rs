//! The heat-map: a row for each round and a column for each company, with its change and its closing price.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::{Painter, figures};
use crate::game::drawing::{Hue, Ink, Rect, Shape, Sheet, Style};
use crate::titles::stock_exchange::components::money::Price;
use crate::titles::stock_exchange::components::pieces::{COMPANIES, Company};

/// Adds a row, and returns its margin and each company's cell.
fn cells(sheet: &mut Sheet, height: i32) -> (Rect, impl Iterator<Item = (Rect, Company)> + use<>) {
    let mut row = sheet.row(height).inset(0, 1);
    (row.cut_left(32), row.columns(COMPANIES, 1).zip(Company::all()))
}

impl Painter<'_> {
    pub(super) fn heat_map(self, sheet: &mut Sheet, rounds: &RangeInclusive<u32>) {
        sheet.line("Each round's change and closing price, in £", Style::CAPTION);
        let (margin, heads) = cells(sheet, 22);
        sheet.label(margin, "round", Style::CAPTION);
        for (cell, company) in heads {
            sheet.chip(cell.inset(1, 0), &self.company_chip(company));
        }
        let earlier = rounds.start() - 1;
        let (margin, prices) = cells(sheet, 16);
        sheet.label(
            margin,
            if earlier == 0 { "start".to_owned() } else { earlier.to_string() },
            Style::CAPTION.centred(),
        );
        for (cell, company) in prices {
            let price = self.position.closing(self.parts, earlier, company);
            sheet.label(cell, figures::pounds(price), Style::CAPTION.centred());
        }
        for round in rounds.clone() {
            self.round_row(sheet, round);
        }
        sheet.row(4);
        if rounds.is_empty() {
            sheet.line("No round has closed yet.", Style::BODY.centred());
        } else {
            sheet.line("▲ rise · ▼ fall · = no change · ✕ bankrupt", Style::CAPTION.centred());
        }
    }

    fn round_row(self, sheet: &mut Sheet, round: u32) {
        let (mut margin, cells) = cells(sheet, 30);
        if self.before.is_some_and(|before| before.closed_rounds() < round) {
            sheet.mark_changed(Rect { y: margin.y + 3, ..margin.inset(4, 0) });
        }
        let has_crashed = self.position.crashes.contains(&round);
        let number = if has_crashed { margin.cut_top(15) } else { margin };
        sheet.label(number, round, Style::BODY.bold().centred());
        if has_crashed {
            sheet.label(margin, "crash", Style::SMALL.ink(Ink::Bad));
        }
        for (area, company) in cells {
            let position = self.position;
            cell(
                sheet,
                area,
                position.change(self.parts, round, company),
                position.closing(self.parts, round, company),
            );
        }
    }
}

fn cell(sheet: &mut Sheet, area: Rect, change: Price, closing: Price) {
    let (words, ink) = if closing == Price::ZERO {
        sheet.add(Shape::Frame { area, corner: 5, ink: Ink::Bad });
        ("✕".to_owned(), Ink::Bad)
    } else {
        let (fill, ink) = match change.cmp(&Price::ZERO) {
            Ordering::Greater => (Ink::Tint(Hue::named("Green")), Ink::Paper),
            Ordering::Less => (Ink::Tint(Hue::named("Red")), Ink::Paper),
            Ordering::Equal => (Ink::Raised, Ink::Text),
        };
        sheet.block(area, fill);
        (figures::pounds(closing), ink)
    };
    let mut rest = area.inset(0, 1);
    let style = Style::SMALL.centred().ink(ink);
    // Bold is wider, and a change of £10 needs all the room there is.
    let is_bold = change.0.abs() < 1000;
    sheet.label(rest.cut_top(13), figures::movement(change).0, Style { is_bold, ..style });
    sheet.label(rest, words, style);
}
