//! The main page while companies change hands or close: the open deals, and who owns what.

use super::Painter;
use super::pieces::{PILL, ink_of, signed};
use crate::game::Seat;
use crate::game::drawing::{BADGE, Chip, Ink, Look, Rect, Sheet, Style};
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Company, Corp};
use crate::titles::rolling_stock_stars::rules::books::Holder;
use crate::titles::rolling_stock_stars::rules::claim_price;
use crate::titles::rolling_stock_stars::rules::position::Task;

/// Each deal has a message of its own in the channel, so the picture shows only the newest.
const MOST_DEALS: usize = 3;
const FIGURE: i32 = 46;

impl Painter<'_> {
    pub(super) fn open_deals(self, sheet: &mut Sheet) {
        let Some(phase) = self.position.phase.acquisition() else { return };
        let question = phase.question(self.parts, self.books);
        if question.is_none() && phase.offers.is_empty() {
            return;
        }
        let earlier = self.before.map(|before| before.phase.acquisition().map_or(&[][..], |phase| &phase.offers));
        sheet.panel(false, |sheet| {
            if let Some(question) = question {
                let price = claim_price(self.parts, question.buyer, question.company);
                let rest = self.deal(sheet, question.buyer, question.company, price, false);
                let words = format!("{} may intervene", self.parts[question.rival]);
                sheet.badged(rest, question.asked, words, Style::SMALL);
            }
            let shown = MOST_DEALS - usize::from(question.is_some());
            for offer in phase.offers.iter().rev().take(shown) {
                let is_new = earlier.is_some_and(|earlier| !earlier.contains(offer));
                let rest = self.deal(sheet, offer.buyer, offer.company, offer.price, is_new);
                sheet.badged(rest, offer.to, format!("{} to answer", offer.to), Style::SMALL);
            }
            if phase.offers.len() > shown {
                sheet.line(format!("and {} more", phase.offers.len() - shown), Style::CAPTION);
            }
        });
    }

    /// A row with the terms. Returns the room after them.
    fn deal(self, sheet: &mut Sheet, buyer: Corp, company: Company, price: Money, is_new: bool) -> Rect {
        let bought = self.company_chip(company).noted(price, Ink::Text).changed(is_new);
        let terms = vec![self.corporation_chip(buyer), Chip::new(Look::Caption, "would buy"), bought];
        let start = sheet.flow(0, &[terms]);
        Rect { x: start.x + 174, width: 158, ..start }
    }

    /// A company with what matters about it now: its prices in Acquisition, and its income in Closing.
    fn priced_chip(self, holder: Holder, company: Company) -> Chip {
        let chip = self.company_chip(company);
        let facts = &self.parts[company];
        match (self.position.phase.acquisition(), holder) {
            (Some(_), Holder::ForeignInvestor) => chip.noted(facts.span.end(), Ink::Text),
            (Some(phase), Holder::Player(_)) if phase.for_sale(self.books).contains(company) => {
                chip.noted(self.parts.span(company), Ink::Text)
            }
            (None, _) if self.task == Some(Task::Close) => self.earning_chip(company),
            _ => chip,
        }
    }

    /// Each corporation with its president, the cash that it can spend, its income and its companies. Receivers take
    /// no part in these phases.
    pub(super) fn portfolios(self, sheet: &mut Sheet) {
        let led = |corp: Corp| Some((corp, self.books[corp].president?));
        let corps: Vec<(Corp, Seat)> = self.scene.by_price().into_iter().filter_map(led).collect();
        if corps.is_empty() {
            return;
        }
        let phase = self.position.phase.acquisition();
        let indent = PILL + BADGE + 2 + 2 * FIGURE + 2;
        sheet.panel(false, |sheet| {
            let mut captions = sheet.row(14);
            let (cash, companies) =
                if phase.is_some() { ("free cash", "companies") } else { ("cash", "companies, with income less cost") };
            sheet.label(captions.cut_left(indent - FIGURE - 9), cash, Style::CAPTION.right());
            sheet.label(captions.cut_left(FIGURE), "income", Style::CAPTION.right());
            sheet.label(captions.inset(9, 0), companies, Style::CAPTION);
            for &(corp, president) in &corps {
                let holder = Holder::Corporation(corp);
                let chips = self.books[corp].companies.iter().map(|company| self.priced_chip(holder, company));
                let mut margin = sheet.flow(indent, &[chips.collect()]);
                if self.acting() == Some(corp) {
                    sheet.mark_acting(Rect { x: margin.x - 6, width: margin.width + 4, ..margin });
                }
                sheet.chip(margin.cut_left(PILL).centred(PILL, 16), &self.corporation_chip(corp));
                let badge = margin.cut_left(BADGE + 2);
                sheet.badge(Rect { x: badge.x + 1, ..badge }, president);
                let (cash, trend) = self.cash(holder);
                let income = self.income(holder);
                let free = phase.map_or(cash, |phase| phase.free_cash(self.parts, self.books, corp));
                sheet.figure(margin.cut_left(FIGURE), free, trend, Style::BODY.bold().right());
                let style = Style::SMALL.right().ink(ink_of(income.0));
                sheet.figure(margin.cut_left(FIGURE), signed(income.0), income.1, style);
            }
        });
    }

    /// The players' companies, and the Foreign Investor's.
    pub(super) fn private_companies(self, sheet: &mut Sheet) {
        let group = |holder: Holder| {
            let chips = self.books.companies(holder).iter().map(|company| self.priced_chip(holder, company));
            [self.holder_chip(holder)].into_iter().chain(chips).collect()
        };
        let holders = self.books.order.iter().map(|&seat| Holder::Player(seat)).chain([Holder::ForeignInvestor]);
        let groups: Vec<Vec<Chip>> =
            holders.filter(|&holder| !self.books.companies(holder).is_empty()).map(group).collect();
        if groups.is_empty() {
            return;
        }
        sheet.panel(false, |sheet| {
            sheet.flow(0, &groups);
        });
    }
}
