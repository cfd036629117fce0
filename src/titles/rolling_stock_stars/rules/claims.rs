//! Claims in the Acquisition phase. A claim is a corporation's attempt to buy a company from the Foreign Investor.
//! A corporation of higher priority, called a rival, may intervene and buy the company instead.

use serde::{Deserialize, Serialize};

use super::acquisition::Terms;
use super::banker::Banker;
use super::books::{Books, Holder};
use super::events::{AcquisitionEvent, Event};
use super::moves::Move;
use super::refusals::Refusal;
use super::{Acquisition, Flow};
use crate::game::kit::Set;
use crate::game::{Seat, Sink};
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Card, Company, Corp};
use crate::titles::rolling_stock_stars::components::{Ability, Components};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub buyer: Corp,
    pub company: Company,
    /// The corporations that may still intervene.
    rivals: Set<Corp>,
}

/// The question whether to intervene in the open claim, as asked of the remaining rival of highest priority.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub buyer: Corp,
    pub company: Company,
    pub rival: Corp,
    /// The rival's president.
    pub asked: Seat,
}

impl Question {
    pub fn answers(self) -> [Move; 2] {
        [Move::Intervene(self.rival, self.company), Move::Decline(self.rival, self.company)]
    }
}

/// What the Foreign Investor charges this corporation.
pub fn claim_price(parts: &Components, corp: Corp, company: Company) -> Money {
    if parts[corp].ability == Ability::ForeignPriority { parts[company].face } else { *parts[company].span.end() }
}

fn claim_terms(parts: &Components, buyer: Corp, company: Company) -> Terms {
    Terms { buyer, seller: Holder::ForeignInvestor, company, price: claim_price(parts, buyer, company) }
}

/// A sort key for claims, where greater ranks first: the `ForeignPriority` ability, and then the share price.
fn priority(parts: &Components, books: &Books, corp: Corp) -> (bool, Card) {
    (parts[corp].ability == Ability::ForeignPriority, books[corp].card)
}

/// The next claim that a receiver makes. Of the receivers that can afford a company, the one of highest priority claims
/// the dearest company that it can afford. A receiver never sells, so all its cash is free to spend.
pub(super) fn next_receivers_claim(parts: &Components, books: &Books) -> Option<Terms> {
    let receivers = books.corporations.iter().filter(|(_, corporation)| corporation.president.is_none());
    let wishes = receivers.filter_map(|(corp, corporation)| {
        let affordable = |company| claim_price(parts, corp, company) <= corporation.cash;
        Some(claim_terms(parts, corp, books.foreign_investor.companies.filter(affordable).last()?))
    });
    wishes.max_by_key(|terms| priority(parts, books, terms.buyer))
}

impl Acquisition {
    pub fn question(&self, parts: &Components, books: &Books) -> Option<Question> {
        let Claim { buyer, company, rivals } = self.claim?;
        let rival = rivals.iter().max_by_key(|&corp| priority(parts, books, corp))?;
        Some(Question { buyer, company, rival, asked: books[rival].president? })
    }

    /// The open question, if the claimant is a receiver. Until it is answered, no other move is legal for any seat.
    pub fn receivers_question(&self, parts: &Components, books: &Books) -> Option<Question> {
        self.question(parts, books).filter(|question| books[question.buyer].president.is_none())
    }

    /// Checks and opens a claim that a president makes for their corporation.
    pub(super) fn claim(&mut self, banker: &mut Banker<'_, impl Sink<Event>>, terms: Terms) -> Result<Flow, Refusal> {
        if let Some(open) = self.claim {
            return Err(Refusal::AnotherClaimOpen(open.buyer, open.company));
        }
        let price = claim_price(banker.parts, terms.buyer, terms.company);
        if terms.price != price {
            return Err(Refusal::WrongClaimPrice { corp: terms.buyer, company: terms.company, price });
        }
        self.check_funds(banker.parts, banker.books, terms)?;
        self.open_claim(banker, terms);
        Ok(self.settle(banker))
    }

    fn open_claim(&mut self, banker: &mut Banker<'_, impl Sink<Event>>, terms: Terms) {
        let parts = banker.parts;
        let books = &*banker.books;
        let Terms { buyer, company, .. } = terms;
        let seat = books[buyer].president;
        let rivals = books.corporations.corps().filter(|corp| {
            priority(parts, books, corp) > priority(parts, books, buyer)
                && books[corp].president.is_some_and(|president| Some(president) != seat)
                && self.can_pay(parts, books, corp, company)
        });
        terms.log(banker, |sale| AcquisitionEvent::Claimed { seat, sale, rivals });
        if rivals.is_empty() {
            self.hand_over(banker.books, terms);
        } else {
            self.claim = Some(Claim { buyer, company, rivals });
        }
    }

    fn can_pay(&self, parts: &Components, books: &Books, rival: Corp, company: Company) -> bool {
        claim_price(parts, rival, company) <= self.free_cash(parts, books, rival)
    }

    pub fn intervene(
        &mut self,
        banker: &mut Banker<'_, impl Sink<Event>>,
        seat: Seat,
        rival: Corp,
        company: Company,
    ) -> Result<Flow, Refusal> {
        let question = self.question_to(banker.parts, banker.books, seat, rival, company)?;
        let terms = claim_terms(banker.parts, rival, company);
        terms.log(banker, |sale| AcquisitionEvent::Intervened { question, sale });
        self.claim = None;
        self.hand_over(banker.books, terms);
        if let Some(claimant) = banker.books[question.buyer].president {
            self.done.remove(claimant);
        }
        Ok(self.settle(banker))
    }

    pub fn decline(
        &mut self,
        banker: &mut Banker<'_, impl Sink<Event>>,
        seat: Seat,
        rival: Corp,
        company: Company,
    ) -> Result<Flow, Refusal> {
        let question = self.question_to(banker.parts, banker.books, seat, rival, company)?;
        banker.log.push(AcquisitionEvent::Declined(question).into());
        self.claim = self.claim.map(|claim| Claim { rivals: claim.rivals.without(rival), ..claim });
        Ok(self.settle(banker))
    }

    fn question_to(
        &self,
        parts: &Components,
        books: &Books,
        seat: Seat,
        rival: Corp,
        company: Company,
    ) -> Result<Question, Refusal> {
        let question = self.question(parts, books).filter(|question| question.company == company);
        let question = question.ok_or(Refusal::NoClaimOn(company))?;
        if (seat, rival) != (question.asked, question.rival) {
            return Err(Refusal::OtherRivalAsked { rival: question.rival, president: question.asked });
        }
        Ok(question)
    }

    /// Drops the rivals that can no longer pay, and grants the open claim if no rival is left.
    /// Then makes the receivers' claims, until one needs a president's answer or none is left.
    pub(super) fn settle_claims(&mut self, banker: &mut Banker<'_, impl Sink<Event>>) {
        let parts = banker.parts;
        if let Some(claim @ Claim { buyer, company, .. }) = self.claim {
            let asked = self.question(parts, banker.books);
            let rivals = claim.rivals.filter(|rival| self.can_pay(parts, banker.books, rival, company));
            for rival in (claim.rivals - rivals).iter() {
                let question = asked.filter(|question| question.rival == rival);
                banker.log.push(AcquisitionEvent::RivalDropped { rival, company, question }.into());
            }
            self.claim = (!rivals.is_empty()).then_some(Claim { rivals, ..claim });
            if rivals.is_empty() {
                let terms = claim_terms(parts, buyer, company);
                terms.log(banker, AcquisitionEvent::ClaimGranted);
                self.hand_over(banker.books, terms);
            }
        }
        while self.claim.is_none()
            && let Some(terms) = next_receivers_claim(parts, banker.books)
        {
            self.open_claim(banker, terms);
        }
    }
}
