//! The clocks and their options.

use jiff::SignedDuration;

use crate::game::{Quoted, Seat, Text, text};
use crate::profile::duration_in_words;
use crate::table::clocks::BankTerms;

pub fn reminders(every: Option<SignedDuration>) -> String {
    match every {
        Some(length) => format!("Reminders: every {}", duration_in_words(length)),
        None => "Reminders: off".to_owned(),
    }
}

fn at_a_time_out(seats_a_computer: bool) -> &'static str {
    if seats_a_computer { "a computer takes the seat" } else { "pass" }
}

pub fn time_limit(limit: Option<SignedDuration>, seats_a_computer: bool) -> String {
    match limit {
        Some(length) => format!("Time limit: {}, then {}", duration_in_words(length), at_a_time_out(seats_a_computer)),
        None => "Time limit: off".to_owned(),
    }
}

pub fn time_bank(terms: Option<BankTerms>, seats_a_computer: bool) -> String {
    let Some(BankTerms { start, increment }) = terms else { return "Time bank: none".to_owned() };
    let more = increment.is_positive().then(|| format!(" and {} for each decision", duration_in_words(increment)));
    let then = at_a_time_out(seats_a_computer);
    format!("Time bank: {}{}, then {then}", duration_in_words(start), more.unwrap_or_default())
}

pub fn bad_bank(value: &str) -> Text {
    text!("A time bank is a time and what each decision adds, such as 5d+6h, or none; not {}.", Quoted(value))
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
