//! Phase 6, Dividends: each corporation pays, and its stars move its price.

use serde::{Deserialize, Serialize};

use super::banker::Banker;
use super::books::{Books, Corporation};
use super::earnings::stars_with;
use super::events::{Change, Dividend, Event, Payer};
use super::moves::Move;
use super::refusals::Refusal;
use super::{Flow, Stage};
use crate::game::kit::Set;
use crate::game::{Legal, Seat, Sink};
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Card, Corp};
use crate::titles::rolling_stock_stars::components::{Components, Stars};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dividends {
    pub acting: Corp,
    /// The corporations still to pay. They go in order of share price, which cannot change until they have paid.
    #[serde(default, skip_serializing_if = "Set::is_none")]
    pub later: Set<Corp>,
}

impl Dividends {
    pub(super) fn begin(banker: &mut Banker<'_, impl Sink<Event>>) -> Option<Self> {
        let corps = banker.books.corporations.corps();
        if !corps.is_empty() {
            banker.announce(Stage::Dividends);
        }
        Self::next_choice(banker, corps)
    }

    fn next_choice(banker: &mut Banker<'_, impl Sink<Event>>, mut later: Set<Corp>) -> Option<Self> {
        loop {
            let acting = banker.books.dearest(later)?;
            later.remove(acting);
            let phase = Self { acting, later };
            let by = match banker.books[acting].president {
                None => Payer::Receiver,
                Some(_) if phase.most(banker.parts, banker.books) == Money::ZERO => Payer::TooPoor,
                Some(_) => return Some(phase),
            };
            pay(banker, acting, by, Money::ZERO);
        }
    }

    /// The greatest dividend a share that the acting corporation can pay.
    pub fn most(self, parts: &Components, books: &Books) -> Money {
        Payout::most(parts, &books[self.acting])
    }

    pub fn legal(self, parts: &Components, books: &Books, moves: &mut Vec<Legal<Move>>) {
        moves.extend(Legal::between(0, self.most(parts, books).amount(), |each| {
            Move::Dividend(self.acting, each.into())
        }));
    }

    pub fn declare(
        &mut self,
        banker: &mut Banker<'_, impl Sink<Event>>,
        seat: Seat,
        per_share: Money,
    ) -> Result<Flow, Refusal> {
        let corp = self.acting;
        let corporation = &banker.books[self.acting];
        if per_share > banker.parts[corporation.card].max_dividend {
            return Err(Refusal::AboveMaxDividend { corp, card: corporation.card });
        }
        if per_share * corporation.issued > corporation.cash {
            return Err(Refusal::DividendBeyondCash { corp, cash: corporation.cash, issued: corporation.issued });
        }
        let receives = per_share * corporation.held_by(seat);
        pay(banker, corp, Payer::President { seat, receives }, per_share);
        Ok(Flow::on_to(self, Self::next_choice(banker, self.later)))
    }
}

/// What a dividend does to the corporation that pays it.
#[derive(Clone, Copy)]
pub struct Payout {
    pub left: Money,
    stars: Stars,
    required: Stars,
    pub card: Card,
}

impl Payout {
    /// The greatest dividend a share that a corporation can pay.
    pub fn most(parts: &Components, corporation: &Corporation) -> Money {
        parts[corporation.card].max_dividend.min(corporation.cash.split(corporation.issued))
    }

    /// Works out a dividend of `per_share`. The bank's shares are paid too. Stars are counted after the payment.
    pub fn of(parts: &Components, books: &Books, corp: Corp, per_share: Money) -> Self {
        let left = books[corp].cash - per_share * books[corp].issued;
        let stars = stars_with(parts, corp, books[corp].companies, left);
        let required =
            books.required_stars(parts, corp).expect("the game ends before a corporation at the top pays again");
        let steps = match stars - required {
            ..=-2 => -2,
            -1 => -1,
            0 => 0,
            1 => 1,
            2.. => 2,
        };
        Self { left, stars, required, card: books.card_after(parts, corp, steps) }
    }
}

fn pay(banker: &mut Banker<'_, impl Sink<Event>>, corp: Corp, by: Payer, per_share: Money) {
    let books = &mut *banker.books;
    let Payout { left, stars, required, card } = Payout::of(banker.parts, books, corp, per_share);
    for seat in books.seats().iter() {
        let held = books[corp].held_by(seat);
        books[seat].cash += per_share * held;
    }
    books[corp].cash = left;
    let card = Change { from: books[corp].card, to: card };
    banker.log.push(Event::Dividend(Dividend { corp, by, per_share, left, stars, required, card }));
    banker.move_price(corp, card.to);
}
