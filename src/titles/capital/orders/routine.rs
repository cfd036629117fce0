//! The two orders that see a player through the end of a round: paying the upkeep, and skipping finance.

use serde::{Deserialize, Serialize};

use super::Order;
use crate::game::{Amount, Button, ORDER_MARK, Obeying, Orderable, Path, Seat, Text, Tone, text};
use crate::titles::capital::components::Components;
use crate::titles::capital::rules::moves::Move;
use crate::titles::capital::rules::position::{Phase, Position};

const PAY: &str = "Pay whenever I can";
const NO_FINANCE: &str = "No finance this round";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AlwaysPay {}

impl AlwaysPay {
    fn path() -> Path {
        format!("{ORDER_MARK}pay")
    }

    pub(super) fn button() -> Button {
        Button::play(PAY, Tone::Plain, Self::path())
    }

    pub(super) fn orderable() -> Orderable<Order> {
        Order::AlwaysPay(Self {}).at_one_tap(
            Self::path(),
            PAY,
            "pays every upkeep that your cash covers, until you cancel it",
            "When you are short it waits for you to raise the cash. Cancel it first if you mean to foreclose.",
        )
    }

    pub(super) fn describe() -> Text {
        "Pay every upkeep as soon as my cash covers it".into()
    }

    pub(super) fn obey(parts: &Components, position: &Position, seat: Seat) -> Obeying<Move> {
        let player = &position[seat];
        let can_pay = position.phase == Phase::Upkeep && player.task.is_none();
        if can_pay && player.cash >= position.due(parts, seat) { Obeying::Plays(Move::Pay) } else { Obeying::Waits }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NoFinance {
    pub round: Amount,
}

impl NoFinance {
    fn path(self) -> Path {
        format!("{ORDER_MARK}ready{}", self.round)
    }

    pub(super) fn button(self) -> Button {
        Button::play(NO_FINANCE, Tone::Plain, self.path())
    }

    pub(super) fn orderable(position: &Position, seat: Seat) -> Option<Orderable<Order>> {
        let order = Self { round: position.round };
        order.has_work(position, seat).then(|| {
            Order::NoFinance(order).at_one_tap(
                order.path(),
                NO_FINANCE,
                "says ready for you: no shares, bonds or offers of yours this round",
                "Others can still make you an offer, and you will be asked to answer it.",
            )
        })
    }

    pub(super) fn describe(self) -> Text {
        text!("Say ready in the finance step of round {}, leaving any offer for me to answer", self.round)
    }

    pub(super) fn has_work(self, position: &Position, seat: Seat) -> bool {
        position.round == self.round
            && match position.phase {
                Phase::Setup | Phase::Over => false,
                Phase::Finance => position.pending.contains(seat),
                _ => true,
            }
    }

    pub(super) fn obey(self, position: &Position, seat: Seat) -> Obeying<Move> {
        let is_dealing = position[seat].task.is_some() || position.has_open_deal(seat);
        let applies = position.phase == Phase::Finance && self.has_work(position, seat) && !is_dealing;
        if applies { Obeying::Plays(Move::Ready) } else { Obeying::Waits }
    }
}
