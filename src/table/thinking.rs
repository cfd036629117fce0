//! The computers' moves. The thinking is done elsewhere, on a copy of the table, and a whole run comes back at once.

use jiff::{SignedDuration, Timestamp};

use super::{Actor, Answer, Change, Computer, Maker, Refusal, Revision, Table};
use crate::computer::Level;
use crate::game::{Match, OffersMade, Order, Seat, Seats};

/// How long computers leave an undone position alone, so that a person can undo further, or redo.
const REST: SignedDuration = SignedDuration::from_mins(1);

/// A decision to be thought about.
pub struct Question {
    pub game: Box<dyn Match>,
    pub seat: Seat,
    pub level: Level,
    pub tact: OffersMade,
}

/// Moves that computers make one after another.
pub struct Run {
    /// What they were thought out for. Orders change without a new revision.
    from: (Revision, Vec<Vec<Order>>),
    /// The people who had something to do then.
    busy: Seats,
    /// As the moves so far leave it.
    table: Table,
    moves: Vec<(Seat, Option<String>)>,
}

impl Run {
    pub fn on(table: Table) -> Self {
        Self { from: (table.state.revision, table.orders()), busy: table.busy_people(), table, moves: Vec::new() }
    }

    /// `None` once the computers are through, or have given a person something new to do.
    pub fn next_question(&self) -> Option<Question> {
        let (seat, level) = self.table.thinker().filter(|_| (self.table.busy_people() - self.busy).is_empty())?;
        self.table.question(seat, level)
    }

    /// Without a move, the seat makes its most harmless one.
    pub fn add(&mut self, seat: Seat, notation: Option<String>, now: Timestamp) -> Result<(), Refusal> {
        self.table.move_computer(seat, notation.as_deref(), now)?;
        self.table.changes.clear();
        self.moves.push((seat, notation));
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }
}

impl Table {
    fn busy_people(&self) -> Seats {
        (self.waiting() | self.asked_on_deals_after(0)) - self.computers()
    }

    fn asked_computer(&self) -> Option<(Seat, Level)> {
        let level = |seat: Seat| match self.players[seat.index()].computer? {
            Computer::Level(level) => Some((seat, level)),
            Computer::Named => None,
        };
        self.in_play().ok()?.asked().iter().find_map(level)
    }

    /// The computer that should think now.
    pub fn thinker(&self) -> Option<(Seat, Level)> {
        self.asked_computer().filter(|_| self.state.computers_rest_until.is_none())
    }

    /// When computers that have a move to make will go on after an undo.
    pub fn computers_rest_until(&self) -> Option<Timestamp> {
        self.state.computers_rest_until.filter(|_| self.asked_computer().is_some())
    }

    pub(super) fn question(&self, seat: Seat, level: Level) -> Option<Question> {
        let (game, tact) = (self.in_play().ok()?.copy(), self.state.seats[seat.index()].tact.clone());
        Some(Question { game, seat, level, tact })
    }

    /// Plays the run, or refuses it as stale if anything has happened since it began.
    pub fn play_run(&mut self, run: &Run, now: Timestamp) -> Result<(), Refusal> {
        if run.from != (self.state.revision, self.orders()) {
            return Err(Refusal::Stale);
        }
        self.change(now, |table| {
            run.moves.iter().try_for_each(|(seat, notation)| table.move_computer(*seat, notation.as_deref(), now))
        })
    }

    fn move_computer(&mut self, seat: Seat, notation: Option<&str>, now: Timestamp) -> Result<(), Refusal> {
        // A slip in a title's judgement must not hold up a game.
        if notation.is_none_or(|notation| self.play(seat, notation, Maker::Computer, now).is_err()) {
            let harmless = self.in_play()?.harmless(seat);
            self.play(seat, &harmless, Maker::Computer, now)?;
        }
        self.play_on(now)
    }

    /// A title's own computers answer at once, so their moves are stored with the one that called for them.
    pub(super) fn next_by_habit(&self, seat: Seat) -> Option<(Seat, String, Maker)> {
        let game = self.game.as_deref().filter(|_| self.players[seat.index()].computer == Some(Computer::Named))?;
        Some((seat, game.scripted_move(seat).unwrap_or_else(|| game.harmless(seat)), Maker::Computer))
    }

    /// Remembers an offer that is about to be made, if a computer will be thinking for its seat.
    pub(super) fn note_proposal(&mut self, seat: Seat, notation: &str) {
        if (self.computers() | self.hinted()).contains(seat)
            && let Some(proposal) = self.game.as_deref().and_then(|game| game.proposal(seat, notation))
        {
            self.state.seats[seat.index()].tact.note(proposal);
        }
    }

    /// An undo puts the computers to rest, and any move after it wakes them.
    pub(super) fn follow_rest(&mut self, first_change: usize, now: Timestamp) {
        let rest = |change: &Change| match change {
            Change::Void { .. } => Some(Some(now + REST)),
            Change::Restore { .. } => Some(None),
            Change::Step(step) if step.chosen_by().is_some() || step.mover().is_none() => Some(None),
            _ => None,
        };
        if let Some(rest) = self.changes[first_change..].iter().rev().find_map(rest) {
            self.state.computers_rest_until = rest;
        }
    }

    pub(super) fn wake_computers(&mut self, actor: &Actor) -> Result<Answer, Refusal> {
        if !actor.is_admin {
            self.seated(actor)?;
        }
        if self.state.computers_rest_until.take().is_some() {
            self.redraw();
        }
        Ok(Answer::Done("The computers go on.".into()))
    }
}
