//! The board as a picture: the map, the balance sheets, and then in full what the map may have to shorten.
//!
//! Every viewer gets the same pages, since none shows a deck or an offer that is being written.

mod alt;
mod balance_sheets;
mod buildings;
mod entries;
mod holdings;
mod laws;
mod map;
mod markets;
mod names;
mod roads;
#[cfg(test)]
mod tests;

use super::Capital;
use super::components::Components;
use super::rules::position::Position;
use crate::game::drawing::{Changes, Sheet};
use crate::game::{Drawing, Picture, Title, Viewer};

const FIRST_OF_BUILDINGS: usize = 3;
const BUILDINGS_A_PAGE: usize = 20;

/// A position to draw.
#[derive(Clone, Copy)]
struct Painter<'a> {
    parts: &'a Components,
    position: &'a Position,
    /// What changes are marked against.
    before: Option<&'a Position>,
}

impl Picture for Capital {
    fn pages(&self, position: &Position) -> Vec<String> {
        let count = (position.buildings.len() + position.foreclosed.len()).div_ceil(BUILDINGS_A_PAGE);
        let buildings =
            (1..=count).map(|page| if page == 1 { "Buildings".to_owned() } else { format!("Buildings {page}") });
        Self::ABOUT.pages.iter().chain(&["Markets"]).map(|&name| name.to_owned()).chain(buildings).collect()
    }

    fn draw(&self, position: &Position, before: Option<&Position>, _viewer: Viewer, page: usize) -> Drawing {
        let painter = Painter { parts: &self.parts, position, before };
        let (mut sheet, beside) = Sheet::headed(&position.stage());
        let alt = match page {
            0 => {
                painter.map_page(&mut sheet, beside);
                painter.describe_map()
            }
            1 => {
                painter.balance_sheets(&mut sheet);
                painter.describe_balance_sheets()
            }
            2 => {
                painter.markets_page(&mut sheet);
                painter.describe_markets()
            }
            _ => {
                let all = position.localities().flat_map(|at| painter.buildings_in(at));
                let shown: Vec<_> =
                    all.skip((page - FIRST_OF_BUILDINGS) * BUILDINGS_A_PAGE).take(BUILDINGS_A_PAGE).collect();
                painter.buildings_page(&mut sheet, &shown);
                painter.describe_buildings(&shown)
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
