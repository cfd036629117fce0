//! The page of each player's accounts and holdings.

use super::Painter;
use super::entries::{self, Entry};
use crate::game::Seat;
use crate::game::drawing::{Changes, Ink, Sheet, Size, Style, Trend};
use crate::titles::capital::components::money::Money;
use crate::titles::capital::rules::accounts::Balance;
use crate::titles::capital::rules::position::Position;
use crate::titles::capital::wording::phrases::link;

/// A caption, a figure and how it has moved.
type Statistic = (&'static str, String, Trend);

fn statistic(caption: &'static str, (figure, trend): (impl ToString, Trend)) -> Statistic {
    (caption, figure.to_string(), trend)
}

fn statistics(sheet: &mut Sheet, all: [Statistic; 5]) {
    for (area, (caption, figure, trend)) in sheet.row(29).columns(all.len(), 0).zip(all) {
        sheet.statistic(area, caption, figure, trend);
    }
}

impl Painter<'_> {
    pub(super) fn balance_sheets(self, sheet: &mut Sheet) {
        for seat in self.position.seats().iter() {
            sheet.panel(self.position.waiting().contains(seat), |sheet| self.balance_sheet(sheet, seat));
        }
        sheet.row(2);
        sheet.line("A bill assumes that buildings not yet used stay idle.", Style::CAPTION);
    }

    fn balance_sheet(self, sheet: &mut Sheet, seat: Seat) {
        let mut row = sheet.row(19);
        if let Some(round) = self.position[seat].bankrupt {
            sheet.label(row.cut_right(120), format!("bankrupt in round {round}"), Style::SMALL.right().ink(Ink::Bad));
            return sheet.badged(row, seat, seat, Style::BODY.bold());
        }
        let (score, trend) = self.tracked(|position| position.score(self.parts, seat));
        let words = format!("score {score}");
        sheet.figure(row.cut_right(Size::Body.room(&words) + 10), words, trend, Style::BODY.bold().right());
        sheet.badged(row, seat, seat, Style::BODY.bold());
        let progress = sheet.row(9).inset(0, 3);
        sheet.meter(progress, &[(score.0, Ink::Good)], self.position.target.0);

        statistics(sheet, self.worth(seat));
        statistics(sheet, self.means(seat));
        entries::flow(sheet, 0, &self.papers(seat));
        entries::flow(sheet, 0, &self.position.buildings_of(seat).map(|it| self.on_map(it)).collect::<Vec<_>>());
    }

    fn worth(self, seat: Seat) -> [Statistic; 5] {
        let part = |part: fn(Balance) -> Money| self.tracked(|position| part(position.balance(self.parts, seat)));
        [
            statistic("cash", part(|balance| balance.cash)),
            statistic("+ property", part(|balance| balance.buildings + balance.highway)),
            statistic("+ goods", part(|balance| balance.goods)),
            statistic("− bonds", part(|balance| balance.bonds)),
            statistic("= value", part(Balance::total)),
        ]
    }

    fn means(self, seat: Seat) -> [Statistic; 5] {
        let (shares, trend) = self.tracked(|position| position[seat].shares);
        [
            statistic("shares", (format!("{shares}/{}", self.parts.stock.shares), trend)),
            statistic("share price", self.tracked(|position| position.share_price(self.parts, seat))),
            statistic("next bond", self.tracked(|position| position.next_bond(self.parts, seat))),
            statistic("next bill", self.tracked(|position| position.due(self.parts, seat))),
            statistic("executive", self.tracked(|position| position[seat].executive)),
        ]
    }

    /// Bonds, technologies, licences, research and the superhighway.
    fn papers(self, seat: Seat) -> Vec<Entry> {
        let player = &self.position[seat];
        let mut papers = Vec::new();
        if !player.bonds.is_empty() {
            papers.push(Entry::of("Bonds", Ink::Muted));
            papers.extend(player.bonds.iter().map(|amount| Entry::of(amount, Ink::Bad)));
        }
        for tech in (player.techs | player.licences).iter() {
            let terms = match (player.techs.contains(tech), self.position.exclusive.contains(tech)) {
                (true, _) => "",
                (false, true) => " (exclusive licence)",
                (false, false) => " (licence)",
            };
            let title =
                |position: &Position| [position[seat].techs, position[seat].licences].map(|it| it.contains(tech));
            let entry = Entry::of(format!("★ {}{terms}", self.parts[tech].name), Ink::Good);
            papers.push(entry.changed(self.has_changed(title)));
        }
        if player.research > 0 {
            papers.push(Entry::of(
                format!("Research {}/{}", player.research, self.parts.research.points_needed),
                Ink::Text,
            ));
        }
        if let Some(highway) = self.position.highway.filter(|highway| highway.owner == seat) {
            papers.push(Entry::of(format!("Superhighway {}", link(highway.ends)), Ink::Text));
        }
        papers
    }
}
