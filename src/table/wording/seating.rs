//! Joining, starting, leaving and substitutes.

use crate::computer::Level;
use crate::game::{About, Quoted, Seat, Seats, Seed, Strong, Text, listed, text};

pub const NAMELESS: &str = "Player";
pub const SEATED: &str = "You have a seat.";
pub const ALREADY_SEATED: &str = "You already have a seat.";
pub const LEFT_LOBBY: &str = "You have left the lobby.";
pub const COMPUTER_LEFT: &str = "The computer has left.";
pub const CANCELLED: &str = "The lobby is cancelled.";
pub const CLOSED_AS_IDLE: &str = "Nobody started this game for a long time.";
pub const STARTED: &str = "The game has started.";
pub const CHANCE_IS_FIXED: &str = "The options fix this game's chance, so it is not rated.";
pub const HEADER_TOO_LARGE: &str = "Its header is larger than 32 KB, the limit for an import.";
pub const NOTES_KEPT: &str = "Your notes are kept. /me shows them.";
pub const NOTES_CLEARED: &str = "Your notes are cleared.";
pub const LEAVE_AS_THE_LAST: &str = "Leave the game? You are the last person in it, so it would end.";
pub const LEFT_AND_ENDED: &str = "You have left the game, and it has ended.";
pub const LEFT_GAME: &str = "You have left the game. You can take your seat again for as long as it is open.";
pub const NOBODY_LEFT: &str = "Nobody is left at the table.";
pub const SEAT_CHANGED: &str = "A seat has changed hands, so this is void.";
pub const SOMEONE_ELSE_INVITED: &str = "Someone else is invited.";
pub const DECLINED: &str = "The invitation is declined.";
pub const INVITED: &str = "They are invited, and a seat is held for them.";
pub const ACCEPTED: &str = "The invitation is accepted.";
pub const INVITATION_WITHDRAWN: &str = "The invitation is withdrawn.";
pub const STARTED_WITHOUT: &str = "The game has started without them.";
pub const REMOVED: &str = "They are out of the lobby.";
pub const THREAD_REPLACED: &str =
    "This game's thread was deleted, so it goes on here. /game log has all that happened.";
pub const LEAGUE_HAS_NO_FIXED_CHANCE: &str = "A league's options cannot fix chance: all its games would be the same.";
pub const LEAGUE_NAMES_AND_SEATS: &str =
    "A league names and seats its games itself. Leave name and seats out of options.";
pub const LEAGUE_TABLES_VARY: &str =
    "These options need one number of players, and a league's tables vary in size. Leave that option out.";
pub const YOU_DECLINED: &str = "You have declined.";

/// Trees, each with an initial of its own.
pub const COMPUTER_NAMES: [&str; 12] =
    ["Alder", "Birch", "Cedar", "Elm", "Fir", "Hazel", "Juniper", "Larch", "Maple", "Oak", "Pine", "Willow"];

/// "Alder (strong)".
pub fn computer_name(name: &str, level: Level) -> String {
    format!("{name} ({level})")
}

pub fn free_seat_name(seat: Seat) -> String {
    format!("Player {}", seat.number())
}

pub fn has_a_seat(name: &str) -> Text {
    text!("{name} has a seat.")
}

pub fn computer_not_free(typed: &str, free: &[&str]) -> Text {
    match free {
        [] => text!("No computer {} is free. Give a level: easy or strong.", Quoted(typed)),
        _ => text!("{} is not free. Choose {}.", Quoted(typed), listed(free, "or")),
    }
}

/// The first line of every game's log.
pub fn begins(about: &About, seats: Seats) -> Text {
    text!("{} begins for {}.", Strong(about.name), listed(seats.iter(), "and"))
}

pub fn shuffle_is_fixed(seed: Seed) -> Text {
    text!("The shuffle is fixed. SHA-256 of its seed: {}", seed.fingerprint())
}

pub fn imported(about: &About, last_number: u32, seats: Seats) -> Text {
    text!("{} is imported up to #{last_number}, for {}.", Strong(about.name), listed(seats.iter(), "and"))
}

pub fn leaves(seat: Seat) -> Text {
    text!("{seat} leaves the game.")
}

pub fn takes_seat(seat: Seat) -> Text {
    text!("{seat} takes seat {}.", seat.number())
}

pub fn has_taken_the_seat(seat: Seat) -> Text {
    text!("{seat} has taken the seat.")
}

pub fn may_have_seen_secrets(seat: Seat) -> Text {
    text!(
        "A former player asked to be forgotten, so I cannot tell whether {seat} has held another seat and seen its \
         secrets. The game is not rated."
    )
}
