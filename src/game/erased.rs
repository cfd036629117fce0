//! A title and its games without their types, so that everything above handles all titles alike.

use std::any::Any;

use serde_json::Value;

use super::{
    About, Amount, Amounts, Button, Chance, Deal, Drawing, Editions, Figure, Lesson, Line, Obeying, Occasion, Options,
    Order, Orderable, Pattern, PlannedMove, Playable, Preview, Prompt, Proposal, Quoted, Rating, Reference, Route,
    Score, Seat, Seats, Shortcut, Text, Use, View, Viewer, listed, text,
};

/// A title in the registry.
pub struct Listing {
    pub about: &'static About,
    /// The components file that is compiled in.
    pub components: &'static str,
    /// Reads a components file.
    pub load: fn(&str) -> Result<Editions, String>,
}

impl Listing {
    pub const fn of<T: Playable>() -> Self {
        Self { about: T::ABOUT, components: T::COMPONENTS, load: Editions::load::<T> }
    }

    /// The title with this id or name, in any letter case.
    pub fn find(titles: &'static [Self], typed: &str) -> Result<&'static Self, Text> {
        let id = typed.split_whitespace().collect::<Vec<_>>().join("-");
        titles.iter().find(|listing| listing.about.id.eq_ignore_ascii_case(&id)).ok_or_else(|| {
            let known = listed(titles.iter().map(|listing| listing.about.id), "or");
            text!("There is no title {}. Choose {known}.", Quoted(typed))
        })
    }
}

/// What a move did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// The move as a record spells it.
    pub notation: String,
    pub lines: Vec<Line>,
    /// The seats that now face another decision than before.
    pub moved_on: Seats,
    /// Why orders were dropped, for their owners.
    pub dropped: Vec<(Seat, Text)>,
    /// See [`Orders::early_call`](super::Orders::early_call).
    pub early_call: Seats,
}

/// A game of any title in one position. Most methods are those of the [`Playable`] traits, with
/// moves in notation.
pub trait Match: Any + Send + Sync {
    fn about(&self) -> &'static About;
    fn seats(&self) -> Seats;
    fn copy(&self) -> Box<dyn Match>;
    /// The position as JSON, secrets included.
    fn snapshot(&self) -> Vec<u8>;
    fn waiting(&self) -> Seats;
    fn legal(&self, seat: Seat) -> Vec<Pattern>;
    /// Plays a move, and brings each seat's orders up to date with it.
    fn play_among(&mut self, seat: Seat, typed: &str, orders: &mut [Vec<Order>]) -> Result<Played, Text>;
    /// The same, unless the move's preview must be confirmed. Then it returns `None`, and nothing has changed.
    fn play_unless_risky(&mut self, seat: Seat, typed: &str, orders: &mut [Vec<Order>])
    -> Result<Option<Played>, Text>;
    fn scores(&self) -> Vec<Score>;
    fn ranking(&self) -> Vec<Seats>;
    /// The seats that rank strictly above this one.
    fn ahead_of(&self, seat: Seat) -> Seats {
        let places = self.ranking().into_iter().take_while(|equals| !equals.contains(seat));
        places.flat_map(Seats::iter).collect()
    }
    fn team(&self, seat: Seat) -> Seats;
    fn usable(&self) -> Vec<(&'static str, Vec<String>)>;
    /// Plays the moves, and tells which components the seats used in them.
    fn play_counting_uses(&mut self, moves: &[(Seat, String)]) -> Result<Vec<Use>, Text>;
    /// The position as `replay --json` prints it.
    fn replay_json(&self) -> Value;
    /// Whether this is a whole move in the notation, legal or not.
    fn reads(&self, typed: &str) -> bool;
    fn redeal(&mut self, viewer: Viewer, chance: &mut Chance);
    fn scripted_move(&self, seat: Seat) -> Option<String>;
    fn rating(&self, seat: Seat) -> Option<Rating>;
    fn display(&mut self, options: &Options);
    fn stage(&self) -> String;
    fn round(&self) -> u32;
    fn figures(&self, viewer: Viewer) -> Vec<Figure>;
    /// The title's pages, and after them the further parts of any that is too tall.
    fn pages(&self) -> Vec<String>;
    fn page_text(&self, viewer: Viewer, page: usize) -> View;
    fn epilogue(&self) -> Option<View>;
    fn board(&self, viewer: Viewer) -> View;
    fn draw(&self, before: Option<&dyn Match>, viewer: Viewer, page: usize) -> Drawing;
    fn breakdown(&self, seat: Seat) -> Vec<(&'static str, Score)>;
    fn lesson(&self, seat: Seat) -> Option<Lesson>;
    fn whereabouts(&self, component: &Reference) -> Option<Text>;
    fn holdings(&self, seat: Seat) -> View;
    fn prompt(&self, viewer: Viewer) -> Prompt;
    fn deals(&self) -> Vec<Deal>;
    fn routes(&self, seat: Seat) -> Vec<Route>;
    fn why_not(&self, seat: Seat, first_tap: &str) -> Option<Text>;
    fn formality(&self, seat: Seat) -> Option<String>;
    fn shortcuts(&self, seat: Seat) -> Vec<Shortcut>;
    fn is_in_mid_turn(&self, seat: Seat) -> bool;
    fn decides_in_secret(&self, seat: Seat) -> bool;
    /// `None` unless the pattern is legal and has an amount.
    fn amounts(&self, seat: Seat, pattern: &Pattern) -> Option<Amounts>;
    /// The move's label and what it would do, or why it is refused.
    fn preview(&self, seat: Seat, typed: &str) -> Result<(Text, Preview), Text>;

    fn preview_shortcut(&self, seat: Seat, shortcut: &Shortcut) -> Result<Preview, Text>;
    fn asked(&self) -> Seats;
    fn is_call_to_end(&self, typed: &str) -> bool;
    fn proposal(&self, seat: Seat, typed: &str) -> Option<Proposal>;

    fn harmless(&self, seat: Seat) -> String;
    fn orderable(&self, seat: Seat, held: &[Order]) -> Vec<Orderable<Order>>;
    fn limited(&self, seat: Seat, choice: Orderable<Order>, limit: Amount) -> Result<Orderable<Order>, Text>;
    fn replaces(&self, new: &Order, old: &Order) -> bool;
    /// `None` for an order that this release cannot read.
    fn describe(&self, order: &Order) -> Option<Text>;
    fn order_buttons(&self) -> Vec<Button>;
    fn obey(&self, seat: Seat, order: &mut Order) -> Obeying<String>;

    fn occasion(&self, seat: Seat) -> Occasion;
    /// The move with its conditions as they are now, or why it is refused. It uses only what the seat can see.
    fn as_planned(&self, seat: Seat, typed: &str) -> Result<PlannedMove, Text>;
    fn names_a_guess(&self, known: &dyn Match, seat: Seat, typed: &str) -> bool;

    fn play(&mut self, seat: Seat, typed: &str) -> Result<Played, Text> {
        self.play_among(seat, typed, &mut [])
    }
}

impl Clone for Box<dyn Match> {
    fn clone(&self) -> Self {
        self.copy()
    }
}
