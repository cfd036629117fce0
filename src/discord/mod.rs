//! The door for Discord: commands, buttons, message layout and delivery. The only serenity and poise.
//!
//! `control`, `delivery`, `door`, `layout` and `message` work on plain values, so that tests can drive them against a
//! channel in memory.

mod buckets;
mod channels;
mod commands;
mod connection;
mod control;
mod darkroom;
mod delivery;
mod door;
mod gateway;
mod interaction;
mod layout;
mod message;
mod registration;
mod rest;
#[cfg(test)]
mod tests;

pub use connection::{Endpoint, Token, run};
