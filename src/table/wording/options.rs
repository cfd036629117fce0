//! Reading and changing a table's options.

use std::ops::RangeInclusive;

use crate::game::{About, Preset, Quoted, Seat, Text, listed, text};

pub const CHANGED: &str = "The options are changed.";
pub const SET_ALREADY: &str = "The options are set so already.";
pub const LISTED: &str = "Listed in /tables, even from a private thread";
pub const NO_LIMIT: &str = "no limit";
pub const ALLOW_ALL_HINTS: &str = "Allow hints for everyone";

pub fn one_changed(option: &str) -> Text {
    text!("An option is changed. {option}.")
}

pub fn no_such_preset(about: &About, value: &str) -> Text {
    let words = about.presets.iter().map(Preset::word);
    text!("preset is {}, not {}.", listed(words, "or"), Quoted(value))
}

pub fn cannot_change_now<'a>(key: &str, keys: impl Iterator<Item = &'a str>) -> Text {
    text!("Only {} can change once the game runs, not {}.", listed(keys, "and"), Quoted(key))
}

pub fn bad_hints(value: &str) -> Text {
    text!("hints is off, all, or players' numbers such as 1,3, not {}.", Quoted(value))
}

pub fn allow_hints_for(seat: Seat) -> Text {
    text!("Allow hints for {seat}")
}

pub fn no_hints_for(seat: Seat) -> Text {
    text!("No hints for {seat}")
}

pub fn name(name: &str) -> String {
    format!("Name: {name}")
}

pub fn name_too_long(length: usize, longest: usize) -> Text {
    text!("A name may have {longest} characters, and this one has {length}.")
}

pub fn bad_listed(value: &str) -> Text {
    text!("listed is on or off, not {}.", Quoted(value))
}

pub fn bad_seats(value: &str, allowed: &RangeInclusive<usize>) -> Text {
    text!("seats is a number from {} to {}, or off, not {}.", allowed.start(), allowed.end(), Quoted(value))
}

pub fn seats_do_not_suit(seats: usize, needed: usize) -> Text {
    text!("These options are for {needed} players, so seats cannot be {seats}.")
}

pub fn too_few_seats(seats: usize, taken: usize) -> Text {
    text!("seats cannot be {seats}: {taken} are taken or held already.")
}
