//! The move that a time-out plays.

use crate::game::Seat;
use crate::titles::capital::components::Components;
use crate::titles::capital::rules::moves::Move;
use crate::titles::capital::rules::position::Position;

/// How far a move commits its player, from 0. Foreclosing is the last resort of one who cannot pay.
fn commitment(chosen: Move) -> u8 {
    match chosen {
        Move::Cancel | Move::Stop | Move::Decline(_) | Move::Withdraw => 0,
        Move::Ready | Move::PassLot(_) | Move::Halt | Move::End | Move::Pass | Move::Pay => 1,
        Move::Done | Move::Foreclose(_) => 2,
        _ => 3,
    }
}

/// Of several buildings to foreclose, it gives up the one that fetches least.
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
