//! What a train station should export and import.

use super::depot::Basket;
use super::{Outlook, dollars};
use crate::game::Amount;
use crate::titles::capital::components::goods::{Commodity, Goods};
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::{Colour, Ware};
use crate::titles::capital::rules::markets::cost_of;
use crate::titles::capital::rules::moves::Move;
use crate::titles::capital::rules::position::Building;
use crate::titles::capital::rules::task::Trade;

impl Outlook<'_> {
    /// What using the station now would gain.
    pub fn trade_gain(&self, station: &Building) -> f32 {
        let Self { parts, position, seat, .. } = *self;
        let nothing = Goods::default();
        let for_a_batch = self.next_import(station, &nothing).map_or(0.0, |(_, gain)| gain);
        let later_uses = (position.uses_left(parts, station) + position[seat].executive).saturating_sub(1);
        let for_resale = self.imports_for_resale(station, &nothing, later_uses).gain(Amount::MAX);
        self.exports(station, &nothing).gain(Amount::MAX) + for_a_batch.max(for_resale)
    }

    fn exports(&self, station: &Building, sold: &Goods) -> Basket {
        let room = self.position.output(self.parts, station, 1).saturating_sub(sold.total());
        let manufacturer = self.manufacturer_to_supply().map(|building| self.depot_of(building));
        Basket::fill(&station.goods.iter().collect(), room, |commodity, taken| {
            let takings = self.position.export_takings(self.parts, commodity, sold[commodity] + taken, 1);
            let kept = manufacturer.as_ref().map_or(self.kept(commodity.ware()), |depot| {
                self.worth_stored(depot, commodity, depot.goods[commodity] + station.goods[commodity] - taken - 1)
            });
            dollars(takings) * self.cash_worth - kept
        })
    }

    /// The imports that pay if the station exports them again: this round if it has `later_uses`, or else the next.
    fn imports_for_resale(&self, station: &Building, bought: &Goods, later_uses: Amount) -> Basket {
        let Self { parts, position, .. } = *self;
        let room = position.output(parts, station, 1).saturating_sub(bought.total().max(station.goods.total()));
        let supply = Colour::ALL.into_iter().map(|colour| (Commodity::material(colour), room)).collect();
        let price = |material, taken| cost_of(position.import_prices(parts, material, bought[material] + taken), 1);
        let dearest = Colour::ALL.into_iter().map(|colour| price(Commodity::material(colour), 0)).max();
        let cash = if later_uses > 0 { position[self.seat].cash } else { self.spare() };
        let affordable = cash.at_least_zero().covers(dearest.unwrap_or_default().max(Money(1)));
        Basket::fill(&supply, room.min(affordable), |material, taken| {
            let takings = dollars(position.export_takings(parts, material, station.goods[material] + taken, 1));
            let worth = if later_uses > 0 {
                takings * self.cash_worth
            } else {
                let chance = self.chance_of_next_round();
                let cash_worth_then = (self.cash_worth - self.weights.thirst).max(1.0);
                chance * takings * cash_worth_then + (1.0 - chance) * self.base(Ware::Material) / 2.0
            };
            worth - dollars(price(material, taken)) * self.cash_worth
        })
    }

    /// The next move at a train station. It imports what a manufacturer needs, and then what it can export at a gain.
    pub fn trade(&self, trade: &Trade) -> Move {
        let Self { parts, position, seat, .. } = *self;
        let station = &position[trade.station];
        if let Some((commodity, count)) = self.exports(station, &trade.sold).first().filter(|_| trade.bought.is_empty())
        {
            return Move::Export(commodity, count);
        }
        let later_uses = position.uses_left(parts, station) + position[seat].executive;
        let for_a_batch = self.next_import(station, &trade.bought).map(|(material, _)| material);
        let for_resale = || self.imports_for_resale(station, &trade.bought, later_uses).first().map(|(it, _)| it);
        for_a_batch.or_else(for_resale).map_or(Move::Stop, |material| Move::Import(material, 1))
    }
}
