//! The door, the master, the store and delivery together, against a channel in memory.

mod admin;
mod clocks;
mod club;
mod computers;
mod deals;
mod delivery;
mod fake;
mod faults;
mod hands;
mod housekeeping;
mod import;
mod layouts;
mod learning;
mod lobby;
mod moves;
mod orders;
mod privacy;
mod ratings;
mod secrets;
mod stored;
mod substitutes;
mod turns;
mod undo;
mod whole_games;
