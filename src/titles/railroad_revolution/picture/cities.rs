//! The cities on the map, with their stations and names.

use super::Painter;
use crate::game::drawing::{Changes, Ink, Point, Rect, Shape, Sheet, Size, Style};
use crate::titles::railroad_revolution::components::pieces::{City, ids};

const SIDE: i32 = 24;
const NAME_LINE: i32 = 11;
/// A longer name takes two lines on the map, if it has two words.
const LONGEST_NAME: usize = 8;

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
            sheet.add(Shape::Block { area, corner: 1, ink: Ink::Seat(seat) });
        }
        sheet.add(Shape::Block { area: square.centred(12, 12), corner: 6, ink: Ink::Paper });
        sheet.label(square, self.parts[city].level, Style::SMALL.bold().centred());
        if self.has_changed(|position| seats.iter().filter(|&seat| position[seat].stations.contains(city)).count()) {
            sheet.mark_changed(square);
        }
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
