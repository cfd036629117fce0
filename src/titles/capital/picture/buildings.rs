//! The state of a building as every page shows it, and the pages that list them all in full.

use super::entries::{self, Entry};
use super::{Painter, names};
use crate::game::counted;
use crate::game::drawing::{BADGE, Changes, Ink, Sheet, Style};
use crate::titles::capital::components::pieces::Locality;
use crate::titles::capital::rules::position::{Building, Phase, Position};
use crate::titles::capital::wording::phrases::locality_name;

impl<'a> Painter<'a> {
    /// By owner, and then the foreclosed.
    pub(super) fn buildings_in(self, at: Locality) -> impl Iterator<Item = &'a Building> {
        let position = self.position;
        let owned = position.seats().iter().flat_map(move |seat| position.buildings_of(seat));
        owned.chain(&position.foreclosed).filter(move |building| building.at == at)
    }

    pub(super) fn is_foreclosed(self, building: &Building) -> bool {
        self.position.building(building.id).is_none()
    }

    pub(super) fn is_stopped(self, building: &Building) -> bool {
        !self.is_foreclosed(building) && self.position.stopped_by(building).is_some()
    }

    pub(super) fn is_altered(self, building: &Building) -> bool {
        self.has_changed(|position: &Position| position.building(building.id).map(|it| (it.owner, it.level, it.goods)))
    }

    pub(super) fn owner(self, building: &Building) -> Entry {
        if self.is_foreclosed(building) { Entry::of("lot", Ink::Bad) } else { Entry::seat(building.owner) }
    }

    pub(super) fn state_ink(self, building: &Building) -> Ink {
        if self.is_stopped(building) || self.is_foreclosed(building) {
            Ink::Bad
        } else if building.paid_level == 0 {
            Ink::Muted
        } else {
            Ink::Text
        }
    }

    pub(super) fn buildings_page(self, sheet: &mut Sheet, buildings: &[&Building]) {
        for together in buildings.chunk_by(|one, other| one.at == other.at) {
            sheet.panel(false, |sheet| {
                let row = sheet.row(16);
                let at = together[0].at;
                names::header(sheet, row, at, &locality_name(at));
                for building in together {
                    self.in_full(sheet, building);
                }
            });
        }
    }

    fn in_full(self, sheet: &mut Sheet, building: &Building) {
        sheet.row(3);
        let mut row = sheet.row(entries::LINE);
        let title = format!("{} {}, level {}", names::kind_name(building.kind), building.id, building.level);
        let entry = self.owner(building).words(title, self.state_ink(building)).changed(self.is_altered(building));
        entry.draw(sheet, row.cut_left(entry.width()));
        sheet.label(row, self.facts(building), Style::CAPTION.right());

        let goods = building.goods.iter().map(|(commodity, count)| Entry::heap(commodity, count));
        let mut trucks: Vec<_> =
            building.transports.iter().map(|it| (it.driven || !it.paid, it.capacity, it.movement)).collect();
        trucks.sort_unstable();
        let transports = trucks.chunk_by(PartialEq::eq).map(|alike| {
            let (is_spent, capacity, movement) = alike[0];
            let (kind, ink) = if is_spent { ("resting transport", Ink::Muted) } else { ("ready transport", Ink::Text) };
            Entry::of(format!("{}: load {capacity}, movement {movement}", counted(alike.len(), kind)), ink)
        });
        entries::flow(sheet, BADGE + 2, &goods.chain(transports).collect::<Vec<_>>());
    }

    fn facts(self, building: &Building) -> String {
        let parts = self.parts;
        let position = self.position;
        if self.is_foreclosed(building) {
            return format!("foreclosed, from {}", position.foreclosure_price(parts, building));
        }
        let state = if self.is_stopped(building) {
            "stopped · ".to_owned()
        } else if building.paid_level == 0 {
            "unpaid · ".to_owned()
        } else if matches!(position.phase, Phase::Action { .. }) {
            format!("{} · ", counted(position.uses_left(parts, building), "use"))
        } else {
            String::new()
        };
        format!(
            "{state}{} · upkeep {}",
            position.building_value(parts, building),
            position.maintenance(parts, building)
        )
    }
}
