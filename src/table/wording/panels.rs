//! A seat's private panels.

use crate::game::{Preview, Seat, Seats, Strong, Tap, Text, joined, listed, text};
use crate::table::Field;

pub const CONFIRM: &str = "Confirm";
pub const ANOTHER_AMOUNT: &str = "Another amount…";
pub const MY_ORDERS: &str = "My orders…";
pub const NO_ORDERS: &str = "You have none.";

/// The last line of a prompt.
pub fn call(seat: Seat, waiting: Seats, call: &Text) -> Text {
    if waiting.contains(seat) {
        text!("{}, {call}", Strong(seat))
    } else {
        text!("The game waits for {}.", listed(waiting.iter(), "and"))
    }
}

/// "Buy a company › KME", and then what is known of each.
pub fn taps_so_far(taps: &[Tap]) -> Vec<Text> {
    let labels: Vec<String> = taps.iter().map(|tap| tap.label.to_string()).collect();
    let details = taps.iter().filter(|tap| !tap.detail.is_empty()).map(|tap| text!("{}: {}", tap.label, tap.detail));
    [text!("{}", Strong(labels.join(" › ")))].into_iter().chain(details).collect()
}

/// What is known of a tap, and what the only move behind it would do. Either may be empty.
pub fn both_details(of_tap: &Text, of_move: &Text) -> Text {
    joined([of_tap, of_move].into_iter().filter(|detail| !detail.is_empty()), " · ").into()
}

/// The label of a choice that opens another panel.
pub fn leads_on(label: &Text) -> Text {
    text!("{label}…")
}

pub fn amount_question(field: &Field) -> Text {
    text!("{} ({} to {})", field.question, field.least, field.most)
}

pub fn numbered(number: u32, words: &Text) -> Text {
    text!("({number}) {words}")
}

pub fn warning(words: &Text) -> Text {
    text!("⚠ {words}")
}

pub fn preview(label: &Text, preview: &Preview) -> Vec<Text> {
    let effects = if preview.details.is_empty() { std::slice::from_ref(&preview.summary) } else { &preview.details };
    let mut lines = vec![text!("{}", Strong(label))];
    lines.extend(effects.iter().filter(|line| !line.is_empty()).cloned());
    lines.extend(preview.warnings.iter().map(warning));
    lines
}

pub fn held_order(order: &Text) -> Text {
    text!("Your order: {order}")
}

pub fn orders_heading() -> Text {
    text!("{} Only you see them.", Strong("Standing orders."))
}

pub fn cancel_order(number: u32) -> Text {
    text!("Cancel ({number})")
}
