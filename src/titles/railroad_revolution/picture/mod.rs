//! The board as a picture: the map, the telegraph line, the Performance track, the players' boards and the cities.
//!
//! Every viewer gets the same pages, since none shows a stack or the milestones that a player is choosing among.

mod alt;
mod boards;
mod captions;
mod cities;
mod city_list;
mod map;
mod performance;
mod routes;
mod symbols;
mod telegraph;

use super::RailroadRevolution;
use super::components::Components;
use super::rules::position::Position;
use crate::game::drawing::{Changes, Sheet};
use crate::game::{BoardWording, Drawing, Picture, Viewer};

/// The height of a line of small print.
const LINE: i32 = 14;

/// A position to draw.
#[derive(Clone, Copy)]
struct Painter<'a> {
    parts: &'a Components,
    position: &'a Position,
    /// What changes are marked against.
    before: Option<&'a Position>,
}

impl Picture for RailroadRevolution {
    fn draw(&self, position: &Position, before: Option<&Position>, _viewer: Viewer, page: usize) -> Drawing {
        let painter = Painter { parts: &self.parts, position, before };
        let stage = self.stage(position);
        let (mut sheet, beside_heading) = Sheet::headed(&stage);
        let alt = match page {
            0 => {
                painter.map_page(&mut sheet, beside_heading);
                painter.describe_map(&stage)
            }
            1 => {
                painter.telegraph_page(&mut sheet);
                painter.describe_telegraph()
            }
            2 => {
                painter.performance_page(&mut sheet);
                painter.describe_performance()
            }
            3 => {
                painter.players_page(&mut sheet);
                painter.describe_boards()
            }
            _ => {
                painter.cities_page(&mut sheet);
                painter.describe_cities()
            }
        };
        sheet.finish(alt)
    }
}

impl Changes for Painter<'_> {
    type Position = Position;

    fn now_and_before(&self) -> (&Position, Option<&Position>) {
        (self.position, self.before)
    }
}
