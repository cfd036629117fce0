//! The companies that nobody owns yet: the offering on the main page, and with the deck on a page of its own.

use super::Painter;
use super::pieces::{CARD_HEIGHT, hue, signed, stars};
use super::players::captioned;
use crate::game::drawing::{Chip, Ink, Look, Sheet, Style, Trend};
use crate::titles::rolling_stock_stars::components::Top;
use crate::titles::rolling_stock_stars::components::pieces::{Companies, Company};
use crate::titles::rolling_stock_stars::rules::books::Holder;

/// The most cards that fit across the sheet.
const MOST_ACROSS: usize = 6;

impl Painter<'_> {
    /// With the cash of the Foreign Investor, who buys what the players leave.
    pub(super) fn offering(self, sheet: &mut Sheet) {
        let offering = self.books.deck.offering();
        let mut row = sheet.row(14);
        let (cash, trend) = self.cash(Holder::ForeignInvestor);
        let mut foreign = row.cut_left(170);
        sheet.label(foreign.cut_left(106), "Foreign Investor has", Style::CAPTION);
        sheet.figure(foreign, cash, trend, Style::SMALL.bold());
        sheet.label(row, self.deck_in_words(), Style::CAPTION.right());
        let count = offering.count() as usize;
        for (cell, company) in
            sheet.grid(count, count.clamp(3, MOST_ACROSS), CARD_HEIGHT).into_iter().zip(offering.iter())
        {
            self.card(sheet, cell, company);
        }
    }

    pub(super) fn deck_in_words(self) -> String {
        match self.books.deck.top(self.parts) {
            Top::Company(colour) => {
                format!("Deck: {} left, {} on top", self.books.deck.cards.len(), self.parts[colour])
            }
            Top::EndCard => "Deck: only the end card is left".to_owned(),
            Top::FlippedEndCard => "Deck: the end card is flipped".to_owned(),
        }
    }

    /// Some of a company's partners with their bonuses, grouped by who has them.
    pub(super) fn partners(self, sheet: &mut Sheet, company: Company, partners: Companies) {
        let books = self.books;
        let facts = &self.parts[company];
        let offering = books.deck.offering();
        let owned = books.holders().map(|holder| (self.holder_chip(holder).changed(false), books.companies(holder)));
        let unowned = [("offering", offering), ("not drawn", self.scene.drawable())];
        let places = owned.chain(unowned.map(|(place, companies)| (Chip::new(Look::Caption, place), companies)));
        let group = |(head, companies): (Chip, Companies)| {
            let chip =
                |partner| self.company_chip(partner).noted(signed(facts.synergy(partner)), Ink::Good).changed(false);
            let here = companies & partners;
            (!here.is_empty()).then(|| [head].into_iter().chain(here.iter().map(chip)).collect())
        };
        let groups: Vec<Vec<Chip>> = places.filter_map(group).collect();
        if !groups.is_empty() {
            sheet.flow(0, &groups);
        }
    }

    pub(super) fn companies_page(self, sheet: &mut Sheet) {
        let parts = self.parts;
        let deck = &self.books.deck;
        if !deck.offering().is_empty() {
            sheet.line("The offering, with each company's synergies", Style::CAPTION);
        }
        for company in deck.offering().iter() {
            sheet.panel(false, |sheet| {
                let facts = &parts[company];
                let figures = [
                    ("face", facts.face.to_string()),
                    ("income", facts.income.to_string()),
                    ("sells for", parts.span(company)),
                ];
                let rest = self.introduce(sheet, company).inset(0, 3);
                for (cell, (caption, figure)) in rest.columns(figures.len(), 0).zip(figures) {
                    sheet.statistic(cell, caption, figure, Trend::LEVEL);
                }
                self.partners(sheet, company, facts.partners - deck.closed);
            });
        }
        sheet.panel(false, |sheet| {
            sheet.line(self.deck_in_words(), Style::BODY.bold());
            if deck.open {
                captioned(sheet, "top first", deck.cards.iter().map(|&company| self.company_chip(company)).collect());
            }
            captioned(sheet, "closed", deck.closed.iter().map(|company| self.company_chip(company)).collect());
            let cost = self.books.cost(parts);
            let chip =
                |colour| Chip::new(Look::Card { hue: hue(colour), stars: stars(colour) }, format!("−{}", cost.amount));
            captioned(sheet, "cost", self.bearers().into_iter().map(chip).collect());
        });
    }
}
