//! The routes of the map: each space, with a lane for every player's rail, and its icons.

use std::iter::repeat_n;

use super::Painter;
use crate::game::drawing::{Changes, Ink, Point, Rect, Shape, Sheet};
use crate::titles::railroad_revolution::components::pieces::Space;

/// Half the width of a route.
const BANK: i32 = 6;
/// How far from the middle of a city its routes begin.
const CLEARANCE: i32 = 11;
/// Between the middles of the icons of one space.
const ICON: i32 = 8;

/// The straight line between two cities.
#[derive(Clone, Copy)]
struct Course {
    start: Point,
    run: Point,
    length: i32,
}

impl Course {
    fn between(start: Point, end: Point) -> Self {
        let run = (end.0 - start.0, end.1 - start.1);
        Self { start, run, length: (run.0 * run.0 + run.1 * run.1).isqrt().max(1) }
    }

    /// The point so far along the line, and so far to its side.
    fn at(self, along: i32, aside: i32) -> Point {
        let rounded = |scaled: i32| (2 * scaled + self.length).div_euclid(2 * self.length);
        let (x, y) = self.run;
        (self.start.0 + rounded(x * along - y * aside), self.start.1 + rounded(y * along + x * aside))
    }

    fn strip(self, (from, to): (i32, i32), (left, right): (i32, i32), ink: Ink) -> Shape {
        let points = vec![self.at(from, left), self.at(to, left), self.at(to, right), self.at(from, right)];
        Shape::Polygon { points, ink }
    }
}

impl Painter<'_> {
    fn course(self, spots: &[Point], route: usize) -> Course {
        let route = &self.parts.routes[route];
        Course::between(spots[route.from.index()], spots[route.to.index()])
    }

    /// Points all along the routes, for names to keep clear of.
    pub(super) fn route_points(self, spots: &[Point]) -> Vec<Point> {
        let courses = (0..self.parts.routes.len()).map(|route| self.course(spots, route));
        courses.flat_map(|course| (0..=course.length).step_by(3).map(move |along| course.at(along, 0))).collect()
    }

    pub(super) fn routes(self, sheet: &mut Sheet, spots: &[Point]) {
        for (index, route) in self.parts.routes.iter().enumerate() {
            let course = self.course(spots, index);
            let count = route.spaces.count().cast_signed();
            let edge = |place: i32| CLEARANCE + (course.length - 2 * CLEARANCE) * place / count;
            for (place, space) in (0..).zip(route.spaces.iter()) {
                self.space(sheet, course, (edge(place) + 1, edge(place + 1) - 1), space);
            }
        }
    }

    fn space(self, sheet: &mut Sheet, course: Course, (from, to): (i32, i32), space: Space) {
        let seats = self.position.seats();
        sheet.add(course.strip((from, to), (-BANK, BANK), Ink::Raised));
        let lane = 2 * BANK / seats.iter().map(|_| 1).sum::<i32>();
        for (place, seat) in (0..).zip(seats.iter()).filter(|&(_, seat)| self.position[seat].rails.contains(space)) {
            let left = place * lane - BANK;
            sheet.add(course.strip((from, to), (left, left + lane), Ink::Seat(seat)));
        }
        let face = &self.parts[space];
        let icons = repeat_n(Icon::Terrain, face.terrain as usize).chain(face.deal.then_some(Icon::Deal));
        let spread = (face.terrain.cast_signed() + i32::from(face.deal) - 1) * ICON;
        for (place, icon) in (0..).zip(icons) {
            icon.draw(sheet, course.at(from.midpoint(to), place * ICON - spread / 2));
        }
        if self.has_changed(|position| seats.iter().filter(|&seat| position[seat].rails.contains(space)).count()) {
            let (x, y) = course.at(from + 2, BANK);
            sheet.mark_changed(Rect { x: x - 4, y: y - 1, width: 6, height: 6 });
        }
    }
}

#[derive(Clone, Copy)]
enum Icon {
    Terrain,
    Deal,
}

impl Icon {
    /// Outlined, to show on any rail.
    fn draw(self, sheet: &mut Sheet, (x, y): Point) {
        for (size, ink) in [(5, Ink::Paper), (4, Ink::Text)] {
            let points = match self {
                Self::Terrain => vec![(x, y - size), (x + size, y + size / 2 + 1), (x - size, y + size / 2 + 1)],
                Self::Deal => vec![(x, y - size), (x + size, y), (x, y + size), (x - size, y)],
            };
            sheet.add(Shape::Polygon { points, ink });
        }
    }
}
