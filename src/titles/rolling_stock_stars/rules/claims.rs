//! Claims in the Acquisition phase: buying from the Foreign Investor, where a higher priority may step in.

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
    /// Those that may still intervene.
    rivals: Set<Corp>,
}

/// An open claim as it is put to the rival whose turn it is.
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

/// The greater ranks first.
fn priority(parts: &Components, books: &Books, corp: Corp) -> (bool, Card) {
    (parts[corp].ability == Ability::ForeignPriority, books[corp].card)
}

/// The receiver of highest priority that can afford a company, with the dearest that it can. A receiver never sells,
/// so between its claims all of its cash is free.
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

    /// While a receiver's claim is open, its two answers are the only legal moves in the game.
    pub fn receivers_question(&self, parts: &Components, books: &Books) -> Option<Question> {
        self.question(parts, books).filter(|question| books[question.buyer].president.is_none())
    }

    /// A president's claim.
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

    /// Grants the open claim if no rival is left, and lets the receivers claim for as long as nobody must be asked.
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
