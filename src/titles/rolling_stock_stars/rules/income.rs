//! Phase 5, Income: each holder's total is paid once.

use super::Stage;
use super::banker::Banker;
use super::books::Holder;
use super::events::Event;
use crate::game::Sink;
use crate::titles::rolling_stock_stars::components::money::Money;

pub fn run(banker: &mut Banker<'_, impl Sink<Event>>) {
    banker.announce(Stage::Income);
    let parts = banker.parts;
    let books = &*banker.books;
    banker
        .log
        .push_with(|| Event::Earned(books.holders().map(|holder| (holder, books.income(parts, holder))).collect()));
    for holder in banker.books.holders() {
        let income = banker.books.income(parts, holder);
        match holder {
            Holder::Corporation(corp) if banker.books[corp].cash + income < Money::ZERO => {
                banker.bankrupt(corp, Some(Money::ZERO - income));
            }
            _ => *banker.books.cash_mut(holder) += income,
        }
    }
}
