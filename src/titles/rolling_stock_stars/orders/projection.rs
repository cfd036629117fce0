//! Plays the rest of a turn on a copy, to find the first decision of a seat that its plan does not answer.

use super::harmless;
use super::plan::Plan;
use crate::game::Seat;
use crate::titles::rolling_stock_stars::components::Components;
use crate::titles::rolling_stock_stars::rules::Phase;
use crate::titles::rolling_stock_stars::rules::position::Position;

pub struct Projection {
    /// The projected position, which waits for the seat to make that decision.
    pub position: Position,
    /// The plan, less any steps that failed their check on the way.
    pub plan: Plan,
}

impl Projection {
    /// Returns `None` during Investment, and if the seat has no unanswered decision left in this turn.
    ///
    /// The projection assumes that Acquisition ends with no further deal, and that the other seats make their time-out
    /// moves. So they pay no dividend, which gives the same share price as any dividend that costs no star.
    /// No card is drawn on the way, so the result reveals nothing of the deck.
    pub fn of(parts: &Components, position: &Position, seat: Seat, mut plan: Plan) -> Option<Self> {
        let mut position = position.clone();
        let mut unplayed = plan.clone();
        while position.books.turn == plan.turn && !matches!(position.phase, Phase::Investment(_)) {
            let waiting = position.waiting(parts);
            if position.phase.acquisition().is_some() || !waiting.contains(seat) {
                let mover = waiting.first()?;
                let guess = harmless::choose(parts, &position, mover);
                position.play(parts, mover, guess, &mut ()).ok()?;
                continue;
            }
            let Some(step) = unplayed.due(parts, &position) else { return Some(Self { position, plan }) };
            if step.check(parts, &position, seat).is_ok() {
                position.play(parts, seat, step.chosen(parts), &mut ()).ok()?;
                unplayed.strike(step);
            } else {
                plan.give_up(step);
                unplayed.give_up(step);
            }
        }
        None
    }
}
