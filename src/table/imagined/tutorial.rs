//! A title's first lesson: a short scripted game, read from its file in `config/lessons/`.
//!
//! Nothing of it is stored. How far a learner has come is the number of their moves so far, which each button carries.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::game::{Line, Listing, Match, Record, Seat, Text};
use crate::table::wording::imagined as says;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Script {
    /// The header of a record, without its `game:` line. It fixes all chance.
    header: String,
    learner: usize,
    /// What is said after the last step.
    ending: String,
    #[serde(rename = "step")]
    steps: Vec<ScriptStep>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ScriptStep {
    /// Moves that are made for the learner or the others first, each after its seat's number.
    #[serde(default)]
    before: Vec<String>,
    /// What those moves did. Without it, their own lines are shown.
    meanwhile: Option<String>,
    pub idea: String,
    pub task: String,
    /// The learner's moves, spelt as a record spells them.
    pub moves: Vec<String>,
    /// Why the lesson wants these and no others.
    why: String,
    /// The explanation for a wrong move that begins with these words, in place of `why`.
    #[serde(default)]
    wrong: BTreeMap<String, String>,
}

impl ScriptStep {
    pub(super) fn explanation(&self, notation: &str) -> &str {
        self.wrong.iter().rfind(|(start, _)| notation.starts_with(*start)).map_or(&self.why, |(_, words)| words)
    }
}

pub struct Tutorial {
    pub(super) listing: &'static Listing,
    script: Script,
    record: Record,
    pub(super) learner: Seat,
}

/// Where a learner stands after some of their moves.
pub(super) struct Progress<'a> {
    pub game: Box<dyn Match>,
    /// The position before the moves that `lines` tell.
    pub before: Option<Box<dyn Match>>,
    /// The step to be made, from 0, and how many of its moves are made. `None` after the last.
    pub step: Option<(usize, &'a ScriptStep, usize)>,
    /// What the learner's latest moves did, and what followed.
    pub lines: Vec<Line>,
}

impl Tutorial {
    /// It plays with the components that are compiled in, whatever an operator has edited.
    pub fn of(listing: &'static Listing) -> Result<Self, Text> {
        if listing.about.tutorial.is_empty() {
            return Err(says::no_tutorial(listing.about));
        }
        let script: Script = toml::from_str(listing.about.tutorial).map_err(|error| Text::from(error.to_string()))?;
        let header = format!("game: {}\n{}", listing.about.id, script.header);
        let record = Record::read(header.as_bytes(), std::slice::from_ref(listing)).map_err(|error| error.cause)?;
        let learner = Seat::from_number(script.learner).unwrap_or_default();
        Ok(Self { listing, script, record, learner })
    }

    pub(super) fn steps(&self) -> &[ScriptStep] {
        &self.script.steps
    }

    pub(super) fn ending(&self) -> &str {
        &self.script.ending
    }

    pub(super) fn names(&self, learner: &str) -> Vec<String> {
        let mut names = self.record.players.clone();
        learner.clone_into(&mut names[self.learner.index()]);
        names
    }

    /// How many moves the learner has made when this step begins.
    pub(super) fn start_of(&self, step: usize) -> usize {
        self.steps()[..step].iter().map(|step| step.moves.len()).sum()
    }

    /// Plays the script up to the learner's move number `made`. The lines begin with their move number `told_from`.
    pub(super) fn progress(&self, made: usize, told_from: usize) -> Result<Progress<'_>, Text> {
        let (game, _) = self.record.start(self.listing.components).map_err(|error| error.cause)?;
        let mut progress = Progress { game, before: None, step: None, lines: Vec::new() };
        let mut count = 0;
        for (number, step) in self.steps().iter().enumerate() {
            let mut lines = Vec::new();
            for written in &step.before {
                let (seat, notation) = written.split_once(' ').unwrap_or_default();
                let seat = seat.parse().ok().and_then(Seat::from_number).unwrap_or_default();
                lines.extend(progress.game.play(seat, notation)?.lines);
            }
            if count >= told_from {
                progress
                    .lines
                    .extend(step.meanwhile.as_deref().map_or(lines, |words| vec![Line::public(words.into())]));
            }
            for (place, notation) in step.moves.iter().enumerate() {
                if count == made {
                    return Ok(Progress { step: Some((number, step, place)), ..progress });
                }
                if count == told_from {
                    progress.lines.clear();
                    progress.before = Some(progress.game.copy());
                }
                let played = progress.game.play(self.learner, notation)?;
                progress.lines.extend(played.lines.into_iter().filter(|_| count >= told_from));
                count += 1;
            }
        }
        Ok(progress)
    }
}
