//! Phase 9, IPO: each private company may found a corporation.

use serde::{Deserialize, Serialize};

use super::banker::Banker;
use super::books::{Books, Corporation};
use super::events::{Event, IpoEvent};
use super::moves::Move;
use super::refusals::Refusal;
use super::{Flow, Stage};
use crate::game::kit::Set;
use crate::game::{Legal, Seat, Sink};
use crate::titles::rolling_stock_stars::components::Components;
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Card, Companies, Company, Corp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ipo {
    /// The company being decided. Private companies go in descending order of face value.
    pub acting: Company,
}

/// The shares and the money involved when a company goes public at a given price.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flotation {
    /// The founder and the bank get this many each.
    pub shares: u8,
    /// What the founder pays: the shares' value, less the company's face value.
    pub payment: Money,
    pub treasury: Money,
}

impl Flotation {
    pub fn of(parts: &Components, company: Company, card: Card) -> Self {
        let price = parts[card].price;
        let face = parts[company].face;
        let shares = if price >= face { 1 } else { 2 };
        let payment = price * shares - face;
        Self { shares, payment, treasury: payment + price * shares }
    }
}

impl Ipo {
    pub(super) fn begin(banker: &mut Banker<'_, impl Sink<Event>>) -> Option<Self> {
        let companies = banker.books.private_companies();
        if !companies.is_empty() {
            banker.announce(Stage::Ipo);
        }
        Self::next_choice(banker, companies)
    }

    fn next_choice(banker: &mut Banker<'_, impl Sink<Event>>, mut companies: Companies) -> Option<Self> {
        let parts = banker.parts;
        let books = &*banker.books;
        loop {
            let phase = Self { acting: companies.last()? };
            if Self::free_charters(parts, books).is_empty() {
                banker.log.push(IpoEvent::NoCharter(companies).into());
                return None;
            }
            let seat = phase.owner(books)?;
            if !phase.affordable_cards(parts, books, seat).is_empty() {
                return Some(phase);
            }
            banker.log.push(IpoEvent::NoPrice { seat, company: phase.acting }.into());
            companies.remove(phase.acting);
        }
    }

    pub fn owner(self, books: &Books) -> Option<Seat> {
        books.seats().iter().find(|&seat| books[seat].companies.contains(self.acting))
    }

    pub fn free_charters(parts: &Components, books: &Books) -> Set<Corp> {
        parts.corps() - books.corporations.corps()
    }

    fn free_cards(self, parts: &Components, books: &Books) -> Set<Card> {
        parts[parts[self.acting].colour].ipo_cards - books.cards_in_use()
    }

    pub fn affordable_cards(self, parts: &Components, books: &Books, seat: Seat) -> Set<Card> {
        self.free_cards(parts, books).filter(|card| Flotation::of(parts, self.acting, card).payment <= books[seat].cash)
    }

    pub fn legal(self, parts: &Components, books: &Books, seat: Seat, moves: &mut Vec<Legal<Move>>) {
        let cards = self.affordable_cards(parts, books, seat);
        for corp in Self::free_charters(parts, books).iter() {
            moves.extend(cards.iter().map(|card| Legal::exactly(Move::Ipo(corp, self.acting, parts[card].price))));
        }
        moves.push(Legal::exactly(Move::Pass));
    }

    /// The corporation that the company would become.
    pub fn corporation(self, books: &Books, founder: Seat, card: Card, terms: Flotation) -> Corporation {
        Corporation {
            card,
            cash: terms.treasury,
            companies: Companies::only(self.acting),
            president: Some(founder),
            shares: books.seats().iter().map(|seat| if seat == founder { terms.shares } else { 0 }).collect(),
            issued: 2 * terms.shares,
        }
    }

    pub fn found(
        &mut self,
        banker: &mut Banker<'_, impl Sink<Event>>,
        seat: Seat,
        corp: Corp,
        price: Money,
    ) -> Result<Flow, Refusal> {
        let parts = banker.parts;
        let books = &mut *banker.books;
        let company = self.acting;
        if books.corporations.get(corp).is_some() {
            return Err(Refusal::CharterInUse(corp));
        }
        let free = self.free_cards(parts, books);
        let card = free.iter().find(|&card| parts[card].price == price);
        let card = card.ok_or(Refusal::NoIpoPrice { company, price, free })?;
        let terms = Flotation::of(parts, company, card);
        let cash = books[seat].cash;
        if terms.payment > cash {
            return Err(Refusal::IpoBeyondCash { price, payment: terms.payment, cash });
        }

        books[seat].cash -= terms.payment;
        books[seat].companies.remove(company);
        *books.corporations.slot(corp) = Some(self.corporation(books, seat, card, terms));
        banker.log.push(IpoEvent::Founded { seat, corp, company, card, terms, left: books[seat].cash }.into());
        Ok(self.go_on(banker))
    }

    pub fn pass(&mut self, banker: &mut Banker<'_, impl Sink<Event>>, seat: Seat) -> Flow {
        banker.log.push(IpoEvent::Passed { seat, company: self.acting }.into());
        self.go_on(banker)
    }

    fn go_on(&mut self, banker: &mut Banker<'_, impl Sink<Event>>) -> Flow {
        let later = banker.books.private_companies().below(self.acting);
        Flow::on_to(self, Self::next_choice(banker, later))
    }
}
