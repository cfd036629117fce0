//! Phase 1, Investment: the seats take one action each in player order, until all have passed in a row.

use serde::{Deserialize, Serialize};

use super::banker::Banker;
use super::books::{Books, Corporation};
use super::events::{Change, Ending, Event, InvestmentEvent, ShareTrade};
use super::moves::Move;
use super::refusals::Refusal;
use super::trade_memory::TradeMemory;
use super::{Auction, Flow, Stage};
use crate::game::{Legal, Seat, Seats, Sink};
use crate::titles::rolling_stock_stars::components::Components;
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Card, Company, Corp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Investment {
    /// The seat whose action it is. An auction is all part of its starter's action.
    pub acting: Seat,
    /// How many seats have passed in a row.
    pub passes: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub auction: Option<Auction>,
    #[serde(default, skip_serializing_if = "TradeMemory::is_empty")]
    pub trades: TradeMemory,
}

impl Investment {
    pub(super) fn begin(banker: &mut Banker<'_, impl Sink<Event>>) -> Option<Self> {
        banker.announce(Stage::Investment);
        let mut phase =
            Self { acting: banker.books.order[0], passes: 0, auction: None, trades: TradeMemory::default() };
        (phase.skip_idle_seats(banker) == Flow::Waits).then_some(phase)
    }

    pub fn asked(&self, books: &Books) -> Seat {
        self.auction.map_or(self.acting, |auction| auction.asked(books))
    }

    pub fn legal(&self, parts: &Components, books: &Books, moves: &mut Vec<Legal<Move>>) {
        match self.auction {
            Some(auction) => moves.extend(auction.raises(books)),
            None => moves.extend(actions(parts, books, self.acting)),
        }
        moves.push(Legal::exactly(Move::Pass));
    }

    pub fn pass(&mut self, banker: &mut Banker<'_, impl Sink<Event>>) -> Flow {
        banker.log.push(InvestmentEvent::Passed(self.acting).into());
        self.passes += 1;
        self.acting = banker.books.after(self.acting);
        self.skip_idle_seats(banker)
    }

    pub fn auction(
        &mut self,
        banker: &mut Banker<'_, impl Sink<Event>>,
        company: Company,
        bid: Money,
    ) -> Result<Flow, Refusal> {
        self.auction = Auction::open(banker, self.acting, company, bid)?;
        self.passes = 0;
        self.trades.note_auction();
        Ok(self.go_on(banker))
    }

    /// Raises to `bid` in the running auction. If `bid` is `None`, the asked seat leaves the auction.
    pub fn answer_auction(
        &mut self,
        banker: &mut Banker<'_, impl Sink<Event>>,
        bid: Option<Money>,
    ) -> Result<Flow, Refusal> {
        self.auction = match (self.auction, bid) {
            (Some(auction), Some(bid)) => auction.raise(banker, bid)?,
            (auction, _) => auction.and_then(|auction| auction.leave(banker)),
        };
        Ok(self.go_on(banker))
    }

    /// A share costs the next free price up, not the price on show.
    pub fn buy(&mut self, banker: &mut Banker<'_, impl Sink<Event>>, corp: Corp) -> Result<Flow, Refusal> {
        let parts = banker.parts;
        let seat = self.acting;
        let card = purchase(parts, banker.books, seat, corp)?;
        let trade = settle_share(banker.books, seat, corp, card, Money::ZERO - parts[card].price);
        banker.books[corp].shares[seat.index()] += 1;
        self.trades.note_purchase(seat, corp);
        banker.log.push(InvestmentEvent::Bought(trade).into());
        banker.move_price(corp, card);
        review_presidency(banker, corp, seat);
        if card == parts.top_card() {
            banker.log.push(Event::Ended(Ending::TopPrice(corp)));
            return Ok(Flow::GameEnds);
        }
        Ok(self.go_on(banker))
    }

    /// A share fetches the next free price down.
    pub fn sell(&mut self, banker: &mut Banker<'_, impl Sink<Event>>, corp: Corp) -> Result<Flow, Refusal> {
        let parts = banker.parts;
        let seat = self.acting;
        if banker.books.in_play(corp)?.held_by(seat) == 0 {
            return Err(Refusal::NoShareHeld(corp));
        }
        let card = banker.books.card_after(parts, corp, -1);
        let trade = settle_share(banker.books, seat, corp, card, parts[card].price);
        banker.books[corp].shares[seat.index()] -= 1;
        self.trades.note_sale(seat, corp);
        banker.log.push(InvestmentEvent::Sold(trade).into());
        banker.move_price(corp, card);
        if !card.is_bankrupt() {
            review_presidency(banker, corp, seat);
        }
        Ok(self.go_on(banker))
    }

    /// Follows any move but a pass. Unless an auction is running, resets the count of passes and goes to the next seat.
    fn go_on(&mut self, banker: &mut Banker<'_, impl Sink<Event>>) -> Flow {
        if self.auction.is_some() {
            return Flow::Waits;
        }
        self.passes = 0;
        self.acting = banker.books.after(self.acting);
        self.skip_idle_seats(banker)
    }

    fn skip_idle_seats(&mut self, banker: &mut Banker<'_, impl Sink<Event>>) -> Flow {
        let books = &*banker.books;
        let mut skipped = Seats::NONE;
        while self.passes < books.order.len() && actions(banker.parts, books, self.acting).next().is_none() {
            skipped.insert(self.acting);
            self.passes += 1;
            self.acting = books.after(self.acting);
        }
        if !skipped.is_empty() {
            banker.log.push(InvestmentEvent::Skipped(skipped).into());
        }
        if self.passes < books.order.len() { Flow::Waits } else { Flow::PhaseEnds }
    }
}

/// The seat's legal actions, other than passing.
fn actions(parts: &Components, books: &Books, seat: Seat) -> impl Iterator<Item = Legal<Move>> {
    let auctions = books.deck.available.iter().filter_map(move |company| {
        Legal::between(parts[company].face.amount(), books[seat].cash.amount(), |bid| {
            Move::Auction(company, bid.into())
        })
    });
    let corporations = || books.corporations.iter();
    let buys = corporations().filter(move |&(corp, _)| purchase(parts, books, seat, corp).is_ok());
    let sales = corporations().filter(move |(_, corporation)| corporation.held_by(seat) > 0);
    let trades = buys.map(|(corp, _)| Move::Buy(corp)).chain(sales.map(|(corp, _)| Move::Sell(corp)));
    auctions.chain(trades.map(Legal::exactly))
}

/// The card at which the seat can buy a share.
pub fn purchase(parts: &Components, books: &Books, seat: Seat, corp: Corp) -> Result<Card, Refusal> {
    if books.in_play(corp)?.bank_shares() == 0 {
        return Err(Refusal::NoShareInBank(corp));
    }
    let card = books.card_after(parts, corp, 1);
    let price = parts[card].price;
    let cash = books[seat].cash;
    if price > cash { Err(Refusal::ShareBeyondCash { corp, price, cash }) } else { Ok(card) }
}

/// Moves the money for a share that is traded at `card`.
fn settle_share(books: &mut Books, seat: Seat, corp: Corp, card: Card, gain: Money) -> ShareTrade {
    let cash = Change { from: books[seat].cash, to: books[seat].cash + gain };
    books[seat].cash = cash.to;
    ShareTrade { seat, corp, card: Change { from: books[corp].card, to: card }, cash }
}

/// Who is president after `trader` has traded a share.
/// A player who holds more shares than the president takes over; if several do, the first after the president in player
/// order. A receiver goes to `trader`, who has bought its share. Returns `None` if the bank holds every share.
pub fn president_after(books: &Books, corporation: &Corporation, trader: Seat) -> Option<Seat> {
    match corporation.president {
        None => Some(trader),
        Some(_) if corporation.bank_shares() == corporation.issued => None,
        Some(old) => {
            books.round_from(old).find(|&seat| corporation.held_by(seat) > corporation.held_by(old)).or(Some(old))
        }
    }
}

fn review_presidency(banker: &mut Banker<'_, impl Sink<Event>>, corp: Corp, trader: Seat) {
    let corporation = &banker.books[corp];
    let from = corporation.president;
    let to = president_after(banker.books, corporation, trader);
    if to != from {
        banker.books[corp].president = to;
        banker.log.push(InvestmentEvent::NewPresident { corp, president: Change { from, to } }.into());
    }
}
