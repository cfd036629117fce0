//! Sandboxes and tutorials.

use crate::game::{About, Seat, Strong, Text, counted, joined, text};

pub const SANDBOX_BANNER: &str = "Sandbox: not the real game";
pub const TUTORIAL_BANNER: &str = "Lesson: not a real game";

pub const BACK: &str = "Back";
pub const START_AGAIN: &str = "Start again";
pub const SKIP: &str = "Skip to my turn";
pub const COMPUTER: &str = "Let the computer play";
pub const CATCH_UP: &str = "Catch up";
pub const PLAY_FOR_REAL: &str = "Play this for real…";
pub const CONFIRM: &str = "Confirm";
pub const BOARD: &str = "Board";
pub const SHOW_ME: &str = "Show me";
pub const STEP_BACK: &str = "Previous step";

pub const GUESSES: &str = "Whatever you have not seen in the real game is only a guess here.";
pub const MOVED_ON: &str = "The real game has moved on. Catch up starts again from where it is now.";
pub const SKIPPED: &str = "The others made the moves that change least, which they may not in the real game.";
pub const OVER: &str = "In the sandbox, the game ends here.";
pub const EARLIER_LINES: &str = "…";

pub fn sandbox_heading(from_number: u32, moves: usize) -> Text {
    let heading = Strong("🧪 Sandbox");
    let start = if from_number == 0 { "its start".to_owned() } else { format!("its move {from_number}") };
    let tried = if moves == 0 { "copied at".to_owned() } else { format!("{} tried after", counted(moves, "move")) };
    text!("{heading} · not the real game · {tried} {start}")
}

/// A line of what happened. It has no number, since it is no entry of the log.
pub fn imagined(line: &Text) -> Text {
    text!("▹ {line}")
}

pub fn play_as(seat: Seat) -> Text {
    text!("Play as {seat}")
}

pub fn guessed_hand(seat: Seat) -> Text {
    text!("You are playing as {seat}, whose secrets are a guess.")
}

pub fn changes_heading() -> Text {
    text!("{}", Strong("Since the sandbox began"))
}

pub fn guessed(change: &str) -> String {
    format!("{change} (a guess)")
}

pub fn changes_of(seat: Seat, changes: &[String]) -> Text {
    text!("• {seat}: {}", joined(changes, ", "))
}

pub fn other_changes(changes: &[String]) -> Text {
    text!("• {}", joined(changes, ", "))
}

pub fn tutorial_heading(about: &About, step: usize, steps: usize) -> Text {
    text!("{} · step {step} of {steps}", Strong(format!("🎓 {}", about.name)))
}

pub fn tutorial_end(about: &About) -> Text {
    text!("{} · the lesson is over", Strong(format!("🎓 {}", about.name)))
}

pub fn task(task: &str) -> Text {
    text!("{} {task}", Strong("Your move:"))
}

pub fn next_in_task(label: &Text) -> Text {
    text!("Next: {label}.")
}

/// `summary` is what the move would have done, and may be empty.
pub fn wrong_move(label: &Text, summary: &Text, explanation: &str) -> Text {
    let effect = if summary.is_empty() { String::new() } else { format!(" ({summary})") };
    text!("{} “{label}”{effect} is legal, but was not played. {explanation}", Strong("Not this time."))
}

pub fn no_tutorial(about: &About) -> Text {
    text!("{} has no lesson.", about.name)
}
