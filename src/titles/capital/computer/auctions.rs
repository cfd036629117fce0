//! Bidding, and the choices that events ask for.

use super::{Choices, Outlook, best, dollars, real, whole};
use crate::game::Weighed;
use crate::titles::capital::components::cards::{Law, Modifier};
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::{BuildingId, Kind, Lot, Tech};
use crate::titles::capital::rules::moves::Move;
use crate::titles::capital::rules::position::Building;

impl Outlook<'_> {
    /// What a building and its goods count in a business value.
    pub fn book_value(&self, building: &Building) -> Money {
        self.position.building_value(self.parts, building) + self.position.base_total(self.parts, &building.goods) / 2
    }

    /// The maintenance that the seat would pay on another player's building, given the seat's own technologies.
    pub fn maintenance_if_bought(&self, building: &Building) -> Money {
        let relief = |seat| self.position.cash_bonus(self.parts, seat, &Modifier::MaintenancePerLevel);
        self.position.maintenance(self.parts, building) + (relief(self.seat) - relief(building.owner)) * building.level
    }

    /// The most to pay for another player's building.
    /// `share` is the fraction of its earnings that the seat will pay for.
    pub fn price_for(&self, building: &Building, share: f32) -> f32 {
        let upkeep = dollars(self.maintenance_if_bought(building)) * self.rounds();
        let earned = self.yield_of(building, false) * self.ahead * share;
        (dollars(self.book_value(building)) + earned - upkeep) / self.cash_worth
    }

    /// What owning a technology would add: its effect, and any subsidy.
    pub fn tech_worth(&self, tech: Tech) -> f32 {
        let levels = self.position.buildings_of(self.seat).map(|building| building.level).sum();
        let subsidies = self.position.each_law().map(|law| match law {
            Law::TechIncome { tech: favoured, per_level } if favoured == tech => per_level * levels,
            _ => Money::ZERO,
        });
        self.effect_worth(tech) + dollars(subsidies.sum()) * self.rounds()
    }

    /// The most that is worth bidding. It leaves enough to meet the bill.
    pub fn limit(&self, lot: Lot) -> f32 {
        let Self { parts, position, seat, weights, .. } = *self;
        let foreclosed = |lot| position.foreclosed.iter().find(|building| Lot::Building(building.id) == lot);
        let upkeep = |lot| foreclosed(lot).map_or(Money::ZERO, |building| self.maintenance_if_bought(building));
        let price = match lot {
            Lot::Building(_) => foreclosed(lot).map_or(0.0, |building| self.price_for(building, weights.bidding)),
            Lot::Tech(tech) => self.tech_worth(tech) * weights.bidding / self.cash_worth,
            Lot::Highway => {
                let value = position.highway_on_offer(parts).map_or(Money::ZERO, |(_, value)| value);
                (dollars(value) + weights.reach * self.rounds() * weights.bidding) / self.cash_worth
            }
            Lot::Labor => {
                return self.best_workplace().map_or(0.0, |(_, gain)| gain * weights.bidding / self.cash_worth);
            }
        };
        let led = position.lots.iter().filter(|bidding| bidding.leader == Some(seat));
        let pledged: Money = led.map(|bidding| bidding.price + upkeep(bidding.lot)).sum();
        price.min(self.means() - dollars(pledged + upkeep(lot)))
    }

    /// Answers the first lot. A raise goes a third of the way to the limit, so that an auction takes few bids.
    pub fn weigh_auction(&self, choices: &mut Choices) {
        let Some(bidding) = self.position.lots_to_answer(self.seat).next() else { return };
        let most = self.position.greatest_bid(self.parts, self.seat, bidding).unwrap_or_default().amount();
        let least = bidding.least_bid().amount();
        let limit = whole(self.limit(bidding.lot));
        if least <= limit.min(most) {
            let bid = least + (limit.min(most) - least) / 3;
            choices.push(Weighed { chosen: Move::Bid(bidding.lot, bid), worth: real(limit - bid) });
        }
        if least > most || least > limit / 2 {
            choices.push(Weighed { chosen: Move::PassLot(bidding.lot), worth: 0.0 });
        }
    }

    /// The building that gains most from a Labor War's extra use each round, with that gain.
    fn best_workplace(&self) -> Option<(BuildingId, f32)> {
        let works = self.works();
        let workplaces = self.position.workplaces(self.seat);
        let income = self.income(&works);
        let more = |building: &Building| self.income(&works.with(building.kind, building.at, 1.0)) - income;
        best(workplaces.map(|id| (id, more(&self.position[id]))))
    }

    pub fn place_labor(&self) -> Move {
        Move::Choose(self.best_workplace().expect("only the owner of a workplace wins a Labor War").0)
    }

    pub fn settle_strike(&self, kind: Kind, per_level: Money) -> Move {
        let struck = self.position.buildings_of(self.seat).filter(|building| building.kind == kind);
        let works = self.works();
        let halted = struck.clone().fold(works, |works, it| works.with(kind, it.at, -real(it.level)));
        let wages = dollars(per_level * struck.map(|building| building.level).sum()) * self.rounds();
        if self.income(&works) - self.income(&halted) > wages { Move::Raise } else { Move::Halt }
    }
}
