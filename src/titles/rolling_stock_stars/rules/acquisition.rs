//! Phase 3, Acquisition, in which all seats act at once: what can be bought, and whom the phase waits for.

use serde::{Deserialize, Serialize};

use super::banker::Banker;
use super::books::{Books, Corporation, Holder};
use super::claims::{Claim, claim_price, next_receivers_claim};
use super::events::{AcquisitionEvent, Change, Event, Sale, Side};
use super::moves::Move;
use super::refusals::Refusal;
use super::{Flow, Offer, Stage};
use crate::game::kit::Set;
use crate::game::{Legal, Seat, Seats, Sink};
use crate::titles::rolling_stock_stars::components::Components;
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{ByCorp, Companies, Company, Corp};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Acquisition {
    /// Oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub offers: Vec<Offer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) claim: Option<Claim>,
    #[serde(skip_serializing_if = "nobody")]
    pub done: Seats,
    /// The companies that have changed hands in this phase.
    #[serde(skip_serializing_if = "Set::is_none")]
    pub(super) sold: Companies,
    /// What corporations were paid in this phase, which they cannot spend in it.
    #[serde(skip_serializing_if = "ByCorp::is_empty")]
    proceeds: ByCorp<Money>,
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn nobody(seats: &Seats) -> bool {
    seats.is_empty()
}

/// The terms on which a company changes hands.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    pub buyer: Corp,
    pub seller: Holder,
    pub company: Company,
    pub price: Money,
}

impl Terms {
    /// How the sale would change the cash and the income of the buyer and the seller.
    pub fn weigh(self, parts: &Components, books: &Books) -> Sale {
        let Self { buyer, seller, company, price } = self;
        let side = |holder, gain, companies| Side {
            holder,
            cash: Change { from: books.cash(holder), to: books.cash(holder) + gain },
            income: Change { from: books.income(parts, holder), to: books.income_with(parts, holder, companies) },
        };
        Sale {
            company,
            price,
            buyer: side(Holder::Corporation(buyer), Money::ZERO - price, books[buyer].companies.with(company)),
            seller: side(seller, price, books.companies(seller).without(company)),
        }
    }

    /// Logs an event with the sale's figures. Call this before making the sale, as it reads the books for them.
    pub fn log(self, banker: &mut Banker<'_, impl Sink<Event>>, event: impl FnOnce(Sale) -> AcquisitionEvent) {
        banker.log.push_with(|| event(self.weigh(banker.parts, banker.books)).into());
    }
}

impl Acquisition {
    pub(super) fn begin(banker: &mut Banker<'_, impl Sink<Event>>) -> Option<Self> {
        let parts = banker.parts;
        let mut phase = Self::default();
        if !phase.waits(parts, banker.books) && next_receivers_claim(parts, banker.books).is_none() {
            return None;
        }
        banker.announce(Stage::Acquisition);
        if phase.settle(banker) != Flow::Waits {
            return None;
        }
        let idle = banker.books.seats() - phase.waiting(parts, banker.books);
        if phase.claim.is_none() && !idle.is_empty() {
            banker.log.push(AcquisitionEvent::Skipped(idle).into());
        }
        Some(phase)
    }

    pub fn waiting(&self, parts: &Components, books: &Books) -> Seats {
        if let Some(question) = self.receivers_question(parts, books) {
            return Seats::only(question.asked);
        }
        let claim = self.question(parts, books).map(|question| question.asked);
        let owing: Seats = self.offers.iter().map(|offer| offer.to).chain(claim).collect();
        owing | (books.seats() - self.done - owing).iter().filter(|&seat| self.can_offer(parts, books, seat)).collect()
    }

    /// Whether the phase waits for any seat. This is faster than listing the seats with `waiting`.
    fn waits(&self, parts: &Components, books: &Books) -> bool {
        let mut undecided = (books.seats() - self.done).iter();
        self.claim.is_some() || !self.offers.is_empty() || undecided.any(|seat| self.can_offer(parts, books, seat))
    }

    pub fn legal(&self, parts: &Components, books: &Books, seat: Seat, moves: &mut Vec<Legal<Move>>) {
        if let Some(question) = self.question(parts, books).filter(|question| question.asked == seat) {
            moves.extend(question.answers().map(Legal::exactly));
        }
        if self.receivers_question(parts, books).is_some() {
            return;
        }
        for &Offer { buyer, company, price, from, to } in &self.offers {
            if seat == to {
                moves.extend([Move::Accept(buyer, company, price), Move::Reject(buyer, company)].map(Legal::exactly));
            } else if seat == from {
                moves.push(Legal::exactly(Move::Withdraw(buyer, company)));
            }
        }
        self.possible_offers(parts, books, seat).for_each(|offer| moves.push(offer));
        if self.check_done(parts, books, seat).is_ok() {
            moves.push(Legal::exactly(Move::Done));
        }
    }

    /// The cash that a corporation can still spend in this phase.
    /// That leaves out the proceeds of its sales in this phase, and the price of its open claim.
    pub fn free_cash(&self, parts: &Components, books: &Books, corp: Corp) -> Money {
        let claim = self.claim.filter(|claim| claim.buyer == corp);
        let reserved = claim.map_or(Money::ZERO, |claim| claim_price(parts, corp, claim.company));
        books[corp].cash - self.proceeds.get(corp).copied().unwrap_or_default() - reserved
    }

    /// The companies that players and presidents can still sell.
    pub fn for_sale(&self, books: &Books) -> Companies {
        (books.private_companies() | books.corporations.values().map(Corporation::disposable).collect()) - self.sold
    }

    fn can_offer(&self, parts: &Components, books: &Books, seat: Seat) -> bool {
        self.possible_offers(parts, books, seat).next().is_some()
    }

    /// Every `offer` that the seat can make, as buyer, seller or claimant.
    fn possible_offers(&self, parts: &Components, books: &Books, seat: Seat) -> impl Iterator<Item = Legal<Move>> {
        let for_sale = self.for_sale(books);
        let own = books.disposable_by(seat) - self.sold;
        let claimable = if self.claim.is_none() { books.foreign_investor.companies } else { Companies::NONE };
        books.corporations.iter().flat_map(move |(corp, corporation)| {
            let candidates = match corporation.president {
                Some(president) if president == seat => (for_sale - corporation.companies) | claimable,
                Some(_) => own,
                None => Companies::NONE,
            };
            let free = self.free_cash(parts, books, corp);
            candidates.iter().filter_map(move |company| {
                let (least, most) = if claimable.contains(company) {
                    let price = claim_price(parts, corp, company);
                    (price, price)
                } else {
                    parts[company].span.clone().into_inner()
                };
                Legal::between(least.amount(), most.min(free).amount(), |price| {
                    Move::Offer(corp, company, price.into())
                })
            })
        })
    }

    fn check_done(&self, parts: &Components, books: &Books, seat: Seat) -> Result<(), Refusal> {
        if let Some(offer) = self.offers.iter().find(|offer| offer.to == seat) {
            return Err(Refusal::OwesAnswer(offer.buyer, offer.company));
        }
        if let Some(question) = self.question(parts, books).filter(|question| question.asked == seat) {
            return Err(Refusal::OwesAnswer(question.buyer, question.company));
        }
        if self.done.contains(seat) {
            return Err(Refusal::AlreadyDone);
        }
        let claims = self.claim.is_some_and(|claim| books[claim.buyer].president == Some(seat));
        if claims || self.can_offer(parts, books, seat) { Ok(()) } else { Err(Refusal::NoDealToMake) }
    }

    pub fn done(&mut self, banker: &mut Banker<'_, impl Sink<Event>>, seat: Seat) -> Result<Flow, Refusal> {
        self.check_done(banker.parts, banker.books, seat)?;
        self.done.insert(seat);
        banker.log.push(AcquisitionEvent::Done(seat).into());
        Ok(self.settle(banker))
    }

    pub(super) fn check_funds(&self, parts: &Components, books: &Books, terms: Terms) -> Result<(), Refusal> {
        let Terms { buyer: corp, company, price, .. } = terms;
        let free = self.free_cash(parts, books, corp);
        if price > free { Err(Refusal::BeyondFreeCash { corp, company, price, free }) } else { Ok(()) }
    }

    pub(super) fn hand_over(&mut self, books: &mut Books, terms: Terms) {
        let Terms { buyer, seller, company, price } = terms;
        books[buyer].cash -= price;
        books[buyer].companies.insert(company);
        *books.cash_mut(seller) += price;
        books.companies_mut(seller).remove(company);
        self.sold.insert(company);
        if let Holder::Corporation(corp) = seller {
            *self.proceeds.slot(corp).get_or_insert_default() += price;
        }
    }

    /// Settles claims and removes lapsed offers after a move. Returns whether the phase still waits or ends.
    pub(super) fn settle(&mut self, banker: &mut Banker<'_, impl Sink<Event>>) -> Flow {
        self.settle_claims(banker);
        self.lapse_offers(banker);
        if self.waits(banker.parts, banker.books) { Flow::Waits } else { Flow::PhaseEnds }
    }
}
