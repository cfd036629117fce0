//! A turn of many moves as one entry of the log, which grows with each.
//!
//! The whole entry has every clause: "Ana plays a grey worker on Station; builds a station in Denver for $400; gains
//! 3 points; …". The channel is shown it in brief: "Ana plays grey; builds in Denver. Net: score +12 VP, cash −$400."

use serde::{Deserialize, Serialize};

use crate::game::{Figure, Line, Score, Seat, Text};
use crate::table::wording::play as says;

/// An entry that has grown to so many bytes takes no more moves, so that it fits a page of the log.
const LONGEST_ENTRY: usize = 1400;
/// The characters of three lines on a phone, less a move's number and a short name.
const LONGEST_BRIEF: usize = 120;
/// The result is shown only if the main actions leave it room.
const LONGEST_ACTIONS: usize = 85;

/// The log's last entry, for as long as more moves can join it. Its JSON is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OpenEntry {
    seat: Seat,
    /// Empty until it has a clause.
    whole: Text,
    /// What the channel has been shown. `None` if that is all of it, as in an entry that an earlier release began.
    #[serde(default)]
    brief: Option<Text>,
    /// The main actions that the brief has named since the last take-back. None is named twice.
    #[serde(default)]
    named: Vec<Text>,
    /// The values of the seat's figures before its first move.
    #[serde(default)]
    figures_before: Vec<Score>,
}

fn length(text: &Text) -> usize {
    text.to_string().chars().count()
}

impl OpenEntry {
    pub(super) fn new(seat: Seat, figures_before: &[Figure]) -> Self {
        let figures_before = figures_before.iter().map(|figure| figure.value).collect();
        Self { seat, whole: Text::default(), brief: Some(Text::default()), named: Vec::new(), figures_before }
    }

    pub(super) fn seat(&self) -> Seat {
        self.seat
    }

    pub(super) fn is_full(&self) -> bool {
        self.whole.to_string().len() >= LONGEST_ENTRY
    }

    /// Adds a move's lines, from the first, for as long as they are clauses of this seat's. Returns how many were.
    pub(super) fn add(&mut self, lines: &[Line]) -> usize {
        let clauses: Vec<Text> = lines.iter().map_while(|line| line.clause_of(self.seat)).collect();
        for clause in &clauses {
            self.whole = says::with_clause(&self.whole, self.seat, clause);
        }
        let main_actions: Vec<&Text> = lines[..clauses.len()].iter().filter_map(|line| line.brief.as_ref()).collect();
        // An entry must show something, also if its turn begins with a minor move.
        let is_blank = self.brief.as_ref().is_some_and(Text::is_empty) && main_actions.is_empty();
        for action in main_actions.into_iter().chain(clauses.first().filter(|_| is_blank)) {
            self.name(action);
        }
        clauses.len()
    }

    fn name(&mut self, action: &Text) {
        let Some(brief) = &mut self.brief else { return };
        let used: usize = self.named.iter().map(length).sum();
        if !self.named.contains(action) && (self.named.is_empty() || used + length(action) <= LONGEST_ACTIONS) {
            *brief = says::with_clause(brief, self.seat, action);
            self.named.push(action.clone());
        }
    }

    /// Adds words that everyone must see, such as "takes back the last step".
    pub(super) fn add_correction(&mut self, words: &Text) {
        self.whole = says::with_clause(&self.whole, self.seat, words);
        self.brief = self.brief.as_ref().map(|brief| says::with_clause(brief, self.seat, words));
        self.named.clear();
    }

    /// The entry so far.
    pub(super) fn line(&self) -> Line {
        Line { brief: self.brief.clone(), ..Line::public(self.whole.clone()) }
    }

    /// The entry at its end. `is_new` if the channel has been shown none of it.
    pub(super) fn last_line(&self, figures_after: &[Figure], is_new: bool) -> Line {
        let Some(brief) = self.brief.as_ref().filter(|_| !is_new || length(&self.whole) > LONGEST_BRIEF) else {
            return Line::public(self.whole.clone());
        };
        let changes = figures_after.iter().zip(&self.figures_before);
        let mut changes: Vec<String> = changes.filter_map(|(figure, &before)| figure.change_from(before)).collect();
        while changes.len() > 1 && length(&says::with_result(brief, &changes)) > LONGEST_BRIEF {
            changes.pop();
        }
        Line { brief: Some(says::with_result(brief, &changes)), ..self.line() }
    }
}
