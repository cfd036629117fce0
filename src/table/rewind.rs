//! Going back to an earlier step.

use super::history::since_start;
use super::summary::Unrated;
use super::{Act, Change, Past, Refusal, Revision, Step, Suggestion, Table};
use crate::game::{Quoted, Text, listed, text};

/// A step to go back to, and the steps after it.
#[derive(Clone, Copy)]
pub(super) struct Rewind<'a> {
    pub kept: &'a [Step],
    pub lost: &'a [Step],
}

impl Past {
    /// Reads where to go back to: a value of [`Past::suggest_targets`], a move's number, `start`, or the name of a
    /// turn or phase. Without one, it is one step back.
    pub(super) fn rewind_to(&self, typed: Option<&str>) -> Result<Rewind<'_>, Refusal> {
        let keep = match typed.map(str::trim) {
            // A computer would only make its move again.
            None => self.steps.iter().rposition(|step| !step.is_computers()).unwrap_or(0),
            Some(typed) => 1 + self.find(typed).ok_or_else(|| self.unknown_target(typed))?,
        };
        self.keeping(keep)
    }

    /// The rewind whose first lost step is this one.
    pub(super) fn rewind_before(&self, step: Revision) -> Result<Rewind<'_>, Refusal> {
        self.keeping(self.steps.partition_point(|kept| kept.revision < step))
    }

    fn keeping(&self, count: usize) -> Result<Rewind<'_>, Refusal> {
        let (kept, lost) = self.steps.split_at(count);
        match kept.last().filter(|_| !lost.is_empty()) {
            None => Err(Refusal::NothingToUndo),
            Some(Step { position: None, .. }) => Err(Refusal::PositionGone),
            Some(_) => Ok(Rewind { kept, lost }),
        }
    }

    fn find(&self, typed: &str) -> Option<usize> {
        let game = self.since_start();
        let revision = if let Some(revision) = typed.strip_prefix("step-") {
            revision.parse().ok()?
        } else if let Ok(number) = typed.trim_start_matches('#').parse::<u32>() {
            game.iter().rfind(|step| step.moves == number && step.act != Act::End)?.revision
        } else if typed.eq_ignore_ascii_case("start") {
            game.first()?.revision
        } else {
            // The start of the latest run of steps that it names: "turn 3", or the last "dividends".
            let last = game.iter().rposition(|step| names_stage(typed, &step.stage))?;
            game[..=last].iter().rev().take_while(|step| names_stage(typed, &step.stage)).last()?.revision
        };
        self.steps.iter().position(|step| step.revision == revision)
    }

    fn unknown_target(&self, typed: &str) -> Refusal {
        let moves = self.steps.last().map_or(0, |step| step.moves);
        let typed = Quoted(typed);
        text!("There is no {typed} to go back to. Give a move from 0 to {moves}, or a turn or phase: “turn 2”.").into()
    }

    /// The places to go back to that match what is typed, latest first.
    pub fn suggest_targets(&self, typed: &str) -> Vec<Suggestion> {
        let game = self.since_start();
        let number = typed.trim().trim_start_matches('#');
        let mut found = Vec::new();
        for (place, step) in game.iter().enumerate().rev().skip(1) {
            let value = Rewind::target(step.revision);
            let begins_stage = place == 0 || game[place - 1].stage != step.stage;
            let is_wanted = match number {
                "" => game.len() - place <= 10,
                _ => step.moves.to_string().starts_with(number),
            };
            if begins_stage && (is_wanted || step.stage.to_lowercase().contains(&typed.trim().to_lowercase())) {
                found.push(Suggestion { value, detail: text!("Start of {} (after #{})", step.stage, step.moves) });
            } else if let Some(told) = step.told().filter(|_| is_wanted) {
                found.push(Suggestion { value, detail: text!("After #{} {}", step.moves, told.text) });
            }
        }
        found
    }
}

fn names_stage(typed: &str, stage: &str) -> bool {
    let is_word = |word: &str| stage.split_whitespace().any(|part| part.eq_ignore_ascii_case(word));
    !typed.is_empty() && typed.split_whitespace().all(is_word)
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
    /// Names a step for [`Past::rewind_to`] in a way that no later move or undo changes.
    pub fn target(revision: Revision) -> String {
        format!("step-{revision}")
    }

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
        let is_shown = |step: &Step| matches!(step.act, Act::Start(seed) if self.state.seeds_shown.contains(&seed));
        if since_start(rewind.kept).first().is_some_and(is_shown) {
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
        self.jump_to(rewind.kept)?;
        let mark = *self.state.redo.get_or_insert(self.state.revision);
        self.changes.push(Change::Void { after: rewind.step().revision, mark });
        Ok(())
    }

    /// Stands at the last of these steps.
    pub(super) fn jump_to(&mut self, steps: &[Step]) -> Result<(), Refusal> {
        let step = steps.last().ok_or(Refusal::NothingToUndo)?;
        let opened = step.position.as_ref().map(|position| position.open(&self.edition, self.players.len()));
        let game = opened.and_then(Result::ok).ok_or(Refusal::PositionGone)?;
        if let Act::Start(seed) = since_start(steps)[0].act {
            self.state.seed = seed;
        }
        self.advance();
        self.void_buttons();
        self.void_cards(&"The game was taken to another move.".into());
        self.arrive(step, game);
        self.follow_deals(&[]);
        Ok(())
    }
}
