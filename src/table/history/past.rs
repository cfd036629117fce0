//! The latest steps of a game, and where among them an undo lands.

use super::{Act, Step, Target};
use crate::game::Seed;
use crate::table::wording::history as says;
use crate::table::{Refusal, Revision};

/// The latest steps of a game, as far back as a request needs them.
#[derive(Clone, Debug, Default)]
pub struct Past {
    /// The steps that count, oldest first.
    pub steps: Vec<Step>,
    /// The seed of the last start before them. `None` if they reach back to the game's very first step.
    pub earlier_seed: Option<Seed>,
    /// The steps that were last undone, oldest first. Only a redo has them.
    pub undone: Vec<Step>,
}

impl Past {
    /// The steps of the present game: those since the last reset.
    pub fn since_start(&self) -> &[Step] {
        &self.steps[self.steps.iter().rposition(|step| matches!(step.act, Act::Start(_))).unwrap_or(0)..]
    }

    /// Whether the steps reach back to the start of the present game.
    pub(super) fn has_start(&self) -> bool {
        self.since_start().first().is_some_and(|step| matches!(step.act, Act::Start(_)))
    }
}

/// A step to go back to, and the steps after it.
#[derive(Clone, Copy)]
pub struct Rewind<'a> {
    pub kept: &'a [Step],
    pub lost: &'a [Step],
    /// That of the game which the last kept step belongs to.
    pub seed: Option<Seed>,
}

impl Past {
    pub(in crate::table) fn rewind_to(&self, target: &Target) -> Result<Rewind<'_>, Refusal> {
        match (self.find(target), target) {
            (Some(place), _) => self.keeping(place + 1),
            (None, Target::OneBack) => self.keeping(0),
            (None, Target::Step(_) | Target::Entry { .. } | Target::Start | Target::StageIn { .. })
                if self.earlier_seed.is_some() && !self.settles(target) =>
            {
                Err(Refusal::PositionGone)
            }
            (None, _) => Err(says::no_such_target(target, self.steps.last().map_or(0, |step| step.moves)).into()),
        }
    }

    /// The rewind whose first lost step is this one.
    pub(in crate::table) fn rewind_before(&self, step: Revision) -> Result<Rewind<'_>, Refusal> {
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

/// The seed of the game that the last of these steps belongs to, if they include its start.
pub(super) fn seed_in(steps: &[Step]) -> Option<Seed> {
    steps.iter().rev().find_map(|step| if let Act::Start(seed) = step.act { Some(seed) } else { None })
}

impl Rewind<'_> {
    /// The step that it goes back to.
    pub fn step(&self) -> &Step {
        self.kept.last().expect("a rewind keeps a step")
    }

    pub(super) fn crosses_a_reveal(&self) -> bool {
        // What was drawn after a reset came from another shuffle.
        self.lost.iter().take_while(|step| !matches!(step.act, Act::Start(_))).any(Step::reveals)
    }
}
