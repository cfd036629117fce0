//! Auctions, of one lot or of many at once.

use super::events::{Event, Prize, Unable};
use super::moves::Move;
use super::position::{Bidding, Highway, Phase, Position};
use super::refusals::{Quantity, Refusal, ensure, within};
use super::{Moves, Outcome};
use crate::game::{Legal, Seat, Seats, Sink};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::{BuildingId, Lot};

/// The most lots that a seat is asked about at a time: what one menu holds.
const MOST_OFFERED: usize = 25;

impl Bidding {
    pub fn least_bid(&self) -> Money {
        if self.leader.is_some() { self.price + Money(1) } else { self.price }
    }

    fn awaits(&self, seat: Seat) -> bool {
        self.leader != Some(seat) && !self.passed.contains(seat)
    }
}

impl Position {
    /// Adds a lot. Buildings stay in the order of their numbers.
    pub(super) fn list_lot(&mut self, lot: Lot, price: Money, cap: Option<Money>) {
        let is_before = |other: &Bidding| matches!((other.lot, lot), (Lot::Building(a), Lot::Building(b)) if a < b);
        let place = self.lots.partition_point(is_before);
        self.lots.insert(place, Bidding { lot, leader: None, price, passed: Seats::NONE, cap });
    }

    pub(super) fn open_auction(&mut self, parts: &Components, log: &mut impl Sink<Event>) {
        self.order = self.ordered_by(|seat| self.business_value(parts, seat));
        self.phase = Phase::Auction { seat: self.order[0] };
        log.push_with(|| Event::AuctionOpened {
            lots: self.lots.iter().map(|bidding| (self.prize(parts, bidding.lot), bidding.price)).collect(),
            order: self.order.clone(),
        });
    }

    /// Describes a lot for the log. The lot must be one of `lots`.
    pub fn prize(&self, parts: &Components, lot: Lot) -> Prize {
        match lot {
            Lot::Building(id) => Prize::Building(self.foreclosed[self.foreclosed_slot(id)].tag()),
            Lot::Tech(tech) => Prize::Tech(tech),
            Lot::Highway => Prize::Highway(self.highway_on_offer(parts).expect("an event listed the lot").0),
            Lot::Labor => Prize::Labor,
        }
    }

    fn foreclosed_slot(&self, id: BuildingId) -> usize {
        self.foreclosed.iter().position(|building| building.id == id).expect("a building that is a lot is foreclosed")
    }

    /// The lots that the seat is asked about on its turn.
    pub fn lots_to_answer(&self, seat: Seat) -> impl Iterator<Item = &Bidding> {
        self.lots.iter().filter(move |bidding| bidding.awaits(seat)).take(MOST_OFFERED)
    }

    /// The most that the seat could bid on a lot that it does not lead.
    pub fn greatest_bid(&self, parts: &Components, seat: Seat, bidding: &Bidding) -> Result<Money, Unable> {
        let least = bidding.least_bid();
        if let Some(cap) = bidding.cap {
            self.workplaces(seat).next().ok_or(Unable::NoWorkplace)?;
            return if least <= cap { Ok(cap) } else { Err(Unable::Cap(cap)) };
        }
        let led = self.lots.iter().filter(|other| other.leader == Some(seat));
        let most = parts.game.max_buildings;
        if matches!(bidding.lot, Lot::Building(_)) && self.buildings_of(seat).count() + led.clone().count() >= most {
            return Err(Unable::BuildingLimit(most));
        }
        let free = self[seat].cash - led.map(|other| other.price).sum();
        if least <= free { Ok(free) } else { Err(Unable::Cash { free, least }) }
    }

    pub(super) fn auction_moves(&self, parts: &Components, seat: Seat, moves: &mut impl Moves) {
        for bidding in self.lots_to_answer(seat) {
            let most = self.greatest_bid(parts, seat, bidding).unwrap_or_default().amount();
            moves.extend(Legal::between(bidding.least_bid().amount(), most, |bid| Move::Bid(bidding.lot, bid)));
            moves.allow([Move::PassLot(bidding.lot)]);
        }
    }

    pub(super) fn play_auction(
        &mut self,
        parts: &Components,
        seat: Seat,
        chosen: Move,
        log: &mut impl Sink<Event>,
    ) -> Outcome {
        let (Move::Bid(lot, _) | Move::PassLot(lot)) = chosen else { return Err(Refusal::NotNow(self.phase)) };
        let place = self.lots.iter().position(|bidding| bidding.lot == lot).ok_or(Refusal::NoSuchLot(lot))?;
        let bidding = self.lots[place];
        ensure(bidding.leader != Some(seat), Refusal::AlreadyLeading(lot))?;
        ensure(!bidding.passed.contains(seat), Refusal::AlreadyPassed(lot))?;
        ensure(self.lots_to_answer(seat).any(|it| it.lot == lot), Refusal::LotNotYetOffered(MOST_OFFERED))?;
        let Move::Bid(_, bid) = chosen else {
            self.pass_lot(parts, seat, place, None, log);
            return Ok(());
        };
        let most = self.greatest_bid(parts, seat, &bidding).unwrap_or_default();
        within(Quantity::Bid, bid, bidding.least_bid().amount(), most.amount())?;
        self.lots[place].leader = Some(seat);
        self.lots[place].price = bid.into();
        if let Some(outbid) = bidding.leader {
            self.lots.iter_mut().for_each(|other| other.passed.remove(outbid));
        }
        log.push_with(|| Event::Bid {
            seat,
            prize: self.prize(parts, lot),
            amount: bid.into(),
            outbid: bidding.leader,
        });
        Ok(())
    }

    fn pass_lot(
        &mut self,
        parts: &Components,
        seat: Seat,
        place: usize,
        unable: Option<Unable>,
        log: &mut impl Sink<Event>,
    ) {
        self.lots[place].passed.insert(seat);
        log.push_with(|| Event::PassedLot { seat, prize: self.prize(parts, self.lots[place].lot), unable });
    }

    pub(super) fn advance_auction(
        &mut self,
        parts: &Components,
        from: Seat,
        log: &mut impl Sink<Event>,
    ) -> Result<bool, Refusal> {
        for seat in self.order_from(from) {
            for place in 0..self.lots.len() {
                if self.lots[place].awaits(seat)
                    && let Err(unable) = self.greatest_bid(parts, seat, &self.lots[place])
                {
                    self.pass_lot(parts, seat, place, Some(unable), log);
                }
            }
            if self.lots_to_answer(seat).next().is_some() {
                self.phase = Phase::Auction { seat };
                return Ok(false);
            }
        }
        self.close_auction(parts, log).map(|()| true)
    }

    fn close_auction(&mut self, parts: &Components, log: &mut impl Sink<Event>) -> Outcome {
        let first = self.lots[0];
        for place in 0..self.lots.len() {
            self.award(parts, self.lots[place], log);
        }
        self.lots.clear();
        match (first.lot, first.leader) {
            (Lot::Building(_), _) => self.flip_for_tech(parts, log)?,
            (Lot::Tech(_), _) => self.flip_for_event(parts, log)?,
            (Lot::Labor, Some(seat)) => self.phase = Phase::LaborWar { seat, bid: first.price },
            (Lot::Labor | Lot::Highway, _) => self.open_actions(parts, log),
        }
        Ok(())
    }

    fn award(&mut self, parts: &Components, bidding: Bidding, log: &mut impl Sink<Event>) {
        let Bidding { lot, leader, price, .. } = bidding;
        let prize = self.prize(parts, lot);
        match (lot, leader) {
            (Lot::Building(id), _) => {
                let mut building = self.foreclosed.remove(self.foreclosed_slot(id));
                if let Some(seat) = leader {
                    building.pass_to(seat);
                    self.buildings.insert(self.buildings.partition_point(|other| other.id < id), building);
                }
            }
            (Lot::Tech(tech), Some(seat)) => self[seat].techs.insert(tech),
            (Lot::Tech(tech), None) => self.tech_returns.push(tech),
            (Lot::Highway, Some(owner)) => {
                self.highway = self.highway_on_offer(parts).map(|(ends, value)| Highway { owner, ends, value });
            }
            (Lot::Highway | Lot::Labor, _) => {}
        }
        let Some(seat) = leader else { return log.push(Event::Unsold { prize }) };
        if lot != Lot::Labor {
            self[seat].cash -= price;
        }
        log.push(Event::Won { seat, prize, price, cash: self[seat].cash });
    }
}
