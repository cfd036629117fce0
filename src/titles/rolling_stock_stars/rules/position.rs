//! A game at the point of a decision: whom it waits for, and which phase takes a move.

use serde::{Deserialize, Serialize};

use super::banker::Banker;
use super::books::Books;
use super::events::Event;
use super::moves::Move;
use super::refusals::Refusal;
use super::{Closing, Flow, Investment, Phase, Question, Stage, run_after};
use crate::game::{Legal, Seat, Seats, Sink};
use crate::titles::rolling_stock_stars::components::Components;
use crate::titles::rolling_stock_stars::components::pieces::{Company, Corp};

/// Its JSON is stored. Pieces appear there as their places in the lists of the game's components, counted from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub phase: Phase,
    pub books: Books,
}

/// What the game asks of those that it waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Invest,
    Bid(Company),
    Deal,
    /// Whether to intervene in a receiver's claim. No other move is legal until this is answered.
    AnswerReceiver(Question),
    Close,
    PayDividend(Corp),
    Issue(Corp),
    GoPublic(Company),
}

#[derive(PartialEq, Eq)]
pub enum Decision {
    NotAsked,
    /// Acquisition or Closing, where seats act at once. The whole phase is one decision, whatever other seats do.
    Shared {
        turn: u32,
        stage: Stage,
    },
    /// A decision of one seat. It holds the whole position, so that two decisions in a row by one seat differ.
    Alone(Box<Position>),
}

impl Position {
    /// `None` once the game is over.
    pub fn task(&self, parts: &Components) -> Option<Task> {
        Some(match &self.phase {
            Phase::Investment(Investment { auction: Some(auction), .. }) => Task::Bid(auction.company),
            Phase::Investment(_) => Task::Invest,
            Phase::Acquisition(phase) => {
                phase.receivers_question(parts, &self.books).map_or(Task::Deal, Task::AnswerReceiver)
            }
            Phase::Closing(_) => Task::Close,
            Phase::Dividends(phase) => Task::PayDividend(phase.acting),
            Phase::Issue(phase) => Task::Issue(phase.acting),
            Phase::Ipo(phase) => Task::GoPublic(phase.acting),
            Phase::Over => return None,
        })
    }

    pub fn waiting(&self, parts: &Components) -> Seats {
        let books = &self.books;
        match &self.phase {
            Phase::Investment(phase) => Seats::only(phase.asked(books)),
            Phase::Acquisition(phase) => phase.waiting(parts, books),
            Phase::Closing(phase) => phase.asked,
            Phase::Dividends(phase) => books[phase.acting].president.into_iter().collect(),
            Phase::Issue(phase) => books[phase.acting].president.into_iter().collect(),
            Phase::Ipo(phase) => phase.owner(books).into_iter().collect(),
            Phase::Over => Seats::NONE,
        }
    }

    /// Whether the seat is allowed to move. Only in Acquisition may a seat move without being waited for.
    fn may_move(&self, parts: &Components, seat: Seat) -> bool {
        match &self.phase {
            Phase::Acquisition(phase) => {
                phase.receivers_question(parts, &self.books).is_none_or(|question| question.asked == seat)
            }
            _ => self.waiting(parts).contains(seat),
        }
    }

    pub fn legal(&self, parts: &Components, seat: Seat, moves: &mut Vec<Legal<Move>>) {
        let books = &self.books;
        match &self.phase {
            _ if !self.may_move(parts, seat) => {}
            Phase::Investment(phase) => phase.legal(parts, books, moves),
            Phase::Acquisition(phase) => phase.legal(parts, books, seat, moves),
            Phase::Closing(_) => Closing::legal(parts, books, seat, moves),
            Phase::Dividends(phase) => phase.legal(parts, books, moves),
            Phase::Issue(phase) => phase.legal(moves),
            Phase::Ipo(phase) => phase.legal(parts, books, seat, moves),
            Phase::Over => {}
        }
    }

    pub fn play(
        &mut self,
        parts: &Components,
        seat: Seat,
        chosen: Move,
        log: &mut impl Sink<Event>,
    ) -> Result<(), Refusal> {
        let (Some(task), Some(stage)) = (self.task(parts), self.phase.stage()) else { return Err(Refusal::GameOver) };
        if !self.may_move(parts, seat) {
            return Err(Refusal::OutOfTurn { waiting: self.waiting(parts), task });
        }
        let banker = &mut Banker { parts, books: &mut self.books, log };
        let flow = match (&mut self.phase, task, chosen) {
            (Phase::Investment(phase), Task::Invest, Move::Auction(company, bid)) => {
                phase.auction(banker, company, bid)?
            }
            (Phase::Investment(phase), Task::Invest, Move::Buy(corp)) => phase.buy(banker, corp)?,
            (Phase::Investment(phase), Task::Invest, Move::Sell(corp)) => phase.sell(banker, corp)?,
            (Phase::Investment(phase), Task::Invest, Move::Pass) => phase.pass(banker),
            (Phase::Investment(phase @ Investment { auction: Some(_), .. }), _, Move::Bid(bid)) => {
                phase.answer_auction(banker, Some(bid))?
            }
            (Phase::Investment(phase), _, Move::Pass) => phase.answer_auction(banker, None)?,
            (Phase::Acquisition(phase), Task::Deal, Move::Offer(corp, company, price)) => {
                phase.offer(banker, seat, corp, company, price)?
            }
            (Phase::Acquisition(phase), Task::Deal, Move::Accept(corp, company, price)) => {
                phase.accept(banker, seat, corp, company, price)?
            }
            (Phase::Acquisition(phase), Task::Deal, Move::Reject(corp, company)) => {
                phase.reject(banker, seat, corp, company)?
            }
            (Phase::Acquisition(phase), Task::Deal, Move::Withdraw(corp, company)) => {
                phase.withdraw(banker, seat, corp, company)?
            }
            (Phase::Acquisition(phase), Task::Deal, Move::Done) => phase.done(banker, seat)?,
            (Phase::Acquisition(phase), _, Move::Intervene(corp, company)) => {
                phase.intervene(banker, seat, corp, company)?
            }
            (Phase::Acquisition(phase), _, Move::Decline(corp, company)) => {
                phase.decline(banker, seat, corp, company)?
            }
            (Phase::Closing(phase), _, Move::Close(company)) => phase.close(banker, seat, company)?,
            (Phase::Closing(phase), _, Move::Done) => phase.done(banker, seat)?,
            (Phase::Dividends(phase), _, Move::Dividend(corp, per_share)) if corp == phase.acting => {
                phase.declare(banker, seat, per_share)?
            }
            (Phase::Issue(phase), _, Move::Issue(corp)) if corp == phase.acting => phase.issue(banker),
            (Phase::Issue(phase), _, Move::Pass) => phase.pass(banker, seat),
            (Phase::Ipo(phase), _, Move::Ipo(corp, company, price)) if company == phase.acting => {
                phase.found(banker, seat, corp, price)?
            }
            (Phase::Ipo(phase), _, Move::Pass) => phase.pass(banker, seat),
            _ => return Err(Refusal::NotNow { waiting: self.waiting(parts), task }),
        };
        match flow {
            Flow::Waits => {}
            Flow::PhaseEnds => self.phase = run_after(stage, banker),
            Flow::GameEnds => self.phase = Phase::Over,
        }
        Ok(())
    }
}
