//! A table's moves and orders one at a time, without people or panels. It is for the benchmark that counts waits.

use jiff::Timestamp;

use super::make_move;
use crate::game::{Order, Seat, Seats};
use crate::table::{Maker, Refusal, Table};

/// Makes a move, and none of those that orders would make after it. Returns the seats that face another decision.
pub fn play(table: &mut Table, seat: Seat, notation: &str) -> Result<Seats, Refusal> {
    let made = make_move(table, seat, notation, Maker::Player, Timestamp::UNIX_EPOCH)?;
    table.journal.take_changes();
    Ok(made.moved_on)
}

/// The move that an order or a plan would make next.
pub fn next_by_order(table: &mut Table) -> Option<(Seat, String)> {
    let waiting = table.waiting();
    let game = table.game.as_deref()?;
    waiting.iter().find_map(|seat| Some((seat, table.orders.next_move(seat, game, 0)?.0)))
}

pub fn orders_of(table: &Table, seat: Seat) -> &[Order] {
    table.orders.of(seat)
}

pub fn give_order(table: &mut Table, seat: Seat, order: Order) {
    if let Some(game) = table.game.as_deref() {
        table.orders.give(seat, order, game, 0);
    }
}

pub fn clear_orders(table: &mut Table, seat: Seat) {
    table.orders.clear(Seats::only(seat));
}
