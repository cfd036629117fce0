//! Going back to an earlier step.

use super::history::seed_in;
use super::summary::Unrated;
use super::{Act, Change, Past, Refusal, Revision, Step, Table, Target};
use crate::game::{Seed, Text, listed};

/// A step to go back to, and the steps after it.
#[derive(Clone, Copy)]
pub(super) struct Rewind<'a> {
    pub kept: &'a [Step],
    pub lost: &'a [Step],
    /// That of the game which the last kept step belongs to.
    seed: Option<Seed>,
}

impl Past {
    pub(super) fn rewind_to(&self, target: &Target) -> Result<Rewind<'_>, Refusal> {
        match (self.find(target), target) {
            (Some(place), _) => self.keeping(place + 1),
            (None, Target::OneBack) => self.keeping(0),
            (None, Target::Step(_) | Target::Entry { .. } | Target::Start | Target::StageIn { .. })
                if self.earlier_seed.is_some() && !self.settles(target) =>
            {
                Err(Refusal::PositionGone)
            }
            (None, _) => Err(target.not_found(self.steps.last().map_or(0, |step| step.moves)).into()),
        }
    }

    /// The rewind whose first lost step is this one.
    pub(super) fn rewind_before(&self, step: Revision) -> Result<Rewind<'_>, Refusal> {
        self.keeping(self.steps.partition_point(|kept| kept.revision < step))
    }

    fn keeping(&self, count: usize) -> Result<Rewind<'_>, Refusal> {
        let (kept, lost) = self.steps.split_at(count);
        match kept.last() {
            _ if lost.is_empty() => Err(Refusal::NothingToUndo),
            None if self.earlier_seed.is_none() => Err(Refusal::NothingToUndo),
            None | Some(Step { position: None, .. }) => Err(Refusal::PositionGone),
            Some(_) => Ok(Rewind { kept, lost, seed: seed_in(kept).or(self.earlier_seed) }),
        }
    }
}

/// "#12", "#12 to #15 and the end", "the reset".
pub(super) fn steps_in_words(steps: &[Step]) -> String {
    let is_move = |step: &Step| matches!(step.act, Act::Move { .. });
    let runs = steps.chunk_by(|a, b| is_move(a) && is_move(b)).map(|run| match (&run[0].act, run) {
        (Act::Start(_), _) => "the reset".to_owned(),
        (Act::End, _) => "the end".to_owned(),
        (_, [first, .., last]) if first.moves != last.moves => format!("#{} to #{}", first.moves, last.moves),
        _ => format!("#{}", run[0].moves),
    });
    listed(runs, "and")
}

impl Rewind<'_> {
    pub fn step(&self) -> &Step {
        self.kept.last().expect("a rewind keeps a step")
    }

    pub fn crosses_a_reveal(&self) -> bool {
        // What was drawn after a reset came from another shuffle.
        self.lost.iter().take_while(|step| !matches!(step.act, Act::Start(_))).any(Step::reveals)
    }
}

impl Table {
    /// What the players will know after the rewind that they did not know then.
    pub(super) fn seen_ahead(&self, rewind: Rewind<'_>) -> Option<Text> {
        if rewind.seed.is_some_and(|seed| self.state.seeds_shown.contains(&seed)) {
            Some("The seed has been shown, so the whole shuffle can be known. Chance is not drawn again.".into())
        } else {
            rewind.crosses_a_reveal().then(|| "A draw has been seen. Chance is not drawn again.".into())
        }
    }

    pub(super) fn rewind(&mut self, rewind: Rewind<'_>) -> Result<(), Refusal> {
        if self.seen_ahead(rewind).is_some() {
            self.unrate(Unrated::SeenAhead);
        }
        if self.has_diverged() {
            self.state.redo = None;
        }
        self.jump_to(rewind.step(), rewind.seed)?;
        let mark = *self.state.redo.get_or_insert(self.state.revision);
        self.changes.push(Change::Void { after: rewind.step().revision, mark });
        Ok(())
    }

    /// Stands at a step of the game with this seed.
    pub(super) fn jump_to(&mut self, step: &Step, seed: Option<Seed>) -> Result<(), Refusal> {
        let opened = step.position.as_ref().map(|position| position.open(&self.edition, self.players.len()));
        let game = opened.and_then(Result::ok).ok_or(Refusal::PositionGone)?;
        self.state.seed = seed.unwrap_or(self.state.seed);
        self.advance();
        self.void_buttons();
        self.void_cards(&"The game was taken to another move.".into());
        self.arrive(step, game);
        self.follow_deals(&[]);
        Ok(())
    }
}
