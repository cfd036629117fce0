//! The auction of a company, within the Investment phase.

use serde::{Deserialize, Serialize};

use super::banker::Banker;
use super::books::{Books, Holder};
use super::events::{Event, InvestmentEvent};
use super::moves::Move;
use super::refusals::Refusal;
use crate::game::{Legal, Seat, Seats, Sink};
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::Company;

/// A running auction. `open`, `raise` and `leave` return the updated auction, or `None` once the company is sold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Auction {
    pub company: Company,
    pub bid: Money,
    pub leader: Seat,
    /// The seats still in, the leader included.
    pub bidders: Seats,
}

impl Auction {
    pub(super) fn open(
        banker: &mut Banker<'_, impl Sink<Event>>,
        seat: Seat,
        company: Company,
        bid: Money,
    ) -> Result<Option<Self>, Refusal> {
        let deck = &banker.books.deck;
        if deck.unavailable.contains(company) {
            return Err(Refusal::DrawnThisTurn(company));
        }
        if !deck.available.contains(company) {
            return Err(Refusal::NotInOffering(company));
        }
        if bid < banker.parts[company].face {
            return Err(Refusal::BelowFace { company, bid });
        }
        let left = cash_after(banker.books, seat, bid)?;
        banker.log.push(InvestmentEvent::Opened { seat, company, bid, left }.into());
        Ok(Self { company, bid, leader: seat, bidders: banker.books.seats() }.drop_the_poor(banker))
    }

    /// The seat that must bid or leave: the first remaining bidder after the leader, in player order.
    pub fn asked(self, books: &Books) -> Seat {
        books.round_from(self.leader).find(|&seat| self.bidders.contains(seat)).unwrap_or(self.leader)
    }

    pub fn raises(self, books: &Books) -> Option<Legal<Move>> {
        Legal::between(self.bid.amount() + 1, books[self.asked(books)].cash.amount(), |bid| Move::Bid(bid.into()))
    }

    pub(super) fn raise(self, banker: &mut Banker<'_, impl Sink<Event>>, bid: Money) -> Result<Option<Self>, Refusal> {
        let seat = self.asked(banker.books);
        if bid <= self.bid {
            return Err(Refusal::NoRaise { standing: self.bid });
        }
        let left = cash_after(banker.books, seat, bid)?;
        banker.log.push(InvestmentEvent::Raised { seat, bid, left }.into());
        Ok(Self { bid, leader: seat, ..self }.drop_the_poor(banker))
    }

    pub(super) fn leave(self, banker: &mut Banker<'_, impl Sink<Event>>) -> Option<Self> {
        let seat = self.asked(banker.books);
        banker.log.push(InvestmentEvent::Left(seat).into());
        self.without(banker, Seats::only(seat))
    }

    fn drop_the_poor(self, banker: &mut Banker<'_, impl Sink<Event>>) -> Option<Self> {
        let others = self.bidders - Seats::only(self.leader);
        let seats: Seats = others.iter().filter(|&seat| banker.books[seat].cash <= self.bid).collect();
        if !seats.is_empty() {
            banker.log.push(InvestmentEvent::PricedOut { seats, bid: self.bid }.into());
        }
        self.without(banker, seats)
    }

    fn without(self, banker: &mut Banker<'_, impl Sink<Event>>, gone: Seats) -> Option<Self> {
        let Self { company, bid: price, leader: seat, bidders } = self;
        if (bidders - gone).len() > 1 {
            return Some(Self { bidders: bidders - gone, ..self });
        }
        banker.log.push(InvestmentEvent::Won { seat, company, price }.into());
        banker.sell_from_offering(company, Holder::Player(seat), price);
        None
    }
}

fn cash_after(books: &Books, seat: Seat, bid: Money) -> Result<Money, Refusal> {
    let cash = books[seat].cash;
    if bid > cash { Err(Refusal::BidBeyondCash { bid, cash }) } else { Ok(cash - bid) }
}
