//! Each player's board, and under them what is left to take.

use std::iter::repeat_n;

use super::symbols::{self, Symbol};
use super::{LINE, Painter, captions};
use crate::game::drawing::{Changes, Ink, Rect, Sheet, Style};
use crate::game::{Seat, capitalised, counted};
use crate::titles::railroad_revolution::components::pieces::{Colour, Piece, Slot, Workers, ids};
use crate::titles::railroad_revolution::rules::position::{Goal, Player, Position, Reward};
use crate::titles::railroad_revolution::wording::phrases;

/// The width of the captions down the left of a panel.
const MARGIN: i32 = 70;

/// The width of "up" or "down" before a train.
const SIDE_WIDTH: i32 = 36;

type Figure<'a> = &'a dyn Fn(&Player) -> u32;

impl Painter<'_> {
    pub(super) fn players_page(self, sheet: &mut Sheet) {
        for seat in self.position.seats().iter() {
            sheet.panel(self.position.waiting.contains(seat), |sheet| {
                self.figures(sheet, seat);
                self.workers(sheet, seat);
                self.trains(sheet, seat);
                for &goal in &self.position[seat].milestones {
                    self.milestone(sheet, seat, goal);
                }
                self.extension(sheet, seat);
            });
        }
        sheet.panel(false, |sheet| self.stock(sheet));
        sheet.row(4);
        sheet.line("End in: the pieces to use before the end is triggered.", Style::CAPTION);
        sheet.line("Workers: White, Purple, Grey, Orange, Turquoise; ? is any.", Style::CAPTION);
        sheet.line("A hollow worker is an open place on a milestone.", Style::CAPTION);
    }

    fn figures(self, sheet: &mut Sheet, seat: Seat) {
        let parts = self.parts;
        let mut top = sheet.row(20);
        let (score, trend) = self.tracked(|position| position.score(parts, seat).total());
        sheet.figure(top.cut_right(70), format!("{score} VP"), trend, Style::BODY.bold().right());
        sheet.badged(top, seat, seat, Style::BODY.bold());
        let figures: [(&str, &str, Figure<'_>); 6] = [
            ("Money", "$", &|player| player.money),
            ("Shares", "", &|player| player.shares),
            ("Rails", "", &|player| player.left(Piece::Rail).into()),
            ("Buildings", "", &|player| player.left(Piece::Building).into()),
            ("Trade at", "$", &|player| player.trade_section(parts).map_or(0, |section| parts.board[section].price)),
            ("End in", "", &|player| player.pieces_before_logo(parts).into()),
        ];
        let mut row = sheet.row(30);
        for ((caption, sign, figure), width) in figures.into_iter().zip([70, 48, 40, 60, 64, 50]) {
            let (figure, trend) = self.tracked(|position| figure(&position[seat]));
            sheet.statistic(row.cut_left(width), caption, format!("{sign}{figure}"), trend);
        }
    }

    fn workers(self, sheet: &mut Sheet, seat: Seat) {
        let player = &self.position[seat];
        let mut line = crowd(player.supply);
        if player.board.total() > 0 {
            line.extend([Symbol::Gap, Symbol::Gap, Symbol::muted("placed")]);
            line.extend(crowd(player.board));
        }
        let row = captioned(sheet, "Workers");
        symbols::draw(sheet, row, &line);
        self.mark(sheet, row, |position| (position[seat].supply, position[seat].board));
        let held: Vec<_> =
            Piece::ALL.into_iter().filter(|&piece| player.reward(piece) == Reward::Held).map(Piece::id).collect();
        if !held.is_empty() {
            let row = captioned(sheet, "Rewards");
            sheet.label(row, held.join(", "), Style::SMALL);
        }
    }

    fn trains(self, sheet: &mut Sheet, seat: Seat) {
        let player = &self.position[seat];
        for (index, &train) in player.trains.iter().enumerate() {
            let mut row = captioned(sheet, if index == 0 { "Trains" } else { "" });
            self.mark(sheet, row, |position| position[seat].trains.get(index).copied());
            let (side, style) = if train.face_up { ("up", Style::SMALL) } else { ("down", Style::CAPTION) };
            sheet.label(row.cut_left(SIDE_WIDTH), side, style.bold());
            let name = phrases::train(self.parts, train);
            let gain = captions::gain(train.gain(self.parts));
            if train.wagon.is_some() || train.tender {
                sheet.label(row, format!("{name}:"), style);
                let next =
                    Rect { y: sheet.row(LINE).y, height: LINE, x: row.x - SIDE_WIDTH, width: row.width + SIDE_WIDTH };
                sheet.label(next, gain, style);
            } else {
                sheet.label(row, format!("{name}: {gain}"), style);
            }
        }
        let wagons = player.loose_wagons.iter().map(|it| format!("wagon ({})", captions::gain(self.parts[it].gain)));
        let tenders = (player.loose_tenders > 0).then(|| counted(player.loose_tenders, "tender"));
        for (index, car) in wagons.chain(tenders).enumerate() {
            let row = captioned(sheet, if index == 0 { "Loose" } else { "" });
            sheet.label(row, car, Style::SMALL);
        }
    }

    /// Its points and its places, and how far each of its conditions is met.
    fn milestone(self, sheet: &mut Sheet, seat: Seat, goal: Goal) {
        let face = &self.parts[goal.milestone];
        let name = phrases::milestone_name(self.parts, goal.milestone);
        let mut row = captioned(sheet, &name);
        self.mark(sheet, row, |position| position[seat].milestones.contains(&goal));
        sheet.label(row.cut_left(40), format!("{} VP", face.vp), Style::SMALL.bold());
        let places = face.workers.iter().zip(goal.workers).map(|(place, worker)| match worker {
            Some(_) => Symbol::Worker(worker),
            None => Symbol::Vacancy(place.colour()),
        });
        symbols::draw(sheet, row.cut_left(30), &places.collect::<Vec<_>>());
        for (index, need) in face.needs.iter().enumerate() {
            if index > 0 {
                row.y = sheet.row(row.height).y;
            }
            let has = self.position[seat].count(self.parts, &need.count).min(need.min);
            let ink = if has == need.min { Ink::Good } else { Ink::Text };
            sheet.label(row, format!("{has} of {}", phrases::need(need)), Style::SMALL.ink(ink));
        }
    }

    /// From the highest row.
    fn extension(self, sheet: &mut Sheet, seat: Seat) {
        let player = &self.position[seat];
        let slots: Vec<Slot> = ids(&self.parts.slots).collect();
        for (slot, tile) in slots.into_iter().rev().filter_map(|slot| Some((slot, player.tile_in(slot)?))) {
            let multiplier = self.parts.extension[self.parts[slot].row].multiplier;
            let mut row = captioned(sheet, &format!("Tile ×{multiplier}"));
            self.mark(sheet, row, |position| position[seat].tile_in(slot));
            sheet.label(row.cut_left(44), format!("{} VP", player.slot_points(self.parts, slot)), Style::SMALL.bold());
            sheet.label(row, phrases::scorer(&self.parts[tile].scorer), Style::SMALL);
        }
    }

    /// The common supply, the train stacks and the trade area.
    fn stock(self, sheet: &mut Sheet) {
        let parts = self.parts;
        let position = self.position;
        sheet.line("Left to take", Style::BODY.bold());
        let row = captioned(sheet, "Workers");
        symbols::draw(sheet, row, &crowd(position.workers));
        let trains = parts.trains.iter().zip(&position.trains).filter(|&(_, &left)| left > 0);
        let trains: Vec<_> = trains.map(|(face, left)| format!("{left} {}", capitalised(&face.id))).collect();
        let row = captioned(sheet, "Trains");
        sheet.label(row, trains.join(", "), Style::SMALL);
        let row = captioned(sheet, "Tenders");
        sheet.label(row, format!("{}, each {}", position.tenders, captions::gain(parts.tender)), Style::SMALL);
        for section in position.layout.wagons.chunks(parts.wagons_per_section) {
            let left = section.iter().filter(|&&wagon| position.traded_for(wagon).is_none());
            let left: Vec<_> = left.map(|&wagon| captions::gain(parts[wagon].gain)).collect();
            if left.is_empty() {
                continue;
            }
            let mut open = Piece::ALL.into_iter().filter(|&piece| !position.section_holds(parts, section[0], piece));
            let only = match (open.next(), open.next()) {
                (Some(piece), None) => format!(" (for a {})", piece.id()),
                _ => String::new(),
            };
            let row = captioned(sheet, "Wagons");
            sheet.label(row, format!("{}{only}", left.join(" or ")), Style::SMALL);
        }
    }

    fn mark<T: PartialEq>(self, sheet: &mut Sheet, row: Rect, fact: impl Fn(&Position) -> T) {
        if self.has_changed(fact) {
            sheet.mark_changed(Rect { y: row.y + 5, ..row });
        }
    }
}

/// Adds a line, and returns what its caption leaves of it.
fn captioned(sheet: &mut Sheet, caption: &str) -> Rect {
    let mut row = sheet.row(LINE + 1);
    sheet.label(row.cut_left(MARGIN), caption, Style::CAPTION);
    row
}

/// A disc for each worker, or one with their number if a colour has more than two.
fn crowd(workers: Workers) -> Vec<Symbol> {
    let colour = |colour| match (workers[colour], Symbol::Worker(Some(colour))) {
        (count @ 0..=2, disc) => repeat_n(disc, count.into()).collect(),
        (count, disc) => vec![disc, Symbol::plain(count), Symbol::Gap],
    };
    Colour::ALL.into_iter().flat_map(colour).collect()
}
