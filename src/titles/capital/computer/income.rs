//! What a business earns in a round, and so what a building or a technology adds to it.

use super::{Outlook, dollars, real, whole};
use crate::game::Amount;
use crate::titles::capital::components::cards::{Law, Modifier};
use crate::titles::capital::components::goods::Commodity;
use crate::titles::capital::components::pieces::{Kind, Locality, MOST_LOCALITIES, Tech, Ware};
use crate::titles::capital::rules::position::Building;

/// The total levels of a seat's buildings, by type and locality.
#[derive(Clone, Copy, Default)]
pub struct Works([[f32; MOST_LOCALITIES]; Kind::ALL.len()]);

impl Works {
    pub fn with(mut self, kind: Kind, at: Locality, levels: f32) -> Self {
        self.0[kind.index()][at.index()] += levels;
        self
    }

    fn levels(&self, kind: Kind, at: Locality) -> f32 {
        self.0[kind.index()][at.index()]
    }

    fn total(&self, kind: Kind) -> f32 {
        self.0[kind.index()].iter().sum()
    }
}

impl Outlook<'_> {
    pub fn works(&self) -> Works {
        let mut works = Works::default();
        for building in self.position.buildings_of(self.seat) {
            works.0[building.kind.index()][building.at.index()] += real(building.level);
        }
        works
    }

    fn output(&self, works: &Works, kind: Kind, at: Locality) -> f32 {
        let levels = works.levels(kind, at);
        if levels > 0.0 { levels * self.mean_output(kind, at) } else { 0.0 }
    }

    fn total_output(&self, works: &Works, kind: Kind) -> f32 {
        let in_metropolis = self.output(works, kind, Locality::Metro);
        let in_cities = works.total(kind) - works.levels(kind, Locality::Metro);
        in_metropolis + if in_cities > 0.0 { in_cities * self.mean_output(kind, Locality::Red) } else { 0.0 }
    }

    /// How many times a round the mines in a city are used, including repeats paid for with local actions.
    fn digs(&self, works: &Works, at: Locality) -> f32 {
        let levels = works.levels(Kind::Mine, at);
        if levels > 0.0 { levels + self.output(works, Kind::Office, at) * self.weights.offices } else { 0.0 }
    }

    /// How many times a round mines are expected to be used with executive actions.
    fn repeats(&self, works: &Works) -> f32 {
        let can_repeat = works.total(Kind::Mine) > 0.0 && self.position.enacted(Law::NoExecutive(Kind::Mine)).is_none();
        if can_repeat { real(self.parts.game.executive_actions) * self.weights.repeats } else { 0.0 }
    }

    /// What these buildings earn in a round, before upkeep.
    /// Refining, manufacturing and exporting are each limited by what is mined and by what the transports can carry.
    pub fn income(&self, works: &Works) -> f32 {
        let weights = self.weights;
        let per_dig = self.mean_output(Kind::Mine, Locality::Red);
        let central = self.output(works, Kind::Refinery, Locality::Metro);
        let mut mined = self.repeats(works) * per_dig;
        let mut refined = central;
        let mut colours = 0.0;
        let mut refined_colours = 0;
        for at in self.position.localities().filter(|&at| works.levels(Kind::Mine, at) > 0.0) {
            let here = self.digs(works, at) * per_dig;
            let refinable = self.output(works, Kind::Refinery, at);
            mined += here;
            refined += here.min(refinable);
            colours += 1.0;
            refined_colours += Amount::from(refinable + central > 0.0);
        }
        let unit = &self.parts.unit;
        let fleet = self.total_output(works, Kind::Garage) * real(unit.capacity) / real(unit.build_points);
        let haulage = fleet + weights.hired.max(0.0);
        let refined = refined.min(mined).min(haulage);
        let batches = if refined_colours > 1 { self.total_output(works, Kind::Manufacturer) } else { 0.0 };
        let made = (2.0 * batches).min(refined).min(haulage - refined);
        let exported = self.total_output(works, Kind::Station).min(mined).min(haulage - refined - made);
        let [resource, material, product] = [Ware::Resource, Ware::Material, Ware::P2].map(|ware| self.base(ware));
        mined * self.kept(Ware::Resource)
            + colours * weights.variety
            + refined * (material - resource) * weights.refining
            + made * (product - material) * weights.making
            + exported * resource * weights.exporting
            + fleet.min(mined + refined + made) * weights.carrying
            + self.total_output(works, Kind::Lab) * self.research_point()
            + self.made_from_imports(works, haulage)
            + self.resale_margins(works) * weights.reselling
    }

    /// How many materials the train stations can import in a round, with repeats.
    fn imports(&self, works: &Works) -> f32 {
        let unrepeated = self.total_output(works, Kind::Station);
        let repeats = real(self.parts.game.executive_actions) * self.weights.repeats;
        if unrepeated > 0.0 { unrepeated + repeats * self.mean_output(Kind::Station, Locality::Red) } else { 0.0 }
    }

    /// What train stations earn in a round by exporting their own imports.
    fn resale_margins(&self, works: &Works) -> f32 {
        let margin = self.parts[Kind::Station].import_discount - self.parts[Ware::Material].variability;
        self.imports(works) * dollars(margin.at_least_zero())
    }

    /// What manufacturers earn in a round by turning imports into products.
    /// A third of the haulage brings the materials, and as much takes the products away.
    fn made_from_imports(&self, works: &Works, haulage: f32) -> f32 {
        let earned_at = |at: Locality| {
            let size = self.batch_size(whole(works.levels(Kind::Manufacturer, at)));
            let product = Commodity::product(size).map_or(Ware::P2, Commodity::ware);
            let wanted = real(size) * self.output(works, Kind::Manufacturer, at);
            let made = wanted.min(self.imports(works)).min(haulage / 3.0);
            let royalty = self.position.cash_bonus(self.parts, self.seat, &Modifier::Royalty);
            let premium =
                dollars(self.position.sale_price(self.parts, self.seat, product, 0) + royalty) - self.base(product);
            let rise = self.base(product) - self.base(Ware::Material);
            made * (rise * self.weights.importing + premium * self.weights.batch_price)
        };
        self.position.localities().filter(|&at| works.levels(Kind::Manufacturer, at) > 0.0).map(earned_at).sum()
    }

    pub fn net_income(&self) -> f32 {
        self.income(&self.works()) - dollars(self.bill)
    }

    /// The income a round that the building accounts for. If `is_held`, that is what the seat would lose without it.
    /// Otherwise it is what the seat would gain by getting it.
    pub fn yield_of(&self, building: &Building, is_held: bool) -> f32 {
        let works = self.works();
        let sign = if is_held { -1.0 } else { 1.0 };
        sign * (self.income(&works.with(building.kind, building.at, sign * real(building.level))) - self.income(&works))
    }

    pub fn research_point(&self) -> f32 {
        let research = &self.parts.research;
        let is_spent = self.position.tech_deck.is_empty() && self.position.tech_returns.is_empty();
        let prize = if is_spent { dollars(research.cash_when_none) } else { self.weights.discovery * self.ahead };
        prize / real(research.points_needed)
    }

    /// What getting a technology's effect would add over the rest of the game.
    pub fn effect_worth(&self, tech: Tech) -> f32 {
        let player = &self.position[self.seat];
        if (player.techs | player.licences).contains(tech) { 0.0 } else { self.worth_of_having(tech) }
    }

    /// What a technology's effect earns over the rest of the game, whether or not the seat has it.
    pub fn worth_of_having(&self, tech: Tech) -> f32 {
        let player = &self.position[self.seat];
        let weights = self.weights;
        let works = self.works();
        let card = &self.parts[tech];
        let resource = self.kept(Ware::Resource);
        let if_any = |kind, gain| if works.total(kind) > 0.0 { gain } else { 0.0 };
        let each = match &card.modifies {
            Modifier::Output { building: Kind::Mine } => {
                let digs: f32 = self.position.localities().map(|at| self.digs(&works, at)).sum();
                (digs + self.repeats(&works)) * resource
            }
            &Modifier::Output { building } => works.total(building) * resource * weights.stocked,
            Modifier::MaintenancePerLevel => -Kind::ALL.map(|kind| works.total(kind)).iter().sum::<f32>(),
            Modifier::CostPerLevel => -weights.levels_built * self.ahead / self.rounds(),
            Modifier::Capacity | Modifier::Movement => if_any(Kind::Mine, weights.reach),
            Modifier::SalePrice { types } if types.contains(&Ware::Resource) => if_any(Kind::Mine, weights.goods_sold),
            Modifier::SalePrice { .. } | Modifier::Royalty if works.total(Kind::Manufacturer) > 0.0 => {
                weights.goods_sold
            }
            // A manufacturer that is built for it works from the next round.
            Modifier::SalePrice { .. } | Modifier::Royalty => {
                weights.goods_sold * weights.importing * self.ahead / self.rounds()
            }
            // An extra executive action arrives only at the next refresh, so this round does not count.
            Modifier::ExecutiveActions => {
                self.mean_output(Kind::Mine, Locality::Red) * resource * self.ahead / self.rounds()
            }
            Modifier::Interest => -player.bonds.iter().map(|_| 1.0).sum::<f32>(),
        };
        real(card.by) * each * self.rounds()
    }
}
