//! What a seat is offered in private, and what it can answer.

use super::PartialMove;
use crate::game::{Action, Amount, Button, Path, PathKind, Seat, Seats, Text, Tone};

/// The path of the panel that lists a seat's orders.
pub const ORDERS_PATH: &str = "+";

/// What a notation or a path is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Moves,
    Orders,
}

impl Subject {
    pub(super) fn of(notation_or_path: &str) -> Self {
        if PathKind::of(notation_or_path) == PathKind::Order { Self::Orders } else { Self::Moves }
    }
}

/// What a tap or a typed command does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// Plays the moves, all or none, unless one must be confirmed first.
    Play(Vec<String>),
    /// Shows what they would do, to be confirmed.
    Review(Vec<String>),
    Confirm(Vec<String>),
    /// Opens the panel at a path; the empty one is the prompt.
    Open(Path),
    /// Asks for the amount of the route at a path.
    Type(Path),
    /// Gives that amount.
    Enter {
        path: Path,
        typed: String,
    },
    /// A command with some of a move's words left out.
    Fill(PartialMove),
    /// Cancels the standing order with this fingerprint.
    Withdraw(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panel {
    pub seat: Seat,
    pub lines: Vec<Text>,
    pub choices: Vec<Choice>,
    pub back: Option<Path>,
    /// The holder's other seats, whose prompts are a tap away.
    pub other_seats: Seats,
    /// It comes with the picture as its seat sees it.
    pub with_picture: bool,
}

impl Panel {
    pub(super) fn new(seat: Seat, lines: Vec<Text>, choices: Vec<Choice>, back: Option<Path>) -> Self {
        Self { seat, lines, choices, back, other_seats: Seats::NONE, with_picture: false }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub label: Text,
    /// What it would do, or a fact that helps to choose. May be empty.
    pub detail: Text,
    pub tone: Tone,
    pub gesture: Gesture,
}

/// A question whose answer is a number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub seat: Seat,
    pub path: Path,
    pub question: Text,
    pub least: Amount,
    pub most: Amount,
}

impl Gesture {
    pub fn subject(&self) -> Subject {
        match self {
            Self::Play(moves) | Self::Review(moves) | Self::Confirm(moves) => Subject::of(&moves[0]),
            Self::Open(path) | Self::Type(path) | Self::Enter { path, .. } => Subject::of(path),
            Self::Withdraw(_) => Subject::Orders,
            Self::Fill(_) => Subject::Moves,
        }
    }

    /// Moves as they are typed, with semicolons between them.
    pub fn typed(moves: &str) -> Self {
        Self::Play(moves.trim().trim_end_matches(';').split(';').map(|one| one.trim().to_owned()).collect())
    }
}

impl From<Button> for Choice {
    fn from(Button { label, tone, action }: Button) -> Self {
        let gesture = match action {
            Action::Play(notation) | Action::Take(notation) => Gesture::Play(vec![notation]),
            Action::Review(notation) => Gesture::Review(vec![notation]),
            Action::Open(path) => Gesture::Open(path),
            Action::Type(path) => Gesture::Type(path),
        };
        Self { label, detail: Text::default(), tone, gesture }
    }
}
