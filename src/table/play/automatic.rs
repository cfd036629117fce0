//! The moves that follow by themselves, within the request that sets them off: those of standing orders, and those of
//! the computers that a title's rules define.

use jiff::Timestamp;

use super::make_move;
use crate::game::{Seat, Seats, Text};
use crate::table::wording::play::Cause;
use crate::table::{Change, Maker, Refusal, Table, UserId};

/// Far more than any duel of maximums takes. It stops a title's mistake from holding a game's lock for ever.
const MOST_IN_A_ROW: usize = 5000;

/// Plays until no order and no such computer has a move.
pub fn automatic_moves(table: &mut Table, now: Timestamp) -> Result<(), Refusal> {
    for _ in 0..MOST_IN_A_ROW {
        let next = table.waiting().iter().find_map(|seat| Some((seat, next_move(table, seat)?)));
        let Some((seat, (notation, maker))) = next else { return Ok(()) };
        // One seat's faulty order must not refuse the move of another that set it off.
        if make_move(table, seat, &notation, maker, now).is_err() {
            cancel_orders(table, Seats::only(seat), Cause::IllegalMove);
        }
    }
    Err(Refusal::EndlessMoves)
}

fn next_move(table: &mut Table, seat: Seat) -> Option<(String, Maker)> {
    let game = table.game.as_deref()?;
    if table.roster.named_computers().contains(seat) {
        return Some((game.scripted_move(seat).unwrap_or_else(|| game.harmless(seat)), Maker::Computer));
    }
    table.orders.next_move(seat, game, table.journal.revision())
}

/// Each owner is told with their next private answer.
pub fn cancel_orders(table: &mut Table, seats: Seats, cause: Cause) {
    if let Some(game) = table.game.as_deref() {
        table.orders.cancel(seats, cause, game, table.journal.revision());
    }
}

/// Those of these seats that have something to leave an order for. It does not depend on the orders that they hold.
pub fn could_order(table: &Table, seats: Seats) -> Seats {
    let Ok(game) = table.in_play() else { return Seats::NONE };
    seats.iter().filter(|&seat| !game.orderable(seat, &[]).is_empty()).collect()
}

/// What has become of a person's orders since they were last told.
pub fn take_order_news(table: &mut Table, user: UserId) -> Vec<Text> {
    let seats = table.roster.seats_of(user);
    if !table.orders.has_news(seats) {
        return Vec::new();
    }
    table.journal.push(Change::Private);
    table.orders.take_news(seats)
}
