//! Earlier positions of a game, and the sheet of its figures. Nothing here takes the game's lock.

use anyhow::Result;

use super::Master;
use super::search_pool::on_a_core;
use crate::game::{FigureSheet, Match};
use crate::table::{Lookback, PastBoard, Refusal, Revision, Spot, Suggestion, Table, Target, UserId, history};

impl Master {
    /// An earlier position, as this person may see it.
    pub async fn past_board(&self, table: &Table, user: UserId, spot: &Spot) -> Result<Result<PastBoard, Refusal>> {
        if let Err(refusal) = table.started() {
            return Ok(Err(refusal));
        }
        let step = match spot {
            Spot::Near(step, stride) => self.store.step_near(table, *step, *stride).await?,
            Spot::Named(typed) => {
                let target = Target::read(Some(typed));
                match self.store.past(table, &Lookback::View(target.clone())).await?.step_at(&target) {
                    Ok(step) => step,
                    Err(refusal) => return Ok(Err(refusal)),
                }
            }
        };
        let steps = self.store.entry_up_to(table, step).await?;
        let position = self.positions_after(table, vec![step]).await?.map(|mut positions| positions.pop());
        Ok(position.and_then(|game| {
            let game = game.filter(|_| !steps.is_empty()).ok_or(Refusal::CannotReplay)?;
            Ok(PastBoard::new(table, table.viewer(user), &steps, game))
        }))
    }

    /// The earlier positions that match what is typed, latest first.
    pub async fn past_boards_like(&self, table: &Table, typed: &str) -> Result<Vec<Suggestion>> {
        Ok(self.store.past(table, &Lookback::ViewsLike(typed.to_owned())).await?.suggest_targets(typed))
    }

    pub async fn figure_sheet(&self, table: &Table) -> Result<Result<FigureSheet, Refusal>> {
        if let Err(refusal) = table.started() {
            return Ok(Err(refusal));
        }
        let steps = history::round_starts(&self.store.moments(table).await?);
        Ok(self.positions_after(table, steps).await?.map(|positions| FigureSheet::of(&positions)))
    }

    /// If one of them is no longer stored, they are all worked out from the game's record.
    async fn positions_after(
        &self,
        table: &Table,
        steps: Vec<Revision>,
    ) -> Result<Result<Vec<Box<dyn Match>>, Refusal>> {
        let mut positions = Vec::new();
        for &step in &steps {
            match self.store.snapshot(table, step).await?.and_then(|snapshot| history::opened(table, &snapshot)) {
                Some(position) => positions.push(position),
                None => break,
            }
        }
        if positions.len() == steps.len() {
            return Ok(Ok(positions));
        }
        let moments = self.store.moments(table).await?;
        let table = table.clone();
        on_a_core(&self.replay_core, move || history::replayed(&table, &moments, &steps)).await
    }
}
