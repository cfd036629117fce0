//! The map as text: each locality's market and buildings, and the laws in force.

use super::Scene;
use super::phrases::{commodity, goods, link, locality_name, quantity, ware};
use crate::game::{
    Amount, BoardWording, Figure, Score, Seat, Section, Span, Text, Title, View, Viewer, counted, joined, text,
};
use crate::titles::capital::Capital;
use crate::titles::capital::components::pieces::{Link, Locality, Ware};
use crate::titles::capital::rules::position::{Building, Position};

/// The characters that a view may take, and those of the longest name.
const ROOM: usize = 3_400;
const LONGEST_NAME: usize = 32;

/// How much is said of each thing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Full,
    Brief,
    Counted,
}

impl BoardWording for Capital {
    fn stage(&self, position: &Position) -> String {
        position.stage()
    }

    fn board(&self, position: &Position, _viewer: Viewer) -> View {
        self.scene(position).board()
    }

    fn page_text(&self, position: &Position, _viewer: Viewer, page: usize) -> View {
        let scene = self.scene(position);
        match page {
            1 => scene.balance_sheets(),
            2 => scene.markets(),
            0 => scene.board(),
            _ => scene.buildings(),
        }
    }

    fn figures(&self, position: &Position, _viewer: Viewer) -> Vec<Figure> {
        let of_seat = |seat: Seat| {
            let player = &position[seat];
            let stock =
                || position.buildings_of(seat).flat_map(|it| it.goods.iter()).chain(position.cargo(seat).iter());
            let count_of = |wanted: fn(Ware) -> bool| -> Amount {
                stock().filter(|(commodity, _)| wanted(commodity.ware())).map(|(_, count)| count).sum()
            };
            [
                Figure::of(seat, "score", position.score(&self.parts, seat).0, Self::ABOUT.score),
                Figure::of(seat, "cash", player.cash.0, Self::ABOUT.score),
                Figure::count(seat, "resources", count_of(|ware| ware == Ware::Resource)),
                Figure::count(seat, "materials", count_of(|ware| ware == Ware::Material)),
                Figure::count(seat, "products", count_of(|ware| !matches!(ware, Ware::Resource | Ware::Material))),
                Figure::count(seat, "executive actions", player.executive),
                Figure::count(seat, "shares", player.shares),
                Figure::count(seat, "bonds", player.bonds.len()).no_asset(),
            ]
        };
        position.seats().iter().flat_map(of_seat).collect()
    }

    fn holdings(&self, position: &Position, seat: Seat) -> View {
        self.scene(position).holdings(seat)
    }

    fn breakdown(&self, position: &Position, seat: Seat) -> Vec<(&'static str, Score)> {
        self.scene(position).breakdown(seat)
    }
}

/// The view in the most detail that fits a message.
pub fn fitting(view: impl Fn(Detail) -> View) -> View {
    let length = |text: &Text| -> usize {
        text.spans().map(|span| if let Span::Words(words) = span { words.chars().count() } else { LONGEST_NAME }).sum()
    };
    let fits = |view: &View| {
        let lines = view.sections.iter().flat_map(|section| section.lines.iter().chain([&section.heading]));
        lines.map(|line| length(line) + 1).sum::<usize>() <= ROOM
    };
    [Detail::Full, Detail::Brief].into_iter().map(&view).find(fits).unwrap_or_else(|| view(Detail::Counted))
}

impl Scene<'_> {
    pub(super) fn board(self) -> View {
        fitting(|detail| {
            let mut sections = vec![self.standings()];
            sections.extend(self.position.localities().map(|at| self.locality(at, detail)));
            sections.extend([self.lots(detail), self.laws(detail)]);
            sections.retain(|section| !section.lines.is_empty());
            View { heading: self.position.stage().into(), sections }
        })
    }

    pub(super) fn markets(self) -> View {
        let parts = self.parts;
        let position = self.position;
        let bases = Ware::ALL.map(|it| format!("{} {}", ware(it), position.base_price(parts, it)));
        fitting(|detail| {
            let market = |at| {
                let quotes = position.market(at).iter().map(|(what, count)| {
                    let pays = position.selling_price(parts, at, what);
                    match position.buying_price(parts, at, what).filter(|_| detail == Detail::Full) {
                        Some(asks) => text!("{} · pays {pays} · asks {asks}", quantity(count, what)),
                        None => text!("{} · {pays}", quantity(count, what)),
                    }
                });
                let empty = position.market(at).is_empty().then(|| text!("Empty"));
                Section::of(locality_name(at), quotes.chain(empty).collect())
            };
            let mut sections = vec![Section::of("A market that has none pays", vec![bases.join(", ").into()])];
            sections.extend(position.localities().map(market));
            View { heading: "Markets".into(), sections }
        })
    }

    fn standings(self) -> Section {
        let position = self.position;
        let lines = position.seats().iter().map(|seat| {
            let mark = if position.waiting().contains(seat) { "▶ " } else { "" };
            match position[seat].bankrupt {
                Some(_) => text!("{seat}: bankrupt"),
                None => text!("{mark}{seat}: score {}, cash {}", position.score(self.parts, seat), position[seat].cash),
            }
        });
        Section::of(text!("Playing to {}", position.target), lines.collect())
    }

    /// Each commodity that the market holds, with what it pays for the next one.
    pub(super) fn market_stock(self, at: Locality) -> String {
        let stock = self.position.market(at);
        let entry = |(what, count)| {
            format!("{} ×{count} (pays {})", commodity(what), self.position.selling_price(self.parts, at, what))
        };
        if stock.is_empty() { "nothing".to_owned() } else { joined(stock.iter().map(entry), ", ") }
    }

    /// The same, and what it pays for the first of any resource or material that it lacks.
    pub(super) fn market_prices(self, at: Locality) -> String {
        let base = |ware| self.position.base_price(self.parts, ware);
        format!(
            "{}; any other resource pays {}, material {}",
            self.market_stock(at),
            base(Ware::Resource),
            base(Ware::Material)
        )
    }

    /// Every building of every player.
    fn buildings(self) -> View {
        fitting(|detail| {
            let of_seat = |seat: Seat| {
                let owned = self.position.buildings_of(seat);
                let lines = match detail {
                    Detail::Counted => vec![joined(owned.map(|it| self.standing(it, detail)), ", ").into()],
                    _ => owned.map(|building| self.building_line(building, detail)).collect(),
                };
                Section::of(text!("{seat}"), lines)
            };
            let mut sections: Vec<Section> = self.position.seats().iter().map(of_seat).collect();
            sections.push(self.lots(detail));
            sections.retain(|section| section.lines.iter().any(|line| !line.is_empty()));
            View { heading: "Buildings".into(), sections }
        })
    }

    fn locality(self, at: Locality, detail: Detail) -> Section {
        let position = self.position;
        let stock = match detail {
            Detail::Full => self.market_prices(at),
            Detail::Brief => self.market_stock(at),
            Detail::Counted => goods(position.market(at)),
        };
        let mut lines = vec![text!("Market: {stock}")];
        let here = || position.buildings.iter().filter(|building| building.at == at);
        if detail == Detail::Counted {
            lines.push(counted(here().count(), "building").into());
        } else {
            for seat in position.seats().iter() {
                let owned: Vec<_> = here().filter(|it| it.owner == seat).map(|it| self.standing(it, detail)).collect();
                lines.extend((!owned.is_empty()).then(|| text!("{seat}: {}", joined(owned, ", "))));
            }
        }
        let neighbours = position.layout(self.parts).links.iter().filter_map(|&ends @ Link(one, other)| {
            let neighbour = [(one, other), (other, one)].into_iter().find(|&(end, _)| end == at)?.1;
            Some(format!("{}{}", locality_name(neighbour), if position.is_cut(ends) { " (closed)" } else { "" }))
        });
        lines.push(text!("Links: {}", joined(neighbours, ", ")));
        Section::of(locality_name(at), lines)
    }

    fn standing(self, building: &Building, detail: Detail) -> String {
        let stopped = if self.position.stopped_by(building).is_some() { " stopped" } else { "" };
        let held = match building.goods.total() {
            0 => String::new(),
            _ if detail == Detail::Full => format!(" ({})", goods(&building.goods)),
            total => format!(" ({total})"),
        };
        format!("level {} {}{stopped}{held}", building.level, self.parts.building_name(building.tag()))
    }

    /// Of a foreclosed building.
    pub(super) fn lot_facts(self, building: &Building) -> String {
        let value = self.position.building_value(self.parts, building);
        let held = if building.goods.is_empty() { String::new() } else { format!(", with {}", goods(&building.goods)) };
        format!("level {}, {}, worth {value}{held}", building.level, locality_name(building.at))
    }

    fn lots(self, detail: Detail) -> Section {
        let lots = &self.position.lots;
        let lines = if detail == Detail::Full || lots.len() < 2 {
            let name = |lot| self.parts.lot_name(self.position, lot);
            lots.iter().map(|bidding| text!("{}: {}", name(bidding.lot), Self::bidding_state(bidding))).collect()
        } else {
            vec![counted(lots.len(), "lot").into()]
        };
        Section::of("For auction", lines)
    }

    fn laws(self, detail: Detail) -> Section {
        let parts = self.parts;
        let laws = &self.position.laws;
        let mut lines: Vec<Text> = if detail == Detail::Full {
            laws.iter().map(|&in_force| parts.law_name(in_force).into()).collect()
        } else {
            laws.iter().map(|in_force| parts[in_force.card].name.as_str().into()).collect()
        };
        lines.dedup();
        lines.extend(self.position.highway.map(|it| text!("Superhighway {}: {}'s", link(it.ends), it.owner)));
        Section::of("In force", lines)
    }
}
