//! Bringing undone moves back: all of them as they were, or, after a corrected move, as many as are still legal.

use jiff::Timestamp;

use super::history::seed_in;
use super::rewind::steps_in_words;
use super::{Change, Maker, Notice, Past, Refusal, Step, Table};
use crate::game::{Text, text};

impl Table {
    /// The steps taken since the last undo.
    fn corrections<'a>(&self, past: &'a Past) -> Result<&'a [Step], Refusal> {
        let mark = self.state.redo.ok_or(Refusal::NothingToRedo)?;
        Ok(&past.steps[past.steps.partition_point(|step| step.revision < mark)..])
    }

    /// Whether a redo would have to play moves again, and so needs confirming.
    pub(super) fn has_diverged(&self) -> bool {
        self.state.redo.is_some_and(|mark| self.state.head > mark)
    }

    /// Restores all that was undone. Returns what was done, in words.
    pub(super) fn restore(&mut self, past: &Past) -> Result<Text, Refusal> {
        let mark = self.state.redo.take().ok_or(Refusal::NothingToRedo)?;
        self.cancel_orders(self.seats(), "of a redo");
        let last = past.undone.last().ok_or(Refusal::NothingToRedo)?;
        let after = self.state.head;
        self.jump_to(last, seed_in(&past.undone))?;
        self.notify(Notice::Break);
        self.changes.push(Change::Restore { after, mark });
        Ok(text!("restored {}", steps_in_words(&past.undone)))
    }

    /// The undone moves that no correction has taken the place of: those that are still legal, and the rest.
    fn replayable<'a>(&self, past: &'a Past) -> Result<(&'a [Step], &'a [Step]), Refusal> {
        let mut later = past.undone.as_slice();
        for correction in self.corrections(past)? {
            if later.first().is_some_and(|undone| undone.mover() == correction.mover()) {
                later = &later[1..];
            }
        }
        let mut game = self.in_play()?.copy();
        let is_legal = |step: &&Step| step.as_move().is_some_and(|(seat, notation)| game.play(seat, notation).is_ok());
        match later.split_at(later.iter().take_while(is_legal).count()) {
            ([], []) => Err(Refusal::NothingToRedo),
            ([], [first, ..]) => {
                Err(text!("Nothing can be played again: the undone #{} is not legal now.", first.moves).into())
            }
            split => Ok(split),
        }
    }

    pub(super) fn preview_replay(&self, past: &Past) -> Result<Vec<Text>, Refusal> {
        let (legal, rest) = self.replayable(past)?;
        let stop = match rest.first().and_then(|step| Some((step.moves, step.told()?))) {
            Some((number, told)) => text!("It would stop before #{number}, which is no longer legal: {}", told.text),
            None => "All of the later moves are still legal.".into(),
        };
        let question = text!("Play the undone {} again, after the correction?", steps_in_words(legal));
        Ok(vec![question, stop, "Their results may differ, and any standing orders are cancelled.".into()])
    }

    pub(super) fn replay_in_words(&self, past: &Past) -> Result<Text, Refusal> {
        Ok(text!("played the undone {} again", steps_in_words(self.replayable(past)?.0)))
    }

    pub(super) fn replay(&mut self, past: &Past, now: Timestamp) -> Result<(), Refusal> {
        let (legal, _) = self.replayable(past)?;
        self.cancel_orders(self.seats(), "of a redo");
        for (seat, notation) in legal.iter().filter_map(Step::as_move) {
            self.play(seat, notation, Maker::Replay, now)?;
        }
        self.state.redo = None;
        Ok(())
    }
}
