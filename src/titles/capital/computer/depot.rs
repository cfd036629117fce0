//! What goods are worth at each site, and which of them are best to move.

use arrayvec::ArrayVec;

use super::{Outlook, best, dollars, real};
use crate::game::Amount;
use crate::titles::capital::components::goods::{Commodity, Goods};
use crate::titles::capital::components::pieces::{Colour, Kind, Locality, Site, Ware};
use crate::titles::capital::rules::position::{Building, Phase};

/// More goods than this are planned in several loads.
const MOST_PLANNED: usize = 8;

/// The commodities that are at a site, with their counts.
pub type Supply = ArrayVec<(Commodity, Amount), { Commodity::COUNT }>;

/// Goods picked one at a time, each with its gain, the best first.
pub struct Basket(ArrayVec<(Commodity, f32), MOST_PLANNED>);

impl Basket {
    /// Picks up to `room` units from `supply`, always taking the unit that gains most.
    /// `gain(commodity, n)` is the gain from one more unit, after `n` units of that commodity have been picked.
    pub fn fill(supply: &Supply, room: Amount, gain: impl Fn(Commodity, Amount) -> f32) -> Self {
        let mut heaps: ArrayVec<(Amount, f32), { Commodity::COUNT }> =
            supply.iter().map(|&(commodity, _)| (0, gain(commodity, 0))).collect();
        let mut picks = ArrayVec::new();
        while picks.len() < MOST_PLANNED.min(room as usize) {
            let next = best(heaps.iter().map(|&(_, gain)| gain).enumerate());
            let Some((place, most)) = next.filter(|&(_, gain)| gain > 0.0) else { break };
            let (commodity, held) = supply[place];
            let taken = heaps[place].0 + 1;
            heaps[place] = (taken, if taken < held { gain(commodity, taken) } else { 0.0 });
            picks.push((commodity, most));
        }
        Self(picks)
    }

    /// The total gain of the best `room` units.
    pub fn gain(&self, room: Amount) -> f32 {
        self.0.iter().take(room as usize).map(|&(_, gain)| gain).sum()
    }

    /// The commodity of the best unit, and how many units of it the basket holds.
    pub fn first(&self) -> Option<(Commodity, Amount)> {
        let &(first, _) = self.0.first()?;
        Some((first, self.0.iter().map(|&(commodity, _)| Amount::from(commodity == first)).sum()))
    }
}

/// A market or a building, with its goods and how many units it can process.
#[derive(Clone, Copy)]
pub struct Depot<'a> {
    pub site: Site,
    pub at: Locality,
    pub goods: &'a Goods,
    /// `None` for a market.
    pub kind: Option<Kind>,
    /// How many of a commodity it can handle this round.
    now: f32,
    /// How many of a commodity it can handle by the end of the next round.
    soon: f32,
    /// Its paid level. A market has none.
    pub level: Amount,
}

impl<'a> Outlook<'a> {
    pub fn depot(&self, site: Site) -> Depot<'a> {
        match site {
            Site::Market(at) => {
                Depot { site, at, goods: self.position.market(at), kind: None, now: 0.0, soon: 0.0, level: 0 }
            }
            Site::Building(id) => self.depot_of(&self.position[id]),
        }
    }

    pub fn depot_of(&self, building: &'a Building) -> Depot<'a> {
        let &Building { id, kind, at, level, .. } = building;
        let output = self.mean_output(kind, at);
        let is_too_late = self.position.phase == Phase::Upkeep;
        let now = if is_too_late { 0.0 } else { real(self.position.uses_left(self.parts, building)) * output };
        let soon = now + real(level) * output;
        Depot {
            site: Site::Building(id),
            at,
            goods: &building.goods,
            kind: Some(kind),
            now,
            soon,
            level: building.paid_level,
        }
    }

    /// What unloading one more unit at the depot is worth, after `added` units have been unloaded there.
    pub fn worth_left(&self, depot: &Depot, commodity: Commodity, added: Amount) -> f32 {
        if depot.kind.is_some() {
            return self.worth_stored(depot, commodity, depot.goods[commodity] + added);
        }
        let price = self.position.sale_price(self.parts, self.seat, commodity.ware(), depot.goods[commodity] + added);
        dollars(price) * self.cash_worth
    }

    /// What loading one more unit at the depot costs, after `taken` units have been loaded there.
    /// It is infinite if a market has run out, or if buying would leave too little cash for the bill.
    pub fn worth_taken(&self, depot: &Depot, commodity: Commodity, taken: Amount) -> f32 {
        if depot.kind.is_some() {
            return self.worth_stored(depot, commodity, depot.goods[commodity] - taken - 1);
        }
        let price = self.position.buying_prices(self.parts, depot.at, commodity).nth(taken as usize);
        price.filter(|&it| it * (taken + 1) <= self.spare()).map_or(f32::INFINITY, |it| dollars(it) * self.cash_worth)
    }

    /// What one unit is worth at a building where `below` units of the same commodity would be processed first.
    pub fn worth_stored(&self, depot: &Depot, commodity: Commodity, below: Amount) -> f32 {
        let ware = commodity.ware();
        let kept = self.kept(commodity.ware());
        let worked = match (depot.kind, ware) {
            _ if real(below) >= depot.soon => return kept,
            (Some(Kind::Refinery), Ware::Resource) if suits(depot.at, commodity.colour()) => self.kept(Ware::Material),
            (Some(Kind::Manufacturer), Ware::Material) if self.has_partner(depot, commodity, below) => {
                let size = self.batch_size(depot.level);
                self.kept(Ware::P2).max(self.batch_worth(size) / real(size))
            }
            (Some(Kind::Station), _) => {
                let place = below % self.parts[Kind::Station].amount_in(depot.at).max(1);
                dollars(self.position.export_takings(self.parts, commodity, place, 1)) * self.cash_worth
            }
            _ => return kept,
        };
        let share =
            if real(below) < depot.now { self.weights.fed } else { self.weights.stocked * self.chance_of_next_round() };
        kept + (worked - kept).max(0.0) * share.min(1.0)
    }

    /// Whether the seat holds, anywhere, a material of another colour to make a batch with.
    fn has_partner(&self, manufacturer: &Depot, material: Commodity, below: Amount) -> bool {
        if self.plans_batches() {
            return material.colour().is_some_and(|colour| self.joins_a_batch(manufacturer, colour, below));
        }
        let fits = |other| suits(manufacturer.at, material.colour()) || suits(manufacturer.at, Some(other));
        let mut others = Colour::ALL.into_iter().filter(|&other| Some(other) != material.colour() && fits(other));
        others.any(|other| self.materials_held(other) > below)
    }
}

/// The metropolis suits every colour, and a city its own.
fn suits(at: Locality, colour: Option<Colour>) -> bool {
    at.colour().is_none_or(|own| Some(own) == colour)
}
