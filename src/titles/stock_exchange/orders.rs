//! The standing order, which passes a seat's remaining turns of a round, and the move for a time-out.

use serde::{Deserialize, Serialize};

use super::StockExchange;
use super::rules::moves::Move;
use super::rules::position::{Phase, Position};
use crate::game::{
    Button, Happened, ORDER_MARK, Obeying, Orderable, Orders, Path, Preview, Review, Seat, Tap, Text, Tone, text,
};

const LABEL: &str = "Auto-pass this round";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    AutoPass { round: u32 },
}

fn path(position: &Position) -> Path {
    format!("{ORDER_MARK}pass{}", position.round)
}

impl StockExchange {
    fn has_a_turn_left(&self, position: &Position, seat: Seat) -> bool {
        let Phase::Trading { period, seat: acting } = position.phase else { return false };
        period < self.parts.game.periods_per_round
            || position.rotation().skip_while(|&other| other != acting).any(|other| other == seat)
    }
}

impl Orders for StockExchange {
    type Order = Order;

    fn harmless(&self, position: &Position, seat: Seat) -> Move {
        if position.has_unread(seat) { Move::Ack } else { Move::Pass }
    }

    fn orderable(&self, position: &Position, seat: Seat, _held: &[Order]) -> Vec<Orderable<Order>> {
        // With news to acknowledge, the order would be accepted and then only wait.
        if !self.has_a_turn_left(position, seat) || position.has_unread(seat) {
            return Vec::new();
        }
        let summary = "passes your remaining turns of this round, unless news breaks".into();
        vec![Orderable {
            taps: vec![Tap { key: path(position), label: LABEL.into(), ..Tap::default() }],
            order: Order::AutoPass { round: position.round },
            limits: None,
            label: LABEL.into(),
            preview: Preview { summary, ..Preview::default() },
            then: Path::new(),
        }]
    }

    fn describe(&self, &Order::AutoPass { round }: &Order) -> Text {
        text!("Auto-pass for the rest of round {round}")
    }

    fn order_buttons(&self, position: &Position) -> Vec<Button> {
        let is_open = position.seats().iter().any(|seat| !self.orderable(position, seat, &[]).is_empty());
        is_open.then(|| Button::play(LABEL, Tone::Plain, path(position))).into_iter().collect()
    }

    /// News is never acknowledged on a player's behalf, and a Share Suspend question is left to them too.
    fn obey(&self, position: &Position, seat: Seat, &mut Order::AutoPass { round }: &mut Order) -> Obeying<Move> {
        let applies = position.round == round && position.period().is_some() && !position.has_unread(seat);
        if applies { Obeying::Plays(Move::Pass) } else { Obeying::Waits }
    }

    fn review(&self, owner: Seat, &mut Order::AutoPass { round }: &mut Order, happened: &Happened<'_, Self>) -> Review {
        let Happened { before, after, .. } = *happened;
        if after.round != round || !self.has_a_turn_left(after, owner) {
            return Review { ends: true, why: None };
        }
        let has_news = after.unread(owner).any(|news| news.number > before.news_count);
        Review {
            ends: has_news,
            why: has_news.then(|| "Auto-pass is off: there is news for you to acknowledge.".into()),
        }
    }
}
