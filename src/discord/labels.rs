//! The labels of autocomplete choices, and the way back from a label to its value.
//!
//! Ana picks "KME · face value $5", whose value is "KME". Discord's clients sometimes send the label instead.

use super::message::{OPTION_LIMIT, cut, length};
use crate::game::About;

const BEFORE_DETAIL: &str = " · ";

/// The value, and as much of the detail as there is room for.
pub fn label(value: &str, detail: &str) -> String {
    let has_room = length(value) + length(BEFORE_DETAIL) < OPTION_LIMIT;
    if detail.is_empty() || !has_room {
        return value.to_owned();
    }
    cut(&format!("{value}{BEFORE_DETAIL}{detail}"), OPTION_LIMIT)
}

/// What was typed or chosen, without the detail that [`label`] adds.
pub fn value(typed: &str) -> String {
    typed.split(BEFORE_DETAIL).next().unwrap_or_default().to_owned()
}

/// A seat's label starts with its number. Anything else is a name, which may have any character.
pub fn seat(typed: &str) -> String {
    Some(value(typed)).filter(|number| number.parse::<u8>().is_ok()).unwrap_or_else(|| typed.to_owned())
}

/// A title's name with how many can play.
pub fn title_label(about: &About) -> String {
    format!("{} ({} to {} players)", about.name, about.seats.start(), about.seats.end())
}

/// A title's id or name, without what [`title_label`] adds.
pub fn title(typed: &str) -> &str {
    typed.split(" (").next().unwrap_or_default()
}
