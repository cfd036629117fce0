//! Offers between seats: which to make, and whether to accept, counter or reject one.
//!
//! The thresholds here are constants, not tuned weights.
//! They guard against offers from people, and tuning plays only computers against each other.

use super::Shortlist;
use super::appraisal::Appraiser;
use super::deals::Deal;
use crate::game::{OffersMade, Proposal, Seat};
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::rules::books::{Books, Holder};
use crate::titles::rolling_stock_stars::rules::moves::Move;
use crate::titles::rolling_stock_stars::rules::position::Position;
use crate::titles::rolling_stock_stars::rules::{Acquisition, Offer};

/// The least that a seat must gain from a deal with another.
const LEAST_GAIN: f32 = 1.0;
/// The least that a seat must gain for each dollar that the other seat gains.
const FAIR_PART: f32 = 0.6;
/// A computer makes an offer only if both seats gain at least this much.
const WORTH_ASKING: f32 = 2.5;

pub fn proposal(position: &Position, seat: Seat, chosen: Move) -> Option<Proposal> {
    let Move::Offer(buyer, company, price) = chosen else { return None };
    let books = &position.books;
    let deal = Deal { buyer, seller: books.owner(company)?, company };
    Some(terms(books, deal, price, other_side(books, deal, seat)?))
}

fn terms(books: &Books, deal: Deal, price: Money, to: Seat) -> Proposal {
    let pieces = (deal.buyer.index() << 8 | deal.company.index()) as u64;
    Proposal { to, phase: books.turn, terms: pieces << 32 | u64::from(price.amount()) }
}

/// The seat on the other side of the deal. `None` if `seat` controls neither side, or if no other seat is involved.
fn other_side(books: &Books, deal: Deal, seat: Seat) -> Option<Seat> {
    match (books.corporations.get(deal.buyer)?.president?, books.controller(deal.seller)?) {
        (president, owner) if president == owner => None,
        (president, owner) if president == seat => Some(owner),
        (president, owner) => (owner == seat).then_some(president),
    }
}

fn is_acceptable([ours, theirs]: [f32; 2]) -> bool {
    ours >= LEAST_GAIN && ours >= FAIR_PART * theirs
}

impl Appraiser<'_> {
    pub(super) fn answer_offer(&self, offer: Offer, phase: &Acquisition, offers_made: &OffersMade) -> Move {
        let Offer { buyer, company, price, from, to: seat } = offer;
        let Some(seller) = self.books.owner(company) else { return Move::Reject(buyer, company) };
        let deal = Deal { buyer, seller, company };
        if is_acceptable(self.gains(deal, price, [seat, from])) {
            // Accepting changes the corporations involved.
            // First withdraw any offer of the seat's own that involves them, since its price would be out of date.
            let is_changed =
                |holder| holder != Holder::Player(seat) && [Holder::Corporation(buyer), seller].contains(&holder);
            let stale = phase.offers.iter().filter(|own| own.from == seat).find(|own| {
                is_changed(Holder::Corporation(own.buyer)) || self.books.owner(own.company).is_some_and(is_changed)
            });
            return stale.map_or(Move::Accept(buyer, company, price), |own| Move::Withdraw(own.buyer, own.company));
        }
        let is_free =
            phase.offers.iter().all(|own| own.from != seat) && offers_made.may_approach(from, self.books.turn);
        let counter = is_free.then(|| self.fair_price(deal, [seat, from], phase, offers_made)).flatten();
        counter.map_or(Move::Reject(buyer, company), |(price, _)| Move::Offer(buyer, company, price))
    }

    pub(super) fn make_offers(
        &self,
        seat: Seat,
        phase: &Acquisition,
        offers_made: &OffersMade,
        list: &mut Shortlist<'_>,
    ) {
        let books = self.books;
        let may_approach = |&to: &Seat| to != seat && offers_made.may_approach(to, books.turn);
        if !books.order.iter().any(may_approach) {
            return;
        }
        let for_sale = phase.for_sale(books);
        for (buyer, seller) in
            books.corporations.corps().iter().flat_map(|corp| books.holders().map(move |it| (corp, it)))
        {
            for company in (books.companies(seller) & for_sale).iter() {
                let deal = Deal { buyer, seller, company };
                if let Some(to) = other_side(books, deal, seat).filter(may_approach)
                    && let Some((price, gains)) = self.fair_price(deal, [seat, to], phase, offers_made)
                    && gains.iter().all(|&gain| gain >= WORTH_ASKING)
                {
                    list.add(Move::Offer(buyer, company, price), gains[0]);
                }
            }
        }
    }

    /// The price that splits the gain most evenly, with each seat's gain.
    /// `None` if either seat should refuse that price, or if `offers_made` does not allow the offer.
    fn fair_price(
        &self,
        deal: Deal,
        seats: [Seat; 2],
        phase: &Acquisition,
        offers_made: &OffersMade,
    ) -> Option<(Money, [f32; 2])> {
        let (mut low, mut high) = self.prices(deal.company, phase.free_cash(self.parts, self.books, deal.buyer))?;
        let is_buying = self.books[deal.buyer].president == Some(seats[0]);
        let at = |price| (price, self.gains(deal, price, seats));
        while high - low > Money(1) {
            let (middle, [ours, theirs]) = at((low + high).split(2));
            if (ours > theirs) == is_buying {
                low = middle;
            } else {
                high = middle;
            }
        }
        let suits_both =
            |&(_, [ours, theirs]): &(Money, [f32; 2])| is_acceptable([ours, theirs]) && is_acceptable([theirs, ours]);
        let nearest = if is_buying { [low, high] } else { [high, low] };
        let fair = nearest.into_iter().map(at).find(suits_both);
        fair.filter(|&(price, _)| offers_made.allows(terms(self.books, deal, price, seats[1])))
    }
}
