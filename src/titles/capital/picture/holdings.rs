//! Each player's buildings and goods on the main page, in as much detail as fits.

use super::entries::{self, Entry, LINE, Line};
use super::{Painter, names};
use crate::game::drawing::{BADGE, Changes, Ink, Sheet};
use crate::game::{Seat, counted};
use crate::titles::capital::components::goods::Goods;
use crate::titles::capital::components::pieces::Locality;
use crate::titles::capital::rules::position::{Building, Position};
use crate::titles::capital::rules::task::Task;
use crate::titles::capital::wording::phrases::{link, quantity, ware};

const INDENT: i32 = BADGE + 4;
/// Above each player's lines.
const GAP: i32 = 3;

/// "5 resources" for those of the city's own colour, and otherwise "2 red resources". Several kinds are only counted.
fn goods_in_brief(goods: &Goods, at: Locality) -> Option<String> {
    let (commodity, count) = goods.iter().next()?;
    Some(match goods.iter().count() {
        1 if commodity.colour().is_some() && commodity.colour() == at.colour() => {
            counted(count, ware(commodity.ware()))
        }
        1 => quantity(count, commodity),
        _ => format!("{} mixed goods", goods.total()),
    })
}

impl Painter<'_> {
    /// Fills at most `room`. Those who are not to act lose their detail first, and then the others are cut short.
    pub(super) fn holdings(self, sheet: &mut Sheet, room: i32) {
        let width = sheet.row(0).width - INDENT;
        let seats: Vec<Seat> = self.position.seats().iter().filter(|&seat| !self.property(seat).is_empty()).collect();
        let mut lines: Vec<Vec<Line>> =
            seats.iter().map(|&seat| entries::wrapped(&self.property(seat), width)).collect();
        let height =
            |lines: &[Vec<Line>]| lines.iter().map(|own| own.iter().fold(GAP, |sum, _| sum + LINE)).sum::<i32>();

        while height(&lines) > room {
            let is_waited_for = |place: usize| self.position.waiting().contains(seats[place]);
            let can_shrink = (0..seats.len()).filter(|&place| lines[place].len() > 1);
            let Some(place) = can_shrink.max_by_key(|&place| (!is_waited_for(place), lines[place].len())) else {
                break;
            };
            lines[place] = entries::clipped(&self.property(seats[place]), width, lines[place].len() - 1);
        }
        if height(&lines) > room {
            return;
        }
        for (seat, own) in seats.into_iter().zip(lines) {
            sheet.row(GAP);
            for (number, line) in own.iter().enumerate() {
                let mut row = sheet.row(LINE);
                let margin = row.cut_left(BADGE);
                if number == 0 {
                    sheet.badge(margin, seat);
                }
                row.cut_left(INDENT - BADGE);
                entries::draw_line(sheet, row, line);
            }
        }
    }

    /// The seat's trip, its buildings, those with goods first, and its superhighway.
    fn property(self, seat: Seat) -> Vec<Entry> {
        let position = self.position;
        let mut property = Vec::new();
        if let Some(Task::Trip(trip)) = position[seat].task {
            let at = position.locality_of(trip.site);
            let cargo = goods_in_brief(&trip.cargo, at).unwrap_or_else(|| "empty".to_owned());
            property.push(Entry::chip(at, format!("Trip in {}", names::short_name(at))).words(cargo, Ink::Text));
        }
        let mut buildings: Vec<&Building> = position.buildings_of(seat).collect();
        buildings.sort_by_key(|building| building.goods.is_empty());
        property.extend(buildings.into_iter().map(|building| self.on_map(building)));
        if let Some(highway) = position.highway.filter(|highway| highway.owner == seat) {
            let ink = if position.is_cut(highway.ends) { Ink::Bad } else { Ink::Text };
            let entry = Entry::of(format!("Superhighway {}", link(highway.ends)), ink);
            property.push(entry.changed(self.has_changed(|position: &Position| position.highway)));
        }
        property
    }

    /// "Red mine ••", with a dot for each level, and then its state and its goods.
    pub(super) fn on_map(self, building: &Building) -> Entry {
        let Building { id, kind, at, level, .. } = *building;
        let number = if self.position.has_twin(building) { format!(" {id}") } else { String::new() };
        let name = format!("{} {}{number}", names::short_name(at), names::kind_name(kind).to_lowercase());
        let mut entry = Entry::chip(at, format!("{name} {}", "•".repeat(level as usize)));
        if self.is_stopped(building) {
            entry = entry.words("stopped", Ink::Bad);
        } else if building.paid_level == 0 {
            entry = entry.words("new", Ink::Muted);
        }
        if let Some(goods) = goods_in_brief(&building.goods, at) {
            entry = entry.words(goods, Ink::Text);
        }
        entry.changed(self.is_altered(building))
    }
}
