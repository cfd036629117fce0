//! The cities: on the map with their stations and names, and under it with what they cost and give.

use super::symbols::{self, Symbol};
use super::{LINE, Painter};
use crate::game::drawing::{Changes, Hue, Ink, Point, Rect, Shape, Sheet, Size, Style};
use crate::titles::railroad_revolution::components::pieces::{City, ids};
use crate::titles::railroad_revolution::wording::phrases;

const SIDE: i32 = 20;
const NAME_LINE: i32 = 11;
/// A longer name takes two lines on the map, if it has two words.
const LONGEST_NAME: usize = 8;
const ACROSS: usize = 3;

impl Painter<'_> {
    pub(super) fn cities(self, sheet: &mut Sheet, map: Rect, spots: &[Point]) {
        let squares: Vec<_> =
            spots.iter().map(|&(x, y)| Rect { x, y, width: 0, height: 0 }.centred(SIDE, SIDE)).collect();
        let routes = self.route_points(spots);
        let mut taken = squares.clone();
        for (city, &square) in ids::<City, _>(&self.parts.cities).zip(&squares) {
            self.city(sheet, square, city);
            let lines = name_lines(&self.parts[city].name);
            let mut area = name_area(square, &lines, map, &routes, &taken);
            taken.push(area);
            for line in lines {
                let row = area.cut_top(NAME_LINE);
                // A name to the right of its city hugs it.
                if row.x >= square.centre().0 {
                    sheet.label(Rect { width: row.width + 10, ..row }, line, Style::SMALL);
                } else {
                    sheet.label(row.inset(-5, 0), line, Style::SMALL.centred());
                }
            }
        }
    }

    /// Its level, and a corner for each seat's station, in reading order.
    fn city(self, sheet: &mut Sheet, square: Rect, city: City) {
        let seats = self.position.seats();
        sheet.add(Shape::Block { area: square.inset(-1, -1), corner: 3, ink: Ink::Paper });
        sheet.add(Shape::Frame { area: square, corner: 2, ink: Ink::Muted });
        let half = SIDE / 2;
        for (place, seat) in (0..).zip(seats.iter()).filter(|&(_, seat)| self.position[seat].stations.contains(city)) {
            let x = square.x + place % 2 * half;
            let y = square.y + place / 2 * half;
            let area = Rect { x, y, width: half, height: half };
            sheet.add(Shape::Block { area, corner: 1, ink: Ink::Solid(Hue::of(seat)) });
        }
        sheet.add(Shape::Block { area: square.centred(12, 12), corner: 6, ink: Ink::Paper });
        sheet.label(square, self.parts[city].level, Style::SMALL.bold().centred());
        if self.has_changed(|position| seats.iter().filter(|&seat| position[seat].stations.contains(city)).count()) {
            sheet.mark_changed(square);
        }
    }

    /// From the lowest level.
    pub(super) fn city_rewards(self, sheet: &mut Sheet) {
        let mut cities: Vec<City> = ids(&self.parts.cities).collect();
        cities.sort_by_key(|&city| self.parts[city].level);
        for row in cities.chunks(ACROSS) {
            sheet.row(2);
            for (&city, cell) in row.iter().zip(sheet.row(2 * LINE).columns(ACROSS, 2)) {
                sheet.block(cell, Ink::Panel);
                self.city_reward(sheet, cell.inset(3, 1), city);
            }
        }
    }

    fn city_reward(self, sheet: &mut Sheet, mut area: Rect, city: City) {
        let position = self.position;
        let face = &self.parts[city];
        let mut top = area.cut_top(LINE - 1);
        sheet.label(top, format!("${}", face.cost), Style::CAPTION.right());
        sheet.label(top.cut_left(top.width - 26), &face.name, Style::SMALL.bold());
        let (reward, first) = position.city_yield(self.parts, city);
        let mut line = symbols::gain(reward);
        line.push(Symbol::Gap);
        line.push(match position.seats().iter().find(|&seat| position[seat].first_stations.contains(city)) {
            Some(seat) => Symbol::Words("⚑".to_owned(), Ink::Solid(Hue::of(seat))),
            None if position.is_neutral(self.parts, city) => Symbol::muted("⚑"),
            None => Symbol::plain("⚐"),
        });
        if !first.pay.is_free() {
            line.extend([Symbol::muted(phrases::cost(first.pay)), Symbol::Gap]);
        }
        line.extend(symbols::gain(first.gain));
        symbols::draw(sheet, area, &line);
    }
}

fn name_lines(name: &str) -> Vec<&str> {
    match name.rsplit_once(' ') {
        Some((start, end)) if name.len() > LONGEST_NAME => vec![start, end],
        _ => vec![name],
    }
}

/// The place around a city where its name covers least.
fn name_area(square: Rect, lines: &[&str], map: Rect, routes: &[Point], taken: &[Rect]) -> Rect {
    let width = lines.iter().map(|line| Size::Small.room(line) * 5 / 6).max().unwrap_or(SIDE);
    let height = lines.iter().map(|_| NAME_LINE).sum();
    let middle = square.centred(width, height);
    let across = i32::midpoint(SIDE, width) + 3;
    let down = i32::midpoint(SIDE, height) + 2;
    let steps = [0, -1, 1, -2, 2, -3, 3, -4, 4];
    let around = steps.into_iter().flat_map(|step| [(step, -4), (step, 4), (4, step), (-4, step)]);
    let areas = around.map(|(x, y): Point| Rect {
        x: (middle.x + x * across / 4).min(map.right() + 2 - width).max(map.x - 2),
        y: (middle.y + y * down / 4).min(map.bottom() - height).max(map.y),
        ..middle
    });
    let covered = |area: &Rect| {
        let near = area.inset(-6, -5);
        let is_near = |&&(x, y): &&Point| (near.x..near.right()).contains(&x) && (near.y..near.bottom()).contains(&y);
        let overlaps = |other: &&Rect| {
            other.x < area.right() && area.x < other.right() && other.y < area.bottom() && area.y < other.bottom()
        };
        (taken.iter().filter(overlaps).count(), routes.iter().filter(is_near).count())
    };
    areas.min_by_key(covered).unwrap_or(middle)
}
