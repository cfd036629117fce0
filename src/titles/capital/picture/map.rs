//! The main page: the players, what is in force or on sale, and the localities in whatever height is left.

use super::entries::{self, Entry, LINE};
use super::{Painter, locality};
use crate::game::Seat;
use crate::game::drawing::{Changes, Ink, Rect, Sheet, Size, Style, WIDTH};
use crate::titles::capital::components::goods::Commodity;
use crate::titles::capital::components::pieces::{Colour, Locality, Lot};
use crate::titles::capital::rules::position::{Bidding, Phase};

/// Where the map must end, to leave room for its key on a page that a phone does not shrink.
const FOOT: i32 = 3 * WIDTH / 2 - 30;
const MOST_NOTICE_LINES: usize = 3;
/// Between localities, where the links show.
const GUTTER: i32 = 14;
/// Of a locality that has a row to itself.
const LONE_WIDTH: i32 = 216;
const ROWS: u16 = 3;
const CANVAS: u16 = 1000;

impl Painter<'_> {
    pub(super) fn map_page(self, sheet: &mut Sheet, beside_heading: Rect) {
        let target = format!("scores, to {}", self.position.target);
        if Size::Small.room(&target) < beside_heading.width {
            sheet.label(beside_heading, target, Style::CAPTION.right());
        }
        self.players(sheet);
        self.notices(sheet);
        let cards = self.place_localities(sheet);
        self.roads(sheet, &cards);
        for &(at, area) in &cards {
            self.locality(sheet, at, area);
        }
        key(sheet);
    }

    fn players(self, sheet: &mut Sheet) {
        let seats = self.position.seats();
        let across = if matches!(seats.len(), 2 | 4) { 2 } else { 3 };
        for (tile, seat) in sheet.grid(seats.len(), across, 34).into_iter().zip(seats.iter()) {
            sheet.block(tile, Ink::Panel);
            self.player(sheet, tile.inset(6, 2), seat);
            if self.position.waiting().contains(seat) {
                sheet.mark_acting(tile);
            }
        }
    }

    fn player(self, sheet: &mut Sheet, mut area: Rect, seat: Seat) {
        let mut top = area.cut_top(17);
        if self.position[seat].bankrupt.is_some() {
            sheet.label(area, "bankrupt", Style::SMALL.ink(Ink::Bad));
        } else {
            let (score, trend) = self.tracked(|position| position.score(self.parts, seat));
            let room = Size::Body.room(&score.to_string()) + 8;
            sheet.figure(top.cut_right(room), score, trend, Style::BODY.bold().right());
            if matches!(self.position.phase, Phase::Action { .. }) {
                let is_in = self.position.pending.contains(seat);
                let left = if is_in { format!("{} exec", self.position[seat].executive) } else { "done".to_owned() };
                sheet.label(area.cut_right(35), left, Style::CAPTION.right());
            }
            let (cash, trend) = self.tracked(|position| position[seat].cash);
            sheet.figure(area, format!("has {cash}"), trend, Style::CAPTION);
        }
        sheet.badged(top, seat, seat, Style::SMALL.bold());
    }

    fn lot(self, bidding: &Bidding) -> Entry {
        let name = match bidding.lot {
            Lot::Building(id) => id.to_string(),
            Lot::Tech(tech) => self.parts[tech].name.clone(),
            Lot::Highway => "Superhighway".to_owned(),
            Lot::Labor => "Labor War".to_owned(),
        };
        let entry = match bidding.leader {
            Some(seat) => Entry::seat(seat).words(format!("bids {} for {name}", bidding.price), Ink::Text),
            None => Entry::of(format!("Lot: {name} from {}", bidding.price), Ink::Text),
        };
        let bid = |it: &Bidding| (it.lot == bidding.lot).then_some((it.leader, it.price));
        entry.changed(self.has_changed(|position| position.lots.iter().find_map(bid)))
    }

    /// The lots, and then the laws from the newest.
    fn notices(self, sheet: &mut Sheet) {
        let lots = self.position.lots.iter().map(|bidding| self.lot(bidding));
        let notices: Vec<_> = lots.chain(self.position.laws.iter().rev().map(|&law| self.law(law))).collect();
        for line in entries::clipped(&notices, sheet.row(3).width, MOST_NOTICE_LINES) {
            let row = sheet.row(LINE);
            entries::draw_line(sheet, row, &line);
        }
    }

    /// The localities in the upper, middle and lower thirds of the map, each from the left.
    fn rows(self) -> Vec<Vec<Locality>> {
        let mut spots: Vec<_> = self.position.layout(self.parts).localities.iter().collect();
        spots.sort_by_key(|spot| spot.x);
        let row = |row| {
            let within = spots.iter().filter(|spot| spot.y.min(CANVAS - 1) * ROWS / CANVAS == row);
            within.map(|spot| spot.id).collect::<Vec<_>>()
        };
        (0..ROWS).map(row).filter(|row| !row.is_empty()).collect()
    }

    /// Each row is as tall as its fullest locality would like, and the tallest give way until all fit.
    fn place_localities(self, sheet: &mut Sheet) -> Vec<(Locality, Rect)> {
        let rows = self.rows();
        let top = sheet.row(3);
        let wanted = |row: &Vec<Locality>| {
            let heights = across(row, top).map(|(at, area)| self.height_wanted(at, area.width));
            heights.max().unwrap_or(locality::BARE_HEIGHT)
        };
        let mut heights: Vec<i32> = rows.iter().map(wanted).collect();
        while heights.iter().map(|height| height + GUTTER).sum::<i32>() - GUTTER > FOOT - top.bottom() {
            *heights.iter_mut().max().expect("a map has localities") -= LINE;
        }
        let mut cards = Vec::new();
        for (row, height) in rows.iter().zip(heights) {
            if !cards.is_empty() {
                sheet.row(GUTTER);
            }
            cards.extend(across(row, sheet.row(height)));
        }
        cards
    }
}

fn across(row: &[Locality], area: Rect) -> impl Iterator<Item = (Locality, Rect)> {
    let area = if row.len() == 1 { area.centred(LONE_WIDTH, area.height) } else { area };
    row.iter().copied().zip(area.columns(row.len(), GUTTER))
}

fn key(sheet: &mut Sheet) {
    sheet.row(4);
    let row = sheet.row(LINE);
    let key = [
        Entry::sample(Commodity::resource(Colour::Red)).words("resource", Ink::Muted),
        Entry::sample(Commodity::material(Colour::Red)).words("material", Ink::Muted),
        Entry::of("$", Ink::Good).words("next sale", Ink::Muted),
        Entry::of("✕", Ink::Bad).words("stopped", Ink::Muted),
        Entry::of("grey: unpaid", Ink::Muted),
    ];
    entries::draw_line(sheet, row, &key);
}
