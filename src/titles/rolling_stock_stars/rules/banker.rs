//! Changes to the books that several phases make, each with its entry in the log.

use super::Stage;
use super::books::{Books, Holder};
use super::events::Event;
use crate::game::Sink;
use crate::titles::rolling_stock_stars::components::Components;
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Card, Company, Corp};

/// What a phase needs to carry out a move: the components, the books to change, and the log.
pub struct Banker<'a, Log> {
    pub parts: &'a Components,
    pub books: &'a mut Books,
    pub log: &'a mut Log,
}

impl<Log: Sink<Event>> Banker<'_, Log> {
    /// Logs the start of a phase. A phase in which nothing happens is not announced.
    pub fn announce(&mut self, stage: Stage) {
        self.log.push(Event::Began { turn: self.books.turn, stage });
    }

    /// Sells a company from the offering, and draws the deck's top card, if there is one, to replace it.
    pub fn sell_from_offering(&mut self, company: Company, buyer: Holder, price: Money) {
        *self.books.cash_mut(buyer) -= price;
        self.books.companies_mut(buyer).insert(company);
        self.books.deck.available.remove(company);

        let old_cost = self.books.cost(self.parts);
        let Some(drawn) = self.books.deck.cards.pop_at(0) else { return };
        self.books.deck.unavailable.insert(drawn);
        self.log.push(Event::Drew { company: drawn, was_hidden: !self.books.deck.open });
        let cost = self.books.cost(self.parts);
        if cost != old_cost {
            self.log.push(Event::CostChanged(cost));
        }
    }

    /// Moves the corporation to a price card. On the lowest card it goes bankrupt.
    pub fn move_price(&mut self, corp: Corp, card: Card) {
        if card.is_bankrupt() {
            self.bankrupt(corp, None);
        } else {
            self.books[corp].card = card;
        }
    }

    /// Removes the corporation and closes its companies. If it failed to pay a negative income, `loss` is that sum.
    pub fn bankrupt(&mut self, corp: Corp, loss: Option<Money>) {
        let companies = self.books[corp].companies;
        let cash = self.books[corp].cash;
        self.books.deck.closed |= companies;
        *self.books.corporations.slot(corp) = None;
        self.log.push(Event::Bankrupt { corp, companies, cash, loss });
    }
}
