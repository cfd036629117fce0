//! Phase 4, Closing: companies leave the game. All the seats that are asked act at once.

use serde::{Deserialize, Serialize};

use super::banker::Banker;
use super::books::{Books, Holder};
use super::events::{Change, Closer, ClosingEvent, Event, Side};
use super::moves::Move;
use super::refusals::Refusal;
use super::{Flow, Stage};
use crate::game::{Legal, Seat, Seats, Sink};
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Companies, Company};
use crate::titles::rolling_stock_stars::components::{Ability, Components};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Closing {
    /// The seats that were asked and have not finished yet.
    pub asked: Seats,
}

impl Closing {
    pub(super) fn begin(banker: &mut Banker<'_, impl Sink<Event>>) -> Option<Self> {
        let parts = banker.parts;
        let books = &*banker.books;
        // The automatic closings below affect no seat's companies, so it is safe to work out who is asked first.
        let has_reason = |&seat: &Seat| {
            let reasons = if books.closing_asks_all {
                books.disposable_by(seat)
            } else {
                Self::worth_closing(parts, books, seat)
            };
            !reasons.is_empty()
        };
        let asked: Seats = books.seats().iter().filter(has_reason).collect();
        if asked.is_empty() && books.holders().all(|holder| closed_by_rule(parts, books, holder).is_empty()) {
            return None;
        }
        banker.announce(Stage::Closing);
        for holder in banker.books.holders() {
            let companies = closed_by_rule(parts, banker.books, holder);
            if !companies.is_empty() {
                let by = if holder == Holder::ForeignInvestor { Closer::ForeignInvestor } else { Closer::Receiver };
                shut(banker, by, holder, companies);
            }
        }
        let mut phase = Self { asked };
        asked.iter().for_each(|seat| phase.review(banker, seat));
        let not_asked = banker.books.seats() - asked;
        if !phase.asked.is_empty() && !not_asked.is_empty() {
            banker.log.push(ClosingEvent::NotAsked(not_asked).into());
        }
        (phase.flow() == Flow::Waits).then_some(phase)
    }

    /// The companies that the seat can close and that lose money or bring a scrapping bonus.
    pub fn worth_closing(parts: &Components, books: &Books, seat: Seat) -> Companies {
        let scrappers =
            books.corporations.iter().filter(|&(corp, _)| matches!(parts[corp].ability, Ability::Scrapping { .. }));
        let closable = books.disposable_by(seat);
        books.losing(parts, closable) | (closable & scrappers.map(|(_, corporation)| corporation.companies).collect())
    }

    /// A player must be able to pay a negative income. A corporation may go bankrupt instead.
    pub fn check_solvent(parts: &Components, books: &Books, seat: Seat) -> Result<(), Refusal> {
        let cash = books[seat].cash;
        let loss = Money::ZERO - books.income(parts, Holder::Player(seat));
        if loss > cash { Err(Refusal::MustClose { cash, loss }) } else { Ok(()) }
    }

    pub fn legal(parts: &Components, books: &Books, seat: Seat, moves: &mut Vec<Legal<Move>>) {
        moves.extend(books.disposable_by(seat).iter().map(Move::Close).map(Legal::exactly));
        if Self::check_solvent(parts, books, seat).is_ok() {
            moves.push(Legal::exactly(Move::Done));
        }
    }

    pub fn close(
        &mut self,
        banker: &mut Banker<'_, impl Sink<Event>>,
        seat: Seat,
        company: Company,
    ) -> Result<Flow, Refusal> {
        let books = &*banker.books;
        let owner = books.owner(company).ok_or(Refusal::NotOwned(company))?;
        if books.controller(owner) != Some(seat) {
            return Err(Refusal::NotYoursToClose(company));
        }
        if let Holder::Corporation(corp) = owner
            && books[corp].disposable().is_empty()
        {
            return Err(Refusal::LastCompany(corp, company));
        }
        shut(banker, Closer::Seat(seat), owner, Companies::only(company));
        self.review(banker, seat);
        Ok(self.flow())
    }

    pub fn done(&mut self, banker: &mut Banker<'_, impl Sink<Event>>, seat: Seat) -> Result<Flow, Refusal> {
        Self::check_solvent(banker.parts, banker.books, seat)?;
        self.asked.remove(seat);
        banker.log.push(ClosingEvent::Done(seat).into());
        Ok(self.flow())
    }

    /// Finishes the phase for a seat that has no choice left. That is a seat with nothing to close, or one that must
    /// close its only closable company because it cannot pay the loss.
    fn review(&mut self, banker: &mut Banker<'_, impl Sink<Event>>, seat: Seat) {
        let closable = banker.books.disposable_by(seat);
        if closable.is_empty() {
            banker.log.push(ClosingEvent::NothingLeft(seat).into());
            self.asked.remove(seat);
        } else if closable.count() == 1 && Self::check_solvent(banker.parts, banker.books, seat).is_err() {
            shut(banker, Closer::Debt, Holder::Player(seat), closable);
            self.asked.remove(seat);
        }
    }

    fn flow(self) -> Flow {
        if self.asked.is_empty() { Flow::PhaseEnds } else { Flow::Waits }
    }
}

/// The companies that the Foreign Investor or a receiver closes automatically.
/// A receiver always keeps its company of highest face value.
fn closed_by_rule(parts: &Components, books: &Books, holder: Holder) -> Companies {
    let companies = books.companies(holder);
    match (holder, companies.last()) {
        (Holder::ForeignInvestor, _) => books.losing(parts, companies),
        (Holder::Corporation(corp), Some(dearest)) if books[corp].president.is_none() => {
            companies.without(dearest) & books.cost(parts).closed_by_receivers
        }
        _ => Companies::NONE,
    }
}

/// What the holder is paid for closing these companies.
pub fn scrap_money(parts: &Components, holder: Holder, companies: Companies) -> Money {
    if let Holder::Corporation(corp) = holder
        && let Ability::Scrapping { times } = parts[corp].ability
    {
        return companies.iter().map(|company| parts[company].income * times).sum();
    }
    Money::ZERO
}

fn shut(banker: &mut Banker<'_, impl Sink<Event>>, by: Closer, holder: Holder, companies: Companies) {
    let parts = banker.parts;
    let books = &mut *banker.books;
    let cash = Change { from: books.cash(holder), to: books.cash(holder) + scrap_money(parts, holder, companies) };
    let kept = books.companies(holder) - companies;
    banker.log.push_with(|| {
        let income = Change { from: books.income(parts, holder), to: books.income_with(parts, holder, kept) };
        ClosingEvent::Closed { by, companies, owner: Side { holder, cash, income } }.into()
    });
    *books.cash_mut(holder) = cash.to;
    *books.companies_mut(holder) = kept;
    books.deck.closed |= companies;
}
