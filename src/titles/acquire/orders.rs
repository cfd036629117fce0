//! The standing order, which answers a merger before the seat is asked, and the move for a time-out.

use serde::{Deserialize, Serialize};

use super::Acquire;
use super::components::chains::{Chain, Chains};
use super::rules::board::Effect;
use super::rules::events::Event;
use super::rules::moves::Move;
use super::rules::position::{Position, Task};
use crate::game::{
    Button, Happened, ORDER_MARK, Obeying, Orderable, Orders, Path, Preview, Review, Seat, Seats, Tap, Text, Tone, text,
};

const LABEL: &str = "Leave my answer";

/// A seat holds at most one for each defunct chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Answer(Answer),
}

/// What a holder will do with their shares of one defunct chain: trade some, then sell or hold the rest.
/// It records its turn, so that it cannot apply to a different merger after an undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    turn: u16,
    chain: Chain,
    survivor: Chain,
    /// The shares of the survivor that are still to be traded for.
    trade: u8,
    sells_the_rest: bool,
}

fn path(position: &Position) -> Path {
    format!("{ORDER_MARK}answer{}", position.turn)
}

fn yet_to_answer(position: &Position) -> Seats {
    Chains::ALL.iter().fold(Seats::NONE, |seats, chain| seats | position.yet_to_answer(chain))
}

impl Acquire {
    fn offer(&self, position: &Position, seat: Seat, answer: Answer) -> Orderable<Order> {
        let parts = &self.parts;
        let Answer { chain, survivor, trade, sells_the_rest, .. } = answer;
        let given = trade * parts.game.trade_ratio;
        let rest = position[seat].shares[chain] - given;
        let (verb, outcome) = if sells_the_rest {
            ("sell", format!("{} in cash", position.price(parts, chain) * rest))
        } else {
            ("hold", format!("{rest} {} kept for a new founding", parts[chain]))
        };
        let received = format!("{trade} {}, worth {}", parts[survivor], position.price(parts, survivor) * trade);
        let (label, summary) = match (trade, rest) {
            (0, _) if sells_the_rest => (text!("Sell all"), outcome),
            (0, _) => (text!("Hold"), outcome),
            (_, 0) => (text!("Trade all"), received),
            _ => (text!("Trade {given}, {verb} {rest}"), format!("{received}, and {outcome}")),
        };
        let tap = |key, question, label| Tap { key, question, label, detail: Text::default() };
        Orderable {
            taps: vec![
                tap(path(position), Text::default(), LABEL.into()),
                tap(parts[chain].name.clone(), "For which chain?".into(), text!("{}", parts[chain])),
                tap(format!("{trade}{verb}"), "What is to be done when you are asked?".into(), label.clone()),
            ],
            order: Order::Answer(answer),
            limits: None,
            label,
            preview: Preview { summary: summary.into(), ..Preview::default() },
            then: Path::new(),
        }
    }
}

impl Orders for Acquire {
    type Order = Order;

    fn harmless(&self, position: &Position, seat: Seat) -> Move {
        let upheaval = |&tile: &_| match position.board.effect(&self.parts, tile) {
            Ok(Effect::StandsAlone) => 0,
            Ok(Effect::Grows(_)) => 1,
            Ok(Effect::Founds) => 2,
            _ => 3,
        };
        let chosen = position.task_of(seat).and_then(|task| match task {
            Task::Place => position.playable(&self.parts, seat).min_by_key(upheaval).map(Move::Place),
            Task::Found(chains) => chains.iter().next().map(Move::Found),
            Task::Survive(chains) => chains.iter().next().map(Move::Survive),
            Task::Settle(chains) => chains.iter().next().map(Move::Settle),
            Task::Dispose(_) => Some(Move::Hold),
            Task::Buy => None,
        });
        chosen.unwrap_or(Move::Done)
    }

    fn orderable(&self, position: &Position, seat: Seat, held: &[Order]) -> Vec<Orderable<Order>> {
        let Some(merger) = position.merger() else { return Vec::new() };
        let mut answers = Vec::new();
        for chain in Chains::ALL.filter(|chain| position.yet_to_answer(chain).contains(seat)).iter() {
            let turn = position.turn;
            let survivor = merger.survivor;
            let answer = |trade, sells_the_rest| Answer { turn, chain, survivor, trade, sells_the_rest };
            let most = position.most_by_trade(&self.parts, seat, chain);
            let leaves_some = most * self.parts.game.trade_ratio < position[seat].shares[chain];
            answers.push(answer(0, true));
            answers.extend((most > 0 && leaves_some).then(|| answer(most, true)));
            answers.extend((most > 0).then(|| answer(most, false)));
            answers.push(answer(0, false));
        }
        answers.retain(|&answer| !held.contains(&Order::Answer(answer)));
        answers.into_iter().map(|answer| self.offer(position, seat, answer)).collect()
    }

    fn replaces(Order::Answer(new): &Order, Order::Answer(old): &Order) -> bool {
        new.chain == old.chain
    }

    fn describe(&self, &Order::Answer(answer): &Order) -> Text {
        let chain = &self.parts[answer.chain];
        let survivor = &self.parts[answer.survivor];
        match (answer.trade, answer.sells_the_rest) {
            (0, true) => text!("Sell all my {chain} in this merger."),
            (0, false) => text!("Hold my {chain} in this merger."),
            (trade, true) => text!("Trade {chain} for {trade} {survivor} in this merger, and sell the rest."),
            (trade, false) => text!("Trade {chain} for {trade} {survivor} in this merger, and hold any left."),
        }
    }

    fn order_buttons(&self, position: &Position) -> Vec<Button> {
        let is_later = |seat| position.task_of(seat).is_none();
        let button = || Button::open(text!("{LABEL}…"), Tone::Plain, path(position));
        yet_to_answer(position).iter().any(is_later).then(button).into_iter().collect()
    }

    fn obey(&self, position: &Position, seat: Seat, Order::Answer(answer): &mut Order) -> Obeying<Move> {
        if position.turn != answer.turn || position.task_of(seat) != Some(Task::Dispose(answer.chain)) {
            return Obeying::Waits;
        }
        Obeying::Plays(match answer.trade {
            0 if answer.sells_the_rest => Move::Sell(position[seat].shares[answer.chain].into()),
            0 => Move::Hold,
            trade => Move::Trade(trade.into()),
        })
    }

    fn review(&self, owner: Seat, Order::Answer(answer): &mut Order, happened: &Happened<'_, Self>) -> Review {
        let Happened { before, after, .. } = *happened;
        if after.turn != answer.turn || !after.yet_to_answer(answer.chain).contains(owner) {
            return Review { ends: true, why: None };
        }
        if before.task_of(owner) == Some(Task::Dispose(answer.chain)) && matches!(happened.chosen, Move::Trade(_)) {
            answer.trade = 0;
        }
        let chain = &self.parts[answer.chain];
        let survivor = &self.parts[answer.survivor];
        let wanted = answer.trade;
        let bank = after.bank(&self.parts, answer.survivor);
        let why = (wanted > bank).then(|| {
            text!(
                "Your answer for {chain} was dropped: it trades for {wanted} {survivor}, and the bank has {bank} left."
            )
        });
        Review { ends: why.is_some(), why }
    }

    fn early_call(&self, happened: &Happened<'_, Self>) -> Seats {
        if !happened.events.iter().any(|event| matches!(event, Event::Merged { .. })) {
            return Seats::NONE;
        }
        yet_to_answer(happened.after).iter().filter(|&seat| happened.after.task_of(seat).is_none()).collect()
    }
}
