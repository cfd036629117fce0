//! All that the library promises: one game of any title, in notation and replay JSON.

use std::fmt;

use crate::game::{Match, Record, RecordError, Seat, Text, text};
use crate::render::{Markup, Voice};
use crate::titles::TITLES;

/// A game of any title, with the components that are compiled in. Seats are numbered from 1.
#[derive(Clone)]
pub struct Game {
    names: Vec<String>,
    game: Box<dyn Match>,
}

/// A record or a move that was refused. It displays the line, if it is a record's, and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    line: Option<usize>,
    cause: String,
}

impl Game {
    /// The game after the last move of a record.
    ///
    /// # Errors
    ///
    /// If a line cannot be read, or a move breaks a rule.
    pub fn from_record(record: impl AsRef<[u8]>) -> Result<Self, Error> {
        let refused = |names: &[String], error: RecordError| Error::new(Some(error.line), &error.cause, names);
        let record = Record::read(record.as_ref(), TITLES).map_err(|error| refused(&[], error))?;
        let (mut game, _) = record.start(record.listing.components).map_err(|error| refused(&record.players, error))?;
        for made in &record.moves {
            made.play(&mut *game).map_err(|error| refused(&record.players, error))?;
        }
        Ok(Self { names: record.players, game })
    }

    /// The seats that the game waits for, ascending. There are none once it is over.
    pub fn waiting(&self) -> Vec<usize> {
        self.game.waiting().iter().map(Seat::number).collect()
    }

    /// The seat's legal moves. A free amount is one entry with a range, such as `bid 6..30`.
    pub fn legal(&self, seat: usize) -> Vec<String> {
        let seat = Seat::from_number(seat).filter(|&seat| self.game.seats().contains(seat));
        seat.into_iter().flat_map(|seat| self.game.legal(seat)).map(|pattern| pattern.to_string()).collect()
    }

    /// Plays one move, given in the title's notation.
    ///
    /// # Errors
    ///
    /// If the move cannot be read or breaks a rule. The game is then as it was.
    pub fn play(&mut self, seat: usize, notation: &str) -> Result<(), Error> {
        let seat = Seat::from_number(seat).ok_or_else(|| text!("There is no seat {seat}."));
        let played = seat.and_then(|seat| self.game.play(seat, notation));
        played.map(drop).map_err(|cause| Error::new(None, &cause, &self.names))
    }

    /// The position as `boardroom replay --json` prints it, with every seat's secrets.
    pub fn position(&self) -> serde_json::Value {
        self.game.replay_json()
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("title", &self.game.about().id).field("players", &self.names).finish()
    }
}

impl Error {
    fn new(line: Option<usize>, cause: &Text, names: &[String]) -> Self {
        Self { line, cause: Voice { names, markup: Markup::Plain }.say(cause) }
    }

    /// The line of the record at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for Error {}
