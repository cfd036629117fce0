//! Picks out of a sandbox's moves those that its owner can leave as a plan.
//!
//! Ana places 4C and buys 3 Tower, Bo makes his turn, Ana places 7D, Bo makes another, and Ana places 9A. If it is
//! Ana's turn in the real game, her plan has this turn and the next. Bo's moves and 9A are left out.

use crate::game::{Match, Plan, PlannedMove, Seat, Text};
use crate::table::wording::plans::{self as says, Cut};

const LONGEST_PLAN: usize = 60;

pub struct Draft {
    pub seat: Seat,
    pub plan: Plan,
    /// Which of the seat's moves is the first to be left out, and why.
    pub left_out: Option<Text>,
}

/// `moves` are every seat's, from the position `start` on.
pub fn draft<'a>(start: &dyn Match, seat: Seat, moves: impl IntoIterator<Item = (Seat, &'a str)>) -> Draft {
    let is_on_turn =
        |game: &dyn Match, seat: Seat| game.waiting().contains(seat) && !game.occasion(seat).is_side_question;
    let mut turns_left = if is_on_turn(start, seat) { 2 } else { 1 };
    let mut is_in_own_turn = false;
    let mut last_mover = seat;
    let mut plan = Plan::default();
    let mut game = start.copy();

    for (mover, notation) in moves {
        if mover != seat {
            is_in_own_turn &= !is_on_turn(&*game, mover);
        } else if let Ok(planned) = game.as_planned(seat, notation) {
            let is_side_question = planned.occasion.is_side_question;
            let is_a_guess = game.names_a_guess(start, seat, notation);
            let cut = if !is_in_own_turn && turns_left == 0 {
                Some(Cut::PastNextTurn)
            } else if is_a_guess && !is_side_question {
                Some(Cut::NamesAGuess)
            } else if game.is_call_to_end(notation) || !is_side_question && !game.waiting().contains(seat) {
                Some(Cut::OutOfTurn)
            } else {
                (plan.0.len() == LONGEST_PLAN).then_some(Cut::TooLong(LONGEST_PLAN))
            };
            if let Some(cut) = cut {
                return Draft { seat, plan, left_out: Some(says::left_out(&planned.label, cut)) };
            }
            if !is_side_question && !is_in_own_turn {
                turns_left -= 1;
                is_in_own_turn = true;
            }
            // A side question about something that was drawn only here will not be asked, and the rest can do without.
            if !is_a_guess {
                plan.0.push(PlannedMove { follows_at_once: last_mover == seat, ..planned });
            }
        }
        if game.play(mover, notation).is_err() {
            break;
        }
        last_mover = mover;
    }
    Draft { seat, plan, left_out: None }
}

impl Draft {
    /// Each move with its conditions, and what will become of the plan.
    pub(super) fn review(&self, is_on_turn: bool) -> Vec<Text> {
        let mut lines = vec![says::heading()];
        for (place, planned) in self.plan.0.iter().enumerate() {
            if place == 0 || self.plan.0[place - 1].occasion != planned.occasion {
                lines.push(says::only_in(&planned.occasion));
            }
            lines.push(says::with_conditions(place + 1, planned));
        }
        lines.extend(self.left_out.clone());
        lines.extend([if is_on_turn { says::PLAYS_NOW } else { says::WAITS }, says::IF_NOT].map(Text::from));
        lines
    }
}
