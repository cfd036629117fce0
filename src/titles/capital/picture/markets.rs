//! Every market's prices side by side: on the main page, and in full above the laws in force.

use super::{Painter, names};
use crate::game::capitalised;
use crate::game::drawing::{Changes, Ink, Rect, Sheet, Size, Style};
use crate::titles::capital::components::goods::Commodity;
use crate::titles::capital::components::pieces::Locality;
use crate::titles::capital::wording::phrases;

/// The width of the column that names the commodities.
const NAMES: i32 = 84;
const ROW: i32 = 15;

impl Painter<'_> {
    /// Those that the map's cities make, and any other that has reached a market or lies on a building.
    fn traded(self) -> impl Iterator<Item = Commodity> {
        let position = self.position;
        Commodity::all().filter(move |&commodity| {
            let is_found = |at: Locality| {
                at.colour().is_some_and(|own| commodity.colour() == Some(own)) || position.market(at)[commodity] > 0
            };
            position.localities().any(is_found) || position.buildings.iter().any(|it| it.goods[commodity] > 0)
        })
    }

    pub(super) fn markets_page(self, sheet: &mut Sheet) {
        self.prices(sheet, usize::MAX);
        self.laws_in_full(sheet);
    }

    /// What the next sale of each commodity pays in each market, with the number that it has, in up to `most` rows.
    pub(super) fn prices(self, sheet: &mut Sheet, most: usize) {
        let columns = |row: Rect| row.columns(self.position.markets.len(), 2).zip(self.position.localities());
        let is_held = |commodity| self.position.buildings.iter().any(|building| building.goods[commodity] > 0);
        let mut shown: Vec<Commodity> = self.traded().collect();
        shown.sort_by_key(|&commodity| !is_held(commodity));
        shown.truncate(most);
        shown.sort_by_key(|commodity| commodity.index());

        sheet.panel(false, |sheet| {
            let mut row = sheet.row(16);
            sheet.label(row.cut_left(NAMES), "A sale pays", Style::CAPTION);
            for (area, at) in columns(row) {
                names::header(sheet, area, at, &names::short_name(at));
            }
            for commodity in shown {
                let mut row = sheet.row(ROW);
                let ink = commodity.colour().map_or(Ink::Text, names::tint);
                sheet.label(row.cut_left(NAMES), capitalised(&phrases::commodity(commodity)), Style::SMALL.ink(ink));
                for (area, at) in columns(row) {
                    self.quote(sheet, area, at, commodity);
                }
            }
        });
    }

    /// "$16", and "has 2" before it where there is room.
    fn quote(self, sheet: &mut Sheet, area: Rect, at: Locality, commodity: Commodity) {
        let price = self.position.selling_price(self.parts, at, commodity).to_string();
        let count = self.position.market(at)[commodity];
        sheet.block(area.inset(0, 1), Ink::Paper);
        let mut inside = area.inset(3, 0);
        let style = if count == 0 { Style::SMALL.ink(Ink::Good) } else { Style::SMALL };
        sheet.label(inside.cut_right(Size::Small.room(&price)), price, style.right());
        let stock = [format!("has {count}"), format!("{count}×")];
        if let Some(stock) = stock.iter().find(|words| count > 0 && Size::Small.room(words) <= inside.width) {
            sheet.label(inside, stock, Style::CAPTION);
        }
        if self.has_changed(|position| position.market(at)[commodity]) {
            sheet.mark_changed(Rect { y: area.y + 4, width: area.width + 3, ..area });
        }
    }
}
