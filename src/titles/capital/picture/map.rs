//! The main page: the players beside the map, what is in force or on sale, the markets' prices, and who owns what.

use super::Painter;
use super::entries::{self, Entry, LINE};
use crate::game::drawing::{Changes, Ink, Rect, Sheet, Size, Style, WIDTH};
use crate::game::{Seat, counted};
use crate::titles::capital::components::pieces::Lot;
use crate::titles::capital::rules::position::{Bidding, Phase};

/// Where the holdings must end, to leave room for the key on a page that a phone does not shrink.
const FOOT: i32 = 3 * WIDTH / 2 - 26;
const MOST_NOTICE_LINES: usize = 2;
/// The rows of prices. The Markets page has any more.
const MOST_PRICE_ROWS: usize = 8;
const PLAYER_HEIGHT: i32 = 34;
const ROADS_WIDTH: i32 = 150;
const LEAST_ROADS_HEIGHT: i32 = 96;

impl Painter<'_> {
    pub(super) fn map_page(self, sheet: &mut Sheet, beside_heading: Rect) {
        let target = format!("scores, to {}", self.position.target);
        if Size::Small.room(&target) < beside_heading.width {
            sheet.label(beside_heading, target, Style::CAPTION.right());
        }
        self.players_and_roads(sheet);
        self.notices(sheet);
        self.prices(sheet, MOST_PRICE_ROWS);
        let room = FOOT - sheet.row(0).y;
        self.holdings(sheet, room);
        if !self.position.buildings.is_empty() {
            sheet.row(2);
            sheet.line("A dot is a level. A new building works from the next round.", Style::CAPTION);
        }
    }

    /// Up to three players stand beside the roads. More go in a grid above them.
    fn players_and_roads(self, sheet: &mut Sheet) {
        const BESIDE: usize = 3;
        const GAP: i32 = 3;
        let seats: Vec<Seat> = self.position.seats().iter().collect();
        let (above, beside) = seats.split_at(seats.len().saturating_sub(BESIDE));
        let mut tiles = sheet.grid(above.len(), above.len().max(2), PLAYER_HEIGHT);

        let height = beside.iter().map(|_| PLAYER_HEIGHT + GAP).sum::<i32>();
        let mut column = sheet.row(height.max(LEAST_ROADS_HEIGHT));
        let roads = column.cut_right(ROADS_WIDTH);
        self.roads(sheet, Rect { y: roads.y + GAP, height: roads.height - GAP, ..roads }.inset(2, 4));
        column.cut_right(24);
        for _ in beside {
            column.cut_top(GAP);
            tiles.push(column.cut_top(PLAYER_HEIGHT));
        }
        for (tile, seat) in tiles.into_iter().zip(seats.iter().copied()) {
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
                let left = if is_in { counted(self.position[seat].executive, "action") } else { "done".to_owned() };
                sheet.label(area.cut_right(47), left, Style::CAPTION.right());
            }
            let (cash, trend) = self.tracked(|position| position[seat].cash);
            sheet.figure(
                area,
                if area.width > 70 { format!("has {cash}") } else { cash.to_string() },
                trend,
                Style::CAPTION,
            );
        }
        sheet.badged(top, seat, seat, Style::SMALL.bold());
    }

    fn lot(self, bidding: &Bidding) -> Entry {
        let name = match bidding.lot {
            Lot::Building(_) => self.parts.lot_name(self.position, bidding.lot),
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
}
