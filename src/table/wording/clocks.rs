//! The clocks and their options.

use jiff::SignedDuration;

use crate::game::{Quoted, Seat, Text, text};
use crate::profile::duration_in_words;

pub fn reminders(every: Option<SignedDuration>) -> String {
    match every {
        Some(length) => format!("Reminders: every {}", duration_in_words(length)),
        None => "Reminders: off".to_owned(),
    }
}

pub fn time_limit(limit: Option<SignedDuration>, seats_a_computer: bool) -> String {
    let then = if seats_a_computer { "a computer takes the seat" } else { "pass" };
    match limit {
        Some(length) => format!("Time limit: {}, then {then}", duration_in_words(length)),
        None => "Time limit: off".to_owned(),
    }
}

pub fn out_of_range(shortest: SignedDuration) -> Text {
    text!("A clock runs for {} at least and 60 days at most.", duration_in_words(shortest))
}

pub fn bad_timeout(value: &str) -> Text {
    text!("timeout is pass or computer, not {}.", Quoted(value))
}

pub fn changed(options: &[String]) -> Text {
    text!("The clocks are changed. {}.", options.join(". "))
}

pub fn time_ran_out(seat: Seat) -> Text {
    text!("Time ran out for {seat}.")
}
