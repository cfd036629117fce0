//! Deals between players: writing an offer, and answering it.

use super::events::{Event, Terms};
use super::moves::Move;
use super::position::Position;
use super::refusals::{Quantity, Refusal, ensure, within};
use super::task::{Item, Offer, Task, UnsentOffer};
use super::{Moves, Outcome};
use crate::game::{Amount, Legal, Seat, Sink};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::{BuildingId, Site};

impl Position {
    /// Checks that the item can be sold to the buyer. Returns who would spend an executive action, if one is needed.
    fn check_item(&self, parts: &Components, seller: Seat, buyer: Seat, item: Item) -> Result<Option<Seat>, Refusal> {
        match item {
            Item::Building(id) => {
                self.owned(seller, id)?;
                self.check_room_for_building(parts, buyer)?;
            }
            Item::Goods { from, commodity, count } => {
                let held = self.owned(seller, from)?.goods[commodity];
                ensure(held > 0, Refusal::NoneThere { commodity, site: Some(Site::Building(from)) })?;
                within(Quantity::Goods, count, 1, held)?;
            }
            Item::Tech(tech) | Item::Licence(tech) | Item::Exclusive(tech) => {
                ensure(self[seller].techs.contains(tech), Refusal::NotYourTech(tech))?;
            }
            Item::Nothing => {}
        }
        if let Item::Licence(tech) | Item::Exclusive(tech) = item {
            ensure(!self.exclusive.contains(tech), Refusal::ExclusivelyLicensed(tech))?;
            let mut in_the_way = self.seats().iter().filter(|&seat| seat == buyer || item == Item::Exclusive(tech));
            if let Some(seat) = in_the_way.find(|&seat| self[seat].licences.contains(tech)) {
                return Err(Refusal::AlreadyLicensed { seat, tech });
            }
        }
        let actor = [seller, buyer].into_iter().find(|&seat| self[seat].executive > 0);
        item.is_property().then(|| actor.ok_or(Refusal::NoDealAction)).transpose()
    }

    /// What the seller would pay to deliver the item. For goods, this is the cheapest hire that can carry them there.
    /// For other items it is 0. The item must be the seller's.
    pub fn delivery_cost(
        &self,
        parts: &Components,
        seller: Seat,
        buyer: Seat,
        item: Item,
        into: Option<BuildingId>,
    ) -> Result<Money, Refusal> {
        let (Item::Goods { from, count, .. }, Some(into)) = (item, into) else { return Ok(Money::ZERO) };
        let leg = self.leg_cost(parts, seller, self[from].at, self.owned(buyer, into)?.at)?;
        let enough = parts.transport.hire.iter().find(|hire| {
            let (capacity, movement) = self.reach(parts, seller, hire.capacity, hire.movement);
            count <= capacity && leg <= movement
        });
        let cost = enough.map(|hire| hire.cost);
        cost.filter(|&cost| cost <= self[seller].cash + self[buyer].cash).ok_or(Refusal::Undeliverable)
    }

    fn destinations(
        &self,
        parts: &Components,
        seller: Seat,
        buyer: Seat,
        item: Item,
    ) -> impl Iterator<Item = BuildingId> {
        let ids = self.buildings_of(buyer).map(|building| building.id);
        ids.filter(move |&id| self.delivery_cost(parts, seller, buyer, item, Some(id)).is_ok())
    }

    /// Checks that an offer of this item could be completed and accepted. Goods need a building that they can reach.
    fn check_offerable(&self, parts: &Components, seller: Seat, buyer: Seat, item: Item) -> Outcome {
        self.check_item(parts, seller, buyer, item)?;
        let travels = matches!(item, Item::Goods { .. });
        ensure(!travels || self.destinations(parts, seller, buyer, item).next().is_some(), Refusal::Undeliverable)
    }

    /// The least and the greatest price. The seller must be able to pay the hire, and the buyer the price.
    /// The range is never empty for a hire that `delivery_cost` allows.
    fn price_range(&self, seller: Seat, buyer: Seat, hire: Money) -> (Amount, Amount) {
        ((hire - self[seller].cash).amount(), self[buyer].cash.amount())
    }

    /// Checks that the offer could be accepted now.
    /// Returns the cost of delivery, and who would spend an executive action.
    pub fn check_offer(
        &self,
        parts: &Components,
        seller: Seat,
        offer: Offer,
    ) -> Result<(Money, Option<Seat>), Refusal> {
        let action = self.check_item(parts, seller, offer.buyer, offer.item)?;
        let hire = self.delivery_cost(parts, seller, offer.buyer, offer.item, offer.into)?;
        let (least, most) = self.price_range(seller, offer.buyer, hire);
        within(Quantity::Price, offer.price.amount(), least, most).map(|()| (hire, action))
    }

    /// Describes the seller's offer for the log, with its buildings' details.
    pub fn terms(&self, seller: Seat, offer: Offer) -> Terms {
        let from = match offer.item {
            Item::Building(from) | Item::Goods { from, .. } => Some(from),
            _ => None,
        };
        let [from, into] = [from, offer.into].map(|id| id.map(|id| self[id].tag()));
        Terms { seller, offer, number: self[seller].this_round.offers, round: self.round, from, into }
    }

    pub fn check_buyer(&self, parts: &Components, seller: Seat, buyer: Seat) -> Outcome {
        ensure(buyer != seller && self.solvent().contains(buyer), Refusal::NoSuchBuyer)?;
        ensure(self[seller].offer.is_none(), Refusal::OfferOpen)?;
        ensure(self[seller].this_round.offers < parts.game.max_offers, Refusal::OfferLimit(parts.game.max_offers))
    }

    pub(super) fn dealing_moves(&self, parts: &Components, seat: Seat, moves: &mut impl Moves) {
        let sellers = self.offers().filter(|(_, offer)| offer.buyer == seat);
        moves.allow(sellers.flat_map(|(seller, _)| [Move::Accept(seller), Move::Decline(seller)]));
        if self.pending.contains(seat) {
            let buyers = self.seats().iter().filter(|&buyer| self.check_buyer(parts, seat, buyer).is_ok());
            moves.allow(buyers.map(Move::Offer));
            moves.allow(self[seat].offer.map(|_| Move::Withdraw));
        }
    }

    pub(super) fn begin_offer(
        &mut self,
        parts: &Components,
        seat: Seat,
        buyer: Seat,
        log: &mut impl Sink<Event>,
    ) -> Outcome {
        self.check_buyer(parts, seat, buyer)?;
        self[seat].task = Some(Task::UnsentOffer(UnsentOffer { buyer, item: None, into: None }));
        log.push(Event::EditedOffer { seat });
        Ok(())
    }

    pub(super) fn unsent_offer_moves(
        &self,
        parts: &Components,
        seat: Seat,
        unsent: UnsentOffer,
        moves: &mut impl Moves,
    ) {
        let buyer = unsent.buyer;
        match unsent.item {
            None => self.item_moves(parts, seat, buyer, moves),
            Some(item) if self.check_item(parts, seat, buyer, item).is_err() => {}
            Some(item) if unsent.needs_destination() => {
                moves.allow(self.destinations(parts, seat, buyer, item).map(Move::Into));
            }
            Some(item) => {
                let hire = self.delivery_cost(parts, seat, buyer, item, unsent.into).ok();
                let range = hire.map(|hire| self.price_range(seat, buyer, hire));
                moves.extend(range.and_then(|(least, most)| Legal::between(least, most, Move::Price)));
            }
        }
        moves.allow([Move::Cancel]);
    }

    fn item_moves(&self, parts: &Components, seat: Seat, buyer: Seat, moves: &mut impl Moves) {
        let is_offerable = |item: &Item| self.check_offerable(parts, seat, buyer, *item).is_ok();
        moves.allow(self.buildings_of(seat).map(|it| Item::Building(it.id)).filter(is_offerable).map(Move::Item));
        for building in self.buildings_of(seat) {
            for (commodity, held) in building.goods.iter() {
                let goods = |count| Item::Goods { from: building.id, commodity, count };
                let most = (1..=held).take_while(|&count| is_offerable(&goods(count))).last().unwrap_or(0);
                moves.extend(Legal::between(1, most, |count| Move::Item(goods(count))));
            }
        }
        let rights = self[seat].techs.iter().flat_map(|it| [Item::Tech(it), Item::Licence(it), Item::Exclusive(it)]);
        moves.allow(rights.chain([Item::Nothing]).filter(is_offerable).map(Move::Item));
    }

    pub(super) fn play_unsent_offer(
        &mut self,
        parts: &Components,
        seat: Seat,
        unsent: UnsentOffer,
        chosen: Move,
        log: &mut impl Sink<Event>,
    ) -> Outcome {
        let buyer = unsent.buyer;
        self[seat].task = match (unsent.item, chosen) {
            (_, Move::Cancel) => None,
            (None, Move::Item(item)) => {
                self.check_offerable(parts, seat, buyer, item)?;
                Some(Task::UnsentOffer(UnsentOffer { item: Some(item), ..unsent }))
            }
            (Some(item), Move::Into(id)) if unsent.needs_destination() => {
                self.check_item(parts, seat, buyer, item)?;
                self.delivery_cost(parts, seat, buyer, item, Some(id))?;
                Some(Task::UnsentOffer(UnsentOffer { into: Some(id), ..unsent }))
            }
            (Some(item), Move::Price(price)) if !unsent.needs_destination() => {
                let offer = Offer { buyer, item, into: unsent.into, price: price.into() };
                let (hire, _) = self.check_offer(parts, seat, offer)?;
                let seller = &mut self[seat];
                seller.task = None;
                seller.offer = Some(offer);
                seller.this_round.offers += 1;
                log.push(Event::Offered { terms: self.terms(seat, offer), hire });
                return Ok(());
            }
            _ => return Err(Refusal::Busy(Task::UnsentOffer(unsent))),
        };
        log.push(Event::EditedOffer { seat });
        Ok(())
    }

    fn offer_between(&self, seller: Seat, buyer: Seat) -> Result<Offer, Refusal> {
        let found = self.offers().find(|&(from, offer)| from == seller && offer.buyer == buyer);
        found.map(|(_, offer)| offer).ok_or(Refusal::NoOffer)
    }

    pub(super) fn withdraw(&mut self, seller: Seat, by_itself: bool, log: &mut impl Sink<Event>) -> Outcome {
        let offer = self[seller].offer.take().ok_or(Refusal::NoOffer)?;
        log.push(Event::Withdrawn { terms: self.terms(seller, offer), by_itself });
        Ok(())
    }

    pub(super) fn decline(&mut self, buyer: Seat, seller: Seat, log: &mut impl Sink<Event>) -> Outcome {
        let offer = self.offer_between(seller, buyer)?;
        self[seller].offer = None;
        log.push(Event::Declined { terms: self.terms(seller, offer) });
        Ok(())
    }

    pub(super) fn accept(
        &mut self,
        parts: &Components,
        buyer: Seat,
        seller: Seat,
        log: &mut impl Sink<Event>,
    ) -> Outcome {
        let offer = self.offer_between(seller, buyer)?;
        let (hire, action) = self.check_offer(parts, seller, offer)?;
        if let Some(actor) = action {
            self[actor].executive -= 1;
        }
        self[seller].offer = None;
        self[seller].cash += offer.price - hire;
        self[buyer].cash -= offer.price;
        for side in [seller, buyer] {
            self[side].this_round.dealt = true;
        }
        self.hand_over(seller, offer);
        let seller_cash = self[seller].cash;
        let buyer_cash = self[buyer].cash;
        log.push(Event::Accepted { terms: self.terms(seller, offer), hire, action, seller_cash, buyer_cash });
        Ok(())
    }

    fn hand_over(&mut self, seller: Seat, Offer { buyer, item, into, .. }: Offer) {
        match item {
            Item::Building(id) => self[id].pass_to(buyer),
            Item::Goods { from, commodity, count } => {
                self[from].goods[commodity] -= count;
                self[into.expect("an offer of goods has a destination")].goods[commodity] += count;
            }
            Item::Tech(tech) => {
                self[seller].techs.remove(tech);
                self[buyer].techs.insert(tech);
            }
            Item::Licence(tech) => self[buyer].licences.insert(tech),
            Item::Exclusive(tech) => {
                self[buyer].licences.insert(tech);
                self.exclusive.insert(tech);
            }
            Item::Nothing => {}
        }
    }
}
