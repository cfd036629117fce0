//! The main page: the players, the map, the cities in reach, the deal and a key.

use super::{LINE, Painter};
use crate::game::drawing::{Changes, Ink, Point, Rect, Sheet, Style};
use crate::game::{Seat, counted};
use crate::titles::railroad_revolution::rules::position::Phase;
use crate::titles::railroad_revolution::wording::phrases;

const MAP_HEIGHT: i32 = 306;
const CITIES_LISTED: usize = 4;
const CAPTION_WIDTH: i32 = 46;

impl Painter<'_> {
    pub(super) fn map_page(self, sheet: &mut Sheet, beside_heading: Rect) {
        sheet.label(beside_heading, self.countdown(), Style::CAPTION.right());
        let seats = self.position.seats();
        for (tile, seat) in sheet.grid(seats.len(), seats.len(), 47).into_iter().zip(seats.iter()) {
            self.player_tile(sheet, tile, seat);
        }
        let area = sheet.row(MAP_HEIGHT);
        let spots = self.spots(area.inset(20, 24));
        self.routes(sheet, &spots);
        self.cities(sheet, area, &spots);
        sheet.row(2);
        sheet.line("▲ is terrain, ◆ opens the deal. A city shows its level,", Style::CAPTION);
        sheet.line("and a coloured corner for each player's station.", Style::CAPTION);
        self.deal(sheet);
        if self.position.phase == Phase::Turn {
            sheet.row(3);
            self.cities_in_reach(sheet, self.position.active, CITIES_LISTED);
        }
    }

    fn countdown(self) -> String {
        let pieces = self.position.players.iter().map(|player| player.pieces_before_logo(self.parts)).min();
        match self.position.last_round {
            Some(last) if last > self.position.round => format!("ends after round {last}"),
            Some(_) => String::new(),
            None => format!("the end is {} away", counted(pieces.unwrap_or(0), "piece")),
        }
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
        for (caption, offer) in ["◆ Deal", "or"].into_iter().zip(self.parts[self.position.deal].offers) {
            let mut row = sheet.row(LINE);
            if self.has_changed(|position| position.deal) {
                sheet.mark_changed(row);
            }
            sheet.label(row.cut_left(CAPTION_WIDTH), caption, Style::SMALL.bold());
            sheet.label(row, phrases::brief_offer(offer), Style::SMALL);
        }
    }
}

fn stretched(places: &[i32], start: i32, length: i32) -> Vec<i32> {
    let least = places.iter().copied().min().unwrap_or(0);
    let range = places.iter().map(|place| place - least).max().unwrap_or(0).max(1);
    places.iter().map(|place| start + (place - least) * length / range).collect()
}
