//! What is worth building or upgrading.

use super::{Outlook, best, dollars, real};
use crate::game::Amount;
use crate::titles::capital::components::cards::Modifier;
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::{Kind, Locality};
use crate::titles::capital::rules::moves::Move;

impl Outlook<'_> {
    /// Calls `found` with the best build or upgrade, and its gain, for each of `kinds` and each number of added levels.
    /// Skips those that gain nothing, or that would leave too little cash for the bill.
    pub fn each_project(&self, kinds: impl Iterator<Item = Kind>, mut found: impl FnMut(Move, f32)) {
        let Self { parts, position, seat, .. } = *self;
        let works = self.works();
        let income = self.income(&works);
        let relief = position.cash_bonus(parts, seat, &Modifier::MaintenancePerLevel);
        for kind in kinds {
            let gain = |at: Locality, from: Amount, to: Amount, price: Money| {
                let table = parts[kind].maintenance;
                let upkeep = (table.at(to) - table.at(from)) * parts.factor(at) + relief * (to - from);
                (price + upkeep + self.surcharge_on_new(kind, from) <= self.spare()).then(|| {
                    let value = position.value_at(parts, kind, at, to) - position.value_at(parts, kind, at, from);
                    let earned = self.income(&works.with(kind, at, real(to - from))) - income;
                    dollars(value) - dollars(price) * self.cash_worth + earned * self.ahead
                        - dollars(upkeep) * self.rounds()
                })
            };
            for added in 1..=parts.game.max_level {
                let upgrades = position.buildings_of(seat).filter(|it| it.kind == kind).filter_map(|building| {
                    let level = building.level + added;
                    let (_, price) = position.check_upgrade(parts, building, level).ok()?;
                    Some((Move::Upgrade(building.id, level), gain(building.at, building.level, level, price)?))
                });
                let is_in_reach = position.build_price(parts, seat, kind, Locality::Red, added) <= self.spare();
                let builds = position.localities().filter(|_| is_in_reach).filter_map(|at| {
                    let (_, price) = position.check_build(parts, seat, kind, at, added).ok()?;
                    Some((Move::Build { kind, at, level: added }, gain(at, 0, added, price)?))
                });
                if let Some((chosen, gain)) = best(upgrades.chain(builds)).filter(|&(_, gain)| gain > 0.0) {
                    found(chosen, gain);
                }
            }
        }
    }

    /// What laws add to the maintenance of a building that did not stand before.
    fn surcharge_on_new(&self, kind: Kind, level_before: Amount) -> Money {
        if level_before == 0 { self.position.type_maintenance(kind) } else { Money::ZERO }
    }
}
