//! One locality of the map: its market and its buildings, in as much detail as fits.

use super::Painter;
use super::entries::{self, Entry, LINE, Line};
use crate::game::capitalised;
use crate::game::drawing::{Changes, Ink, Rect, Sheet, Style};
use crate::titles::capital::components::cards::Law;
use crate::titles::capital::components::pieces::{Kind, Link, Locality};
use crate::titles::capital::rules::position::{Building, Position};
use crate::titles::capital::rules::task::Task;
use crate::titles::capital::wording::phrases::locality_name;

const HEADER: i32 = 16;
const PADDING: i32 = 3;
/// Of a locality without its lines.
pub const BARE_HEIGHT: i32 = HEADER + 2 * PADDING;

/// How much is said of each building, from the most.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Named,
    Numbered,
    Short,
    /// Goods of several kinds are only counted.
    Counted,
}

/// For where "Metropolis" is too long.
pub fn short_name(at: Locality) -> String {
    capitalised(at.id())
}

pub fn kind_name(kind: Kind) -> &'static str {
    ["Mine", "Refinery", "Garage", "Manufacturer", "Station", "Office", "Lab"][kind.index()]
}

fn abbreviation(kind: Kind) -> &'static str {
    ["Mine", "Ref", "Gar", "Man", "Stn", "Off", "Lab"][kind.index()]
}

/// A locality's name on its colour.
pub fn header(sheet: &mut Sheet, area: Rect, at: Locality, words: &str) {
    let (fill, ink) = at.colour().map_or((Ink::Raised, Ink::Text), |colour| (entries::tint(colour), Ink::Paper));
    sheet.block(area, fill);
    sheet.label(area, words, Style::SMALL.bold().centred().ink(ink));
}

impl Painter<'_> {
    pub(super) fn height_wanted(self, at: Locality, width: i32) -> i32 {
        self.lines(at, width - 2 * PADDING, usize::MAX).iter().fold(BARE_HEIGHT, |height, _| height + LINE)
    }

    pub(super) fn locality(self, sheet: &mut Sheet, at: Locality, mut area: Rect) {
        sheet.block(area, Ink::Panel);
        let is_closed = self.position.enacted(Law::Closed(at)).is_some();
        let name = if is_closed { format!("{} ✕ closed", short_name(at)) } else { locality_name(at) };
        header(sheet, area.cut_top(HEADER), at, &name);
        let mut area = area.inset(PADDING, PADDING);
        for line in self.lines(at, area.width, usize::try_from(area.height / LINE).unwrap_or(0)) {
            entries::draw_line(sheet, area.cut_top(LINE), &line);
        }
    }

    /// The buildings lose detail first, down to a count for each owner, and then the market is cut short.
    fn lines(self, at: Locality, width: i32, most: usize) -> Vec<Line> {
        let stock = self.stock(at);
        let traffic = self.traffic(at, width);
        let market = entries::wrapped(&stock, width);
        for detail in [Detail::Named, Detail::Numbered, Detail::Short, Detail::Counted] {
            let mut listed: Vec<_> = self.buildings_in(at).map(|building| self.on_map(building, detail)).collect();
            listed.extend_from_slice(&traffic);
            let lines = entries::wrapped(&listed, width);
            if market.len() + lines.len() <= most && listed.iter().all(|entry| entry.width() <= width) {
                return [market, lines].concat();
            }
        }
        let tally = entries::clipped(&[self.tally(at), traffic].concat(), width, most.saturating_sub(1));
        [entries::clipped(&stock, width, most - tally.len()), tally].concat()
    }

    fn stock(self, at: Locality) -> Vec<Entry> {
        let market = self.position.market(at);
        if market.is_empty() {
            let has_emptied = self.has_changed(|position| *position.market(at));
            return vec![Entry::of("market empty", Ink::Muted).changed(has_emptied)];
        }
        let entry = |(commodity, count)| {
            let price = self.position.selling_price(self.parts, at, commodity);
            let is_changed = self.has_changed(|position| position.market(at)[commodity]);
            Entry::heap(commodity, count).words(price, Ink::Good).changed(is_changed)
        };
        market.iter().map(entry).collect()
    }

    fn on_map(self, building: &Building, detail: Detail) -> Entry {
        let Building { id, kind, level, goods, .. } = building;
        let ink = self.state_ink(building);
        let stop = if self.is_stopped(building) { "✕" } else { "" };
        let words = match detail {
            Detail::Named => format!("{stop}{id} {} {level}", kind_name(*kind)),
            Detail::Numbered => format!("{stop}{id} {} {level}", abbreviation(*kind)),
            Detail::Short | Detail::Counted => format!("{stop}{} {level}", abbreviation(*kind)),
        };
        let entry = self.owner(building).words(words, ink).changed(self.is_altered(building));
        if detail == Detail::Counted && goods.iter().count() > 1 {
            entry.words(format!("({})", goods.total()), Ink::Muted)
        } else {
            entry.goods(goods)
        }
    }

    /// How many buildings each player has there, and how many are lots.
    fn tally(self, at: Locality) -> Vec<Entry> {
        let mut tally = Vec::new();
        for seat in self.position.seats().iter() {
            let count = |position: &Position| position.buildings_of(seat).filter(|it| it.at == at).count();
            if count(self.position) > 0 {
                let entry = Entry::seat(seat).words(format!("×{}", count(self.position)), Ink::Text);
                tally.push(entry.changed(self.has_changed(count)));
            }
        }
        let lots = self.position.foreclosed.iter().filter(|it| it.at == at).count();
        tally.extend((lots > 0).then(|| Entry::of(format!("lot ×{lots}"), Ink::Bad)));
        tally
    }

    /// The trips that are there, and an end of the superhighway.
    fn traffic(self, at: Locality, width: i32) -> Vec<Entry> {
        let mut traffic = Vec::new();
        for seat in self.position.seats().iter() {
            let Some(Task::Trip(trip)) = self.position[seat].task else { continue };
            if self.position.locality_of(trip.site) == at {
                let bare = Entry::seat(seat).words("trip", Ink::Text);
                let laden = Some(bare.clone().goods(&trip.cargo)).filter(|entry| entry.width() <= width);
                traffic.push(laden.unwrap_or_else(|| bare.words(format!("({})", trip.cargo.total()), Ink::Muted)));
            }
        }
        if let Some(highway) = self.position.highway {
            let Link(one, other) = highway.ends;
            if let Some(&(_, far)) = [(one, other), (other, one)].iter().find(|&&(near, _)| near == at) {
                let ink = if self.position.is_cut(highway.ends) { Ink::Bad } else { Ink::Text };
                let entry = Entry::seat(highway.owner).words(format!("hwy to {far}"), ink);
                traffic.push(entry.changed(self.has_changed(|position| position.highway)));
            }
        }
        traffic
    }
}
