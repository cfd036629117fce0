//! What a title is called, the types that it plays with, and the list of traits that make it playable.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::options::EDITION;
use super::site::Converter;
use super::{
    Amount, Learning, OptionSpec, Options, Picture, Planning, Preset, PreviewWording, PromptWording, RefusalWording,
    Score, Teaching, Usage,
};

/// What is known of a title without a game of it. Write the fields that differ, and then `..About::DEFAULT`.
pub struct About {
    /// Its name in records and commands: `rolling-stock-stars`.
    pub id: &'static str,
    pub name: &'static str,
    pub designer: &'static str,
    pub seats: RangeInclusive<usize>,
    /// Its own options. Every title also has `edition`.
    pub options: &'static [OptionSpec],
    /// The sets of options that its lobby offers by name.
    pub presets: &'static [Preset],
    /// The number of seats, under options that allow only one.
    pub seats_needed: fn(&Options) -> Option<usize>,
    /// Whether a seat knows something of the game that the others do not.
    pub has_secrets: bool,
    /// Who holds each seat, under options that give each person several. `[0, 1, 1, 0]` gives seats 1 and 4 to the
    /// first person. The holder of the seat that finishes last loses.
    pub seat_holders: fn(&Options) -> Option<&'static [usize]>,
    /// The names of the computer players that the rules themselves define. See [`Judgement::scripted_move`].
    pub computers: &'static [&'static str],
    /// The verbs whose amount counts lots, each with the size of a lot. With `("buy", 500)`, a person who types 1,000
    /// plays the amount 2.
    pub lots: &'static [(&'static str, Amount)],
    /// The table's options, as `key:value` words, where the rules ask for other defaults than the usual ones.
    pub table_defaults: &'static str,
    /// Its public leaderboards, each as its [`Rating::board`](super::Rating::board) and its name.
    pub leaderboards: &'static [(&'static str, &'static str)],
    /// An emoji to put on both sides of the winner's name. May be empty.
    pub cheer: &'static str,
    /// How to win, in one sentence.
    pub goal: &'static str,
    /// The rules page, in Markdown. Each `##` heading begins a topic.
    pub rules: &'static str,
    /// The text of its tutorial's file in `config/lessons/`. It may be empty.
    pub tutorial: &'static str,
    /// The names of the picture's pages. The first has what the current decision needs.
    pub pages: &'static [&'static str],
    /// The seats' colours in pictures, by their names in [`Hue::NAMES`](super::drawing::Hue::NAMES). None of them
    /// should be the colour of a piece.
    pub seat_colours: &'static [&'static str],
    /// A score with its unit: "$120".
    pub score: fn(Score) -> String,
    /// What reads its games from 18xx.games, where the title has the same name.
    pub site_converter: Option<Converter>,
    /// Record headers that between them use every key of `options`. The fuzzing starts from these.
    #[cfg(test)]
    pub sample_headers: &'static [&'static str],
}

impl About {
    /// A game for two to four, without options or secrets. It still needs an `id` and a `name`.
    pub const DEFAULT: Self = Self {
        id: "",
        name: "",
        designer: "an uncredited designer",
        seats: 2..=4,
        options: &[],
        presets: &[],
        seats_needed: |_| None,
        has_secrets: false,
        seat_holders: |_| None,
        computers: &[],
        lots: &[],
        table_defaults: "",
        leaderboards: &[],
        cheer: "",
        goal: "Have the highest score at the end.",
        rules: "",
        tutorial: "",
        pages: &["Board"],
        seat_colours: &["Red", "Green", "Blue", "Yellow"],
        score: |score| score.to_string(),
        site_converter: None,
        #[cfg(test)]
        sample_headers: &[],
    };

    /// All the options that a record of it may have.
    pub fn specs(&self) -> impl Iterator<Item = &'static OptionSpec> + use<> {
        self.options.iter().chain([&EDITION])
    }
}

/// A board game. The implementing type holds the components, so that a position need not.
pub trait Title: Sized + Send + Sync + 'static {
    const ABOUT: &'static About;
    /// The text of the components file that is compiled in.
    const COMPONENTS: &'static str = "";

    /// The whole state of a game, cheap to clone. Its JSON is stored, so later releases must still read it.
    type Position: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    type Move: Copy + Debug + PartialEq;
    /// Something that happened. A simple title can use [`Line`](super::Line), which needs no wording.
    type Event: Debug + PartialEq;
    /// Why a move is not legal. A simple title can use [`Text`](super::Text), which needs no wording.
    type Refusal: Debug;

    /// Reads and checks a components file. It must pass over the table `edition`, which holds the later editions.
    fn load(components: &str) -> Result<Self, String>;
}

/// A title that implements all the traits: those named here, and the ones that they build on.
///
/// A method that describes the game to a [`Viewer`](super::Viewer) or a [`Seat`](super::Seat) may use only what that
/// one can see. The suite checks that [`Rules::redeal`](super::Rules::redeal) does not change its result.
pub trait Playable:
    Learning + Picture + Planning + PreviewWording + PromptWording + RefusalWording + Teaching + Usage
{
}

impl<T: Learning + Picture + Planning + PreviewWording + PromptWording + RefusalWording + Teaching + Usage> Playable
    for T
{
}
