//! Supplying a manufacturer: what a material is worth in a batch, and which materials a train station should import.

use arrayvec::ArrayVec;

use super::depot::Depot;
use super::{Outlook, best, dollars, real};
use crate::game::Amount;
use crate::titles::capital::components::cards::Modifier;
use crate::titles::capital::components::goods::{Commodity, Goods};
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::{Colour, Kind, Ware};
use crate::titles::capital::rules::markets::cost_of;
use crate::titles::capital::rules::position::Building;
use crate::titles::capital::rules::task::Task;

/// Materials take one trip to the manufacturer, and products one more to a market.
const TRIPS_FOR_A_BATCH: Amount = 2;

impl<'a> Outlook<'a> {
    /// The most materials in one batch of a manufacturer of this level.
    pub fn batch_size(&self, level: Amount) -> Amount {
        let sizes = &self.parts[Kind::Manufacturer].max_size;
        sizes[(level as usize).clamp(1, sizes.len()) - 1]
    }

    /// What the products of one batch of this size are expected to be worth once they are sold.
    pub fn batch_worth(&self, size: Amount) -> f32 {
        let Some(product) = Commodity::product(size) else { return 0.0 };
        let prices = (0..size).map(|held| self.position.sale_price(self.parts, self.seat, product.ware(), held));
        dollars(prices.sum()) * self.weights.batch_price * self.cash_worth + self.royalties(size)
    }

    /// What the seat's technologies pay for making so many products.
    pub fn royalties(&self, products: Amount) -> f32 {
        dollars(self.position.cash_bonus(self.parts, self.seat, &Modifier::Royalty) * products) * self.cash_worth
    }

    /// Whether the seat plans whole batches. If not, it only takes a material that has a partner to a manufacturer.
    pub fn plans_batches(&self) -> bool {
        self.weights.batch_price > 0.0
    }

    /// The seat's largest working manufacturer, if the seat plans batches.
    pub fn manufacturer_to_supply(&self) -> Option<&'a Building> {
        let own = self.position.buildings_of(self.seat).filter(|_| self.plans_batches());
        own.filter(|it| it.kind == Kind::Manufacturer && it.paid_level > 0).max_by_key(|it| it.paid_level)
    }

    /// How many of this material lie on the seat's buildings.
    pub fn materials_held(&self, colour: Colour) -> Amount {
        self.position.buildings_of(self.seat).map(|it| it.goods[Commodity::material(colour)]).sum()
    }

    /// Whether a material goes into a batch, if `earlier_batches` take others of its colour first.
    /// The batch must have room beside what is at the manufacturer or on its way, and the other colours must be held.
    pub fn joins_a_batch(&self, manufacturer: &Depot, colour: Colour, earlier_batches: Amount) -> bool {
        let cargo = match &self.position[self.seat].task {
            Some(Task::Trip(trip)) => trip.cargo,
            _ => Goods::default(),
        };
        let aboard = |colour| cargo[Commodity::material(colour)];
        let is_held = |colour| self.materials_held(colour) + aboard(colour) > earlier_batches;
        let is_there = |colour| manufacturer.goods[Commodity::material(colour)] + aboard(colour) > earlier_batches;
        let needed = manufacturer.at.colour();
        let others = Colour::ALL.into_iter().filter(|&other| other != colour);
        if needed.is_some_and(|needed| needed != colour && !is_held(needed)) || !others.clone().any(is_held) {
            return false;
        }
        let places_taken: Amount = others.map(|other| Amount::from(is_there(other) || Some(other) == needed)).sum();
        needed == Some(colour) || is_there(colour) || places_taken < self.batch_size(manufacturer.level)
    }

    /// How many more trips the seat can make this round without hiring or repeating.
    fn free_trips(&self) -> Amount {
        let garages = self.position.buildings_of(self.seat).filter(|it| it.kind == Kind::Garage);
        garages.map(|garage| self.position.uses_left(self.parts, garage)).sum()
    }

    /// The next material that the station should import, after `bought`, and what the batch that needs it gains.
    pub fn next_import(&self, station: &Building, bought: &Goods) -> Option<(Commodity, f32)> {
        let Self { parts, position, seat, .. } = *self;
        let manufacturer = self.manufacturer_to_supply()?;
        let spare_actions =
            position[seat].executive.checked_sub(TRIPS_FOR_A_BATCH.saturating_sub(self.free_trips()))?;
        let uses = position.uses_left(parts, manufacturer).max(spare_actions.min(1));
        let batches = uses * position.output(parts, manufacturer, 1);
        (0..batches).find_map(|earlier_batches| self.import_for_a_batch(manufacturer, earlier_batches, station, bought))
    }

    fn import_for_a_batch(
        &self,
        manufacturer: &Building,
        earlier_batches: Amount,
        station: &Building,
        bought: &Goods,
    ) -> Option<(Commodity, f32)> {
        let Self { parts, position, .. } = *self;
        let is_needed = |colour: Colour| manufacturer.at.colour() == Some(colour);
        let price = |material: Commodity| cost_of(position.import_prices(parts, material, bought[material]), 1);
        let mut lacking: ArrayVec<Colour, { Colour::ALL.len() }> =
            Colour::ALL.into_iter().filter(|&colour| self.materials_held(colour) <= earlier_batches).collect();
        lacking.sort_by_key(|&colour| (!is_needed(colour), price(Commodity::material(colour))));
        let first = *lacking.first()?;
        let most = self.batch_size(manufacturer.paid_level);
        let held = Colour::ALL.iter().map(|colour| Amount::from(!lacking.contains(colour))).sum::<Amount>();
        let held = held.min(most - Amount::from(is_needed(first)));
        let unbatched = real(held) * self.base(Ware::Material) * self.weights.batch_price * self.cash_worth;
        let without_imports = if is_needed(first) { unbatched } else { unbatched.max(self.batch_worth(held)) };
        let room = position.output(parts, station, 1).saturating_sub(bought.total());
        let mut cost = Money::ZERO;
        let gains = (1..=room.min(most - held)).zip(&lacking).map_while(|(count, &colour)| {
            cost += price(Commodity::material(colour));
            let gain = self.batch_worth(held + count) - without_imports - dollars(cost) * self.cash_worth;
            (cost <= position[self.seat].cash).then_some((Commodity::material(first), gain))
        });
        best(gains).filter(|&(_, gain)| gain > 0.0)
    }
}
