//! The door, the master, the store and delivery together, against a channel in memory.

mod admin;
mod clocks;
mod club;
mod deals;
mod delivery;
mod fake;
mod hands;
mod layouts;
mod learning;
mod lobby;
mod moves;
mod orders;
mod secrets;
mod stored;
mod substitutes;
mod turns;
mod undo;
mod whole_games;
