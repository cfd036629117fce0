//! Trips, hired or driven: starting, loading, going and stopping.

use super::events::Event;
use super::markets::{affordable, cost_of};
use super::moves::Move;
use super::position::{Building, Phase, Position, Truck};
use super::refusals::{Quantity, Refusal, afford, ensure, within};
use super::task::{Task, Trip};
use super::{Moves, Outcome};
use crate::game::{Amount, Legal, Seat, Sink};
use crate::titles::capital::components::cards::{Law, Modifier};
use crate::titles::capital::components::goods::{Commodity, Goods};
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::{BuildingId, Locality, Site, Token};
use crate::titles::capital::components::{Components, Hire};

impl Position {
    pub(super) fn check_on_map(&self, at: Locality) -> Outcome {
        ensure(at.index() < self.markets.len(), Refusal::NotOnMap(at))
    }

    /// The locality of a site that the seat's trips may visit.
    fn check_site(&self, seat: Seat, site: Site) -> Result<Locality, Refusal> {
        match site {
            Site::Market(at) => self.check_on_map(at).map(|()| at),
            Site::Building(id) => self.owned(seat, id).map(|building| building.at),
        }
    }

    pub fn check_start(&self, seat: Seat, site: Site) -> Result<Locality, Refusal> {
        let at = self.check_site(seat, site)?;
        self.unless(Law::Closed(at))?;
        ensure(!self.goods_at(site).is_empty(), Refusal::EmptySite(site)).map(|()| at)
    }

    /// A trip's capacity and movement with the seat's technology.
    pub fn reach(&self, parts: &Components, seat: Seat, capacity: Amount, movement: Amount) -> (Amount, Amount) {
        (
            self.boosted(parts, seat, &Modifier::Capacity, capacity),
            self.boosted(parts, seat, &Modifier::Movement, movement),
        )
    }

    pub fn check_hire(&self, parts: &Components, seat: Seat, hire: Hire, site: Site) -> Result<Token, Refusal> {
        let at = self.check_start(seat, site)?;
        let token = if self.phase == Phase::Upkeep {
            ensure(self[seat].executive > 0, Refusal::NoAction).map(|()| Token::Executive)?
        } else {
            self.token_in(parts, seat, at)?
        };
        afford(hire.cost, self[seat].cash).map(|()| token)
    }

    pub(super) fn hires(&self, parts: &Components, seat: Seat) -> impl Iterator<Item = Move> {
        self.sites(seat).flat_map(move |site| {
            let hires = parts.transport.hire.iter();
            let allowed = hires.take_while(move |&&hire| self.check_hire(parts, seat, hire, site).is_ok());
            allowed.map(move |hire| Move::Hire { size: hire.capacity, site })
        })
    }

    pub(super) fn hire(
        &mut self,
        parts: &Components,
        seat: Seat,
        size: Amount,
        site: Site,
        log: &mut impl Sink<Event>,
    ) -> Outcome {
        let hire = *parts.transport.hire.iter().find(|it| it.capacity == size).ok_or(Refusal::NoSuchHire(size))?;
        let token = self.check_hire(parts, seat, hire, site)?;
        self.spend(seat, token);
        self[seat].cash -= hire.cost;
        let (capacity, movement) = self.reach(parts, seat, hire.capacity, hire.movement);
        self[seat].task = Some(Task::Trip(Trip { site, room: capacity, movement, cargo: Goods::default() }));
        let from = self.place(site);
        let cash = self[seat].cash;
        log.push(Event::Hired { seat, from, token, cost: hire.cost, capacity, movement, cash });
        Ok(())
    }

    pub fn check_transport(
        &self,
        parts: &Components,
        garage: &Building,
        number: Amount,
    ) -> Result<(Truck, Token), Refusal> {
        let truck = *garage.transport(number).ok_or(Refusal::NoSuchTransport(number))?;
        ensure(truck.paid, Refusal::NotActivated(garage.tag()))?;
        self.check_running(garage)?;
        Ok((truck, if truck.driven { self.token_on(parts, garage)? } else { Token::Own }))
    }

    pub(super) fn drives(&self, parts: &Components, seat: Seat) -> impl Iterator<Item = Move> {
        let fleet = self.buildings_of(seat).flat_map(|it| it.transport_numbers().map(move |number| (it, number)));
        let ready = fleet.filter(move |&(garage, number)| self.check_transport(parts, garage, number).is_ok());
        ready.flat_map(move |(garage, transport)| {
            let starts = self.sites(seat).filter(move |&site| self.check_start(seat, site).is_ok());
            starts.map(move |site| Move::Drive { garage: garage.id, transport, site })
        })
    }

    pub(super) fn drive(
        &mut self,
        parts: &Components,
        seat: Seat,
        id: BuildingId,
        number: Amount,
        site: Site,
        log: &mut impl Sink<Event>,
    ) -> Outcome {
        let (truck, token) = self.check_transport(parts, self.owned(seat, id)?, number)?;
        self.check_start(seat, site)?;
        self.spend(seat, token);
        self[id].spent += Amount::from(token == Token::Own);
        self[id].transports[number as usize - 1].driven = true;
        let (capacity, movement) = self.reach(parts, seat, truck.capacity, truck.movement);
        self[seat].task = Some(Task::Trip(Trip { site, room: capacity, movement, cargo: Goods::default() }));
        let garage = self[id].tag();
        let from = self.place(site);
        log.push(Event::Drove { seat, garage, number, from, token, capacity, movement });
        Ok(())
    }

    fn most_loaded(&self, parts: &Components, seat: Seat, trip: &Trip, commodity: Commodity) -> Amount {
        match trip.site {
            Site::Market(at) => affordable(self.buying_prices(parts, at, commodity), trip.room, self[seat].cash),
            Site::Building(id) => self[id].goods[commodity].min(trip.room),
        }
    }

    /// The movement that the leg would use.
    fn check_leg(&self, parts: &Components, seat: Seat, trip: &Trip, to: Site) -> Result<Amount, Refusal> {
        ensure(to != trip.site, Refusal::AlreadyThere)?;
        let needed = self.leg_cost(parts, seat, self.locality_of(trip.site), self.check_site(seat, to)?)?;
        ensure(needed <= trip.movement, Refusal::TooFar { needed, left: trip.movement }).map(|()| needed)
    }

    pub(super) fn trip_moves(&self, parts: &Components, seat: Seat, trip: &Trip, moves: &mut impl Moves) {
        for (commodity, _) in self.goods_at(trip.site).iter() {
            let most = self.most_loaded(parts, seat, trip, commodity);
            moves.extend(Legal::between(1, most, |count| Move::Load(commodity, count)));
        }
        for (commodity, aboard) in trip.cargo.iter() {
            moves.extend(Legal::between(1, aboard, |count| Move::Unload(commodity, count)));
        }
        moves.allow(self.sites(seat).filter(|&to| self.check_leg(parts, seat, trip, to).is_ok()).map(Move::Go));
        moves.allow([Move::Stop]);
    }

    pub(super) fn play_trip(
        &mut self,
        parts: &Components,
        seat: Seat,
        mut trip: Trip,
        chosen: Move,
        log: &mut impl Sink<Event>,
    ) -> Outcome {
        match chosen {
            Move::Load(commodity, count) => {
                let site = trip.site;
                ensure(self.goods_at(site)[commodity] > 0, Refusal::NoneThere { commodity, site: Some(site) })?;
                within(Quantity::Load, count, 1, self.most_loaded(parts, seat, &trip, commodity))?;
                let cost = match site {
                    Site::Market(at) => cost_of(self.buying_prices(parts, at, commodity), count),
                    Site::Building(_) => Money::ZERO,
                };
                self[seat].cash -= cost;
                self.goods_at_mut(site)[commodity] -= count;
                trip.cargo[commodity] += count;
                trip.room -= count;
                log.push(Event::Loaded { seat, at: self.place(site), commodity, count, cost, cash: self[seat].cash });
            }
            Move::Unload(commodity, count) => {
                ensure(trip.cargo[commodity] > 0, Refusal::NoneThere { commodity, site: None })?;
                within(Quantity::Unload, count, 1, trip.cargo[commodity])?;
                trip.cargo[commodity] -= count;
                self.unload(parts, seat, trip.site, commodity, count, log);
            }
            Move::Go(to) => {
                let used = self.check_leg(parts, seat, &trip, to)?;
                trip.site = to;
                trip.movement -= used;
                log.push(Event::Went { seat, to: self.place(to), used, left: trip.movement });
            }
            Move::Stop => {}
            _ => return Err(Refusal::Busy(Task::Trip(trip))),
        }
        if chosen == Move::Stop || trip.movement == 0 {
            self.end_trip(parts, seat, &trip, chosen != Move::Stop, log);
        } else {
            self[seat].task = Some(Task::Trip(trip));
        }
        Ok(())
    }

    fn unload(
        &mut self,
        parts: &Components,
        seat: Seat,
        site: Site,
        commodity: Commodity,
        count: Amount,
        log: &mut impl Sink<Event>,
    ) {
        let takings = match site {
            Site::Market(at) => self.takings(parts, seat, at, commodity, count),
            Site::Building(_) => Money::ZERO,
        };
        self[seat].cash += takings;
        self.goods_at_mut(site)[commodity] += count;
        log.push(Event::Unloaded { seat, at: self.place(site), commodity, count, takings, cash: self[seat].cash });
    }

    pub(super) fn end_trip(
        &mut self,
        parts: &Components,
        seat: Seat,
        trip: &Trip,
        by_itself: bool,
        log: &mut impl Sink<Event>,
    ) {
        self[seat].task = None;
        log.push(Event::TripEnded { seat, at: self.place(trip.site), by_itself });
        for (commodity, count) in trip.cargo.iter() {
            self.unload(parts, seat, trip.site, commodity, count, log);
        }
    }
}
