//! The standing orders, which pass a seat's turns and acknowledge news, and the move for a time-out.
//!
//! No order reads its owner's hand, since the moment at which it stopped would give that away.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::StockExchange;
use super::rules::events::Event;
use super::rules::moves::Move;
use super::rules::position::{Phase, Position};
use crate::game::{
    Button, Happened, ORDER_MARK, Obeying, Orderable, Orders, Path, Preview, Review, Seat, Tap, Text, Tone, text,
};

const AUTO_PASS: &str = "Auto-pass this round";
const PASS_UNTIL: &str = "Auto-pass until a trade";
const ACKNOWLEDGE: &str = "Auto-acknowledge news";

/// A seat holds at most one of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// Passes the seat's remaining turns of the round.
    AutoPass {
        round: u32,
        #[serde(default)]
        until: Until,
        /// How much news there had been when it was given. It acknowledges that.
        #[serde(default)]
        news_seen: u32,
    },
    /// Acknowledges all news, each time that the seat's turn comes.
    Acknowledge,
}

/// What ends an auto-pass before its round does. News always does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Until {
    #[default]
    News,
    AnyTrade,
    TradeInAHolding,
}

impl Until {
    fn in_words(self) -> &'static str {
        match self {
            Self::News => "news breaks",
            Self::AnyTrade => "news breaks or anyone trades",
            Self::TradeInAHolding => "news breaks or anyone trades in a company that you hold",
        }
    }
}

fn pass_path(position: &Position) -> Path {
    format!("{ORDER_MARK}pass{}", position.round)
}

fn until_path(position: &Position) -> Path {
    format!("{ORDER_MARK}until{}", position.round)
}

fn offer(taps: Vec<Tap>, order: Order, label: &str, summary: Text) -> Orderable<Order> {
    let preview = Preview { summary, ..Preview::default() };
    Orderable { taps, order, limits: None, label: label.into(), preview, then: Path::new() }
}

fn auto_passes(position: &Position, seat: Seat) -> Vec<Orderable<Order>> {
    let passing = |taps: Vec<Tap>, until: Until, label: &str| {
        let order = Order::AutoPass { round: position.round, until, news_seen: position.news_count };
        offer(taps, order, label, text!("passes your turns of this round, until {}", until.in_words()))
    };
    let until_a_trade = |until: Until, key: &str, label: &str| {
        let taps = vec![Tap::first(until_path(position), PASS_UNTIL), Tap::answering("Until which trade?", key, label)];
        passing(taps, until, label)
    };
    let mut offers = vec![
        passing(vec![Tap::first(pass_path(position), AUTO_PASS)], Until::News, AUTO_PASS),
        until_a_trade(Until::AnyTrade, "any", "Auto-pass until any trade"),
    ];
    if position[seat].held().next().is_some() {
        offers.push(until_a_trade(Until::TradeInAHolding, "held", "Auto-pass until mine are traded"));
    }
    offers
}

impl StockExchange {
    pub(super) fn has_a_turn_left(&self, position: &Position, seat: Seat) -> bool {
        let Phase::Trading { period, seat: acting } = position.phase else { return false };
        period < self.parts.game.periods_per_round
            || position.rotation().skip_while(|&other| other != acting).any(|other| other == seat)
    }

    /// Why an auto-pass must end after this move, if it must.
    fn interruption(&self, owner: Seat, until: Until, happened: &Happened<'_, Self>) -> Option<Text> {
        let Happened { before, after, seat, events, .. } = *happened;
        if after.news_count > before.news_count {
            return Some("there is news".into());
        }
        let (Event::Bought(trade) | Event::Sold(trade) | Event::TookRights(trade) | Event::Redeemed(trade)) =
            events.first().filter(|_| seat != owner)?
        else {
            return None;
        };
        let stops = match until {
            Until::News => false,
            Until::AnyTrade => true,
            Until::TradeInAHolding => before[owner].held().any(|(company, _)| company == trade.company),
        };
        stops.then(|| text!("{seat} has traded in {}", self.parts[trade.company]))
    }
}

impl Orders for StockExchange {
    type Order = Order;

    fn harmless(&self, position: &Position, seat: Seat) -> Move {
        if position.has_unread(seat) { Move::Ack } else { Move::Pass }
    }

    fn orderable(&self, position: &Position, seat: Seat, held: &[Order]) -> Vec<Orderable<Order>> {
        let mut offers = if self.has_a_turn_left(position, seat) { auto_passes(position, seat) } else { Vec::new() };
        if position.phase != Phase::Over && !held.contains(&Order::Acknowledge) {
            let taps = vec![Tap::first(format!("{ORDER_MARK}ack"), ACKNOWLEDGE)];
            let summary = "acknowledges all news when your turn comes, until you cancel it".into();
            offers.push(offer(taps, Order::Acknowledge, ACKNOWLEDGE, summary));
        }
        offers
    }

    fn replaces(new: &Order, old: &Order) -> bool {
        discriminant(new) == discriminant(old)
    }

    fn describe(&self, order: &Order) -> Text {
        match *order {
            Order::AutoPass { round, until, .. } => {
                text!("Auto-pass for the rest of round {round}, until {}", until.in_words())
            }
            Order::Acknowledge => "Acknowledge all news".into(),
        }
    }

    fn order_buttons(&self, position: &Position) -> Vec<Button> {
        if position.period().is_none() {
            return Vec::new();
        }
        vec![
            Button::play(AUTO_PASS, Tone::Plain, pass_path(position)),
            Button::open(format!("{PASS_UNTIL}…"), Tone::Plain, until_path(position)),
        ]
    }

    /// A Share Suspend question is left to the player.
    fn obey(&self, position: &Position, seat: Seat, order: &mut Order) -> Obeying<Move> {
        let has_unread = position.has_unread(seat);
        match *order {
            Order::Acknowledge if has_unread => Obeying::Plays(Move::Ack),
            Order::AutoPass { round, news_seen, .. } if position.round == round && position.period().is_some() => {
                if position.unread(seat).any(|news| news.number > news_seen) {
                    Obeying::Waits
                } else {
                    Obeying::Plays(if has_unread { Move::Ack } else { Move::Pass })
                }
            }
            _ => Obeying::Waits,
        }
    }

    fn review(&self, owner: Seat, order: &mut Order, happened: &Happened<'_, Self>) -> Review {
        let Order::AutoPass { round, until, .. } = *order else {
            return Review { ends: happened.after.phase == Phase::Over, why: None };
        };
        if happened.after.round != round || !self.has_a_turn_left(happened.after, owner) {
            return Review { ends: true, why: None };
        }
        let why = self.interruption(owner, until, happened).map(|cause| text!("Auto-pass is off: {cause}."));
        Review { ends: why.is_some(), why }
    }
}
