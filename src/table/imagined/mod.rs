//! Games that are only imagined: a person's sandbox, the plan that they make of it, and a title's tutorial.
//!
//! Nothing here changes a table. A door sends an [`Input`], and shows the [`Page`] that comes back.

mod changes;
mod drafting;
mod sandbox;
mod sandbox_pages;
mod tutorial;
mod tutorial_pages;

pub use drafting::{Draft, draft};
pub use sandbox::{Sandbox, may_open};
pub use tutorial::Tutorial;

use super::panels::{Intent, SeatChoices, Selection, Stage};
use super::wording::imagined as says;
use super::{Field, Gesture, Panel, Refusal};
use crate::game::{Line, Match, Seat, Text, Viewer};

/// The most lines of what has just happened that a page shows.
const MOST_LINES: usize = 12;

/// Tells one state of a sandbox or a tutorial from another. A button holds only in the state that it was made in.
pub type PageStamp = u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// Shows how things stand. With a move's number or a phase, a new sandbox begins there.
    Open(Option<String>),
    Choose(Seat, Gesture),
    /// Moves in notation, with semicolons between them. Each is for the seat that is then to move.
    Typed(String),
    /// Shows a page of the board.
    Board(usize),
    /// Takes back the last choice, or in a tutorial the last step.
    Back,
    StartAgain,
    /// The others make their harmless moves. In a tutorial, the learner's move is made for them.
    Skip,
    Computer(Seat),
    CatchUp,
    ReviewPlan,
    GivePlan,
}

impl Input {
    /// Whether it is meant only for the state in which its button was made.
    pub fn can_go_stale(&self) -> bool {
        !matches!(self, Self::Open(_) | Self::Typed(_) | Self::Board(_) | Self::CatchUp)
    }
}

/// All that one answer shows.
pub struct Page {
    /// What its picture says across the top.
    pub banner: &'static str,
    pub stamp: PageStamp,
    pub names: Vec<String>,
    pub game: Box<dyn Match>,
    /// The position before the latest moves, so that the picture can mark what they changed.
    pub before: Option<Box<dyn Match>>,
    pub viewer: Viewer,
    /// They stand above the panel.
    pub lines: Vec<Text>,
    pub focus: Focus,
    /// The buttons after the panel's own.
    pub tools: Vec<(Text, Input)>,
}

pub enum Focus {
    Panel(Panel),
    Amount(Field),
    /// A page of the board, with no choices.
    Board(usize),
    /// Only the lines.
    Lines,
}

impl Page {
    /// The page of the board that goes with it. A panel below the prompt has none.
    pub fn board_page(&self) -> Option<usize> {
        match &self.focus {
            Focus::Panel(panel) if panel.back.is_none() => Some(0),
            Focus::Board(page) => Some(*page),
            _ => None,
        }
    }
}

/// What a gesture comes to.
enum Reading {
    Shows(Focus),
    Moves(Vec<String>),
    /// The moves of a shortcut. After one that reveals something, they are played only while they are legal.
    Shortcut(Vec<String>),
}

/// As at a real table, a move that must be confirmed shows its preview first.
fn read(game: &dyn Match, seat: Seat, gesture: &Gesture) -> Result<Reading, Refusal> {
    if !game.seats().contains(seat) {
        return Err(Refusal::StaleInSandbox);
    }
    if game.waiting().is_empty() {
        return Err(Text::from(says::OVER).into());
    }
    let choices = SeatChoices::without_orders(game, seat);
    let (selection, stage) = match choices.read(gesture)? {
        Intent::Open(path) => return Ok(Reading::Shows(Focus::Panel(choices.open(&path)?))),
        Intent::AskAmount(path) => return Ok(Reading::Shows(Focus::Amount(choices.field(&path)?))),
        Intent::Withdraw(_) => return Err(Refusal::NoSuchOrder),
        Intent::Choose(selection, stage) => (selection, stage),
    };
    if stage != Stage::Confirmed {
        let review = choices.review(&selection)?;
        if stage == Stage::Review || review.must_confirm {
            return Ok(Reading::Shows(Focus::Panel(review.panel)));
        }
    }
    match selection {
        Selection::Moves(moves) => Ok(Reading::Moves(moves)),
        Selection::Shortcut(shortcut) => Ok(Reading::Shortcut(shortcut.moves)),
        Selection::Order { .. } => Err(Refusal::NoSuchOrder),
    }
}

/// The last of these lines, marked as imagined.
fn told(lines: &[Line]) -> Vec<Text> {
    let first = lines.len().saturating_sub(MOST_LINES);
    let earlier = (first > 0).then(|| Text::from(says::EARLIER_LINES));
    earlier.into_iter().chain(lines[first..].iter().map(|line| says::imagined(&line.text))).collect()
}

/// A button for each other page of the board, and one back to the choices.
fn board_tools(game: &dyn Match, shown: usize) -> Vec<(Text, Input)> {
    let others = game.pages().into_iter().enumerate().filter(|&(page, _)| page != shown);
    others
        .map(|(page, name)| (name.into(), Input::Board(page)))
        .chain([(says::BACK.into(), Input::Open(None))])
        .collect()
}
