//! The door, the master, the store and delivery together, against a channel in memory.

mod admin;
mod club;
mod deals;
mod delivery;
mod fake;
mod layouts;
mod learning;
mod lobby;
mod moves;
mod stored;
mod whole_games;
