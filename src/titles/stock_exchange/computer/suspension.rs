//! Answering a Share Suspend question. The hands are revealed by then, so no forecast is needed.

use super::forecast::{count, pounds};
use crate::game::{Seat, Seats};
use crate::titles::stock_exchange::rules::moves::Move;
use crate::titles::stock_exchange::rules::position::Position;

/// What a pound lost by rivals is worth to the seat.
/// At 1, the seat would take a huge loss to cause a slightly larger one.
const SPITE: f32 = 0.7;

/// Suspends the company that most helps the seat against its rivals, or passes if none helps.
/// The rivals' gain is the mean of the richest rival's gain and the average rival's.
pub fn answer(position: &Position, seat: Seat) -> Move {
    let rivals = position.seats() - Seats::only(seat);
    let richest = rivals.iter().max_by_key(|&rival| position.net_wealth(rival));
    let advantage = |company| {
        let change = position.opening[company] - position.prices[company];
        let gain = |holder: Seat| pounds(change * position[holder].holdings[company]);
        let average = rivals.iter().map(gain).sum::<f32>() / count(rivals.len());
        (company, gain(seat) - SPITE * f32::midpoint(average, richest.map_or(average, gain)))
    };
    let best = position.suspendable().map(advantage).max_by(|a, b| a.1.total_cmp(&b.1));
    best.filter(|&(_, advantage)| advantage > 0.0).map_or(Move::Pass, |(company, _)| Move::Suspend(company))
}
