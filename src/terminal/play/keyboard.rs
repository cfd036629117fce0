//! What a line typed during a game means.

use crate::game::read_amount;

pub const HELP: &str = "  3            take that choice
  bid 12       make a move in notation; `2 bid 12` makes it for seat 2
  b            go back one choice
  choices      see what each choice would do
  seat 2       see seat 2's choices
  board, me    see the board, or what this seat holds
  board 12     see the board after #12; `board turn 2` and `board <` go back too
  sheet        see the figures round by round; `sheet FILE.csv` saves them
  sandbox      try moves in a private copy, and leave them as a plan; `sandbox 12` starts after #12
  hint         see what the strong computer would do, in a game against computers
  rules, card  read the rules, or look a card up: `rules auction`, `card MHE`
  log, since   read the whole log, or what has happened since this seat last moved
  undo, redo   take back the last move, or restore it; `undo 12` goes back to just after #12
  export       print the record of a finished game
  quit         leave; the game is saved";

/// The words that Tab completes.
pub const COMMANDS: &[&str] = &[
    "back", "board", "card", "choices", "export", "help", "hint", "log", "me", "quit", "redo", "rules", "sandbox",
    "sheet", "seat", "since", "undo",
];

#[derive(Debug, PartialEq, Eq)]
pub enum Typed {
    Nothing,
    Help,
    Quit,
    Choices,
    Board,
    PastBoard(String),
    /// With the name of a file to write, or empty.
    Sheet(String),
    Sandbox(Option<String>),
    Me,
    Hint,
    Rules(String),
    Card(String),
    Log,
    Since,
    Export,
    Undo(Option<String>),
    Redo,
    Back,
    Seat(usize),
    /// A choice or an amount, whichever was asked for.
    Number(String),
    Move {
        seat: Option<usize>,
        notation: String,
    },
}

impl Typed {
    pub fn read(line: &str) -> Self {
        let line = line.trim();
        let (first, rest) =
            line.split_once(char::is_whitespace).map_or((line, ""), |(first, rest)| (first, rest.trim()));
        match (first.to_lowercase().as_str(), rest) {
            ("", _) => Self::Nothing,
            ("help" | "?", "") => Self::Help,
            ("quit" | "exit" | "q", "") => Self::Quit,
            ("choices", "") => Self::Choices,
            ("board", "") => Self::Board,
            ("board", at) => Self::PastBoard(at.to_owned()),
            ("sheet", file) => Self::Sheet(file.to_owned()),
            ("sandbox", at) => Self::Sandbox((!at.is_empty()).then(|| at.to_owned())),
            ("me", "") => Self::Me,
            ("hint", "") => Self::Hint,
            ("rules", topic) => Self::Rules(topic.to_owned()),
            ("card", name) if !name.is_empty() => Self::Card(name.to_owned()),
            ("log", "") => Self::Log,
            ("since", "") => Self::Since,
            ("export", "") => Self::Export,
            ("undo", to) => Self::Undo((!to.is_empty()).then(|| to.to_owned())),
            ("redo", "") => Self::Redo,
            ("back" | "b", "") => Self::Back,
            ("seat", number) => Self::Seat(number.parse().unwrap_or_default()),
            _ if read_amount(line).is_ok() => Self::Number(line.to_owned()),
            _ => match first.parse() {
                Ok(seat) => Self::Move { seat: Some(seat), notation: rest.to_owned() },
                Err(_) => Self::Move { seat: None, notation: line.to_owned() },
            },
        }
    }
}
