//! A business in words: its balance sheet, its bill, its actions and its score.

use super::Scene;
use super::board::{Detail, fitting};
use super::phrases::{goods, locality};
use crate::game::{Score, Seat, Section, Strong, Text, View, capitalised, counted, joined, text};
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::Kind;
use crate::titles::capital::rules::position::{Building, Phase};

impl Scene<'_> {
    pub(super) fn balance_sheets(self) -> View {
        fitting(|detail| {
            let sheet = |seat| Section::of(text!("{seat}"), self.sheet(seat, detail));
            View { heading: "Balance sheets".into(), sections: self.position.seats().iter().map(sheet).collect() }
        })
    }

    fn sheet(self, seat: Seat, detail: Detail) -> Vec<Text> {
        let parts = self.parts;
        let position = self.position;
        let player = &self.position[seat];
        if let Some(round) = player.bankrupt {
            return vec![text!("Bankrupt in round {round}")];
        }
        let balance = position.balance(parts, seat);
        let price = position.share_price(parts, seat);
        let others = [
            ("buildings", balance.buildings),
            ("goods", balance.goods),
            ("superhighway", balance.highway),
            ("bonds", -balance.bonds),
        ];
        let others = others.iter().filter(|part| part.1 != Money::ZERO).map(|(name, sum)| format!(", {name} {sum}"));
        let mut lines = vec![
            text!("Score {} · value {}", position.score(parts, seat), balance.total()),
            text!("Cash {}{}", balance.cash, joined(others, "")),
            text!("{} of {} shares, at {price}", player.shares, parts.stock.shares),
            text!("{} · {}", counted(player.bonds.len(), "bond"), counted(player.bond_tokens, "bond token")),
            text!("Bill {} · {}", self.next_bill(seat), counted(player.executive, "executive action")),
        ];
        if detail == Detail::Full && !player.bonds.is_empty() {
            lines.push(text!("Bonds: {}", joined(&player.bonds, ", ")));
        }
        lines.extend((player.research > 0).then(|| counted(player.research, "research point").into()));
        for (name, techs) in [("Technologies", player.techs), ("Licences", player.licences)] {
            lines.extend((!techs.is_empty()).then(|| text!("{name}: {}", parts.tech_names(techs))));
        }
        lines
    }

    pub(super) fn holdings(self, seat: Seat) -> View {
        let parts = self.parts;
        let position = self.position;
        fitting(|detail| {
            let buildings = position.buildings_of(seat).map(|building| self.building_line(building, detail));
            let techs = (position[seat].techs | position[seat].licences).iter();
            let techs = techs.map(|tech| text!("{}: {}", parts[tech].name, parts.tech_effect(tech)));
            let mut sections = vec![
                Section::of("Balance sheet", self.sheet(seat, detail)),
                Section::of("Buildings", buildings.collect()),
                Section::of("Technology", techs.collect()),
            ];
            if matches!(position.phase, Phase::Action { .. } | Phase::Upkeep) && detail != Detail::Counted {
                sections.push(Section::of("Bill as things stand", self.bill_lines(seat)));
            }
            sections.retain(|section| !section.lines.is_empty());
            View { heading: text!("{seat}"), sections }
        })
    }

    pub(super) fn building_line(self, building: &Building, detail: Detail) -> Text {
        let parts = self.parts;
        let position = self.position;
        let mut facts = vec![parts.building_label(building.tag())];
        facts.push(match position.stopped_by(building) {
            Some(_) => "stopped".to_owned(),
            None if building.paid_level == 0 => "works after its first upkeep".to_owned(),
            None => format!("{} left", counted(position.uses_left(parts, building), "action")),
        });
        if detail == Detail::Full {
            facts.push(format!("maintenance {}", position.maintenance(parts, building)));
            facts
                .extend(building.transports.iter().map(|it| format!("carries {}, moves {}", it.capacity, it.movement)));
        }
        facts.extend((detail != Detail::Counted && !building.goods.is_empty()).then(|| goods(&building.goods)));
        joined(facts, " · ").into()
    }

    pub(super) fn bill_lines(self, seat: Seat) -> Vec<Text> {
        let bill = self.position.bill(self.parts, seat);
        let interest =
            (bill.bonds > 0).then(|| text!("Interest on {}: {}", counted(bill.bonds, "bond"), bill.interest));
        let buildings = bill.lines.iter().map(|line| {
            let name = capitalised(&self.parts.building_name(line.building));
            let due = line.maintenance - line.rebate;
            match line.rebate {
                Money::ZERO => text!("{name}: {due}"),
                rebate => text!("{name}: {due} ({rebate} off for standing idle)"),
            }
        });
        interest.into_iter().chain(buildings).chain([text!("{}", Strong(format!("Total: {}", bill.total)))]).collect()
    }

    /// The bill of a round in which no building stands idle.
    pub(super) fn full_bill(self, seat: Seat) -> Money {
        let bill = self.position.bill(self.parts, seat);
        bill.total + bill.lines.iter().map(|line| line.rebate).sum()
    }

    fn next_bill(self, seat: Seat) -> Money {
        match self.position.phase {
            Phase::Action { .. } | Phase::Upkeep => self.position.due(self.parts, seat),
            _ => self.full_bill(seat),
        }
    }

    /// "2 executive, 1 local in Red, mine b1 ×2".
    pub(super) fn actions_left(self, seat: Seat) -> String {
        let own = self.position.buildings_of(seat).filter_map(|building| {
            Some(match (self.position.uses_left(self.parts, building), building.kind) {
                (0, _) => return None,
                (left, Kind::Office) => format!("{left} local in {}", locality(building.at)),
                (left, _) => format!("{} ×{left}", self.building_name(building.id)),
            })
        });
        joined([format!("{} executive", self.position[seat].executive)].into_iter().chain(own), ", ")
    }

    pub(super) fn breakdown(self, seat: Seat) -> Vec<(&'static str, Score)> {
        let balance = self.position.balance(self.parts, seat);
        let score = self.position.score(self.parts, seat);
        let parts = [
            ("buildings", balance.buildings),
            ("commodities", balance.goods),
            ("superhighway", balance.highway),
            ("bonds", -balance.bonds),
            ("shares sold", score - balance.total()),
        ];
        let parts = parts.into_iter().filter(|&(_, sum)| sum != Money::ZERO);
        [("cash", balance.cash)].into_iter().chain(parts).map(|(name, sum)| (name, sum.0)).collect()
    }
}
