//! Labels tell the truth: what a choice spends is said on it or beside it, and no two choices read alike.

use super::playout::Playout;
use crate::game::{Match, Playable, Seat, Text, Viewer};
use crate::table::panels::SeatChoices;

/// Each figure that a seat can spend, with the words of which one must then appear.
const SCARCE: [(&str, &[&str]); 4] = [
    ("cash", &["$", "£"]),
    ("executive actions", &["action"]),
    ("shares", &["share"]),
    ("workers", &["worker", "Promote", "Give up"]),
];

fn value(game: &dyn Match, seat: Seat, name: &str) -> Option<i64> {
    let mut figures = game.figures(Viewer::Seat(seat)).into_iter();
    figures.find(|figure| figure.seat == Some(seat) && figure.name == name).map(|figure| figure.value)
}

fn check(before: &dyn Match, seat: Seat, moves: &[String], shown: &[&Text]) {
    let mut after = before.copy();
    for chosen in moves {
        // What chance or the next phase takes is not the choice's doing.
        if after.play(seat, chosen).unwrap().lines.iter().any(|line| line.reveals) || after.stage() != before.stage() {
            return;
        }
    }
    let shown = shown.iter().map(ToString::to_string).collect::<Vec<_>>().join(" · ");
    for (name, words) in SCARCE {
        if value(&*after, seat, name) < value(before, seat, name) {
            assert!(words.iter().any(|word| shown.contains(word)), "{moves:?} spends {name}, and says only: {shown}");
        }
    }
}

pub fn a_choice_that_spends_something_says_so<T: Playable>(game: &Playout<T>) {
    for step in game.sample(40) {
        let before = game.restored(&step.before);
        let moves = game.moves(&step.before, step.seat);
        for &chosen in moves.iter().step_by(moves.len().div_ceil(20)) {
            let notation = game.title.print(chosen);
            let (label, preview) = before.preview(step.seat, &notation).unwrap();
            check(&*before, step.seat, &[notation], &[&label, &preview.summary]);
        }
        let shortcuts = before.shortcuts(step.seat);
        for shortcut in shortcuts.iter().step_by(shortcuts.len().div_ceil(10).max(1)) {
            let preview = before.preview_shortcut(step.seat, shortcut).unwrap();
            let last_tap = &shortcut.taps[shortcut.taps.len() - 1];
            check(&*before, step.seat, &shortcut.moves, &[&last_tap.label, &preview.summary]);
        }
    }
}

pub fn a_seats_own_prompt_has_no_two_choices_that_read_alike<T: Playable>(game: &Playout<T>) {
    for step in game.sample(30) {
        let before = game.restored(&step.before);
        let choices = SeatChoices::without_orders(&*before, step.seat).prompt().choices;
        for (place, choice) in choices.iter().enumerate() {
            assert!(choices[..place].iter().all(|earlier| earlier.label != choice.label), "{choices:?}");
        }
    }
}
