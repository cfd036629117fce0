//! What a business is worth and what it owes.

use super::position::{Building, Phase, Position, Tag};
use crate::game::{Amount, Seat};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::cards::{Law, Modifier};
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::{Kind, Locality};

/// The parts of a business value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Balance {
    pub cash: Money,
    pub buildings: Money,
    pub goods: Money,
    pub highway: Money,
    /// The principal of the bonds, which is subtracted.
    pub bonds: Money,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bill {
    pub bonds: usize,
    /// For all the bonds.
    pub interest: Money,
    pub lines: Vec<BillLine>,
    pub total: Money,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BillLine {
    pub building: Tag,
    pub maintenance: Money,
    /// Taken off for standing idle.
    pub rebate: Money,
}

impl Balance {
    pub fn total(self) -> Money {
        self.cash + self.buildings + self.goods + self.highway - self.bonds
    }
}

impl Position {
    pub fn balance(&self, parts: &Components, seat: Seat) -> Balance {
        let stored: Money = self.buildings_of(seat).map(|building| self.base_total(parts, &building.goods)).sum();
        Balance {
            cash: self[seat].cash,
            buildings: self.buildings_of(seat).map(|building| self.building_value(parts, building)).sum(),
            goods: (stored + self.base_total(parts, &self.cargo(seat))) / 2,
            highway: self.highway.filter(|highway| highway.owner == seat).map_or(Money::ZERO, |highway| highway.value),
            bonds: self[seat].bonds.iter().copied().sum(),
        }
    }

    pub fn business_value(&self, parts: &Components, seat: Seat) -> Money {
        self.balance(parts, seat).total()
    }

    pub fn score(&self, parts: &Components, seat: Seat) -> Money {
        self.business_value(parts, seat) * self[seat].shares / parts.stock.shares
    }

    /// The seat's share price. It is fixed in setup, and comes from the last valuation in the finance step.
    /// At other times it comes from the current business value.
    pub fn share_price(&self, parts: &Components, seat: Seat) -> Money {
        let value = match self.phase {
            Phase::Setup => return parts.stock.setup_price,
            Phase::Finance => self[seat].valued,
            _ => self.business_value(parts, seat),
        };
        let usual = (value / parts.stock.value_divisor).max(parts.stock.min_price);
        let price = self.each_law().fold(usual, |price, law| match law {
            Law::StockPrice { factor, up: true, .. } => price * factor,
            Law::StockPrice { factor, up: false, .. } => price / factor,
            _ => price,
        });
        price.max(Money(1))
    }

    /// What the seat's next bond would pay.
    pub fn next_bond(&self, parts: &Components, seat: Seat) -> Money {
        parts.bonds.value_per_token * self[seat].bond_tokens
    }

    /// What each of the seat's bonds costs a round.
    pub fn interest_rate(&self, parts: &Components, seat: Seat) -> Money {
        (parts.bonds.interest + self.cash_bonus(parts, seat, &Modifier::Interest)).at_least_zero()
    }

    /// The value of such a building; 0 at level 0.
    pub fn value_at(&self, parts: &Components, kind: Kind, at: Locality, level: Amount) -> Money {
        self.each_law().fold(parts[kind].value.at(level) * parts.factor(at), |value, law| match law {
            Law::TypeValue { kind: target, factor } if target == kind => value * factor,
            _ => value,
        })
    }

    pub fn building_value(&self, parts: &Components, building: &Building) -> Money {
        self.value_at(parts, building.kind, building.at, building.level)
    }

    pub fn build_price(&self, parts: &Components, seat: Seat, kind: Kind, at: Locality, level: Amount) -> Money {
        let discount = self.cash_bonus(parts, seat, &Modifier::CostPerLevel) * level;
        (self.value_at(parts, kind, at, level) + discount).at_least_zero()
    }

    /// The price of upgrading the building to `level`, including any tax.
    pub fn upgrade_price(&self, parts: &Components, building: &Building, level: Amount) -> Money {
        let price = |level| self.build_price(parts, building.owner, building.kind, building.at, level);
        (price(level) - price(building.level)).at_least_zero() + self.action_tax(building.kind)
    }

    /// The cost of demolishing the building: its maintenance, plus any tax.
    pub fn demolition_cost(&self, parts: &Components, building: &Building) -> Money {
        self.maintenance(parts, building) + self.action_tax(building.kind)
    }

    /// What foreclosing pays, which is also the lot's lowest bid.
    pub fn foreclosure_price(&self, parts: &Components, building: &Building) -> Money {
        self.building_value(parts, building) / 2 + self.base_total(parts, &building.goods) / 2
    }

    /// What laws add to the maintenance of each building of the type.
    pub fn type_maintenance(&self, kind: Kind) -> Money {
        let by_law = self.each_law().map(|law| match law {
            Law::TypeMaintenance { kind: target, by } if target == kind => by,
            _ => Money::ZERO,
        });
        by_law.sum()
    }

    /// The building's maintenance for one round, before any rebate for standing idle.
    pub fn maintenance(&self, parts: &Components, building: &Building) -> Money {
        let Building { kind, at, level, owner, surcharge, .. } = *building;
        let by_law = self.type_maintenance(kind);
        let by_tech = self.cash_bonus(parts, owner, &Modifier::MaintenancePerLevel) * level;
        (parts[kind].maintenance.at(level) * parts.factor(at) + surcharge + by_law + by_tech).at_least_zero()
    }

    /// What comes off the bill if the building spends no further action this round.
    pub fn rebate(&self, parts: &Components, building: &Building) -> Money {
        let is_idle = building.paid_level > 0 && building.spent == 0 && self.stopped_by(building).is_none();
        if is_idle { self.maintenance(parts, building) / 2 } else { Money::ZERO }
    }

    /// The total of the bill as things stand.
    pub fn due(&self, parts: &Components, seat: Seat) -> Money {
        let upkeep = |building| self.maintenance(parts, building) - self.rebate(parts, building);
        self.interest(parts, seat) + self.buildings_of(seat).map(upkeep).sum()
    }

    pub fn bill(&self, parts: &Components, seat: Seat) -> Bill {
        let lines = self.buildings_of(seat).map(|building| BillLine {
            building: building.tag(),
            maintenance: self.maintenance(parts, building),
            rebate: self.rebate(parts, building),
        });
        let interest = self.interest(parts, seat);
        let total = self.due(parts, seat);
        Bill { bonds: self[seat].bonds.len(), interest, lines: lines.collect(), total }
    }

    pub fn interest(&self, parts: &Components, seat: Seat) -> Money {
        self[seat].bonds.iter().map(|_| self.interest_rate(parts, seat)).sum()
    }
}
