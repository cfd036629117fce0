//! The share market: the row of prices, and a table of the corporations with their shareholders.

use super::Painter;
use super::pieces::{PILL, ink_of, signed};
use crate::game::drawing::{BADGE, Ink, Rect, Shape, Sheet, Style};
use crate::titles::rolling_stock_stars::components::pieces::{Card, Corp};
use crate::titles::rolling_stock_stars::rules::books::Holder;
use crate::titles::rolling_stock_stars::rules::position::Task;

const CARDS_ACROSS: usize = 14;
const ROW: i32 = 18;
const BANK: i32 = 26;

/// The cells of a row of the table.
struct Cells {
    chip: Rect,
    figures: [Rect; 4],
    /// In player order.
    seats: Vec<Rect>,
    bank: Rect,
}

impl Painter<'_> {
    /// The corporation whose decision it is.
    pub(super) fn acting(self) -> Option<Corp> {
        match self.task? {
            Task::PayDividend(corp) | Task::Issue(corp) => Some(corp),
            _ => Some(self.position.phase.acquisition()?.question(self.parts, self.books)?.rival),
        }
    }

    /// A corporation covers its price, as it takes that card out of the row.
    pub(super) fn price_row(self, sheet: &mut Sheet) {
        let cards: Vec<Card> = (0..=self.parts.top_card().index()).map(Card::at).collect();
        sheet.row(3);
        if self.books.corporations.is_empty() {
            sheet.line("Share prices", Style::CAPTION);
        }
        for cards in cards.chunks(CARDS_ACROSS) {
            for (&card, cell) in cards.iter().zip(sheet.row(ROW).inset(0, 1).columns(CARDS_ACROSS, 2)) {
                let mut standing = self.books.corporations.iter().filter(|(_, corporation)| corporation.card == card);
                if let Some((corp, _)) = standing.next() {
                    sheet.chip(cell, &self.corporation_chip(corp).changed(self.price(corp).1.has_moved()));
                } else {
                    let ink = if self.parts.ends_row(card) { Ink::Bad } else { Ink::Muted };
                    sheet.block(cell, Ink::Panel);
                    sheet.label(cell, self.parts[card].price.0, Style::SMALL.centred().ink(ink));
                }
                // Only the top card can hold several, and nothing comes after it.
                let others = standing.count();
                if others > 0 && cards.len() < CARDS_ACROSS {
                    sheet.label(Rect { x: cell.right() + 2, ..cell }, format!("+{others}"), Style::SMALL);
                }
            }
        }
    }

    fn cells(self, mut row: Rect) -> Cells {
        let chip = row.cut_left(PILL);
        let bank = row.cut_right(BANK);
        let mut seats: Vec<Rect> = self.books.order.iter().map(|_| row.cut_right(BADGE + 1)).collect();
        seats.reverse();
        let spare = (row.width - 162) / 4;
        Cells { chip, figures: [35, 44, 47, 33].map(|width| row.cut_left(width + spare)), seats, bank }
    }

    /// Dearest first, which is the order in which they act.
    pub(super) fn share_table(self, sheet: &mut Sheet) {
        if self.books.corporations.is_empty() {
            return;
        }
        sheet.panel(false, |sheet| {
            let Cells { figures, seats, bank, .. } = self.cells(sheet.row(ROW));
            for (cell, caption) in figures.into_iter().zip(["price", "cash", "income"]) {
                sheet.label(Rect { width: cell.width - 7, ..cell }, caption, Style::CAPTION.right());
            }
            sheet.label(figures[3].inset(-3, 0), "★/need", Style::CAPTION.centred());
            for (cell, &seat) in seats.into_iter().zip(&self.books.order) {
                sheet.badge(cell, seat);
            }
            sheet.label(bank, "bank", Style::CAPTION.right());
            for corp in self.scene.by_price() {
                self.share_row(sheet, corp);
            }
        });
    }

    fn share_row(self, sheet: &mut Sheet, corp: Corp) {
        let row = sheet.row(ROW);
        let holder = Holder::Corporation(corp);
        let corporation = &self.books[corp];
        if self.acting() == Some(corp) {
            sheet.block(row.inset(-6, 0), Ink::Raised);
            sheet.mark_acting(row.inset(-6, 0));
        }
        let Cells { chip, figures, seats, bank } = self.cells(row);
        sheet.chip(chip.inset(0, 1), &self.corporation_chip(corp));
        let price = self.price(corp);
        let cash = self.cash(holder);
        let income = self.income(holder);
        sheet.figure(figures[0], price.0, price.1, Style::BODY.bold().right());
        sheet.figure(figures[1], cash.0, cash.1, Style::BODY.right());
        sheet.figure(figures[2], signed(income.0), income.1, Style::SMALL.right().ink(ink_of(income.0)));
        let (standing, ink) = self.standing(corp);
        sheet.label(Rect { width: figures[3].width + 3, ..figures[3] }, standing, Style::SMALL.centred().ink(ink));

        for (cell, &seat) in seats.into_iter().zip(&self.books.order) {
            let held = self.tracked(holder, |books| books[corp].held_by(seat));
            let cell = cell.centred(15, 15);
            let mut style = Style::BODY.centred();
            if corporation.president == Some(seat) {
                sheet.add(Shape::Block { area: cell, corner: 3, ink: Ink::Seat(seat) });
                style = style.bold().ink(Ink::OnSeat(seat));
            }
            count(sheet, cell, held.0, held.1.has_moved(), style);
        }
        let held = self.tracked(holder, |books| books[corp].bank_shares());
        count(sheet, bank.centred(15, 15), held.0, held.1.has_moved(), Style::BODY.centred());
    }
}

/// A dot would be ambiguous between two rows, so a count that has changed is framed.
fn count(sheet: &mut Sheet, cell: Rect, shares: u8, is_changed: bool, style: Style) {
    if shares > 0 || is_changed {
        sheet.label(cell, shares, style);
    } else {
        sheet.block(cell.centred(5, 1), Ink::Raised);
    }
    if is_changed {
        sheet.add(Shape::Frame { area: cell.inset(-1, -1), corner: 4, ink: Ink::Changed });
    }
}
