//! Phase 2, Wrap-up: the new player order, and the Foreign Investor's purchases.

use std::cmp::Reverse;

use super::Stage;
use super::banker::Banker;
use super::books::Holder;
use super::events::Event;
use crate::game::Sink;
use crate::titles::rolling_stock_stars::components::pieces::Companies;

pub fn run(banker: &mut Banker<'_, impl Sink<Event>>) {
    banker.announce(Stage::WrapUp);
    let books = &mut *banker.books;
    // The sort is stable, so seats with equal cash keep their order.
    books.order.sort_by_key(|seat| Reverse(books.players[seat.index()].cash));
    banker.log.push_with(|| Event::Reordered(books.order.iter().map(|&seat| (seat, books[seat].cash)).collect()));

    while let Some(cheapest) = banker.books.deck.available.first()
        && banker.parts[cheapest].face <= banker.books.foreign_investor.cash
    {
        banker.log.push(Event::ForeignInvestorBought(cheapest));
        banker.sell_from_offering(cheapest, Holder::ForeignInvestor, banker.parts[cheapest].face);
    }

    let deck = &mut banker.books.deck;
    deck.available = deck.offering();
    deck.unavailable = Companies::NONE;
}
