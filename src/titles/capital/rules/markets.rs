//! What commodities sell and buy for, in markets and by train.

use super::position::Position;
use crate::game::{Amount, Seat};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::cards::{Law, Modifier};
use crate::titles::capital::components::goods::{Commodity, Goods};
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::{Kind, Locality, Ware};

impl Position {
    pub fn base_price(&self, parts: &Components, ware: Ware) -> Money {
        self.each_law().fold(parts[ware].base, |base, law| match law {
            Law::BaseShift { ware: target, by } if target == ware => base + by,
            _ => base,
        })
    }

    /// The sum of the goods' base prices. Half of this sum counts towards a business value.
    pub fn base_total(&self, parts: &Components, goods: &Goods) -> Money {
        if goods.is_empty() {
            return Money::ZERO;
        }
        goods.iter().map(|(commodity, count)| self.base_price(parts, commodity.ware()) * count).sum()
    }

    /// What a market that holds `held` pays for one more, without technology.
    fn quote(&self, parts: &Components, ware: Ware, held: Amount) -> Money {
        (self.base_price(parts, ware) - parts[ware].variability * held).at_least_zero()
    }

    /// What the market pays for the next one, without technology.
    pub fn selling_price(&self, parts: &Components, at: Locality, commodity: Commodity) -> Money {
        self.quote(parts, commodity.ware(), self.market(at)[commodity])
    }

    /// What the next one costs, if the market has any.
    pub fn buying_price(&self, parts: &Components, at: Locality, commodity: Commodity) -> Option<Money> {
        self.buying_prices(parts, at, commodity).next()
    }

    /// The price of each unit that the market holds, in the order that they would be bought.
    pub fn buying_prices(&self, parts: &Components, at: Locality, commodity: Commodity) -> impl Iterator<Item = Money> {
        let ware = commodity.ware();
        (0..self.market(at)[commodity]).rev().map(move |held| self.quote(parts, ware, held) + parts[ware].variability)
    }

    /// What the seat gets for one more from a market that holds `held`, with technology.
    pub fn sale_price(&self, parts: &Components, seat: Seat, ware: Ware, held: Amount) -> Money {
        let extra = self.bonus(parts, seat, |it| matches!(it, Modifier::SalePrice { types } if types.contains(&ware)));
        self.quote(parts, ware, held) + Money(extra.into())
    }

    /// What the seat would get for selling `count` there, with technology.
    pub fn takings(&self, parts: &Components, seat: Seat, at: Locality, commodity: Commodity, count: Amount) -> Money {
        let held = self.market(at)[commodity];
        (held..held + count).map(|held| self.sale_price(parts, seat, commodity.ware(), held)).sum()
    }

    /// What a train station gets for exporting `count` more units, after `sold` units earlier in the same use.
    pub fn export_takings(&self, parts: &Components, commodity: Commodity, sold: Amount, count: Amount) -> Money {
        (sold..sold + count).map(|held| self.quote(parts, commodity.ware(), held)).sum()
    }

    /// The endless series of prices for further imports, after `bought` units earlier in the same use of the station.
    pub fn import_prices(
        &self,
        parts: &Components,
        commodity: Commodity,
        bought: Amount,
    ) -> impl Iterator<Item = Money> {
        let ware = commodity.ware();
        let base = self.base_price(parts, ware) - parts[Kind::Station].import_discount;
        (bought + 1..).map(move |nth| (base + parts[ware].variability * nth).at_least_zero())
    }
}

/// The cost of the first `count`.
pub fn cost_of(prices: impl Iterator<Item = Money>, count: Amount) -> Money {
    prices.take(count as usize).sum()
}

/// How many units `cash` can buy at these successive prices, up to `most`.
pub fn affordable(prices: impl Iterator<Item = Money>, most: Amount, mut cash: Money) -> Amount {
    let paid = (1..=most).zip(prices).take_while(|&(_, price)| {
        cash -= price;
        cash >= Money::ZERO
    });
    paid.last().map_or(0, |(count, _)| count)
}
