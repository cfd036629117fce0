//! The main page: the players, the map, what each city gives, the deal and a key.

use super::symbols::{self, Symbol};
use super::{LINE, Painter, captions};
use crate::game::Seat;
use crate::game::drawing::{Changes, Ink, Point, Rect, Sheet, Style};
use crate::titles::railroad_revolution::components::gains::Effect;

const MAP_HEIGHT: i32 = 252;

impl Painter<'_> {
    pub(super) fn map_page(self, sheet: &mut Sheet) {
        let seats = self.position.seats();
        for (tile, seat) in sheet.grid(seats.len(), seats.len(), 47).into_iter().zip(seats.iter()) {
            self.player_tile(sheet, tile, seat);
        }
        let area = sheet.row(MAP_HEIGHT);
        let spots = self.spots(area.inset(20, 20));
        self.routes(sheet, &spots);
        self.cities(sheet, area, &spots);
        self.city_rewards(sheet);
        self.deal(sheet);
        key(sheet);
    }

    fn player_tile(self, sheet: &mut Sheet, tile: Rect, seat: Seat) {
        sheet.block(tile, Ink::Panel);
        let mut area = tile.inset(4, 2);
        sheet.badged(area.cut_top(17), seat, seat, Style::SMALL.bold());
        let (score, trend) = self.tracked(|position| position.score(self.parts, seat).total());
        sheet.figure(area.cut_top(LINE - 1), format!("{score} VP"), trend, Style::SMALL.bold());
        let (money, trend) = self.tracked(|position| position[seat].money);
        sheet.figure(area, format!("${money}"), trend, Style::CAPTION);
        if self.position.waiting.contains(seat) {
            sheet.mark_acting(tile);
        }
    }

    /// Where each city is, with the outermost on the edges of the area.
    fn spots(self, area: Rect) -> Vec<Point> {
        let cities = &self.parts.cities;
        let across = stretched(&cities.iter().map(|city| city.x.into()).collect::<Vec<_>>(), area.x, area.width);
        let down = stretched(&cities.iter().map(|city| city.y.into()).collect::<Vec<_>>(), area.y, area.height);
        across.into_iter().zip(down).collect()
    }

    fn deal(self, sheet: &mut Sheet) {
        sheet.row(3);
        let mut row = sheet.row(LINE);
        if self.has_changed(|position| position.deal) {
            sheet.mark_changed(row);
        }
        sheet.label(row.cut_left(42), "◆ Deal", Style::SMALL.bold());
        sheet.label(row, self.parts[self.position.deal].offers.map(captions::offer).join(" · "), Style::SMALL);
    }
}

fn stretched(places: &[i32], start: i32, length: i32) -> Vec<i32> {
    let least = places.iter().copied().min().unwrap_or(0);
    let range = places.iter().map(|place| place - least).max().unwrap_or(0).max(1);
    places.iter().map(|place| start + (place - least) * length / range).collect()
}

fn key(sheet: &mut Sheet) {
    let gains = [
        (Symbol::Worker(None), "worker of choice"),
        (Symbol::plain("↑"), "advancement"),
        (Symbol::effect(Effect::Promote, 1), "promotion"),
        (Symbol::effect(Effect::Flip, 1), "flip"),
    ];
    let map = [
        (Symbol::plain("▲"), "terrain"),
        (Symbol::plain("▣"), "level, stations"),
        (Symbol::plain("⚐"), "First bonus"),
        (Symbol::muted("⚑"), "taken"),
    ];
    for entries in [gains, map] {
        let mut row = sheet.row(LINE);
        for ((symbol, meaning), width) in entries.into_iter().zip([112, 98, 82, 52]) {
            symbols::draw(sheet, row.cut_left(width), &[symbol, Symbol::Gap, Symbol::muted(meaning)]);
        }
    }
}
