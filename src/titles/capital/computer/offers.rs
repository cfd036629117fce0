//! Making offers. A computer sells only licences, which cost it nothing to give.

use super::{Outlook, best, dollars, real, whole};
use crate::game::{Amount, OffersMade, Proposal, Seat, Seats};
use crate::titles::capital::components::goods::Commodity;
use crate::titles::capital::rules::moves::Move;
use crate::titles::capital::rules::position::Position;
use crate::titles::capital::rules::task::{Item, Offer, UnsentOffer};

/// Prices are multiples of this. Otherwise a refused offer could be made again at a slightly different price.
const PRICE_STEP: Amount = 5;

/// The seats that the game waits for, except those that are only waiting for an answer to their own offer.
pub fn asked(position: &Position) -> Seats {
    let buyers: Seats = position.offers().map(|(_, offer)| offer.buyer).collect();
    let sellers: Seats = position.offers().map(|(seller, _)| seller).collect();
    position.waiting() - (sellers - buyers)
}

pub fn proposal(position: &Position, unsent: UnsentOffer, price: Amount) -> Option<Proposal> {
    let (sort, thing): (u64, u64) = match unsent.item? {
        Item::Building(id) => (0, id.0.into()),
        Item::Goods { from, commodity, count } => {
            let place = Commodity::all().position(|other| other == commodity)? as u64;
            (1, u64::from(from.0) << 12 | place << 8 | u64::from(count))
        }
        Item::Tech(tech) => (2, tech.0.into()),
        Item::Licence(tech) => (3, tech.0.into()),
        Item::Exclusive(tech) => (4, tech.0.into()),
        Item::Nothing => (5, 0),
    };
    Some(Proposal { to: unsent.buyer, phase: position.round, terms: sort << 60 | thing << 32 | u64::from(price) })
}

impl Outlook<'_> {
    /// The first move of the best offer that `offers_made` allows.
    pub fn approach(&self, offers_made: &OffersMade) -> Option<Move> {
        let Self { parts, position, seat, .. } = *self;
        let buyers = position.seats().iter().filter(|&buyer| position.check_buyer(parts, seat, buyer).is_ok());
        let offers = buyers.filter_map(|buyer| self.best_offer(buyer, offers_made));
        best(offers.map(|offer| (Move::Offer(offer.buyer), dollars(offer.price)))).map(|(chosen, _)| chosen)
    }

    /// The next move in writing an offer. If a person began the offer with a different item, it is cancelled.
    pub fn write(&self, unsent: UnsentOffer, offers_made: &OffersMade) -> Move {
        match (self.best_offer(unsent.buyer, offers_made), unsent.item) {
            (Some(offer), None) => Move::Item(offer.item),
            (Some(offer), Some(item)) if item == offer.item => Move::Price(offer.price.amount()),
            _ => Move::Cancel,
        }
    }

    /// The highest-priced licence offer that the buyer should accept, and that gains the seat more than it gains the
    /// average rival.
    fn best_offer(&self, buyer: Seat, offers_made: &OffersMade) -> Option<Offer> {
        let Self { parts, weights, position, seat, .. } = *self;
        if position[seat].techs.is_empty() || !offers_made.may_approach(buyer, position.round) {
            return None;
        }
        let theirs = Outlook::new(parts, weights, position, buyer);
        let rivals: f32 = (position.solvent() - Seats::only(seat)).iter().map(|_| 1.0).sum();
        let offers = position[seat].techs.iter().filter_map(|tech| {
            let mut offer = Offer { buyer, item: Item::Licence(tech), into: None, price: 0.into() };
            let price = whole(theirs.ceiling(offer) - 1.0) / PRICE_STEP * PRICE_STEP;
            offer.price = price.into();
            let surplus = theirs.effect_worth(tech) - real(price) * theirs.cash_worth;
            let is_worth_it = price > PRICE_STEP && real(price) * self.cash_worth > surplus / rivals;
            let proposal = proposal(position, UnsentOffer { buyer, item: Some(offer.item), into: None }, price)?;
            let is_allowed = offers_made.allows(proposal) && position.check_offer(parts, seat, offer).is_ok();
            (is_worth_it && is_allowed).then_some((offer, real(price)))
        });
        best(offers).map(|(offer, _)| offer)
    }
}
