//! Undo, redo and taking back.

use crate::game::{Quoted, Seat, Text, listed, text};
use crate::table::history::SeenAhead;
use crate::table::{Act, Reach, Step, Target};

pub const JUMPED: &str = "The game was taken to another move.";
pub const ENDED: &str = "The game has ended.";
pub const ORDERS_CANCELLED: &str = "Any standing orders are cancelled.";

/// "#12", "#12 to #15 and the end", "the reset".
pub(super) fn steps(steps: &[Step]) -> String {
    let is_move = |step: &Step| matches!(step.act, Act::Move { .. });
    let runs = steps.chunk_by(|a, b| is_move(a) && is_move(b)).map(|run| match (&run[0].act, run) {
        (Act::Start(_), _) => "the reset".to_owned(),
        (Act::End, _) => "the end".to_owned(),
        (_, [first, .., last]) if first.moves != last.moves => format!("#{} to #{}", first.moves, last.moves),
        _ => format!("#{}", run[0].moves),
    });
    listed(runs, "and")
}

pub fn seen_ahead(seen: SeenAhead) -> Text {
    match seen {
        SeenAhead::Seed => {
            "The seed has been shown, so the whole shuffle can be known. Chance is not drawn again.".into()
        }
        SeenAhead::Draw => "A draw has been seen. Chance is not drawn again.".into(),
    }
}

pub fn takes_back(seat: Seat, lost: &[Step]) -> Text {
    text!("{seat} takes back {}.", steps(lost))
}

pub fn you_took_back(lost: &[Step]) -> Text {
    text!("You have taken back {}.", steps(lost))
}

pub fn asks_for_undo(seat: Seat, first_lost: &Step, seen: Option<SeenAhead>) -> Vec<Text> {
    let mut lines = vec![text!("{seat} asks to take back #{} and all since.", first_lost.moves)];
    lines.extend(first_lost.told().map(|line| text!("It was: {}", line.text)));
    lines.extend(seen.map(seen_ahead));
    lines
}

fn reached(reach: Reach) -> &'static str {
    match reach {
        Reach::Choice => "the last step",
        Reach::Turn => "the turn so far",
    }
}

pub fn takes_back_in_turn(reach: Reach) -> Text {
    text!("takes back {}", reached(reach))
}

pub fn you_took_back_in_turn(reach: Reach) -> Text {
    text!("You have taken back {}.", reached(reach))
}

/// [`Target::read`] reads this label back.
pub fn start_of_stage(step: &Step) -> Text {
    text!("Start of {} (after #{})", step.stage, step.moves)
}

/// [`Target::read`] reads this label back.
pub fn after_move(number: &str, told: &Text) -> Text {
    text!("After #{number} {told}")
}

pub fn no_such_target(target: &Target, last_number: u32) -> Text {
    let typed = match target {
        Target::Step(revision) => Target::name_of(*revision),
        Target::Entry { number, moves: Some(moves) } => format!("{number}.{moves}"),
        Target::Entry { number, moves: None } => number.to_string(),
        Target::Stage(stage) | Target::StageIn { stage, .. } => stage.clone(),
        Target::OneBack | Target::Start => "start".to_owned(),
    };
    let typed = Quoted(&typed);
    text!("There is no {typed} to go back to. Give a move from 0 to {last_number}, or a turn or phase: “turn 2”.")
}
