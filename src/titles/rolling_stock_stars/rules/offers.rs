//! Offers in the Acquisition phase: deals for the companies of players and corporations.

use serde::{Deserialize, Serialize};

use super::acquisition::Terms;
use super::banker::Banker;
use super::books::{Books, Holder};
use super::events::{AcquisitionEvent, Event, Lapse};
use super::refusals::Refusal;
use super::{Acquisition, Flow};
use crate::game::{Seat, Sink};
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Company, Corp};

/// A proposal that `buyer` buy `company`. The buying or the selling seat may make it. It reserves no cash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub buyer: Corp,
    pub company: Company,
    pub price: Money,
    pub from: Seat,
    /// The seat that owes the answer.
    pub to: Seat,
}

impl Acquisition {
    /// Plays the `offer` move.
    /// If the other side has an offer open, this accepts it at the same price and counters it at any other. If the seat
    /// controls both sides, the sale is made at once. For a company of the Foreign Investor, the move is a claim.
    pub fn offer(
        &mut self,
        banker: &mut Banker<'_, impl Sink<Event>>,
        seat: Seat,
        buyer: Corp,
        company: Company,
        price: Money,
    ) -> Result<Flow, Refusal> {
        let president = banker.books.in_play(buyer)?.president.ok_or(Refusal::ReceiverMakesNoDeals(buyer))?;
        let seller = banker.books.owner(company).ok_or(Refusal::NotOwned(company))?;
        let terms = Terms { buyer, seller, company, price };
        let controller = match seller {
            Holder::ForeignInvestor if seat == president => return self.claim(banker, terms),
            Holder::ForeignInvestor => return Err(Refusal::NotPresident { corp: buyer, president }),
            Holder::Player(owner) => owner,
            Holder::Corporation(corp) if corp == buyer => return Err(Refusal::AlreadyOwns(buyer, company)),
            Holder::Corporation(corp) => banker.books[corp].president.ok_or(Refusal::ReceiverMakesNoDeals(corp))?,
        };
        if seat != president && seat != controller {
            return Err(Refusal::NeitherSide(buyer, company));
        }
        self.check_for_sale(banker.books, terms)?;
        if !banker.parts[company].span.contains(&price) {
            return Err(Refusal::OutsideSpan { company, price });
        }
        self.check_funds(banker.parts, banker.books, terms)?;

        if president == controller {
            terms.log(banker, |sale| AcquisitionEvent::Transferred { seat, sale });
            self.hand_over(banker.books, terms);
        } else {
            let to = if seat == president { controller } else { president };
            self.propose(banker, Offer { buyer, company, price, from: seat, to }, terms);
        }
        Ok(self.settle(banker))
    }

    fn check_for_sale(&self, books: &Books, terms: Terms) -> Result<(), Refusal> {
        match terms.seller {
            _ if self.sold.contains(terms.company) => Err(Refusal::AlreadySold(terms.company)),
            Holder::Corporation(corp) if books[corp].disposable().is_empty() => {
                Err(Refusal::LastCompany(corp, terms.company))
            }
            _ => Ok(()),
        }
    }

    fn propose(&mut self, banker: &mut Banker<'_, impl Sink<Event>>, offer: Offer, terms: Terms) {
        let replaces = self.open_offer(offer.buyer, offer.company).ok();
        if let Some(theirs) = replaces.filter(|old| old.from == offer.to) {
            if theirs.price == offer.price {
                return self.agree(banker, theirs, terms);
            }
            self.done.remove(theirs.from);
        }
        terms.log(banker, |sale| AcquisitionEvent::Offered { offer, sale, replaces });
        self.offers.retain(|&open| Some(open) != replaces);
        self.offers.push(offer);
    }

    pub fn accept(
        &mut self,
        banker: &mut Banker<'_, impl Sink<Event>>,
        seat: Seat,
        buyer: Corp,
        company: Company,
        price: Money,
    ) -> Result<Flow, Refusal> {
        let offer = self.offer_to(seat, buyer, company)?;
        if price != offer.price {
            return Err(Refusal::PriceDiffers { named: price, open: offer.price });
        }
        let seller = banker.books.owner(company).ok_or(Refusal::NotOwned(company))?;
        self.agree(banker, offer, Terms { buyer, seller, company, price });
        Ok(self.settle(banker))
    }

    fn agree(&mut self, banker: &mut Banker<'_, impl Sink<Event>>, offer: Offer, terms: Terms) {
        terms.log(banker, |sale| AcquisitionEvent::Accepted { offer, sale });
        self.offers.retain(|&open| open != offer);
        self.hand_over(banker.books, terms);
    }

    pub fn reject(
        &mut self,
        banker: &mut Banker<'_, impl Sink<Event>>,
        seat: Seat,
        buyer: Corp,
        company: Company,
    ) -> Result<Flow, Refusal> {
        let offer = self.offer_to(seat, buyer, company)?;
        self.offers.retain(|&open| open != offer);
        self.done.remove(offer.from);
        banker.log.push(AcquisitionEvent::Rejected(offer).into());
        Ok(self.settle(banker))
    }

    pub fn withdraw(
        &mut self,
        banker: &mut Banker<'_, impl Sink<Event>>,
        seat: Seat,
        buyer: Corp,
        company: Company,
    ) -> Result<Flow, Refusal> {
        let offer = self.open_offer(buyer, company)?;
        if seat != offer.from {
            return Err(Refusal::NotYoursToWithdraw { proposer: offer.from });
        }
        self.offers.retain(|&open| open != offer);
        banker.log.push(AcquisitionEvent::Withdrawn(offer).into());
        Ok(self.settle(banker))
    }

    fn open_offer(&self, buyer: Corp, company: Company) -> Result<Offer, Refusal> {
        let found = self.offers.iter().find(|offer| offer.buyer == buyer && offer.company == company);
        found.copied().ok_or(Refusal::NoSuchOffer(buyer, company))
    }

    fn offer_to(&self, seat: Seat, buyer: Corp, company: Company) -> Result<Offer, Refusal> {
        let offer = self.open_offer(buyer, company)?;
        if seat == offer.to { Ok(offer) } else { Err(Refusal::NotYoursToAnswer { asked: offer.to }) }
    }

    /// Removes the offers that can no longer be accepted, and gives their makers another chance to act.
    pub(super) fn lapse_offers(&mut self, banker: &mut Banker<'_, impl Sink<Event>>) {
        let mut offers = std::mem::take(&mut self.offers);
        let for_sale = self.for_sale(banker.books);
        offers.retain(|&offer| {
            let free = self.free_cash(banker.parts, banker.books, offer.buyer);
            let cause = match offer.company {
                company if self.sold.contains(company) => Lapse::Sold,
                company if !for_sale.contains(company) => Lapse::LastCompany,
                _ if offer.price > free => Lapse::TooDear { free },
                _ => return true,
            };
            self.done.remove(offer.from);
            banker.log.push(AcquisitionEvent::Lapsed { offer, cause }.into());
            false
        });
        self.offers = offers;
    }
}
