//! Finds the cheapest ways to bring goods somewhere, by trying each on a copy.
//!
//! A way is usually one trip of one leg. It may also sell in two markets on one trip, hand the goods on at a building
//! in between, or be several trips in a row.

use std::cmp::Reverse;

use super::Trial;
use crate::game::{Amount, Seat};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::goods::Commodity;
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::{Kind, Site, Token, Ware};
use crate::titles::capital::rules::events::Event;
use crate::titles::capital::rules::moves::Move;
use crate::titles::capital::rules::position::{Building, Place, Position};
use crate::titles::capital::rules::task::Task;

/// Goods of one kind at one site.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Heap {
    pub site: Site,
    pub commodity: Commodity,
}

/// What some trips have cost and brought, from their events.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub trips: usize,
    /// The executive and local actions spent. A transport's first trip of the round spends none.
    pub actions: usize,
    pub hire: Money,
    pub purchase: Money,
    pub takings: Money,
    /// The goods unloaded.
    pub count: Amount,
}

/// One or more whole trips.
#[derive(Clone)]
pub struct Haul<'a> {
    pub trial: Trial<'a>,
    pub tally: Tally,
}

impl Tally {
    pub fn of(events: &[Event]) -> Self {
        let mut tally = Self::default();
        for event in events {
            match *event {
                Event::Hired { cost, .. } => {
                    tally.trips += 1;
                    tally.actions += 1;
                    tally.hire += cost;
                }
                Event::Drove { token, .. } => {
                    tally.trips += 1;
                    tally.actions += usize::from(token != Token::Own);
                }
                Event::Loaded { cost, .. } => tally.purchase += cost,
                Event::Unloaded { takings, count, .. } => {
                    tally.takings += takings;
                    tally.count += count;
                }
                _ => {}
            }
        }
        tally
    }

    pub fn outlay(self) -> Money {
        self.purchase + self.hire
    }

    pub fn profit(self) -> Money {
        self.takings - self.outlay()
    }

    pub fn is_free(self) -> bool {
        self.actions == 0 && self.outlay() == Money::ZERO
    }
}

impl<'a> Haul<'a> {
    fn of(trial: Trial<'a>) -> Self {
        Self { tally: Tally::of(&trial.events), trial }
    }

    /// Each place at which goods were unloaded, without repeats in a row.
    pub fn stops(&self) -> Vec<Place> {
        let stop = |event: &Event| if let Event::Unloaded { at, .. } = *event { Some(at) } else { None };
        let mut stops: Vec<Place> = self.trial.events.iter().filter_map(stop).collect();
        stops.dedup();
        stops
    }

    /// Whether it makes the other needless, between the same two sites.
    fn is_as_good_as(&self, other: &Self) -> bool {
        let carries_enough = self.tally.takings > Money::ZERO || self.tally.count >= other.tally.count;
        self.tally.profit() >= other.tally.profit() && carries_enough && self.tally.actions <= other.tally.actions
    }
}

/// The first that spends the fewest actions and, of those, gains the most.
pub fn cheapest<'a>(hauls: impl IntoIterator<Item = Haul<'a>>) -> Option<Haul<'a>> {
    hauls.into_iter().min_by_key(|haul| (haul.tally.actions, Reverse(haul.tally.profit())))
}

/// The trips that could carry a heap away, each already loaded with as much as there is room and cash for.
pub struct Departures<'a> {
    parts: &'a Components,
    seat: Seat,
    heap: Heap,
    loaded: Vec<Trial<'a>>,
}

/// The hires and drives from a site. Of transports that are alike, only the first.
fn starts(parts: &Components, position: &Position, seat: Seat, site: Site) -> Vec<Move> {
    let mut starts: Vec<Move> =
        parts.transport.hire.iter().map(|hire| Move::Hire { size: hire.capacity, site }).collect();
    let mut kinds_seen = Vec::new();
    for garage in position.buildings_of(seat) {
        for transport in garage.transport_numbers() {
            let Ok((truck, token)) = position.check_transport(parts, garage, transport) else { continue };
            if !kinds_seen.contains(&(truck.capacity, truck.movement, token)) {
                kinds_seen.push((truck.capacity, truck.movement, token));
                starts.push(Move::Drive { garage: garage.id, transport, site });
            }
        }
    }
    starts
}

impl<'a> Departures<'a> {
    pub fn after(before: &Trial<'a>, parts: &'a Components, seat: Seat, heap: Heap) -> Self {
        Self::among(before, parts, seat, heap, |_| true)
    }

    /// Only those by a transport that has not yet made its trip.
    pub fn free_after(before: &Trial<'a>, parts: &'a Components, seat: Seat, heap: Heap) -> Self {
        let position = &before.position;
        let is_idle = |start: &Move| match *start {
            Move::Drive { garage, transport, .. } => position[garage].transport(transport).is_some_and(|it| !it.driven),
            _ => false,
        };
        Self::among(before, parts, seat, heap, is_idle)
    }

    fn among(
        before: &Trial<'a>,
        parts: &'a Components,
        seat: Seat,
        heap: Heap,
        wanted: impl Fn(&Move) -> bool,
    ) -> Self {
        let load = |start: Move| {
            let begun = before.then(start)?;
            let Some(Task::Trip(trip)) = begun.position[seat].task else { return None };
            let most = trip.room.min(begun.position.goods_at(heap.site)[heap.commodity]);
            (1..=most).rev().find_map(|count| begun.then(Move::Load(heap.commodity, count)))
        };
        let loaded =
            starts(parts, &before.position, seat, heap.site).into_iter().filter(wanted).filter_map(load).collect();
        Self { parts, seat, heap, loaded }
    }

    /// Goes there and unloads.
    fn finish(&self, trial: &Trial<'a>, to: Site) -> Option<Haul<'a>> {
        let arrived = trial.then(Move::Go(to))?;
        let goes_on = matches!(arrived.position[self.seat].task, Some(Task::Trip(_)));
        Some(Haul::of(if goes_on { arrived.and(Move::Stop)? } else { arrived }))
    }

    /// The trips of one leg to a site, without any that another makes needless.
    pub fn to(&self, to: Site) -> Vec<Haul<'a>> {
        let mut found: Vec<Haul<'a>> = Vec::new();
        for haul in self.loaded.iter().filter_map(|trial| self.finish(trial, to)) {
            if !found.iter().any(|other| other.is_as_good_as(&haul)) {
                found.retain(|other| !haul.is_as_good_as(other));
                found.push(haul);
            }
        }
        found
    }

    /// The trips of one leg to any market.
    pub fn sales(&self) -> Vec<Haul<'a>> {
        let markets = self.loaded.first().into_iter().flat_map(|trial| trial.position.localities()).map(Site::Market);
        markets.flat_map(|market| self.to(market)).collect()
    }

    /// The best trip that sells half of its cargo in one market, and the rest in another.
    pub fn split_sale(&self) -> Option<Haul<'a>> {
        let commodity = self.heap.commodity;
        let mut best: Option<Haul<'a>> = None;
        for trial in &self.loaded {
            let markets = || trial.position.localities().map(Site::Market);
            let half = trial.position.cargo(self.seat)[commodity] / 2;
            let halfway = markets().filter_map(|first| trial.then(Move::Go(first))?.and(Move::Unload(commodity, half)));
            for halfway in halfway {
                let ends = markets().filter_map(|second| self.finish(&halfway, second));
                best = best.into_iter().chain(ends).min_by_key(|haul| Reverse(haul.tally.profit()));
            }
        }
        best
    }

    /// The cheapest two trips that hand the goods on at one of the seat's buildings, for a site that is far away.
    pub fn relay(&self, to: Site) -> Option<Haul<'a>> {
        let position = &self.loaded.first()?.position;
        let between = position.buildings_of(self.seat).map(|building| Site::Building(building.id));
        let by_way_of = |via: Site| {
            let first = cheapest(self.to(via))?;
            let heap = Heap { site: via, ..self.heap };
            let mut both = cheapest(Self::after(&first.trial, self.parts, self.seat, heap).to(to))?;
            both.tally.count -= first.tally.count;
            Some(both)
        };
        let is_elsewhere = |&via: &Site| {
            [self.heap.site, to].iter().all(|&end| position.locality_of(end) != position.locality_of(via))
        };
        cheapest(between.filter(is_elsewhere).filter_map(by_way_of))
    }
}

/// One free trip after another, each chosen by `next`, up to `most`. The first has one trip, the second two.
pub fn trips_in_a_row<'a>(
    start: &Trial<'a>,
    most: Amount,
    next: impl Fn(&Trial<'a>) -> Option<Haul<'a>>,
) -> Vec<Haul<'a>> {
    std::iter::successors(next(start), |haul| next(&haul.trial)).take(most as usize).collect()
}

/// Whether the building could do anything with such goods.
pub fn works_on(building: &Building, commodity: Commodity) -> bool {
    match (building.kind, commodity.ware()) {
        (Kind::Refinery, Ware::Resource) => building.at.colour().is_none_or(|own| commodity.colour() == Some(own)),
        (Kind::Manufacturer, Ware::Material) => true,
        _ => false,
    }
}
