//! The orders that sit a phase out: Auto-pass in Investment, and No deals in Acquisition.

use serde::{Deserialize, Serialize};

use super::{Happened, Order, harmless};
use crate::game::{Button, ORDER_MARK, Obeying, Orderable, Path, Review, Seat, Text, Tone, text};
use crate::titles::rolling_stock_stars::components::Components;
use crate::titles::rolling_stock_stars::rules::Phase;
use crate::titles::rolling_stock_stars::rules::moves::Move;
use crate::titles::rolling_stock_stars::rules::position::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AutoPass {
    pub turn: u32,
    /// Players know such an order as Sit out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub leaves_auctions: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NoDeals {
    pub turn: u32,
}

impl AutoPass {
    /// The one that stays in auctions, and the one that leaves them.
    pub(super) fn both(turn: u32) -> [Self; 2] {
        [false, true].map(|leaves_auctions| Self { turn, leaves_auctions })
    }

    const fn label(self) -> &'static str {
        if self.leaves_auctions { "Sit out" } else { "Auto-pass" }
    }

    fn path(self) -> Path {
        format!("{ORDER_MARK}{}{}", if self.leaves_auctions { "out" } else { "pass" }, self.turn)
    }

    fn lasts(self, position: &Position) -> bool {
        position.books.turn == self.turn && matches!(position.phase, Phase::Investment(_))
    }

    pub(super) fn button(self) -> Button {
        Button::play(self.label(), Tone::Plain, self.path())
    }

    pub(super) fn orderable(self, position: &Position) -> Option<Orderable<Order>> {
        let auctions = if self.leaves_auctions { "leaves every auction" } else { "never leaves an auction" };
        let summary = text!("passes until someone sells, buys a stock you hold or outbids you; {auctions}");
        self.lasts(position).then(|| Order::AutoPass(self).at_one_tap(self.path(), self.label(), summary))
    }

    pub(super) fn describe(self) -> Text {
        text!("{} in the Investment phase of turn {}", self.label(), self.turn)
    }

    pub(super) fn obey(self, position: &Position) -> Obeying<Move> {
        if self.lasts(position) && (self.leaves_auctions || position.phase.auction().is_none()) {
            Obeying::Plays(Move::Pass)
        } else {
            Obeying::Waits
        }
    }

    pub(super) fn review(self, parts: &Components, owner: Seat, happened: &Happened<'_>) -> Review {
        let Happened { before, seat, chosen, after, .. } = *happened;
        if !self.lasts(after) {
            return Review { ends: true, why: None };
        }
        let led = before.phase.auction().filter(|auction| auction.leader == owner);
        let cause = match chosen {
            _ if seat == owner => None,
            Move::Sell(corp) => Some(text!("{seat} sold a share of {}", parts[corp])),
            Move::Buy(corp) if before.books[corp].held_by(owner) > 0 => {
                Some(text!("{seat} bought a share of {}, which you hold", parts[corp]))
            }
            Move::Bid(_) => led.map(|auction| text!("{seat} outbid you for {}", parts[auction.company])),
            _ => None,
        };
        Review { ends: cause.is_some(), why: cause.map(|cause| text!("{} is cancelled: {cause}.", self.label())) }
    }
}

impl NoDeals {
    const LABEL: &str = "No deals this turn";

    fn path(self) -> Path {
        format!("{ORDER_MARK}nodeals{}", self.turn)
    }

    fn lasts(self, position: &Position) -> bool {
        position.books.turn == self.turn && matches!(position.phase, Phase::Investment(_) | Phase::Acquisition(_))
    }

    pub(super) fn button(self) -> Button {
        Button::play(Self::LABEL, Tone::Plain, self.path())
    }

    pub(super) fn orderable(position: &Position) -> Option<Orderable<Order>> {
        let order = Self { turn: position.books.turn };
        let summary = text!("rejects offers, declines claims and says done for you, until Acquisition ends");
        order.lasts(position).then(|| Order::NoDeals(order).at_one_tap(order.path(), Self::LABEL, summary))
    }

    pub(super) fn describe(self) -> Text {
        text!("No deals in the Acquisition phase of turn {}", self.turn)
    }

    pub(super) fn obey(self, parts: &Components, position: &Position, seat: Seat) -> Obeying<Move> {
        if self.lasts(position) && position.phase.acquisition().is_some() {
            Obeying::Plays(harmless::choose(parts, position, seat))
        } else {
            Obeying::Waits
        }
    }

    pub(super) fn review(self, happened: &Happened<'_>) -> Review {
        Review { ends: !self.lasts(happened.after), why: None }
    }
}
