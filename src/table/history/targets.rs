//! Where an admin's undo goes back to: reading it as it is typed or chosen, finding it, and suggesting it.

use super::{Act, Past, Step};
use crate::table::wording::history as says;
use crate::table::{Revision, Suggestion};

const MOST_SUGGESTIONS: usize = 25;
/// How many moves are suggested before anything is typed.
const LATEST_MOVES: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// Before the last move that no computer made. A computer would only make its move again.
    OneBack,
    /// `step-40`, which no later move or undo changes.
    Step(Revision),
    /// `12` keeps all of that entry of the log, and `12.3` its first three moves.
    Entry {
        number: u32,
        moves: Option<usize>,
    },
    Start,
    /// `turn 3` or `dividends`: the start of the latest run of steps whose stage has these words.
    Stage(String),
    /// The start of exactly this stage, in that entry of the log.
    StageIn {
        stage: String,
        entry: u32,
    },
}

impl Target {
    /// Also reads the label of a suggestion, which Discord's clients sometimes send in place of its value.
    pub fn read(typed: Option<&str>) -> Self {
        let Some(typed) = typed.map(str::trim) else { return Self::OneBack };
        let step = || Some(Self::Step(typed.strip_prefix("step-")?.parse().ok()?));
        let entry = || {
            let number = match typed.strip_prefix("After #") {
                Some(label) => label.split(' ').next()?,
                None => typed.trim_start_matches('#'),
            };
            Some(match number.split_once('.') {
                Some((number, moves)) => Self::Entry { number: number.parse().ok()?, moves: Some(moves.parse().ok()?) },
                None => Self::Entry { number: number.parse().ok()?, moves: None },
            })
        };
        let stage_in = || {
            let (stage, entry) = typed.strip_prefix("Start of ")?.strip_suffix(')')?.rsplit_once(" (after #")?;
            Some(Self::StageIn { stage: stage.to_owned(), entry: entry.parse().ok()? })
        };
        let start = typed.eq_ignore_ascii_case("start").then_some(Self::Start);
        start.or_else(step).or_else(entry).or_else(stage_in).unwrap_or_else(|| Self::Stage(typed.to_owned()))
    }

    /// What reads as [`Target::Step`].
    pub fn name_of(step: Revision) -> String {
        format!("step-{step}")
    }
}

fn names_stage(typed: &str, stage: &str) -> bool {
    let is_word = |word: &str| stage.split_whitespace().any(|part| part.eq_ignore_ascii_case(word));
    !typed.is_empty() && typed.split_whitespace().all(is_word)
}

impl Past {
    /// The place of the step to go back to.
    pub(super) fn find(&self, target: &Target) -> Option<usize> {
        let game = self.since_start();
        let step = match target {
            Target::OneBack => return self.steps.iter().rposition(|step| !step.is_computers())?.checked_sub(1),
            Target::Step(revision) => return self.steps.iter().position(|step| step.revision == *revision),
            Target::Start => game.first().filter(|_| self.has_start()),
            Target::Entry { number, moves } => {
                let mut steps = game.iter().filter(|step| step.moves == *number && step.act != Act::End);
                match moves {
                    Some(moves) => steps.nth(moves.checked_sub(1)?),
                    None => steps.next_back(),
                }
            }
            Target::Stage(words) => {
                let last = game.iter().rposition(|step| names_stage(words, &step.stage))?;
                game[..=last].iter().rev().take_while(|step| names_stage(words, &step.stage)).last()
            }
            Target::StageIn { stage, entry } => game.iter().find(|step| step.moves == *entry && step.stage == *stage),
        };
        let revision = step?.revision;
        self.steps.iter().position(|step| step.revision == revision)
    }

    /// Whether earlier steps could not change what [`Past::find`] gives.
    pub(super) fn settles(&self, target: &Target) -> bool {
        let Some(first) = self.steps.first() else { return true };
        match target {
            Target::OneBack => self.find(target).is_some(),
            Target::Step(revision) => first.revision <= *revision,
            _ if self.has_start() => true,
            Target::Start => false,
            Target::Entry { number, .. } | Target::StageIn { entry: number, .. } => first.moves < *number,
            Target::Stage(_) => self.find(target).is_some_and(|place| place > 0),
        }
    }

    pub(super) fn has_enough_targets(&self, typed: &str) -> bool {
        self.suggest_targets(typed).len() >= MOST_SUGGESTIONS
    }

    /// The places to go back to that match what is typed, latest first.
    pub fn suggest_targets(&self, typed: &str) -> Vec<Suggestion> {
        let game = self.since_start();
        let words = typed.trim().to_lowercase();
        let number = words.trim_start_matches('#');
        // The entry in which these steps begin may have begun before them.
        let is_whole = |step: &Step| self.has_start() || step.moves > game[0].moves;
        let suggestion = |(place, step): (usize, &Step)| {
            let begins_stage = place == 0 || game[place - 1].stage != step.stage;
            let is_wanted = match number {
                "" => game.len() - place <= LATEST_MOVES,
                _ => step.moves.to_string().starts_with(number),
            };
            let detail = if begins_stage && (is_wanted || step.stage.to_lowercase().contains(&words)) {
                says::start_of_stage(step)
            } else {
                let told = step.told().filter(|_| is_wanted)?;
                says::after_move(&number_of(game, place), &told.text)
            };
            Some(Suggestion { value: Target::name_of(step.revision), detail })
        };
        let earlier = game.iter().enumerate().rev().skip(1).filter(|(_, step)| is_whole(step));
        earlier.filter_map(suggestion).take(MOST_SUGGESTIONS).collect()
    }
}

/// "12" for the last move of that entry, and "12.3" for its third if it has more.
fn number_of(steps: &[Step], place: usize) -> String {
    let number = steps[place].moves;
    let is_in_entry = |step: &&Step| step.moves == number && step.act != Act::End;
    match steps.get(place + 1).filter(is_in_entry) {
        Some(_) => format!("{number}.{}", steps[..=place].iter().rev().take_while(is_in_entry).count()),
        None => number.to_string(),
    }
}
