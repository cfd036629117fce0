//! Plans: what they hold, on which conditions, and why one stops.

use crate::game::{Occasion, Plan, PlannedMove, Strong, Text, joined, text};

pub const STOPPED_AT_A_REVEAL: &str = "Something new has come to light, so the rest of the plan is left to you.";
pub const PLAYS_NOW: &str = "It is your turn, so it plays at once, until something new comes to light or another \
                             player must decide. Moves for a later turn wait as a standing order.";
pub const WAITS: &str = "It waits as a standing order, which only you see and /orders can cancel. If you are first \
                         asked about news or a deal, it goes on as soon as you have answered.";
pub const IF_NOT: &str =
    "If a move is not legal or its condition fails, the rest is dropped and you are asked as usual.";

/// Why a plan ends before the sandbox's moves do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    PastNextTurn,
    NamesAGuess,
    OutOfTurn,
    TooLong(usize),
}

pub fn heading() -> Text {
    text!("{} Only your own moves are played.", Strong("Play this for real?"))
}

pub fn left_out(label: &Text, cut: Cut) -> Text {
    let cause = match cut {
        Cut::PastNextTurn => "a plan ends with your next turn".to_owned(),
        Cut::NamesAGuess => "it rests on something that was drawn only in the sandbox".to_owned(),
        Cut::OutOfTurn => "it is no move of a turn; make it in the real game".to_owned(),
        Cut::TooLong(most) => format!("a plan has at most {most} moves"),
    };
    text!("Left out, from “{label}” on: {cause}.")
}

/// "Turn 3 · Investment, about the auction of MHE".
fn occasion_in_words(occasion: &Occasion) -> Text {
    match (&occasion.subject, occasion.is_side_question) {
        (subject, true) => text!("a question about {subject}"),
        (subject, false) if subject.is_empty() => occasion.stage.as_str().into(),
        (subject, false) => text!("{}, about {subject}", occasion.stage),
    }
}

/// "Only in Turn 3 · Investment:".
pub fn only_in(occasion: &Occasion) -> Text {
    text!("Only in {}:", Strong(occasion_in_words(occasion)))
}

/// "2. Buy 3 Tower, if it costs at most $900".
pub fn with_conditions(number: usize, planned: &PlannedMove) -> Text {
    let effect = Some(planned.consequence.effect.to_string()).filter(|effect| !effect.is_empty());
    let price = match planned.consequence.cost {
        0 => None,
        1.. => Some(format!("costs at most {}", planned.sum)),
        _ => Some(format!("brings at least {}", planned.sum)),
    };
    match joined(effect.into_iter().chain(price), " and ").as_str() {
        "" => text!("({number}) {}", planned.label),
        conditions => text!("({number}) {}, if it {conditions}", planned.label),
    }
}

pub fn left_standing(plan: &Plan) -> Text {
    text!("{} {}", Strong("Waiting for its time."), plan.describe())
}

pub fn dropped(at: &PlannedMove, cause: &Text) -> Text {
    text!("Your plan was dropped at “{}”. {cause}", at.label)
}

pub fn other_occasion(planned: &Occasion, now: &Occasion) -> Text {
    text!("That was for {}, and you are asked in {}.", occasion_in_words(planned), occasion_in_words(now))
}

pub fn other_effect(planned: &PlannedMove, now: &PlannedMove) -> Text {
    match (&planned.consequence.effect, &now.consequence.effect) {
        (wanted, now) if now.is_empty() => text!("It is no longer so that it {wanted}."),
        (wanted, now) if wanted.is_empty() => text!("Unlike in the sandbox, it now {now}."),
        (wanted, now) => text!("In the sandbox it {wanted}, but now it {now}."),
    }
}

pub fn higher_cost(planned: &PlannedMove, now: &PlannedMove) -> Text {
    let price = |of: &PlannedMove| format!("{} {}", if of.consequence.cost < 0 { "brings" } else { "costs" }, of.sum);
    text!("In the sandbox it {}, but now it {}.", price(planned), price(now))
}
