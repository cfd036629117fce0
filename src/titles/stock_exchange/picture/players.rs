//! The players: the leaders or the viewer's own portfolio on the main page, and everyone on a page of their own.

use super::market::{flush, rule};
use super::{Painter, figures};
use crate::game::Seat;
use crate::game::drawing::{Changes, Chip, Ink, Look, Rect, Sheet, Size, Style};
use crate::titles::stock_exchange::components::money::{Lots, Money, Price};
use crate::titles::stock_exchange::components::pieces::{COMPANIES, Company};

const LEADERS_SHOWN: usize = 6;
/// The widths of the columns of the players' page.
const PLACE: i32 = 20;
const SUM: i32 = 68;
const WEALTH: i32 = 84;

impl Painter<'_> {
    pub(super) fn leaders(self, sheet: &mut Sheet) {
        let standings = self.standings();
        let shown = standings.len().min(LEADERS_SHOWN);
        let across = if matches!(shown, 2 | 4) { 2 } else { 3 };
        if shown < standings.len() {
            sheet.row(2);
            let caption = sheet.row(12);
            sheet.label(caption, format!("The richest {shown} of {} players", standings.len()), Style::CAPTION);
        }
        for (tile, (place, seat)) in sheet.grid(shown, across, 38).into_iter().zip(standings) {
            sheet.block(tile, Ink::Panel);
            let mut rest = tile.inset(4, 3);
            sheet.badged(rest.cut_top(17), seat, seat, Style::BODY);
            sheet.label(rest.cut_left(18), format!("{place}."), Style::CAPTION.centred());
            rest.cut_left(4);
            let (wealth, trend) = self.wealth(seat);
            sheet.figure(rest, figures::money(wealth), trend, Style::BODY.bold());
        }
    }

    pub(super) fn tip_total(self, seat: Seat, company: Company) -> Option<Price> {
        self.position[seat].hand.tips(company).reduce(|total, tip| total + tip)
    }

    /// For this seat's eyes only: its money, and under each company its shares and the total of its tips.
    pub(super) fn portfolio(self, sheet: &mut Sheet, seat: Seat) {
        sheet.panel(false, |sheet| {
            let mut row = sheet.row(30);
            let player = &self.position[seat];
            let debt = (player.debt > Money::ZERO).then(|| ("debt", self.tracked(|position| position[seat].debt)));
            let cash = ("cash", self.tracked(|position| position[seat].cash));
            for (caption, (sum, trend)) in [("net wealth", self.wealth(seat))].into_iter().chain(debt).chain([cash]) {
                let sum = figures::money(sum);
                sheet.statistic(row.cut_right(Size::Body.room(&sum).max(46) + 16), caption, sum, trend);
            }
            row.cut_right(4);
            sheet.badged(row, seat, seat, Style::BODY.bold());

            sheet.line("Your shares, and the total of your tips in £", Style::CAPTION);
            for (mut column, company) in sheet.row(50).columns(COMPANIES, 1).zip(Company::all()) {
                sheet.chip(column.cut_top(20).inset(2, 0), &self.company_chip(company));
                let shares = column.cut_top(15);
                let holding = player.holdings[company];
                if holding > Lots::ZERO {
                    sheet.label(shares, figures::thousands(holding), Style::SMALL.centred());
                } else {
                    sheet.label(shares, "–", Style::CAPTION.centred());
                }
                if let Some((total, ink)) = self.tip_total(seat, company).map(figures::movement) {
                    sheet.label(column, total, Style::SMALL.centred().ink(ink));
                }
            }
        });
    }

    fn has_debtors(self) -> bool {
        self.position.players.iter().any(|player| player.debt > Money::ZERO)
    }

    pub(super) fn players_page(self, sheet: &mut Sheet) {
        sheet.panel(false, |sheet| {
            let mut row = sheet.row(14);
            let caption = Style::CAPTION.right();
            sheet.label(flush(row.cut_right(WEALTH)), "net wealth", caption);
            if self.has_debtors() {
                sheet.label(flush(row.cut_right(SUM)), "debt", caption);
            }
            sheet.label(flush(row.cut_right(SUM)), "cash", caption);
            sheet.label(row, "player and shares", Style::CAPTION);
            for (place, seat) in self.standings() {
                rule(sheet);
                let top = sheet.row(2);
                self.player(sheet, place, seat);
                let height = sheet.row(1).bottom() - top.y;
                if self.position.acting() == Some(seat) {
                    sheet.mark_acting(Rect { height, ..top }.inset(-6, 0));
                }
            }
        });
    }

    fn player(self, sheet: &mut Sheet, place: usize, seat: Seat) {
        let mut row = sheet.row(19);
        sheet.label(row.cut_left(PLACE), format!("{place}."), Style::CAPTION.centred());
        let (wealth, trend) = self.wealth(seat);
        sheet.figure(row.cut_right(WEALTH), figures::money(wealth), trend, Style::BODY.bold().right());
        if self.has_debtors() {
            let area = row.cut_right(SUM);
            let (debt, trend) = self.tracked(|position| position[seat].debt);
            if debt > Money::ZERO {
                sheet.figure(area, figures::money(debt), trend, Style::SMALL.right().ink(Ink::Bad));
            }
        }
        let (cash, trend) = self.tracked(|position| position[seat].cash);
        sheet.figure(row.cut_right(SUM), figures::money(cash), trend, Style::SMALL.right());
        sheet.badged(row, seat, seat, Style::BODY.bold());

        let holdings: Vec<Chip> = self.position[seat].held().map(|(company, _)| self.holding(seat, company)).collect();
        if !holdings.is_empty() {
            sheet.flow(PLACE, &[holdings]);
        }
    }

    /// A holding that gives a seat on the board is in its owner's colour, and says which.
    fn holding(self, seat: Seat, company: Company) -> Chip {
        let (holding, trend) = self.tracked(|position| position[seat].holdings[company]);
        let chip = match self.parts.office(holding) {
            Some(office) => {
                Chip::new(Look::Pill(Some(seat)), &self.parts[company]).noted(format!("{holding} {office}"), Ink::Text)
            }
            None => self.company_chip(company).noted(holding, Ink::Text),
        };
        chip.changed(trend.has_moved())
    }
}
