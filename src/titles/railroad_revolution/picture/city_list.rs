//! What each city costs and gives, in words: all of them on a page, and under the map those that can be built in now.

use super::{LINE, Painter, captions};
use crate::game::drawing::{BADGE, Changes, Ink, Rect, Sheet, Style};
use crate::game::{Seat, joined};
use crate::titles::railroad_revolution::components::pieces::{City, ids};
use crate::titles::railroad_revolution::wording::phrases;

const NAME_WIDTH: i32 = 92;
const COST_WIDTH: i32 = 34;

impl Painter<'_> {
    fn by_level(self, cities: impl Iterator<Item = City>) -> Vec<City> {
        let mut cities: Vec<City> = cities.collect();
        cities.sort_by_key(|&city| self.parts[city].level);
        cities
    }

    pub(super) fn cities_page(self, sheet: &mut Sheet) {
        for city in self.by_level(ids(&self.parts.cities)) {
            sheet.row(3);
            let card = sheet.row(3 * LINE + 3);
            sheet.block(card, Ink::Panel);
            self.city_in_full(sheet, card.inset(6, 1), city);
        }
    }

    fn city_in_full(self, sheet: &mut Sheet, mut area: Rect, city: City) {
        let position = self.position;
        let face = &self.parts[city];
        let mut top = area.cut_top(LINE + 1);
        for seat in position.seats().iter().filter(|&seat| position[seat].stations.contains(city)) {
            let badge = top.cut_right(BADGE + 2);
            sheet.badge(badge, seat);
            if self.has_changed(|position| position[seat].stations.contains(city)) {
                sheet.mark_changed(badge);
            }
        }
        sheet.label(top.cut_left(NAME_WIDTH + 10), &face.name, Style::SMALL.bold());
        sheet.label(top, format!("level {} · costs ${}", face.level, face.cost), Style::CAPTION);

        let (reward, first) = position.city_yield(self.parts, city);
        sheet.label(area.cut_top(LINE), format!("Gives {}", captions::gain(reward)), Style::SMALL);
        match position.seats().iter().find(|&seat| position[seat].first_stations.contains(city)) {
            Some(seat) => sheet.label(area, format!("{seat} took the First bonus"), Style::CAPTION),
            None if position.is_neutral(self.parts, city) => {
                sheet.label(area, "No First bonus with this number of players", Style::CAPTION);
            }
            None => {
                let bonus = format!("The first to build may add {}", phrases::brief_offer(first));
                sheet.label(area, bonus, Style::SMALL.ink(Ink::Good));
            }
        }
    }

    /// A line for each city that the seat has connected and not built in, the highest first, up to `most` lines.
    pub(super) fn cities_in_reach(self, sheet: &mut Sheet, seat: Seat, most: usize) {
        let player = &self.position[seat];
        let cities = self.by_level((player.connected(self.parts) - player.stations).iter());
        if cities.is_empty() {
            return;
        }
        let more = if cities.len() > most { format!(", and in {} more", cities.len() - most) } else { String::new() };
        sheet.line(format!("{seat} can build in these{more}:"), Style::CAPTION);
        for &city in cities.iter().rev().take(most) {
            let face = &self.parts[city];
            let mut row = sheet.row(LINE);
            sheet.label(row.cut_left(NAME_WIDTH), &face.name, Style::SMALL.bold());
            sheet.label(row.cut_left(COST_WIDTH), format!("${}", face.cost), Style::CAPTION);
            let reward = captions::gain(self.position.city_yield(self.parts, city).0);
            let in_brief = reward.split(", ").map(|thing| thing.strip_prefix("1 ").unwrap_or(thing));
            sheet.label(row, joined(in_brief, ", "), Style::SMALL);
        }
    }
}
