//! The page of the corporations, each with all its figures, shareholders, companies and synergies.

use super::Painter;
use super::pieces::{PILL, signed};
use super::players::captioned;
use crate::game::drawing::{Chip, Ink, Look, Sheet, Style};
use crate::titles::rolling_stock_stars::components::pieces::{Company, Corp};
use crate::titles::rolling_stock_stars::rules::Ipo;
use crate::titles::rolling_stock_stars::rules::books::Holder;

impl Painter<'_> {
    pub(super) fn corporations_page(self, sheet: &mut Sheet) {
        self.price_row(sheet);
        for corp in self.scene.by_price() {
            sheet.panel(self.acting() == Some(corp), |sheet| self.corporation(sheet, corp));
        }
        let free = Ipo::free_charters(self.parts, self.books);
        if free.is_empty() {
            return;
        }
        sheet.panel(false, |sheet| {
            sheet.line("Free charters", Style::CAPTION);
            for corp in free.iter() {
                self.charter(sheet, corp, &format!("{} shares", self.parts[corp].shares));
            }
        });
    }

    /// Its code, name and ability, with a note at the right.
    fn charter(self, sheet: &mut Sheet, corp: Corp, note: &str) {
        let mut row = sheet.row(20);
        sheet.chip(row.cut_left(PILL).centred(PILL, 16), &self.corporation_chip(corp));
        sheet.label(row.cut_right(130), note, Style::CAPTION.right());
        sheet.label(row.inset(5, 0), &self.parts[corp].name, Style::BODY.bold());
        sheet.line(&self.parts[corp].summary, Style::CAPTION);
    }

    fn corporation(self, sheet: &mut Sheet, corp: Corp) {
        let holder = Holder::Corporation(corp);
        let president = self.books[corp].president;
        self.charter(
            sheet,
            corp,
            &president.map_or_else(|| "in receivership".to_owned(), |seat| format!("president {seat}")),
        );

        let mut row = sheet.row(32).inset(0, 1);
        let price = self.price(corp);
        sheet.statistic(row.cut_left(60), "price", price.0, price.1);
        let mut rest = self.purse(sheet, row, holder);
        let stars = self.books.stars(self.parts, corp);
        let required = self.books.required_stars(self.parts, corp);
        let words = required.map(|required| format!(", needs {required}"));
        let ink = self.standing(corp).1;
        sheet.label(rest.cut_top(18), format!("{stars}★{}", words.unwrap_or_default()), Style::BODY.bold().ink(ink));
        if let Some(required) = required {
            let amounts =
                [(stars.min(required), Ink::Muted), (stars - required, Ink::Good), (required - stars, Ink::Bad)];
            sheet.meter(rest.inset(0, 3), &amounts, stars.max(required));
        }

        captioned(sheet, "shares", self.shareholders(corp));
        self.company_row(sheet, holder);
        captioned(sheet, "synergies", self.synergies(corp));
    }

    fn shareholders(self, corp: Corp) -> Vec<Chip> {
        let holder = Holder::Corporation(corp);
        let players = self
            .books
            .order
            .iter()
            .map(|&seat| (Chip::badge(seat), self.tracked(holder, |books| books[corp].held_by(seat))));
        let others = [
            ("bank", self.tracked(holder, |books| books[corp].bank_shares())),
            ("unissued", self.tracked(holder, |books| self.parts[corp].shares - books[corp].issued)),
        ];
        let stakes = players.chain(others.map(|(place, held)| (Chip::new(Look::Caption, place), held)));
        let stakes = stakes.filter(|&(_, (held, _))| held > 0);
        stakes
            .map(|(chip, (held, trend))| chip.noted(format!("×{held}"), Ink::Text).changed(trend.has_moved()))
            .collect()
    }

    /// Each pair of its companies that has a bonus.
    fn synergies(self, corp: Corp) -> Vec<Chip> {
        let parts = self.parts;
        let companies = self.books[corp].companies;
        let pairs = |company: Company| {
            (companies & parts[company].partners).below(company).iter().map(move |partner| {
                let pair = Chip::new(Look::Caption, format!("{}·{}", parts[partner], parts[company]));
                pair.noted(signed(parts[company].synergy(partner)), Ink::Good)
            })
        };
        companies.iter().flat_map(pairs).collect()
    }
}
