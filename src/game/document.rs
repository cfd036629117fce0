//! The plain documents that a title describes itself with. `M` is the title's move type, or a move in notation.

use serde::{Deserialize, Serialize};

use super::{Amount, ORDER_MARK, Pattern, Seats, Text, joined};

/// The board, or one player's part of it, as short lines that fit a phone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub heading: Text,
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Section {
    pub heading: Text,
    /// Rows of ASCII, at most 34 wide, shown in letters of even width above the lines.
    pub grid: Vec<String>,
    pub lines: Vec<Text>,
}

impl Section {
    pub fn of(heading: impl Into<Text>, lines: Vec<Text>) -> Self {
        Self { heading: heading.into(), grid: Vec::new(), lines }
    }
}

/// A seat's result for one of its title's public leaderboards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rating {
    pub board: &'static str,
    pub points: i64,
    /// The rest of its row, which names nobody: "£460,000 · efficiency 50%".
    pub figures: String,
    /// How the points were worked out, which the seat reads before it submits them.
    pub working: Vec<Text>,
}

/// The current decision, as a message asks for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt<M = String> {
    /// What is being decided, and the facts that bear on it.
    pub lines: Vec<Text>,
    /// What follows the names of those waited for: "raise or leave."
    pub call: Text,
    /// The commonest answers, and buttons that open panels for the rest. At most 15.
    pub buttons: Vec<Button<M>>,
    /// Whether a seat's own prompt comes with the picture as that seat sees it.
    pub with_picture: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Button<M = String> {
    /// About 38 characters fit. One that does not play at once ends in "…".
    pub label: Text,
    pub tone: Tone,
    pub action: Action<M>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    Main,
    Plain,
    Yes,
    No,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action<M = String> {
    Play(M),
    /// Shows what the move would do, to be confirmed. It is for a move that gives something up for good.
    Review(M),
    /// Opens a private panel over the [`Route`]s that begin with these taps. With none, it opens the seat's prompt.
    Open(Path),
    /// Asks for the amount of the one [`Route`] that has these taps.
    Type(Path),
    /// Plays the [`Shortcut`] that has these taps.
    Take(Path),
}

/// Begins the first [`Tap::key`] of a move that is no part of ordinary play, such as a call to end the game. It is
/// offered among the game's settings, not on the prompt.
pub const ASIDE_MARK: char = '!';

/// The [`Tap::key`]s that lead to a place among a seat's routes, parted by spaces.
pub type Path = String;

/// What a [`Path`] or a typed line stands for, which its first character tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathKind {
    /// An ordinary move, or a [`Shortcut`].
    Move,
    /// A standing order: see [`ORDER_MARK`].
    Order,
    /// A move that is no part of ordinary play: see [`ASIDE_MARK`].
    Aside,
}

impl PathKind {
    pub fn of(path: &str) -> Self {
        match path.chars().next() {
            Some(ORDER_MARK) => Self::Order,
            Some(ASIDE_MARK) => Self::Aside,
            _ => Self::Move,
        }
    }
}

/// The taps that lead to one legal entry in a private panel: Buy, then Luxor, lead to `buy Luxor 1..3`.
///
/// The routes of a seat form a tree. None is the start of another, and routes that begin with the same keys word
/// those taps alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// One for each choice, the kind of move first. The amount, if there is one, is chosen after the last.
    pub taps: Vec<Tap>,
    pub pattern: Pattern,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tap {
    /// A short ASCII word, unique among the taps of one panel.
    pub key: String,
    /// The question of the panel that it is in: "Which corporation buys?" Empty for a first tap.
    pub question: Text,
    pub label: Text,
    /// A fact that helps to choose, in under 100 characters. A tap that plays shows its preview if this is empty.
    pub detail: Text,
}

/// Several ordinary moves as one choice.
///
/// Up to the first that reveals something, they are played all or none. Any after that are played for as long as they
/// are legal: "Refine 3 times" stops if the second roll uses up the resources.
///
/// People can type its path in place of a move, so its first key must not be one of the title's verbs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortcut<M = String> {
    /// They appear in the seat's panels, beside the taps of its [`Route`]s.
    pub taps: Vec<Tap>,
    pub moves: Vec<M>,
    /// The text of its button.
    pub label: Text,
}

/// How the free amount of a legal entry is asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Amounts {
    /// In at most 45 characters, and naming no seat: "Your bid for MHE".
    pub question: Text,
    /// The amounts that get a button, ascending; at most 25. Any other can be typed.
    pub suggested: Vec<Amount>,
}

/// What a move would do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    /// The gist, in under 100 characters, to stand after the move's label: "$11 left, price $12 → $16".
    pub summary: Text,
    /// The whole of it, shown when the move is to be confirmed.
    pub details: Vec<Text>,
    /// What the player may not have meant. A move with a warning must be confirmed.
    pub warnings: Vec<Text>,
    /// It must be confirmed even without a warning.
    pub confirm: bool,
}

impl Preview {
    pub fn must_be_confirmed(&self) -> bool {
        self.confirm || !self.warnings.is_empty()
    }
}

/// An open offer or claim between seats. It has a message of its own until it is settled.
///
/// News that players must acknowledge is shown in the same way, as a deal that asks nobody.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal<M = String> {
    /// Identifies the exact terms and who must answer. If those change, so does the key.
    pub key: String,
    /// The terms, in one line.
    pub terms: Text,
    /// What it would do to each side.
    pub effects: Vec<Text>,
    /// The seats that must answer it, which are pinged. For news there are none.
    pub asked: Seats,
    /// Each button with the seats that may press it.
    pub buttons: Vec<(Seats, Button<M>)>,
}

impl<M> Shortcut<M> {
    pub fn path(&self) -> Path {
        path_of(&self.taps)
    }

    pub fn route(&self) -> Route {
        Route { taps: self.taps.clone(), pattern: Pattern { stem: self.path(), amounts: None } }
    }
}

pub fn path_of(taps: &[Tap]) -> Path {
    joined(taps.iter().map(|tap| &tap.key), " ")
}

impl Route {
    pub fn kind(&self) -> PathKind {
        PathKind::of(&self.taps[0].key)
    }

    pub fn is_order(&self) -> bool {
        self.kind() == PathKind::Order
    }

    pub fn is_aside(&self) -> bool {
        self.kind() == PathKind::Aside
    }
}

impl Tap {
    /// The first tap of a route, which answers no question.
    pub fn first(key: impl Into<String>, label: impl Into<Text>) -> Self {
        Self { key: key.into(), label: label.into(), ..Self::default() }
    }

    pub fn answering(question: &str, key: impl Into<String>, label: impl Into<Text>) -> Self {
        Self { question: question.into(), ..Self::first(key, label) }
    }

    pub fn detailed(self, detail: impl Into<Text>) -> Self {
        Self { detail: detail.into(), ..self }
    }
}

impl<M> Button<M> {
    /// The button that plays a shortcut.
    pub fn take(shortcut: &Shortcut<M>, tone: Tone) -> Self {
        Self { label: shortcut.label.clone(), tone, action: Action::Take(shortcut.path()) }
    }

    pub fn play(label: impl Into<Text>, tone: Tone, chosen: M) -> Self {
        Self { label: label.into(), tone, action: Action::Play(chosen) }
    }

    pub fn review(label: impl Into<Text>, chosen: M) -> Self {
        Self { label: label.into(), tone: Tone::Plain, action: Action::Review(chosen) }
    }

    pub fn open(label: impl Into<Text>, tone: Tone, path: impl Into<Path>) -> Self {
        Self { label: label.into(), tone, action: Action::Open(path.into()) }
    }

    pub fn typed(label: impl Into<Text>, path: impl Into<Path>) -> Self {
        Self { label: label.into(), tone: Tone::Plain, action: Action::Type(path.into()) }
    }

    pub(super) fn map<N>(self, convert: impl FnOnce(M) -> N) -> Button<N> {
        let action = match self.action {
            Action::Play(chosen) => Action::Play(convert(chosen)),
            Action::Review(chosen) => Action::Review(convert(chosen)),
            Action::Open(path) => Action::Open(path),
            Action::Type(path) => Action::Type(path),
            Action::Take(path) => Action::Take(path),
        };
        Button { label: self.label, tone: self.tone, action }
    }
}
