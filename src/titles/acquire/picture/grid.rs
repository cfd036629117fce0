//! The squares, with the chains lettered and the viewer's own tiles marked.

use super::Painter;
use crate::game::drawing::{Ink, Rect, Shape, Sheet, Style};
use crate::titles::acquire::components::tiles::Tile;
use crate::titles::acquire::rules::position::Step;
use crate::titles::acquire::wording::Scene;

const HEIGHT: i32 = 20;
const GAP: i32 = 2;
const CORNER: i32 = 3;

impl Painter<'_> {
    pub(super) fn grid(self, sheet: &mut Sheet) {
        let Scene { parts, position, .. } = self.scene;
        let mut squares = Vec::new();
        for row in parts.rows() {
            sheet.row(GAP);
            squares.extend(row.zip(sheet.row(HEIGHT).columns(parts.board.columns.into(), GAP)));
        }
        for &(tile, area) in &squares {
            self.square(sheet, area, tile);
        }
        // Last, because a mark reaches over the neighbouring squares.
        let new = position.board.placed() - self.before.unwrap_or(position).board.placed();
        for &(_, area) in squares.iter().filter(|&&(tile, _)| new.contains(tile)) {
            sheet.mark_changed(area);
        }
    }

    fn square(self, sheet: &mut Sheet, area: Rect, tile: Tile) {
        let Scene { parts, position, .. } = self.scene;
        let board = &position.board;
        let name = tile.to_string();
        let small = Style::SMALL.centred();
        let is_own = self.scene.hand().contains(tile);
        let is_deciding = matches!(position.step, Step::Found(placed) | Step::Survive(placed) if placed == tile);
        let (fill, words, style) = match board.chain_at(tile) {
            Some(chain) => {
                (self.tint(chain), parts[chain].letter().to_string(), Style::BODY.bold().centred().ink(Ink::Paper))
            }
            _ if is_deciding => (Ink::Text, name, small.bold().ink(Ink::Paper)),
            _ if board.loose.contains(tile) => (Ink::Muted, name, small.ink(Ink::Paper)),
            _ if board.discarded.contains(tile) => (Ink::Paper, "×".to_owned(), small.ink(Ink::Muted)),
            // Dark and framed, as a seat's colour would pass for a chain's.
            _ if is_own && board.is_playable(parts, tile) => (Ink::Raised, name, small.bold()),
            _ if is_own => (Ink::Paper, name, small.ink(Ink::Bad)),
            _ => (Ink::Panel, name, small.ink(Ink::Muted)),
        };
        sheet.add(Shape::Block { area, corner: CORNER, ink: fill });
        if is_own {
            sheet.add(Shape::Frame { area: area.inset(-1, -1), corner: CORNER, ink: Ink::Text });
        }
        sheet.label(area, words, style);
    }
}
