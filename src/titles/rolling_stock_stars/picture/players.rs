//! The players: as tiles on the main page, as a ranking at the end, and in full on a page of their own.

use super::Painter;
use super::decision::auction_in;
use super::pieces::signed;
use crate::game::Seat;
use crate::game::drawing::{Chip, Ink, Rect, Sheet, Size, Style, Trend};
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::rules::books::Holder;

/// The indent of a row of chips after its caption.
const CAPTIONED: i32 = 60;

impl Painter<'_> {
    fn worth(self, seat: Seat) -> (Money, Trend) {
        self.tracked(Holder::Player(seat), |books| books.worth(self.parts, seat))
    }

    /// Where the seat stands in an auction or among the deals, if that is worth saying.
    fn status(self, seat: Seat) -> Option<(&'static str, Ink)> {
        if let Some(auction) = auction_in(self.position) {
            return Some(match (auction.leader == seat, auction.bidders.contains(seat)) {
                (true, _) => ("leads", Ink::Good),
                (_, true) => ("still in", Ink::Text),
                _ => ("out", Ink::Muted),
            });
        }
        let is_done = self.position.phase.acquisition()?.done.contains(seat) && !self.waiting.contains(seat);
        is_done.then_some(("done", Ink::Muted))
    }

    /// In player order.
    pub(super) fn player_tiles(self, sheet: &mut Sheet) {
        let order = &self.books.order;
        let across = if matches!(order.len(), 2 | 4) { 2 } else { 3 };
        for (tile, &seat) in sheet.grid(order.len(), across, 38).into_iter().zip(order) {
            let is_acting = self.waiting.contains(seat);
            let status = self.status(seat);
            let ink = if matches!(status, Some((_, Ink::Muted))) { Ink::Muted } else { Ink::Text };
            sheet.block(tile, if is_acting { Ink::Raised } else { Ink::Panel });
            if is_acting {
                sheet.mark_acting(tile);
            }
            let mut rest = tile.inset(5, 3);
            rest.cut_left(1);
            let name = Style { is_bold: is_acting, ..Style::BODY.ink(ink) };
            sheet.badged(rest.cut_top(17), seat, seat, name);
            let (cash, trend) = self.cash(Holder::Player(seat));
            let purse = rest.cut_left(Size::Body.room(&cash.to_string()) + 7);
            sheet.figure(purse, cash, trend, Style::BODY.bold().ink(ink));
            let (note, ink) = status.map_or_else(
                || (format!("worth {}", self.worth(seat).0), Ink::Muted),
                |(status, ink)| (status.to_owned(), ink),
            );
            sheet.label(rest, note, Style::SMALL.right().ink(ink));
        }
    }

    /// The seat's worth against that of the richest player.
    fn worth_meter(self, sheet: &mut Sheet, seat: Seat) {
        let most = self.books.order.iter().map(|&seat| self.worth(seat).0.0).max().unwrap_or(0);
        let bar = sheet.row(7).inset(0, 1);
        sheet.meter(bar, &[(self.worth(seat).0.0, Ink::Seat(seat))], most);
    }

    pub(super) fn ranking(self, sheet: &mut Sheet) {
        sheet.panel(false, |sheet| {
            for (place, seat) in (1..).zip(self.books.ranking(self.parts)) {
                let mut row = sheet.row(22);
                let style = if place == 1 { Style::LARGE } else { Style::BODY };
                sheet.label(row.cut_left(18), format!("{place}."), Style::BODY.ink(Ink::Muted));
                sheet.label(row.cut_right(60), self.worth(seat).0, style.bold().right());
                sheet.badged(row, seat, seat, style);
                self.worth_meter(sheet, seat);
            }
        });
    }

    pub(super) fn players_page(self, sheet: &mut Sheet) {
        sheet.line("Players, in order", Style::CAPTION);
        for &seat in &self.books.order {
            sheet.panel(self.waiting.contains(seat), |sheet| self.player(sheet, seat));
        }
        sheet.panel(false, |sheet| {
            let mut row = sheet.row(30);
            sheet.label(row.cut_left(160), "Foreign Investor", Style::BODY.bold());
            self.purse(sheet, row, Holder::ForeignInvestor);
            self.company_row(sheet, Holder::ForeignInvestor);
        });
    }

    /// Cash and income, from the left. Returns the room after them.
    pub(super) fn purse(self, sheet: &mut Sheet, mut row: Rect, holder: Holder) -> Rect {
        let cash = self.cash(holder);
        let income = self.income(holder);
        sheet.statistic(row.cut_left(54), "cash", cash.0, cash.1);
        sheet.statistic(row.cut_left(58), "income", signed(income.0), income.1);
        row
    }

    fn player(self, sheet: &mut Sheet, seat: Seat) {
        let mut row = sheet.row(30);
        sheet.badged(row.cut_left(154), seat, seat, Style::BODY.bold());
        row.cut_left(6);
        let rest = self.purse(sheet, row, Holder::Player(seat));
        let worth = self.worth(seat);
        sheet.statistic(rest, "worth", worth.0, worth.1);
        self.worth_meter(sheet, seat);
        self.company_row(sheet, Holder::Player(seat));

        let stake = |corp| {
            let (held, trend) = self.tracked(Holder::Corporation(corp), |books| books[corp].held_by(seat));
            let role = if self.books[corp].president == Some(seat) { " president" } else { "" };
            let chip = self.corporation_chip(corp).noted(format!("×{held}{role}"), Ink::Text);
            (held > 0).then(|| if trend.has_moved() { chip.changed(true) } else { chip })
        };
        captioned(sheet, "shares", self.scene.by_price().into_iter().filter_map(stake).collect());
    }

    pub(super) fn company_row(self, sheet: &mut Sheet, holder: Holder) {
        let chips = self.books.companies(holder).iter().map(|company| self.earning_chip(company));
        captioned(sheet, "companies", chips.collect());
    }
}

/// Chips after a caption, unless there are none.
pub fn captioned(sheet: &mut Sheet, caption: &str, chips: Vec<Chip>) {
    if !chips.is_empty() {
        let margin = sheet.flow(CAPTIONED, &[chips]);
        sheet.label(margin, caption, Style::CAPTION);
    }
}
