//! Trips: which are worth starting, and the next move of one. Each is planned one leg ahead.

use arrayvec::ArrayVec;

use super::depot::{Basket, Depot, Supply};
use super::{Outlook, best, dollars};
use crate::game::Amount;
use crate::titles::capital::components::goods::{Commodity, Goods};
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::{BuildingId, Kind, Site, Token};
use crate::titles::capital::rules::moves::Move;
use crate::titles::capital::rules::position::Phase;
use crate::titles::capital::rules::task::Trip;

/// A trip must gain more than this. Smaller trips would only clutter the log.
const LEAST_GAIN: f32 = 2.0;
const MOST_GOALS: usize = 16;
const MOST_CARRIERS: usize = 12;

/// A way to make a trip.
#[derive(Clone, Copy)]
struct Carrier {
    means: Means,
    token: Token,
    /// The hire, or a transport's share of the rebate that its garage would forgo.
    cost: Money,
    room: Amount,
    movement: Amount,
}

#[derive(Clone, Copy)]
enum Means {
    Hire { size: Amount },
    Drive { garage: BuildingId, transport: Amount },
}

impl Carrier {
    fn is_free(&self) -> bool {
        self.token == Token::Own
    }

    fn is_as_good_as(&self, other: &Self) -> bool {
        self.is_free() >= other.is_free()
            && self.cost <= other.cost
            && self.room >= other.room
            && self.movement >= other.movement
    }

    fn start(&self, site: Site) -> Move {
        match self.means {
            Means::Hire { size } => Move::Hire { size, site },
            Means::Drive { garage, transport } => Move::Drive { garage, transport, site },
        }
    }
}

impl<'a> Outlook<'a> {
    /// The sites that a trip might go to: the markets and, outside upkeep, the seat's buildings that process goods.
    fn goals(&self) -> ArrayVec<Depot<'a>, MOST_GOALS> {
        let markets = self.position.localities().map(|at| self.depot(Site::Market(at)));
        let works = self.position.buildings_of(self.seat).filter(|building| {
            matches!(building.kind, Kind::Refinery | Kind::Manufacturer | Kind::Station)
                && self.position.phase != Phase::Upkeep
        });
        markets.chain(works.map(|building| self.depot_of(building))).take(MOST_GOALS).collect()
    }

    /// The seat's transports that can be driven. A transport is left out if an earlier one is at least as good.
    fn fleet(&self) -> ArrayVec<Carrier, MOST_CARRIERS> {
        let Self { parts, position, seat, .. } = *self;
        let mut fleet = ArrayVec::<Carrier, _>::new();
        for garage in
            position.buildings_of(seat).filter(|it| it.kind == Kind::Garage && position.phase != Phase::Upkeep)
        {
            let cost = position.rebate(parts, garage) / position.uses_left(parts, garage).max(1);
            for transport in garage.transport_numbers() {
                let Ok((truck, token)) = position.check_transport(parts, garage, transport) else { continue };
                let (room, movement) = position.reach(parts, seat, truck.capacity, truck.movement);
                let means = Means::Drive { garage: garage.id, transport };
                let new = Carrier { means, token, cost, room, movement };
                if !fleet.is_full() && !fleet.iter().any(|old| old.is_as_good_as(&new)) {
                    fleet.push(new);
                }
            }
        }
        fleet
    }

    fn hires(&self, site: Site) -> impl Iterator<Item = Carrier> {
        let Self { parts, position, seat, .. } = *self;
        parts.transport.hire.iter().map_while(move |&hire| {
            let token = position.check_hire(parts, seat, hire, site).ok()?;
            let (room, movement) = position.reach(parts, seat, hire.capacity, hire.movement);
            Some(Carrier { means: Means::Hire { size: hire.capacity }, token, cost: hire.cost, room, movement })
        })
    }

    /// The goods worth loading at `from` to take to `to`. `bound` is the cargo that is already going there.
    fn load(&self, from: &Depot, supply: &Supply, to: &Depot, bound: &Goods, room: Amount) -> Basket {
        Basket::fill(supply, room, |commodity, taken| {
            self.worth_left(to, commodity, bound[commodity] + taken) - self.worth_taken(from, commodity, taken)
        })
    }

    /// Calls `found` with the best trip from each site: its first move, the action it spends, and its gain.
    /// A trip that uses a transport's own action is preferred.
    pub fn each_haul(&self, mut found: impl FnMut(Move, Token, f32)) {
        let Self { parts, position, seat, .. } = *self;
        let goals = self.goals();
        let fleet = self.fleet();
        let nothing = Goods::default();
        let may_shop = self.spare() > Money::ZERO;
        let sites = position.sites(seat).filter(|site| may_shop || matches!(site, Site::Building(_)));
        for site in sites.filter(|&site| position.check_start(seat, site).is_ok()) {
            let carriers: ArrayVec<_, MOST_CARRIERS> =
                fleet.iter().copied().chain(self.hires(site)).take(MOST_CARRIERS).collect();
            let Some(room) = carriers.iter().map(|carrier| carrier.room).max() else { continue };
            let from = self.depot(site);
            let supply = self.supply(&from, &goals);
            let mut choice: Option<(&Carrier, f32)> = None;
            for to in goals.iter().filter(|to| to.site != site && !supply.is_empty()) {
                let load = self.load(&from, &supply, to, &nothing, room);
                let is_beaten = |(old, most): (&Carrier, f32)| old.is_free() && most >= load.gain(room);
                if load.gain(room) <= LEAST_GAIN || choice.is_some_and(is_beaten) {
                    continue;
                }
                let Ok(leg) = position.leg_cost(parts, seat, from.at, to.at) else { continue };
                for carrier in carriers.iter().filter(|it| it.movement >= leg && self.can_fund(it, &from, to, &load)) {
                    let gain = load.gain(carrier.room) - dollars(carrier.cost) * self.cash_worth;
                    let is_better = |(old, most): (&Carrier, f32)| (carrier.is_free(), gain) > (old.is_free(), most);
                    if gain > LEAST_GAIN && choice.is_none_or(is_better) {
                        choice = Some((carrier, gain));
                    }
                }
            }
            if let Some((carrier, gain)) = choice {
                found(carrier.start(site), carrier.token, gain);
            }
        }
    }

    /// The goods worth considering at a site. At a building that is all of them. At a market it is those that cost less
    /// than an empty market would pay, or less than they are worth at one of the seat's buildings.
    fn supply(&self, from: &Depot, goals: &[Depot]) -> Supply {
        let is_cheap = |commodity: Commodity| {
            let ware = commodity.ware();
            let price = self.worth_taken(from, commodity, 0);
            dollars(self.position.sale_price(self.parts, self.seat, ware, 0)) * self.cash_worth > price
                || goals.iter().any(|to| to.kind.is_some() && self.worth_left(to, commodity, 0) > price)
        };
        from.goods.iter().filter(|&(commodity, _)| from.kind.is_some() || is_cheap(commodity)).collect()
    }

    /// Whether the seat can afford the trip and still pay its bill.
    /// A trip that sells the seat's own goods at a market may use the cash for the bill.
    fn can_fund(&self, carrier: &Carrier, from: &Depot, to: &Depot, load: &Basket) -> bool {
        let purchase = match (from.kind, load.first()) {
            (None, Some((commodity, count))) => {
                let prices = self.position.buying_prices(self.parts, from.at, commodity);
                prices.take(count as usize).last().unwrap_or_default() * count
            }
            _ if to.kind.is_none() || matches!(carrier.means, Means::Drive { .. }) => return true,
            _ => Money::ZERO,
        };
        carrier.cost + purchase <= self.spare()
    }

    /// The next move of a trip: the first step towards the best goal in reach, or else the stop.
    pub fn steer(&self, trip: &Trip) -> Move {
        let here = self.depot(trip.site);
        let goals = self.goals();
        let supply = self.supply(&here, &goals);
        let is_in_reach = |to: &&Depot| {
            let leg = || self.position.leg_cost(self.parts, self.seat, here.at, to.at);
            to.site != trip.site && leg().is_ok_and(|leg| leg <= trip.movement)
        };
        let plans = goals.iter().filter(is_in_reach).map(|to| self.plan(trip, &here, &supply, to));
        best(plans).filter(|&(_, gain)| gain > 0.0).map_or(Move::Stop, |(chosen, _)| chosen)
    }

    /// The first move of going on to this goal, and what that gains over stopping here.
    fn plan(&self, trip: &Trip, here: &Depot, supply: &Supply, to: &Depot) -> (Move, f32) {
        let mut bound = Goods::default();
        let mut gain = 0.0;
        let mut unloading = None;
        for (commodity, aboard) in trip.cargo.iter() {
            for staying in (0..aboard).rev() {
                let more = self.worth_left(to, commodity, bound[commodity]) - self.worth_left(here, commodity, staying);
                if more <= 0.0 {
                    unloading = Some(Move::Unload(commodity, staying + 1));
                    break;
                }
                bound[commodity] += 1;
                gain += more;
            }
        }
        let load = self.load(here, supply, to, &bound, trip.room);
        let loading = load.first().map(|(commodity, count)| Move::Load(commodity, count));
        (unloading.or(loading).unwrap_or(Move::Go(to.site)), gain + load.gain(trip.room))
    }
}
