//! The page that sets every market's prices side by side, above the laws in force.

use super::entries::{Entry, LINE};
use super::{Painter, locality};
use crate::game::drawing::{Changes, Ink, Rect, Sheet, Size, Style};
use crate::titles::capital::components::goods::Commodity;
use crate::titles::capital::components::pieces::{Locality, Ware};

/// The width of the column that names the commodities.
const NAMES: i32 = 42;

impl Painter<'_> {
    /// Those that the map's cities make, and any other that has reached a market.
    fn traded(self) -> impl Iterator<Item = Commodity> {
        let position = self.position;
        Commodity::all().filter(move |&commodity| {
            let is_found = |at: Locality| at.colour() == commodity.colour() || position.market(at)[commodity] > 0;
            position.localities().any(is_found)
        })
    }

    pub(super) fn markets_page(self, sheet: &mut Sheet) {
        let columns = |row: Rect| row.columns(self.position.markets.len(), 2).zip(self.position.localities());
        sheet.panel(false, |sheet| {
            sheet.line("Each market's stock, and what the next sale there pays", Style::CAPTION);
            sheet.row(2);
            let mut row = sheet.row(16);
            row.cut_left(NAMES);
            for (area, at) in columns(row) {
                locality::header(sheet, area, at, &locality::short_name(at));
            }
            for commodity in self.traded() {
                sheet.row(2);
                let mut row = sheet.row(LINE);
                let ware = commodity.ware();
                let mut name = Entry::sample(commodity);
                if matches!(ware, Ware::Resource | Ware::Material) {
                    name = name.words(ware, Ink::Muted);
                }
                name.draw(sheet, row.cut_left(NAMES));
                for (area, at) in columns(row) {
                    self.quote(sheet, area, at, commodity);
                }
            }
        });
        self.laws_in_full(sheet);
    }

    fn quote(self, sheet: &mut Sheet, area: Rect, at: Locality, commodity: Commodity) {
        let price = self.position.selling_price(self.parts, at, commodity).to_string();
        let count = self.position.market(at)[commodity];
        let mut inside = area.inset(3, 0);
        if count > 0 {
            sheet.block(area, Ink::Raised);
            sheet.label(inside.cut_right(Size::Small.room(&price)), price, Style::SMALL.right().ink(Ink::Good));
            sheet.label(inside, count, Style::SMALL.bold());
        } else {
            sheet.label(inside, price, Style::CAPTION.right());
        }
        if self.has_changed(|position| position.market(at)[commodity]) {
            sheet.mark_changed(area);
        }
    }
}
