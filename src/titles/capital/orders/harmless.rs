//! The move that a time-out plays.

use crate::game::Seat;
use crate::titles::capital::components::Components;
use crate::titles::capital::rules::moves::Move;
use crate::titles::capital::rules::position::Position;

/// Ranks a move by how much it commits the player, from 0 for the least.
/// Foreclosing ranks after paying, so it is chosen only if the seat cannot pay.
fn commitment(chosen: Move) -> u8 {
    match chosen {
        Move::Cancel | Move::Stop | Move::Decline(_) | Move::Withdraw => 0,
        Move::Ready | Move::PassLot(_) | Move::Halt | Move::End | Move::Pass | Move::Pay => 1,
        Move::Done | Move::Foreclose(_) => 2,
        _ => 3,
    }
}

/// The legal move with the least `commitment`. If that is foreclosing, it picks the building that fetches least.
pub fn choose(parts: &Components, position: &Position, seat: Seat) -> Move {
    let mut entries = Vec::new();
    position.legal(parts, seat, &mut entries);
    let loss = |chosen| match chosen {
        Move::Foreclose(id) => Some(position.foreclosure_price(parts, &position[id])),
        _ => None,
    };
    let least = entries.iter().map(|entry| entry.first).min_by_key(|&chosen| (commitment(chosen), loss(chosen)));
    least.expect("a seat that is waited for has a legal move")
}
