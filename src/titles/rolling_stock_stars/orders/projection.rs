//! The rest of a turn, played on a copy as far as the first decision that a seat's plan leaves open.

use super::harmless;
use super::plan::Plan;
use crate::game::Seat;
use crate::titles::rolling_stock_stars::components::Components;
use crate::titles::rolling_stock_stars::rules::Phase;
use crate::titles::rolling_stock_stars::rules::position::Position;

pub struct Projection {
    /// It waits for the seat.
    pub position: Position,
    /// The plan, without a step that would be dropped there.
    pub plan: Plan,
}

impl Projection {
    /// `None` if no such decision is left in this turn, or Investment is not over.
    ///
    /// Acquisition ends with no further deal, and the other seats make their harmless moves. For a dividend that is
    /// also the best guess: it gives the same price as any dividend that costs no star. No card is drawn on the way, so
    /// the result shows nothing of the deck.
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
