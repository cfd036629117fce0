//! Deals between players: sending an offer, and accepting, declining, countering or withdrawing it.

use super::events::{Costs, Event};
use super::moves::Move;
use super::offer::{Item, Offer, Parcel, TaggedItem, Terms};
use super::position::Position;
use super::refusals::{Quantity, Refusal, ensure};
use super::{Moves, Outcome};
use crate::game::{Amount, Legal, Seat, Sink};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::money::Money;

/// The prices that leave neither side with less than nothing. Below 0, the maker of the offer pays.
#[derive(Clone, Copy)]
pub(super) struct PriceRange {
    least: Money,
    most: Money,
}

impl PriceRange {
    /// The sums that the maker can ask for, from 0.
    pub fn to_ask<M>(self, make: impl FnOnce(Amount) -> M) -> Option<Legal<M>> {
        Legal::between(self.least.amount(), self.most.amount(), make).filter(|_| self.most >= Money::ZERO)
    }

    /// The sums that the maker can pay, from 1.
    pub fn to_give<M>(self, make: impl FnOnce(Amount) -> M) -> Option<Legal<M>> {
        Legal::between((-self.most).amount().max(1), (-self.least).amount(), make)
    }

    fn check(self, price: Money) -> Outcome {
        let (what, allowed) = if price < Money::ZERO {
            (Quantity::Payment, self.to_give(drop))
        } else {
            (Quantity::Price, self.to_ask(drop))
        };
        let (least, most) = allowed.and_then(|entry| entry.amounts).unwrap_or((1, 0));
        ensure((self.least..=self.most).contains(&price), Refusal::OutOfRange { what, least, most })
    }
}

impl Position {
    /// Checks the items of an offer, whatever its price.
    pub(super) fn costs_of(&self, parts: &Components, maker: Seat, offer: Offer) -> Result<Costs, Refusal> {
        let [given, wanted] = offer.handovers(maker);
        let action = self.check_item(parts, given)?.or(self.check_item(parts, wanted)?);
        Ok(Costs { hires: [self.delivery_cost(parts, given)?, self.delivery_cost(parts, wanted)?], action })
    }

    pub(super) fn price_range(&self, maker: Seat, to: Seat, costs: Costs) -> PriceRange {
        let [makers_hire, others_hire] = costs.hires;
        PriceRange { least: makers_hire - self[maker].cash, most: self[to].cash - others_hire }
    }

    /// Checks that the offer could be accepted now.
    pub fn check_offer(&self, parts: &Components, maker: Seat, offer: Offer) -> Result<Costs, Refusal> {
        let costs = self.costs_of(parts, maker, offer)?;
        self.price_range(maker, offer.to, costs).check(offer.price).map(|()| costs)
    }

    /// Describes the maker's offer for the log, with its buildings' details.
    pub fn terms(&self, maker: Seat, offer: Offer) -> Terms {
        let tagged = |Parcel { item, into }: Parcel| {
            let from = match item {
                Item::Building(from) | Item::Goods { from, .. } => Some(self[from].tag()),
                _ => None,
            };
            TaggedItem { item, from, into: into.map(|id| self[id].tag()) }
        };
        let number = self[maker].this_round.offers;
        Terms { maker, offer, number, round: self.round, given: tagged(offer.given), wanted: tagged(offer.wanted) }
    }

    pub fn check_may_offer(&self, parts: &Components, maker: Seat, to: Seat) -> Outcome {
        ensure(to != maker && self.solvent().contains(to), Refusal::NobodyToOfferTo)?;
        ensure(self[maker].offer.is_none(), Refusal::OfferOpen)?;
        ensure(self[maker].this_round.offers < parts.game.max_offers, Refusal::OfferLimit(parts.game.max_offers))
    }

    pub(super) fn dealing_moves(&self, parts: &Components, seat: Seat, moves: &mut impl Moves) {
        for (maker, offer) in self.offers().filter(|(_, offer)| offer.to == seat) {
            moves.allow([Move::Accept(maker), Move::Decline(maker)]);
            if self.has_open_deals
                && self.check_may_offer(parts, seat, maker).is_ok()
                && let Ok(costs) = self.costs_of(parts, seat, offer.countered(maker, Money::ZERO))
            {
                let prices = self.price_range(seat, maker, costs);
                moves.extend(prices.to_ask(|price| Move::CounterPrice(maker, price)));
                moves.extend(prices.to_give(|sum| Move::CounterGive(maker, sum)));
            }
        }
        if self.pending.contains(seat) {
            let others = self.seats().iter().filter(|&to| self.check_may_offer(parts, seat, to).is_ok());
            moves.allow(others.map(Move::Offer));
            moves.allow(self[seat].offer.map(|_| Move::Withdraw));
        }
    }

    /// Makes it the maker's open offer, if it could be accepted.
    fn open_offer(&mut self, parts: &Components, maker: Seat, offer: Offer) -> Result<(Terms, Costs), Refusal> {
        let costs = self.check_offer(parts, maker, offer)?;
        let player = &mut self[maker];
        player.task = None;
        player.offer = Some(offer);
        player.this_round.offers += 1;
        Ok((self.terms(maker, offer), costs))
    }

    pub(super) fn send(
        &mut self,
        parts: &Components,
        maker: Seat,
        offer: Offer,
        log: &mut impl Sink<Event>,
    ) -> Outcome {
        let (terms, costs) = self.open_offer(parts, maker, offer)?;
        log.push(Event::Offered { terms, costs, counters: None });
        Ok(())
    }

    pub fn offer_between(&self, maker: Seat, to: Seat) -> Result<Offer, Refusal> {
        let found = self.offers().find(|&(from, offer)| from == maker && offer.to == to);
        found.map(|(_, offer)| offer).ok_or(Refusal::NoOffer)
    }

    /// Answers the maker's offer with one of the same items, for which the seat is to be paid `price`.
    pub(super) fn counter(
        &mut self,
        parts: &Components,
        seat: Seat,
        maker: Seat,
        price: Money,
        log: &mut impl Sink<Event>,
    ) -> Outcome {
        ensure(self.has_open_deals, Refusal::DealsAreSimple)?;
        let old = self.offer_between(maker, seat)?;
        self.check_may_offer(parts, seat, maker)?;
        let (terms, costs) = self.open_offer(parts, seat, old.countered(maker, price))?;
        self[maker].offer = None;
        log.push(Event::Offered { terms, costs, counters: Some(self[maker].this_round.offers) });
        Ok(())
    }

    pub(super) fn withdraw(&mut self, maker: Seat, by_itself: bool, log: &mut impl Sink<Event>) -> Outcome {
        let offer = self[maker].offer.take().ok_or(Refusal::NoOffer)?;
        log.push(Event::Withdrawn { terms: self.terms(maker, offer), by_itself });
        Ok(())
    }

    pub(super) fn decline(&mut self, seat: Seat, maker: Seat, log: &mut impl Sink<Event>) -> Outcome {
        let offer = self.offer_between(maker, seat)?;
        self[maker].offer = None;
        log.push(Event::Declined { terms: self.terms(maker, offer) });
        Ok(())
    }

    pub(super) fn accept(
        &mut self,
        parts: &Components,
        seat: Seat,
        maker: Seat,
        log: &mut impl Sink<Event>,
    ) -> Outcome {
        let offer = self.offer_between(maker, seat)?;
        let costs = self.check_offer(parts, maker, offer)?;
        if let Some(actor) = costs.action {
            self[actor].executive -= 1;
        }
        self[maker].offer = None;
        for (handover, change) in offer.handovers(maker).into_iter().zip(costs.cash_changes(offer.price)) {
            self[handover.seller].cash += change;
            self[handover.seller].this_round.dealt = true;
            self.hand_over(handover);
        }
        log.push(Event::Accepted { terms: self.terms(maker, offer), costs, cash: self[seat].cash });
        Ok(())
    }
}
