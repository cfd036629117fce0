//! Boardroom is a Discord bot that is the game master for economic board games.
//!
//! As a library it offers [`Game`]: read a record, list the legal moves, play one, and read the position.
//!
//! ```
//! let mut game = boardroom::Game::from_record(
//!     "game: rolling-stock-stars
//!      players: Red, Green
//!      deck: KME BSE MHE
//!
//!      1 auction KME 5",
//! )?;
//! assert_eq!(game.waiting(), [2]);
//! assert!(game.legal(2).contains(&"bid 6..30".to_owned()));
//! game.play(2, "pass")?;
//! assert_eq!(game.position()["players"][0]["cash"], 25);
//! # Ok::<(), boardroom::Error>(())
//! ```

mod api;
#[cfg(any(test, feature = "bench"))]
#[doc(hidden)]
pub mod bench;
mod cli;
mod computer;
mod discord;
#[cfg(test)]
mod fuzzing;
mod game;
#[cfg(test)]
mod layering;
mod league;
mod master;
mod monitor;
mod profile;
mod render;
mod settings;
mod store;
mod table;
mod terminal;
mod titles;

pub use api::{Error, Game};
/// The binary's entry point, which is no part of the library's promise.
#[doc(hidden)]
pub use cli::main;
