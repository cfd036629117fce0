//! The one trait that a title implements.

use std::borrow::Cow;
use std::fmt::Debug;
use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{
    Amount, Amounts, Chance, Deal, Drawing, Legal, Lesson, Line, OptionSpec, Options, Preview, Prompt, Rating,
    Reference, Seat, Seats, Seed, Shortcut, Sink, Tap, Text, View, Viewer, Words,
};

pub type Score = i64;

/// What is known of a title without a game of it.
pub struct About {
    /// Its name in records and commands: `rolling-stock-stars`.
    pub id: &'static str,
    pub name: &'static str,
    pub designer: &'static str,
    pub seats: RangeInclusive<usize>,
    pub options: &'static [OptionSpec],
    /// Whether a seat knows something of the game that the others do not.
    pub has_secrets: bool,
    /// With options that give each person several seats: who holds each, counted from 0. Whoever holds the seat that
    /// comes last then loses.
    pub hands: fn(&Options) -> Option<&'static [usize]>,
    /// The names of the computer players that the rules themselves define. See [`Title::by_habit`].
    pub computers: &'static [&'static str],
    /// Verbs whose amount is written in lots, each with the size of a lot. People see and type the units.
    pub lots: &'static [(&'static str, Amount)],
    /// The table's options, as `key:value` words, where the rules ask for other defaults than the usual ones.
    pub table_defaults: &'static str,
    /// Its public leaderboards, each as its [`Rating::board`] and its name.
    pub leaderboards: &'static [(&'static str, &'static str)],
    /// Stands round the winner's name. May be empty.
    pub cheer: &'static str,
    /// How to win, in one sentence.
    pub goal: &'static str,
    /// The rules page, in Markdown. Each `##` heading begins a topic.
    pub rules: &'static str,
    /// The names of the picture's pages. The first has what the decision at hand needs.
    pub pages: &'static [&'static str],
    /// A score with its unit: "$120".
    pub score: fn(Score) -> String,
}

/// All that fixes the start of a game.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    /// Within [`About::seats`].
    pub seats: usize,
    /// In seat order. Only for telling which of [`About::computers`] a computer's seat is; may be empty if none is.
    pub names: &'a [String],
    pub options: &'a Options,
    pub seed: Seed,
}

/// Why a game cannot start, with the header key at fault.
#[derive(Debug, PartialEq, Eq)]
pub struct SetupError {
    pub key: Cow<'static, str>,
    pub cause: Text,
}

/// A game's rules and wording. The implementing type holds the components, so that a position need not.
///
/// Everything that takes a [`Viewer`] or a [`Seat`] to describe the game must depend only on what that one may see:
/// [`Title::redeal`] must not change it.
pub trait Title: Sized + Send + Sync + 'static {
    const ABOUT: &'static About;
    /// The text of the components file that is compiled in.
    const COMPONENTS: &'static str;

    /// The whole state of a game, cheap to clone. Its JSON is stored, so later releases must still read it.
    type Position: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    type Move: Copy + Debug + PartialEq;
    type Event: Debug + PartialEq;
    type Refusal: Debug;
    /// Tells one decision of a seat from the next. A seat's buttons go stale when this changes.
    type Decision: PartialEq;

    /// Reads and checks a components file.
    fn load(components: &str) -> Result<Self, String>;

    // The rules.

    fn setup(&self, setup: Setup<'_>, log: &mut impl Sink<Self::Event>) -> Result<Self::Position, SetupError>;

    /// The seats that hold the game up. Empty exactly when it is over.
    fn waiting(&self, position: &Self::Position) -> Seats;

    /// Appends all that the seat may play, also out of turn.
    fn legal(&self, position: &Self::Position, seat: Seat, moves: &mut Vec<Legal<Self::Move>>);

    /// Plays the move and all that follows by itself. The first event tells the move itself, and is public
    /// unless the seat decides in secret before or after it. A refusal leaves the position and the log untouched.
    fn play(
        &self,
        position: &mut Self::Position,
        seat: Seat,
        chosen: Self::Move,
        log: &mut impl Sink<Self::Event>,
    ) -> Result<(), Self::Refusal>;

    /// The seat's score if the game ended now.
    fn score(&self, position: &Self::Position, seat: Seat) -> Score;

    /// The places if the game ended now, best first.
    fn ranking(&self, position: &Self::Position) -> Vec<Seats>;

    /// Deals afresh all that is hidden from the viewer. The result depends only on what they see and on `chance`.
    fn redeal(&self, position: &mut Self::Position, viewer: Viewer, chance: &mut Chance);

    fn decision(&self, position: &Self::Position, seat: Seat) -> Self::Decision;

    /// Whether the seat has begun a turn of many moves and not ended it. It may then take them back by a button.
    fn is_in_mid_turn(&self, _position: &Self::Position, _seat: Seat) -> bool {
        false
    }

    /// Whether the seat's legal moves depend on something that only it may know.
    fn decides_in_secret(&self, _position: &Self::Position, _seat: Seat) -> bool {
        Self::ABOUT.has_secrets
    }

    /// The move of a seat that one of [`About::computers`] holds and that is waited for. The position is redealt.
    fn by_habit(&self, _position: &Self::Position, _seat: Seat) -> Option<Self::Move> {
        None
    }

    /// What the seat could put on a leaderboard if the game ended now.
    fn rating(&self, _position: &Self::Position, _seat: Seat) -> Option<Rating> {
        None
    }

    /// Applies the [`OptionKind::Display`](super::OptionKind::Display) options, which `setup` is given too.
    fn display(&self, _position: &mut Self::Position, _options: &Options) {}

    // The notation.

    fn parse(&self, words: &mut Words<'_>) -> Result<Self::Move, Text>;

    fn print(&self, chosen: Self::Move) -> String;

    /// The move of the same [`Legal`] run that has this amount.
    fn with_amount(chosen: Self::Move, amount: Amount) -> Self::Move;

    /// The keys that the title adds to the replay JSON. Unlike all below, it holds secrets.
    fn replay_json(&self, position: &Self::Position) -> serde_json::Map<String, serde_json::Value>;

    // The wording.

    /// The event as a line of the log, unless it is not worth one.
    fn tell(&self, event: &Self::Event) -> Option<Line>;

    /// Names the rule and the numbers: "DA has $22 free; DSB would cost $24."
    fn explain(&self, refusal: &Self::Refusal) -> Text;

    /// The turn and phase: "Turn 3 · Investment". Admins can go back to where it changes.
    fn stage(&self, position: &Self::Position) -> String;

    fn board(&self, position: &Self::Position, viewer: Viewer) -> View;

    /// [`About::pages`], and after them any more that this position needs. At most 15.
    fn pages(&self, _position: &Self::Position) -> Vec<String> {
        Self::ABOUT.pages.iter().map(|&name| name.to_owned()).collect()
    }

    /// The text twin of a page.
    fn page_text(&self, position: &Self::Position, viewer: Viewer, _page: usize) -> View {
        self.board(position, viewer)
    }

    /// More to read about a game that has ended, behind a button with the view's heading. It is public.
    fn epilogue(&self, _position: &Self::Position) -> Option<View> {
        None
    }

    /// One of [`Title::pages`], marking who is to act and what has changed since `before`.
    fn draw(&self, position: &Self::Position, before: Option<&Self::Position>, viewer: Viewer, page: usize) -> Drawing;

    /// The parts that the seat's score is the sum of. Shown to all once the game is over.
    fn breakdown(&self, position: &Self::Position, seat: Seat) -> Vec<(&'static str, Score)>;

    /// The kind of decision that a seat which is waited for has to make.
    fn lesson(&self, position: &Self::Position, seat: Seat) -> Option<Lesson>;

    /// Every component that is worth looking up.
    fn references(&self) -> Vec<Reference>;

    /// What the seat holds, for its own eyes.
    fn holdings(&self, position: &Self::Position, seat: Seat) -> View;

    /// The decision at hand in a game that is not over. The public prompt's buttons serve everyone waited for.
    fn prompt(&self, position: &Self::Position, viewer: Viewer) -> Prompt<Self::Move>;

    /// The open deals, and any news that is still to be acknowledged. They are public.
    fn deals(&self, position: &Self::Position) -> Vec<Deal<Self::Move>>;

    /// The taps of the [`Route`](super::Route) to a legal entry.
    fn taps(&self, position: &Self::Position, seat: Seat, entry: Legal<Self::Move>) -> Vec<Tap>;

    /// The runs of moves that are common enough to be one choice.
    fn shortcuts(&self, _position: &Self::Position, _seat: Seat) -> Vec<Shortcut<Self::Move>> {
        Vec::new()
    }

    /// How to ask for the amount of a legal entry that has one.
    fn amounts(&self, position: &Self::Position, seat: Seat, entry: Legal<Self::Move>) -> Amounts;

    /// A legal move as a button says it: "Bid $10".
    fn label(&self, position: &Self::Position, seat: Seat, chosen: Self::Move) -> Text;

    /// Words what a legal move would do, from the events that it gave on a copy of the position. They stop before
    /// the first that reveals anything.
    fn preview(&self, position: &Self::Position, seat: Seat, chosen: Self::Move, events: &[Self::Event]) -> Preview;
}
