//! The top of the main page: whose turn it is, and a row for each company.

use super::{Painter, figures};
use crate::game::Seat;
use crate::game::drawing::{BADGE, Changes, Ink, Rect, Sheet, Size, Style};
use crate::titles::stock_exchange::components::money::Price;
use crate::titles::stock_exchange::components::pieces::{Company, Office};
use crate::titles::stock_exchange::rules::position::Phase;

/// How many of those who follow in this period are shown.
const NEXT_SHOWN: usize = 5;
/// The room that [`Sheet::figure`] keeps for its arrow, which captions and plain labels keep too.
pub const ARROW: i32 = 7;

/// A row of the table, cut into its columns.
struct Columns {
    code: Rect,
    company: Rect,
    price: Rect,
    last_round: Rect,
    pool: Rect,
}

impl Columns {
    fn of(mut row: Rect) -> Self {
        let code = row.cut_left(36);
        let pool = row.cut_right(56);
        let last_round = row.cut_right(46);
        row.cut_left(5);
        Self { code, pool, last_round, price: row.cut_right(57), company: row }
    }
}

/// Without the room for an arrow.
pub fn flush(mut area: Rect) -> Rect {
    area.cut_right(ARROW);
    area
}

/// A hairline between two rows.
pub fn rule(sheet: &mut Sheet) {
    let line = sheet.row(1);
    sheet.block(line, Ink::Raised);
}

impl Painter<'_> {
    /// Who is to act and who follows, or who has won.
    pub(super) fn turn(self, sheet: &mut Sheet) {
        sheet.panel(self.position.acting().is_some(), |sheet| {
            let mut row = sheet.row(18).inset(2, 0);
            let style = Style::BODY.bold();
            match self.position.phase {
                Phase::Trading { seat, .. } => {
                    let next = self.position.rotation().skip_while(|&other| other != seat).skip(1);
                    let next: Vec<Seat> = next.take(NEXT_SHOWN).collect();
                    for &follower in next.iter().rev() {
                        sheet.badge(row.cut_right(BADGE + 2), follower);
                    }
                    let (words, width) = if next.is_empty() { ("last in the period", 96) } else { ("then", 32) };
                    sheet.label(row.cut_right(width).inset(2, 0), words, Style::CAPTION.right());
                    sheet.badged(row, seat, format!("{seat} to trade"), style);
                }
                Phase::Suspending { seat } => sheet.badged(row, seat, format!("{seat} may suspend a company"), style),
                Phase::Over => match self.winners()[..] {
                    [seat] => sheet.badged(row, seat, format!("{seat} wins"), Style::LARGE),
                    ref winners => sheet.label(row, format!("{} players share the win", winners.len()), Style::LARGE),
                },
            }
        });
    }

    fn winners(self) -> Vec<Seat> {
        self.standings().into_iter().filter(|&(place, _)| place == 1).map(|(_, seat)| seat).collect()
    }

    /// The last round to have closed, if any has.
    fn last_round(self) -> Option<u32> {
        let round = if self.is_over() { self.position.closed_rounds() } else { self.position.round - 1 };
        (round > 0).then_some(round)
    }

    /// What befell the market as this round opened.
    pub(super) fn shock(self) -> Option<&'static str> {
        let position = self.position;
        let crash = position.crashes.contains(&position.round).then_some("Opened with a crash");
        crash
            .or((position.last_levy == Some(position.round)).then_some("Opened with a windfall tax"))
            .filter(|_| !self.is_over())
    }

    /// How a price has moved in the round being played.
    pub(super) fn since_opening(self, company: Company) -> Price {
        if self.is_over() { Price::ZERO } else { self.position.prices[company] - self.position.opening[company] }
    }

    pub(super) fn market(self, sheet: &mut Sheet) {
        sheet.panel(false, |sheet| {
            let mut row = sheet.row(14);
            let columns = Columns::of(row);
            let caption = Style::CAPTION.right();
            let (words, style) =
                self.shock().map_or(("company", Style::CAPTION), |shock| (shock, Style::SMALL.bold().ink(Ink::Bad)));
            sheet.label(row.cut_left(columns.price.x - row.x), words, style);
            sheet.label(flush(columns.price), "price", caption);
            if self.last_round().is_some() {
                sheet.label(columns.last_round.inset(-4, 0), "last round", Style::CAPTION.centred());
            }
            sheet.label(flush(columns.pool), "pool", caption);
            for company in Company::all() {
                rule(sheet);
                let row = sheet.row(31);
                self.company_row(sheet, &Columns::of(row), company);
            }
            if Company::all().any(|company| self.since_opening(company) != Price::ZERO) {
                rule(sheet);
                sheet.line("Under a price: its change since the round opened, in £", Style::CAPTION);
            }
        });
    }

    fn company_row(self, sheet: &mut Sheet, columns: &Columns, company: Company) {
        sheet.chip(columns.code, &self.company_chip(company));
        let mut rest = columns.company;
        let board: Vec<_> = self.position.board_seats(self.parts, company).collect();
        let name = if board.is_empty() { rest } else { rest.cut_top(14) };
        let ink = if self.position.is_bankrupt(company) { Ink::Muted } else { Ink::Text };
        sheet.label(name, &self.parts[company].name, Style::SMALL.ink(ink));
        rest.height -= 1;
        self.board(sheet, rest, company, &board);

        self.price(sheet, columns.price, company);
        if let Some(round) = self.last_round() {
            let (change, ink) = figures::movement(self.position.change(self.parts, round, company));
            sheet.label(columns.last_round, change, Style::SMALL.centred().ink(ink));
        }
        self.pool(sheet, columns.pool, company);
    }

    /// The badges of the Chairmen and then of the Directors, each after their title.
    fn board(self, sheet: &mut Sheet, mut area: Rect, company: Company, board: &[(Seat, Office)]) {
        for (office, short) in [(Office::Chairman, "Chair"), (Office::Director, "Dir")] {
            let holders: Vec<Seat> = board.iter().filter(|held| held.1 == office).map(|held| held.0).collect();
            if holders.is_empty() {
                continue;
            }
            let title = if board.len() == 1 { office.to_string() } else { short.to_owned() };
            sheet.label(area.cut_left(Size::Small.room(&title)), title, Style::CAPTION);
            for seat in holders {
                let place = area.cut_left(BADGE + 2);
                sheet.badge(place, seat);
                if self.tracked(|position| position.office(self.parts, seat, company)).1.has_moved() {
                    sheet.mark_changed(place);
                }
            }
            area.cut_left(5);
        }
    }

    fn price(self, sheet: &mut Sheet, area: Rect, company: Company) {
        let (price, trend) = self.tracked(|position| position.prices[company]);
        let mut top = area;
        let change = self.since_opening(company);
        if change != Price::ZERO {
            let mut rest = area.inset(0, 1);
            let (change, ink) = figures::movement(change);
            top = rest.cut_top(16);
            sheet.label(flush(rest), change, Style::SMALL.right().ink(ink));
        }
        if self.position.is_bankrupt(company) {
            let stamp = top.centred(top.width, 14);
            sheet.block(stamp, Ink::Bad);
            sheet.label(stamp, "bankrupt", Style::SMALL.bold().centred().ink(Ink::Paper));
            if trend.has_moved() {
                sheet.mark_changed(stamp);
            }
        } else {
            sheet.figure(top, format!("£{}", figures::pounds(price)), trend, Style::BODY.bold().right());
        }
    }

    /// The shares for sale, over a bar that each seat fills with its holding.
    fn pool(self, sheet: &mut Sheet, area: Rect, company: Company) {
        let (pool, trend) = self.tracked(|position| position.pool(self.parts, company));
        let mut rest = area.inset(0, 4);
        sheet.figure(rest.cut_top(15), pool, trend, Style::SMALL.right());
        let stake = |seat: Seat| (self.position[seat].holdings[company].shares(), Ink::Seat(seat));
        let stakes: Vec<_> = self.position.seats().iter().map(stake).collect();
        rest.cut_left(5);
        sheet.meter(flush(rest).inset(0, 1), &stakes, self.parts.shares.per_company.shares());
    }
}
