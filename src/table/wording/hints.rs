//! A hint: its moves, their chances and their reasons.

use crate::computer::{Advice, Reason, in_percent};
use crate::game::{Figure, Seat, Strong, Text, joined, text};

pub fn heading(advised: &[Advice]) -> Text {
    let what = match advised {
        [_] => "The strong computer would choose this.",
        _ => "The strong computer's best moves, by the games that it imagined.",
    };
    text!("{} {what} Only you see it.", Strong("Hint."))
}

/// "(1) Pay $0 a share: 43% to win. A turn on, compared with (2): your income +$3, DA cash +$13."
pub fn advice(place: usize, advised: &[Advice], label: &Text, seat: Seat) -> Option<Text> {
    let Advice { chance, reason, .. } = &advised[place];
    let chance = in_percent((*chance)?);
    if advised.len() == 1 {
        return Some(text!("It gives you about a {chance}% chance of winning."));
    }
    let other = if place == 0 { 2 } else { 1 };
    Some(text!("({}) {}: {chance}% to win. {}", place + 1, Strong(label), reason_against(other, reason, seat)))
}

fn reason_against(other: usize, reason: &Reason, seat: Seat) -> String {
    let in_words = |figure: &Figure| {
        let change = figure.change_from(0)?;
        Some(match figure.seat {
            Some(owner) if owner == seat => format!("your {change}"),
            Some(owner) => format!("{owner}'s {change}"),
            None => change,
        })
    };
    let changes = joined([&reason.gain, &reason.beside].into_iter().flatten().filter_map(in_words), ", ");
    if changes.is_empty() {
        format!("A turn on, no figure shows it ahead of ({other}).")
    } else {
        format!("A turn on, compared with ({other}): {changes}.")
    }
}

pub fn instead(label: &Text) -> Text {
    text!("Or: {label}")
}
