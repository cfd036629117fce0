//! The localities and the links between them, as a small diagram.

use super::{Painter, names};
use crate::game::drawing::{Dash, Ink, Point, Rect, Shape, Sheet, Style};
use crate::titles::capital::components::cards::Law;
use crate::titles::capital::components::pieces::{Link, Locality};

const NAME_WIDTH: i32 = 44;
const NAME_HEIGHT: i32 = 16;

/// Spreads places over a length, with the outermost at its ends.
fn stretched(place: u16, places: impl Iterator<Item = u16> + Clone, start: i32, length: i32) -> i32 {
    let least = places.clone().min().unwrap_or(0);
    let range = (places.max().unwrap_or(0) - least).max(1);
    start + i32::from(place - least) * length / i32::from(range)
}

fn around((x, y): Point, width: i32, height: i32) -> Rect {
    Rect { x, y, width: 0, height: 0 }.centred(width, height)
}

impl Painter<'_> {
    pub(super) fn roads(self, sheet: &mut Sheet, area: Rect) {
        let layout = self.position.layout(self.parts);
        let inside = area.inset(NAME_WIDTH / 2, NAME_HEIGHT / 2);
        let spots = &layout.localities;
        let point = |at: Locality| -> Point {
            let Some(spot) = spots.iter().find(|spot| spot.id == at) else { return inside.centre() };
            let x = stretched(spot.x, spots.iter().map(|spot| spot.x), inside.x, inside.width);
            (x, stretched(spot.y, spots.iter().map(|spot| spot.y), inside.y, inside.height))
        };

        if let Some(highway) = self.position.highway.filter(|highway| !self.position.is_cut(highway.ends)) {
            let points = vec![point(highway.ends.0), point(highway.ends.1)];
            sheet.add(Shape::Line { points, weight: 7, dash: Dash::Solid, ink: Ink::Seat(highway.owner) });
        }
        for &link @ Link(one, other) in &layout.links {
            let (from, to) = (point(one), point(other));
            let (dash, ink) =
                if self.position.is_cut(link) { (Dash::Dotted, Ink::Bad) } else { (Dash::Solid, Ink::Muted) };
            sheet.add(Shape::Line { points: vec![from, to], weight: 2, dash, ink });
            if self.position.is_cut(link) {
                cross(sheet, around((from.0.midpoint(to.0), from.1.midpoint(to.1)), 14, 14));
            }
        }
        for at in self.position.localities() {
            let name = around(point(at), NAME_WIDTH, NAME_HEIGHT);
            names::header(sheet, name, at, &names::short_name(at));
            if self.position.enacted(Law::Closed(at)).is_some() {
                cross(sheet, Rect { x: name.right() - 10, y: name.y - 8, width: 14, height: 14 });
            }
        }
    }
}

fn cross(sheet: &mut Sheet, area: Rect) {
    sheet.block(area, Ink::Paper);
    sheet.label(area, "✕", Style::BODY.bold().centred().ink(Ink::Bad));
}
