//! The links between the localities of the map.

use super::Painter;
use crate::game::drawing::{Dash, Hue, Ink, Point, Rect, Shape, Sheet, Style, WIDTH};
use crate::titles::capital::components::pieces::{Link, Locality};

/// How far from a locality's corner a link leaves it.
const SHOULDER: i32 = 28;

impl Painter<'_> {
    /// A superhighway thickens the link that it follows, if there is one. Its ends name it in any case.
    pub(super) fn roads(self, sheet: &mut Sheet, cards: &[(Locality, Rect)]) {
        for &link in &self.position.layout(self.parts).links {
            let Link(one, other) = link;
            let mut ends = cards.iter().filter(|(at, _)| [one, other].contains(at)).map(|&(_, area)| area);
            let (Some(first), Some(second)) = (ends.next(), ends.next()) else { continue };
            let is_apart = cards.iter().any(|(_, area)| first.y < area.y && area.y < second.y);
            let points = route(first, second, is_apart);
            if self.position.is_cut(link) {
                cut(sheet, points);
                continue;
            }
            let highway = self.position.highway.filter(|highway| highway.ends.joins(one, other));
            let (weight, ink) = highway.map_or((3, Ink::Muted), |highway| (8, Ink::Solid(Hue::of(highway.owner))));
            sheet.add(Shape::Line { points, weight, dash: Dash::Solid, ink });
        }
    }
}

/// From a locality to a later one in reading order. It goes down the side if a row lies between them.
fn route(first: Rect, second: Rect, is_apart: bool) -> Vec<Point> {
    if first.y == second.y {
        let y = first.centre().1;
        return vec![(first.right(), y), (second.x, y)];
    }
    if !is_apart {
        let x = i32::midpoint(first.x.max(second.x), first.right().min(second.right()));
        let within = |area: Rect| x.clamp(area.x, area.right());
        return vec![(within(first), first.bottom()), (within(second), second.y)];
    }
    let x = if second.centre().0 < WIDTH / 2 { second.x + SHOULDER } else { second.right() - SHOULDER };
    let y = first.centre().1;
    vec![(x.clamp(first.x, first.right()), y), (x, y), (x, second.y)]
}

/// Dotted, with a cross on its last stretch.
fn cut(sheet: &mut Sheet, points: Vec<Point>) {
    let &[.., from, to] = points.as_slice() else { return };
    let middle = Rect { x: from.0.midpoint(to.0), y: from.1.midpoint(to.1), width: 0, height: 0 }.centred(14, 14);
    sheet.add(Shape::Line { points, weight: 2, dash: Dash::Dotted, ink: Ink::Bad });
    sheet.block(middle, Ink::Paper);
    sheet.label(middle, "✕", Style::LARGE.centred().ink(Ink::Bad));
}
