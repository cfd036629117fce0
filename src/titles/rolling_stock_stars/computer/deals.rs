//! Acquisition: what a sale does for a seat, and the sales that need nobody's consent.

use super::Shortlist;
use super::appraisal::Appraiser;
use crate::game::{OffersMade, Seat};
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Company, Corp};
use crate::titles::rolling_stock_stars::rules::books::{Corporation, Holder};
use crate::titles::rolling_stock_stars::rules::moves::Move;
use crate::titles::rolling_stock_stars::rules::{Acquisition, Question, claim_price};

/// The most deals that are passed to the search, in addition to `done`.
const MOST_DEALS: usize = 4;
/// A deal of the seat's own that seems to lose more than this is not considered.
const BENEFIT_OF_DOUBT: f32 = 4.0;

/// A possible sale, without its price.
#[derive(Clone, Copy)]
pub struct Deal {
    pub buyer: Corp,
    pub seller: Holder,
    pub company: Company,
}

pub fn after_buying(corporation: &Corporation, company: Company, price: Money) -> Corporation {
    Corporation {
        cash: corporation.cash - price,
        companies: corporation.companies.with(company),
        ..corporation.clone()
    }
}

pub fn after_losing(corporation: &Corporation, company: Company, paid: Money) -> Corporation {
    let companies = corporation.companies.without(company);
    Corporation { cash: corporation.cash + paid, companies, ..corporation.clone() }
}

impl Appraiser<'_> {
    /// Lists the seat's moves in Acquisition. It first answers any claim or offer. Otherwise it lists the deals that
    /// need no other seat, then offers to other seats if none of those gains, and `done`.
    pub(super) fn acquire(&self, seat: Seat, phase: &Acquisition, offers_made: &OffersMade, list: &mut Shortlist<'_>) {
        let question = phase.question(self.parts, self.books);
        if let Some(question) = question.filter(|question| question.asked == seat) {
            return self.answer_claim(question, list);
        }
        if let Some(&offer) = phase.offers.iter().find(|offer| offer.to == seat) {
            return list.add(self.answer_offer(offer, phase, offers_made), 0.0);
        }
        if phase.offers.iter().all(|offer| offer.from != seat) {
            self.own_deals(seat, phase, question.is_none(), list);
            if list.best() <= 0.0 {
                self.make_offers(seat, phase, offers_made, list);
            }
        }
        list.keep_best(MOST_DEALS);
        list.add(Move::Done, 0.0);
    }

    fn answer_claim(&self, question: Question, list: &mut Shortlist<'_>) {
        let Question { rival, company, asked, .. } = question;
        let after = after_buying(&self.books[rival], company, claim_price(self.parts, rival, company));
        let gain = self.interest(asked, rival, &after) - self.interest(asked, rival, &self.books[rival]);
        list.add(Move::Intervene(rival, company), gain - self.weights.claim_margin);
        list.add(Move::Decline(rival, company), 0.0);
    }

    fn own_deals(&self, seat: Seat, phase: &Acquisition, may_claim: bool, list: &mut Shortlist<'_>) {
        let parts = self.parts;
        let books = self.books;
        let weights = self.weights;
        let presided = || books.corporations.iter().filter(|(_, corporation)| corporation.president == Some(seat));
        let for_sale = phase.for_sale(books);
        for (buyer, corporation) in presided() {
            let free = phase.free_cash(parts, books, buyer);
            let before = self.interest(seat, buyer, corporation);
            let bought =
                |company, price| self.interest(seat, buyer, &after_buying(corporation, company, price)) - before;
            let mut consider = |company, (price, worth): (Money, f32)| {
                if worth > -BENEFIT_OF_DOUBT {
                    list.add(Move::Offer(buyer, company, price), worth);
                }
            };
            for company in books.foreign_investor.companies.iter().filter(|_| may_claim) {
                let price = claim_price(parts, buyer, company);
                if price <= free {
                    consider(company, (price, bought(company, price) - weights.claim_margin));
                }
            }
            for company in (books[seat].companies & for_sale).iter() {
                let Some((_, most)) = self.prices(company, free) else { continue };
                let sold = self.receipt(seat, most) - self.private(company).max(0.0);
                consider(company, (most, bought(company, most) + sold));
            }
            for (seller, selling) in presided().filter(|&(seller, _)| seller != buyer) {
                let before = self.interest(seat, seller, selling) + weights.transfer_margin;
                for company in (selling.companies & for_sale).iter() {
                    let Some(ends) = self.prices(company, free) else { continue };
                    let [low, high] = <[Money; 2]>::from(ends).map(|price| {
                        let sold = self.interest(seat, seller, &after_losing(selling, company, price)) - before;
                        (price, bought(company, price) + sold)
                    });
                    consider(company, if high.1 > low.1 { high } else { low });
                }
            }
        }
    }

    /// The least and the most that a buyer with this free cash can pay, if it can pay at all.
    pub(super) fn prices(&self, company: Company, free: Money) -> Option<(Money, Money)> {
        let span = &self.parts[company].span;
        (*span.start() <= free).then(|| (*span.start(), free.min(*span.end())))
    }

    /// What a sale at this price adds to the wealth of each of two seats.
    pub(super) fn gains(&self, deal: Deal, price: Money, seats: [Seat; 2]) -> [f32; 2] {
        let Deal { buyer, seller, company } = deal;
        let change = |corp, after: Corporation| {
            let before = &self.books[corp];
            let old = self.appraise(corp, before);
            let new = self.appraise(corp, &after);
            seats.map(|seat| self.stake(seat, &after, new) - self.stake(seat, before, old))
        };
        let bought = change(buyer, after_buying(&self.books[buyer], company, price));
        let sold = match seller {
            Holder::Corporation(corp) => change(corp, after_losing(&self.books[corp], company, price)),
            _ => seats.map(|seat| {
                let is_owner = seller == Holder::Player(seat);
                if is_owner { self.receipt(seat, price) - self.private(company).max(0.0) } else { 0.0 }
            }),
        };
        [bought[0] + sold[0], bought[1] + sold[1]]
    }
}
