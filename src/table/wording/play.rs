//! Moves and standing orders.

use crate::game::{Line, Seat, Seats, Strong, Text, listed, text};
use crate::table::Maker;

pub const DONE_ALREADY: &str = "That is done.";
pub const ORDER_WITHDRAWN: &str = "The order is cancelled.";
pub const COMPUTERS_GO_ON: &str = "The computers go on.";
pub const COMPUTERS_NEVER_END: &str = "The easy and strong computers never vote to end. /game end asks only people.";

/// Why the table has cancelled an order.
#[derive(Clone, Copy)]
pub enum Cause {
    IllegalMove,
    TakenBack,
    Undo,
    Redo,
    Reset,
}

pub fn order_cancelled(cause: Cause, order: &Text) -> Text {
    let because = match cause {
        Cause::IllegalMove => "its move was not legal",
        Cause::TakenBack => "you took a move back",
        Cause::Undo => "of an undo",
        Cause::Redo => "of a redo",
        Cause::Reset => "the game was reset",
    };
    text!("This order was cancelled because {because}: {order}")
}

pub fn order_given(order: &Text) -> Text {
    text!("{} {order}", Strong("Your order:"))
}

/// What the log adds to a move that was made in this way. It never says that an order made one.
pub fn made_by(maker: Maker, seat: Seat) -> Option<Text> {
    match maker {
        Maker::Timeout => Some(text!("Time ran out, so this move was made for {seat}.")),
        Maker::Admin => Some(text!("An admin made this move for {seat}.")),
        Maker::Player | Maker::Order | Maker::SecretOrder | Maker::Plan | Maker::Computer | Maker::Replay => None,
    }
}

/// "Ana hires a truck" with "loads 2" is "Ana hires a truck; loads 2".
pub fn with_clause(entry: &Text, seat: Seat, clause: &Text) -> Text {
    if entry.is_empty() { text!("{seat} {clause}") } else { text!("{entry}; {clause}") }
}

/// A turn's main actions, and how the seat's figures have changed by it.
pub fn with_result(actions: &Text, changes: &[String]) -> Text {
    if changes.is_empty() { text!("{actions}.") } else { text!("{actions}. Net: {}.", changes.join(", ")) }
}

pub fn move_made(line: &Line, number: Option<u32>) -> Text {
    match number {
        Some(number) => text!("{} (#{number})", line.text),
        None => line.text.clone(),
    }
}

pub fn duel<'a>(bidders: Seats, bids: usize, last_bids: impl Iterator<Item = &'a Text>) -> Text {
    let last_bids: Vec<String> = last_bids.map(Text::to_string).collect();
    text!("{} raise each other {bids} times. {}", listed(bidders.iter(), "and"), last_bids.join(" "))
}
