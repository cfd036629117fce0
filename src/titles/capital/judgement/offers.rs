//! Making offers. A computer sells only licences, which cost it nothing to give.

use super::{Outlook, best, dollars, real, whole};
use crate::game::{Amount, Proposal, Seat, Seats, Tact};
use crate::titles::capital::goods::Commodity;
use crate::titles::capital::moves::Move;
use crate::titles::capital::position::Position;
use crate::titles::capital::task::{Draft, Item, Offer};

/// Prices are multiples of this, so that a small change of fortune does not make a refused offer a new one.
const PRICE_STEP: Amount = 5;

/// Those waited for, less any whose only business is to wait for the answer to their own offer.
pub fn asked(position: &Position) -> Seats {
    let buyers: Seats = position.offers().map(|(_, offer)| offer.buyer).collect();
    let sellers: Seats = position.offers().map(|(seller, _)| seller).collect();
    position.waiting() - (sellers - buyers)
}

pub fn proposal(position: &Position, draft: Draft, price: Amount) -> Option<Proposal> {
    let (sort, thing): (u64, u64) = match draft.item? {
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
    Some(Proposal { to: draft.buyer, phase: position.round, terms: sort << 60 | thing << 32 | u64::from(price) })
}

impl Outlook<'_> {
    /// The first move of the best offer that tact allows.
    pub fn approach(&self, tact: &Tact) -> Option<Move> {
        let Self { parts, position, seat, .. } = *self;
        let buyers = position.seats().iter().filter(|&buyer| position.check_buyer(parts, seat, buyer).is_ok());
        let offers = buyers.filter_map(|buyer| self.best_offer(buyer, tact));
        best(offers.map(|offer| (Move::Offer(offer.buyer), dollars(offer.price)))).map(|(chosen, _)| chosen)
    }

    /// The next step of writing an offer. One that a person began differently is dropped.
    pub fn write(&self, draft: Draft, tact: &Tact) -> Move {
        match (self.best_offer(draft.buyer, tact), draft.item) {
            (Some(offer), None) => Move::Item(offer.item),
            (Some(offer), Some(item)) if item == offer.item => Move::Price(offer.price.amount()),
            _ => Move::Cancel,
        }
    }

    /// The dearest licence that the buyer should take, and that gains the seat more than it gains the average rival.
    fn best_offer(&self, buyer: Seat, tact: &Tact) -> Option<Offer> {
        let Self { parts, weights, position, seat, .. } = *self;
        if position[seat].techs.is_empty() || !tact.may_approach(buyer, position.round) {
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
            let proposal = proposal(position, Draft { buyer, item: Some(offer.item), into: None }, price)?;
            let is_allowed = tact.allows(proposal) && position.check_offer(parts, seat, offer).is_ok();
            (is_worth_it && is_allowed).then_some((offer, real(price)))
        });
        best(offers).map(|(offer, _)| offer)
    }
}
