//! The figures under the grid: each chain with its holders, and each player's money.

use super::Painter;
use crate::game::Seat;
use crate::game::drawing::{Ink, Rect, Shape, Sheet, Style};
use crate::titles::acquire::components::chains::{Chain, Chains};
use crate::titles::acquire::components::money::Money;
use crate::titles::acquire::rules::position::Task;
use crate::titles::acquire::wording::Scene;

const ROW: i32 = 17;
const FIGURE: i32 = 13;
const LETTER: i32 = 15;
/// The widths of the name with its letter, the size, the price and the bank. The holders share the rest.
const COLUMNS: [i32; 4] = [86, 35, 48, 31];

fn columns(row: &mut Rect) -> [Rect; 4] {
    COLUMNS.map(|width| row.cut_left(width))
}

impl Painter<'_> {
    pub(super) fn chains(self, sheet: &mut Sheet) {
        let position = self.scene.position;
        sheet.panel(false, |sheet| {
            let mut row = sheet.row(ROW + 1);
            for (area, caption) in columns(&mut row).into_iter().zip(["Chain", "Size", "Price", "Bank"]) {
                sheet.label(
                    area,
                    caption,
                    if area.width == COLUMNS[0] { Style::CAPTION } else { Style::CAPTION.centred() },
                );
            }
            for (area, seat) in row.columns(position.players.len(), 1).zip(position.seats().iter()) {
                sheet.badge(area, seat);
            }
            for chain in Chains::ALL.iter() {
                let mut row = sheet.row(ROW);
                if position.asked().is_some_and(|(_, task)| task == Task::Dispose(chain)) {
                    sheet.block(row.inset(-2, 0), Ink::Raised);
                }
                self.chain(sheet, columns(&mut row), chain);
                for (area, seat) in row.columns(position.players.len(), 1).zip(position.seats().iter()) {
                    self.holding(sheet, area, seat, chain);
                }
            }
            let key = if !position.is_open() {
                "★ safe · holdings are hidden"
            } else if position.has_third_bonus {
                "★ safe · filled: most shares · ringed: 2nd, 3rd"
            } else {
                "★ safe · filled: most shares · ringed: next most"
            };
            sheet.line(key, Style::CAPTION.right());
        });
    }

    fn chain(self, sheet: &mut Sheet, [mut name, mut size, price, bank]: [Rect; 4], chain: Chain) {
        let Scene { parts, position, .. } = self.scene;
        let tiles = position.board.size(chain);
        let value = position.price(parts, chain);
        let style = if tiles > 0 { Style::SMALL } else { Style::CAPTION };
        let letter = name.cut_left(LETTER).centred(LETTER, LETTER);
        sheet.block(letter, if tiles > 0 { self.tint(chain) } else { Ink::Raised });
        let ink = if tiles > 0 { Ink::Paper } else { self.tint(chain) };
        sheet.label(letter, parts[chain].letter(), Style::SMALL.bold().centred().ink(ink));
        name.cut_left(4);
        sheet.label(name, &parts[chain], style);

        if tiles == 0 && value > Money::ZERO {
            sheet.label(size, "taken", Style::SMALL.ink(Ink::Bad));
        }
        let star = size.cut_left(11);
        if position.board.is_safe(parts, chain) {
            sheet.add(Shape::Stars { area: star.centred(10, 10), count: 1, ink: Ink::Good });
        }
        if tiles > 0 {
            sheet.figure(size, tiles, self.trend(|position| Some(position.board.size(chain))), style.right());
        }
        if value > Money::ZERO {
            let trend = self.trend(|position| Some(position.price(parts, chain)).filter(|&price| price > Money::ZERO));
            sheet.figure(price, value, trend, style.right());
        }
        let trend = self.trend(|position| Some(position.bank(parts, chain)));
        sheet.figure(bank, position.bank(parts, chain), trend, style.right());
    }

    fn holding(self, sheet: &mut Sheet, area: Rect, seat: Seat, chain: Chain) {
        let Scene { parts, position, viewer } = self.scene;
        let held = match position.seen_shares(viewer, seat, chain) {
            None if position.bank(parts, chain) < parts.game.shares_per_chain => {
                return sheet.label(area, "?", Style::CAPTION.centred());
            }
            None | Some(0) => return,
            Some(held) => held,
        };
        let area = area.centred(21, 15);
        let mut style = Style::SMALL.centred();
        if position.is_open() && position.board.size(chain) > 0 {
            let [first, second, third] = position.majorities(chain);
            if first.contains(seat) {
                sheet.add(Shape::Block { area, corner: 7, ink: Ink::Seat(seat) });
                style = style.bold().ink(Ink::OnSeat(seat));
            } else if (second | third).contains(seat) {
                sheet.add(Shape::Frame { area, corner: 7, ink: Ink::Seat(seat) });
            }
        }
        sheet.label(area, held, style);
        if self.trend(|position| position.seen_shares(viewer, seat, chain)).has_moved() {
            sheet.mark_changed(Rect { width: area.width + 2, ..area });
        }
    }

    /// The teams side by side: each one's badges, and its members' worth together.
    pub(super) fn teams(self, sheet: &mut Sheet) {
        let Scene { parts, position, .. } = self.scene;
        let Some(count) = position.teams else { return };
        for (card, team) in sheet.grid(count, count, ROW + 3).into_iter().zip(position.all_teams()) {
            sheet.block(card, Ink::Panel);
            let mut inside = card.inset(4, 0);
            for seat in team.iter() {
                sheet.badge(inside.cut_left(20), seat);
            }
            let worth = team.first().filter(|_| position.is_open()).map(|member| position.team_worth(parts, member));
            sheet.label(inside, worth.map_or("a team".to_owned(), |worth| worth.to_string()), Style::SMALL.right());
        }
    }

    pub(super) fn players(self, sheet: &mut Sheet) {
        let Scene { parts, position, viewer } = self.scene;
        let count = position.players.len();
        let across = if matches!(count, 2 | 4) { 2 } else { 3 };
        // A narrow card has no room for cash and worth side by side.
        let is_stacked = across == 3 && position.is_open();
        let has_cash = position.seats().iter().any(|seat| position.shows_cash(viewer, seat));
        let cards = sheet.grid(count, across, 24 + FIGURE * (i32::from(has_cash) + i32::from(is_stacked)));
        for (card, seat) in cards.into_iter().zip(position.seats().iter()) {
            sheet.block(card, Ink::Panel);
            if position.task_of(seat).is_some() {
                sheet.mark_acting(card);
            }
            let mut inside = card.inset(6, 3);
            sheet.badged(inside.cut_top(18), seat, seat, Style::SMALL.bold());
            let Some(cash) = position.seen_cash(viewer, seat) else { continue };
            let line = inside.cut_top(FIGURE);
            sheet.figure(line, cash, self.trend(|position| position.seen_cash(viewer, seat)), Style::SMALL);
            if let Some(worth) = position.seen_worth(parts, seat) {
                let (area, style) = if is_stacked { (inside, Style::CAPTION) } else { (line, Style::CAPTION.right()) };
                sheet.label(area, format!("worth {worth}"), style);
            }
        }
    }
}
