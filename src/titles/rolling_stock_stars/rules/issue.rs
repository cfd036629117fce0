//! Phase 8, Issue: each corporation may sell one new share to the bank.

use serde::{Deserialize, Serialize};

use super::banker::Banker;
use super::books::Books;
use super::events::{Change, Event, IssueEvent};
use super::moves::Move;
use super::{Flow, Stage};
use crate::game::kit::Set;
use crate::game::{Legal, Seat, Sink};
use crate::titles::rolling_stock_stars::components::pieces::{Card, Corp};
use crate::titles::rolling_stock_stars::components::{Ability, Components};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Issue {
    pub acting: Corp,
    #[serde(default, skip_serializing_if = "Set::is_none")]
    pub later: Set<Corp>,
}

impl Issue {
    pub(super) fn begin(banker: &mut Banker<'_, impl Sink<Event>>) -> Option<Self> {
        let corps = banker.books.corporations.corps();
        if !corps.is_empty() {
            banker.announce(Stage::Issue);
        }
        Self::next_choice(banker, corps)
    }

    /// Finds the next corporation whose president must decide.
    /// Receivers on the way issue a share if they have one, even if that bankrupts them.
    fn next_choice(banker: &mut Banker<'_, impl Sink<Event>>, mut later: Set<Corp>) -> Option<Self> {
        loop {
            let acting = banker.books.dearest(later)?;
            later.remove(acting);
            if banker.books[acting].issued == banker.parts[acting].shares {
                banker.log.push(IssueEvent::NoShareLeft(acting).into());
            } else if banker.books[acting].president.is_none() {
                issue_share(banker, acting);
            } else {
                return Some(Self { acting, later });
            }
        }
    }

    pub fn legal(self, moves: &mut Vec<Legal<Move>>) {
        moves.extend([Move::Issue(self.acting), Move::Pass].map(Legal::exactly));
    }

    pub fn issue(&mut self, banker: &mut Banker<'_, impl Sink<Event>>) -> Flow {
        issue_share(banker, self.acting);
        Flow::on_to(self, Self::next_choice(banker, self.later))
    }

    pub fn pass(&mut self, banker: &mut Banker<'_, impl Sink<Event>>, seat: Seat) -> Flow {
        banker.log.push(IssueEvent::Passed { seat, corp: self.acting }.into());
        Flow::on_to(self, Self::next_choice(banker, self.later))
    }
}

/// The card at which the corporation would issue a share.
pub fn issue_card(parts: &Components, books: &Books, corp: Corp) -> Card {
    books.card_after(parts, corp, if parts[corp].ability == Ability::SteadyIssue { 0 } else { -1 })
}

/// The price moves first, and the corporation receives the price that it then has.
fn issue_share(banker: &mut Banker<'_, impl Sink<Event>>, corp: Corp) {
    let parts = banker.parts;
    let card = Change { from: banker.books[corp].card, to: issue_card(parts, banker.books, corp) };
    let corporation = &mut banker.books[corp];
    let cash = Change { from: corporation.cash, to: corporation.cash + parts[card.to].price };
    corporation.cash = cash.to;
    corporation.issued += 1;
    banker.log.push(IssueEvent::Issued { seat: corporation.president, corp, card, cash }.into());
    banker.move_price(corp, card.to);
}
