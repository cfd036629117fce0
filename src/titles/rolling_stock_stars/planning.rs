//! The conditions of a planned move: the same auction or corporation, the same turn of its price, and no worse a price.

use std::cmp::Ordering;

use super::RollingStockStars;
use super::components::pieces::Company;
use super::rules::events::{ClosingEvent, Event, InvestmentEvent, IpoEvent, IssueEvent};
use super::rules::moves::Move;
use super::rules::position::{Position, Task};
use crate::game::{Consequence, Planning, Seat, Text, text};

fn by_direction(direction: Ordering, figure: &str) -> Text {
    match direction {
        Ordering::Greater => text!("raises the {figure}"),
        Ordering::Equal => text!("keeps the {figure}"),
        Ordering::Less => text!("lowers the {figure}"),
    }
}

impl Planning for RollingStockStars {
    fn subject(&self, position: &Position, _seat: Seat) -> Text {
        let parts = &self.parts;
        match position.task(parts) {
            Some(Task::Bid(company)) => text!("the auction of {}", parts[company]),
            Some(Task::AnswerReceiver(question)) => text!("the claim to {}", parts[question.company]),
            Some(Task::PayDividend(corp) | Task::Issue(corp)) => text!("{}", parts[corp]),
            Some(Task::GoPublic(company)) => text!("{}", parts[company]),
            Some(Task::Invest | Task::Deal | Task::Close) | None => Text::default(),
        }
    }

    /// An auction is all part of its starter's action, so a plan for one's next action outlasts it.
    fn is_side_question(&self, position: &Position, _seat: Seat) -> bool {
        matches!(position.task(&self.parts), Some(Task::Bid(_) | Task::AnswerReceiver(_)))
    }

    fn consequence(&self, _position: &Position, _seat: Seat, events: &[Event]) -> Consequence {
        let (effect, cost) = match events {
            [Event::Investment(InvestmentEvent::Bought(trade) | InvestmentEvent::Sold(trade)), after @ ..] => {
                let effect = match after.first() {
                    Some(Event::Bankrupt { .. }) => "bankrupts the corporation",
                    Some(Event::Investment(InvestmentEvent::NewPresident { .. })) => "changes the president",
                    _ => "leaves the president as they are",
                };
                (effect.into(), (trade.cash.from - trade.cash.to).0)
            }
            [Event::Dividend(paid), ..] => (by_direction(paid.card.to.cmp(&paid.card.from), "price"), 0),
            [Event::Closing(ClosingEvent::Closed { owner, .. }), ..] => {
                (by_direction(owner.income.to.cmp(&owner.income.from), "income"), 0)
            }
            [Event::Issue(IssueEvent::Issued { cash, .. }), ..] => (Text::default(), (cash.from - cash.to).0),
            [Event::Ipo(IpoEvent::Founded { terms, .. }), ..] => (Text::default(), terms.payment.0),
            _ => return Consequence::default(),
        };
        Consequence { effect, cost }
    }

    fn names_a_guess(&self, known: &Position, position: &Position, _seat: Seat, chosen: Move) -> bool {
        let deck = &known.books.deck;
        let named = company_named(chosen, position.task(&self.parts));
        !deck.open && named.is_some_and(|company| deck.cards.contains(&company))
    }
}

/// The company that the move names, or that its decision is about.
fn company_named(chosen: Move, task: Option<Task>) -> Option<Company> {
    match (chosen, task) {
        (
            Move::Auction(company, _)
            | Move::Offer(_, company, _)
            | Move::Accept(_, company, _)
            | Move::Reject(_, company)
            | Move::Withdraw(_, company)
            | Move::Intervene(_, company)
            | Move::Decline(_, company)
            | Move::Close(company),
            _,
        )
        | (_, Some(Task::Bid(company) | Task::GoPublic(company))) => Some(company),
        _ => None,
    }
}
