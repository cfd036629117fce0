//! The door for Discord: commands, buttons, message layout and delivery. The only serenity and poise.
//!
//! Only `commands`, `connection`, `interaction`, `registration` and `rest` touch those libraries. The others work on
//! plain values, so that tests can drive them against a channel in memory.

mod channels;
mod commands;
mod connection;
mod control;
mod darkroom;
mod delivery;
mod door;
mod interaction;
mod layout;
mod message;
mod registration;
mod rest;
#[cfg(test)]
mod tests;

pub use connection::{Endpoint, Token, run};
