//! Boardroom is a Discord bot that is the game master for economic board games.

mod cli;
mod game;
mod render;
mod terminal;
mod titles;

#[doc(hidden)]
pub use cli::main;
