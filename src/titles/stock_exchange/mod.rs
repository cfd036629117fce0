//! Stock Exchange.

mod components;
mod money;
mod picture;
mod pieces;
mod position;
