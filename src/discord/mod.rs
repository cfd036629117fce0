//! The door for Discord: commands, buttons, message layout and delivery.
//!
//! Only `client` and `commands` use serenity and poise. The rest works on plain values, so that tests can drive it
//! against a channel in memory.

mod access;
#[cfg(feature = "bench")]
mod bench;
mod channels;
mod client;
mod commands;
mod control;
mod delivery;
mod handler;
mod labels;
mod layout;
mod message;
mod pace;
mod render_pool;
#[cfg(test)]
mod tests;

#[cfg(feature = "bench")]
pub use bench::ClubDoor;
pub use client::{Endpoint, Options, Token, run};
pub use delivery::{ChannelState, LaterEdit};
