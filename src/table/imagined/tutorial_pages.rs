//! What each input does in a tutorial, and the page that answers it.

use super::tutorial::{Progress, ScriptStep};
use super::{Focus, Input, Page, PageStamp, Reading, Tutorial, board_tools, read, told};
use crate::game::{Match, Text, Viewer};
use crate::table::panels::SeatChoices;
use crate::table::wording::imagined as says;
use crate::table::{Gesture, Refusal};

/// What an input comes to.
enum Outcome {
    /// The learner has now made so many moves.
    GoesTo(usize),
    Shows(Focus),
    Explains(Text),
}

impl Tutorial {
    /// `stamp` is the number of moves that the learner had made when the button was made.
    pub fn answer(&self, learner: &str, stamp: PageStamp, input: &Input) -> Result<Page, Text> {
        let made = (stamp as usize).min(self.start_of(self.steps().len()));
        let progress = self.progress(made, made)?;
        let outcome = self.outcome(&progress, made, input).unwrap_or_else(|refusal| Outcome::Explains(refusal.text()));
        Ok(match outcome {
            Outcome::GoesTo(now) => self.page(learner, now, self.progress(now, made.min(now))?, None, None),
            Outcome::Shows(focus) => self.page(learner, made, progress, None, Some(focus)),
            Outcome::Explains(words) => self.page(learner, made, progress, Some(words), None),
        })
    }

    fn outcome(&self, progress: &Progress<'_>, made: usize, input: &Input) -> Result<Outcome, Refusal> {
        let gesture = match (input, progress.step) {
            (Input::Board(page), _) => return Ok(Outcome::Shows(Focus::Board(*page))),
            (Input::StartAgain, _) => return Ok(Outcome::GoesTo(0)),
            (Input::Back, _) => {
                let starts = (0..self.steps().len()).map(|step| self.start_of(step));
                return Ok(Outcome::GoesTo(starts.filter(|&start| start < made).max().unwrap_or(0)));
            }
            (Input::Skip, Some((number, ..))) => return Ok(Outcome::GoesTo(self.start_of(number + 1))),
            (Input::Choose(_, gesture), Some(_)) => gesture.clone(),
            (Input::Typed(typed), Some(_)) => Gesture::typed(typed),
            _ => return Ok(Outcome::GoesTo(made)),
        };
        match (read(&*progress.game, self.learner, &gesture)?, progress.step) {
            (Reading::Shows(focus), _) => Ok(Outcome::Shows(focus)),
            (Reading::Moves(moves) | Reading::Shortcut(moves), Some((_, step, place))) => self
                .judge(&*progress.game, step, place, &moves)
                .map(|wrong| wrong.map_or(Outcome::GoesTo(made + moves.len()), Outcome::Explains)),
            (_, None) => Ok(Outcome::GoesTo(made)),
        }
    }

    /// The explanation, unless these are the step's next moves. `place` of those are made already.
    fn judge(
        &self,
        game: &dyn Match,
        step: &ScriptStep,
        place: usize,
        moves: &[String],
    ) -> Result<Option<Text>, Refusal> {
        let mut game = game.copy();
        for (typed, place) in moves.iter().zip(place..) {
            let (label, preview) = game.preview(self.learner, typed)?;
            let notation = game.play(self.learner, typed)?.notation;
            if step.moves.get(place) != Some(&notation) {
                return Ok(Some(says::wrong_move(&label, &preview.summary, step.explanation(&notation))));
            }
        }
        Ok(None)
    }

    fn page(&self, name: &str, made: usize, progress: Progress<'_>, said: Option<Text>, focus: Option<Focus>) -> Page {
        let about = self.listing.about;
        let viewer = Viewer::Seat(self.learner);
        let Progress { game, before, step, lines: mut happened } = progress;
        happened.retain(|line| line.is_for(viewer));
        let focus = focus.unwrap_or_else(|| match step {
            Some(_) => Focus::Panel(SeatChoices::without_orders(&*game, self.learner).prompt()),
            None => Focus::Lines,
        });
        let is_first_panel = matches!(&focus, Focus::Panel(panel) if panel.back.is_none());

        let mut lines = Vec::new();
        let mut tools: Vec<(Text, Input)> = Vec::new();
        if let Some((number, step, place)) = step {
            lines.push(says::tutorial_heading(about, number + 1, self.steps().len()));
            if is_first_panel {
                lines.extend(said.map_or_else(|| told(&happened), |said| vec![said]));
                lines.extend((place == 0).then(|| step.idea.as_str().into()));
                tools.push((says::SHOW_ME.into(), Input::Skip));
            }
            lines.push(says::task(&step.task));
            if place > 0 {
                lines.extend(
                    game.preview(self.learner, &step.moves[place]).map(|(label, _)| says::next_in_task(&label)),
                );
            }
        } else {
            lines.push(says::tutorial_end(about));
            lines.extend(told(&happened).into_iter().chain([self.ending().into()]));
        }
        if let Focus::Board(page) = focus {
            tools = board_tools(&*game, page);
        } else if is_first_panel || step.is_none() {
            let back = [(says::STEP_BACK.into(), Input::Back), (says::START_AGAIN.into(), Input::StartAgain)];
            tools.extend(back.into_iter().filter(|_| made > 0).chain([(says::BOARD.into(), Input::Board(0))]));
        }
        let stamp = PageStamp::try_from(made).unwrap_or(0);
        Page {
            banner: says::TUTORIAL_BANNER,
            stamp,
            names: self.names(name),
            game,
            before,
            viewer,
            lines,
            focus,
            tools,
        }
    }
}
