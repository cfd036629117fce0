//! Where a title puts what happened, and the log lines that it becomes.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::{Seat, Seats, Text, Viewer, text};

/// Receives a move's events in order. A `Vec` keeps them, and `()` drops them, as search does.
pub trait Sink<E> {
    /// Takes an event that is costly to build. A sink that drops its events does not call `event`.
    fn push_with(&mut self, event: impl FnOnce() -> E);

    fn push(&mut self, event: E) {
        self.push_with(|| event);
    }
}

impl<E> Sink<E> for Vec<E> {
    fn push_with(&mut self, event: impl FnOnce() -> E) {
        Vec::push(self, event());
    }
}

impl<E> Sink<E> for () {
    fn push_with(&mut self, _event: impl FnOnce() -> E) {}
}

/// An event in words. This is what is stored, so that the log outlives any change to a title's types.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub text: Text,
    #[serde(default, skip_serializing_if = "LineKind::is_event")]
    pub kind: LineKind,
    /// The seats that may read it, or `None` for everyone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub audience: Option<Seats>,
    /// Whether it shows someone what was hidden, such as a drawn card or a die. A preview stops before such a line,
    /// and the table is stricter about undoing it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub reveals: bool,
    /// From a title: it is a [`Line::clause`]. In a table's history, on the first line of a step: it holds all the
    /// turn's clauses so far, and replaces the log entry before it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub continues: bool,
    /// What the channel is shown instead of all of it. See [`Line::in_brief`]. If it is empty, the channel is shown
    /// nothing.
    #[serde(skip)]
    pub brief: Option<Text>,
    /// The [`Deal::key`](super::Deal::key) of the deal whose end it tells.
    #[serde(skip)]
    pub settles: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LineKind {
    #[default]
    Event,
    /// The name of a phase that begins here.
    Heading,
    /// News so big that a run of such lines gets a message of its own.
    Headline,
}

impl LineKind {
    #[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
    fn is_event(&self) -> bool {
        *self == Self::Event
    }
}

impl Line {
    pub fn public(text: Text) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn heading(text: Text) -> Self {
        Self { text, kind: LineKind::Heading, ..Self::default() }
    }

    pub fn revealing(self) -> Self {
        Self { reveals: true, ..self }
    }

    /// A step of the seat's turn, "loads 2 red resources", without a full stop. A turn's clauses share one entry.
    pub fn clause(seat: Seat, words: impl Display) -> Self {
        Self { continues: true, ..Self::public(text!("{seat} {words}")) }
    }

    /// Marks a clause as one of its turn's main actions, "builds in Denver". The channel shows only these, and the
    /// turn's result.
    pub fn in_brief(self, words: impl Display) -> Self {
        Self { brief: Some(text!("{words}")), ..self }
    }

    /// What follows the seat's name, if this is a clause of that seat's.
    pub fn clause_of(&self, seat: Seat) -> Option<Text> {
        self.text.to_string().strip_prefix(&format!("{seat} ")).filter(|_| self.continues).map(Text::from)
    }

    pub fn settling(self, deal: String) -> Self {
        Self { settles: Some(deal), ..self }
    }

    pub fn is_for(&self, viewer: Viewer) -> bool {
        self.audience.is_none_or(|seats| matches!(viewer, Viewer::Seat(seat) if seats.contains(seat)))
    }
}
