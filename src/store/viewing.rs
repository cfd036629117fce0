//! Finding an earlier step to look at, without reading those between it and the present.

use anyhow::Result;
use sqlx::Row;

use super::Store;
use super::archives::packed_steps;
use super::history::{StepsQuery, on_steps, whole_steps};
use crate::table::{Revision, Snapshot, Step, Stride, Table};

/// A query for one revision among `counted`, the steps of the present game, given the step `here`.
///
/// `?3` is the game's first step, `?4` its last, and `?5` is `here` or a later step that was undone.
macro_rules! from_here {
    ($query:literal) => {
        on_steps!(
            ", counted AS NOT MATERIALIZED
                 (SELECT revision, moves, stage FROM all_steps WHERE revision BETWEEN ?3 AND ?4 AND undone IS NULL),
             here AS (SELECT * FROM counted WHERE revision <= max(?3, ?5) ORDER BY revision DESC LIMIT 1) ",
            $query
        )
    };
}

impl Store {
    /// The step that is one stride from this one. At either end of the game it stays there.
    pub async fn step_near(&self, table: &Table, step: Revision, stride: Option<Stride>) -> Result<Revision> {
        let query = match stride {
            None => from_here!("SELECT revision FROM here"),
            Some(Stride::MoveBack) => from_here!(
                "SELECT revision FROM counted WHERE revision < (SELECT revision FROM here)
                 AND moves < (SELECT moves FROM here) ORDER BY revision DESC LIMIT 1"
            ),
            Some(Stride::MoveOn) => from_here!(
                "SELECT revision FROM counted WHERE revision < coalesce(
                     (SELECT revision FROM counted WHERE revision > (SELECT revision FROM here)
                      AND moves > (SELECT moves + 1 FROM here) ORDER BY revision LIMIT 1), ?4 + 1)
                 ORDER BY revision DESC LIMIT 1"
            ),
            Some(Stride::PhaseBack) => from_here!(
                ", previous AS (SELECT * FROM counted WHERE revision < (SELECT revision FROM here)
                                ORDER BY revision DESC LIMIT 1)
                 SELECT revision FROM counted WHERE revision > coalesce(
                     (SELECT revision FROM counted WHERE revision < (SELECT revision FROM previous)
                      AND stage != (SELECT stage FROM previous) ORDER BY revision DESC LIMIT 1), 0)
                 ORDER BY revision LIMIT 1"
            ),
            Some(Stride::PhaseOn) => from_here!(
                "SELECT revision FROM counted WHERE revision > (SELECT revision FROM here)
                 AND stage != (SELECT stage FROM here) ORDER BY revision LIMIT 1"
            ),
        };
        let (start, head) = (self.start(table).await?, table.timeline.head());
        let found = self.step_rows(table, query, &[start, head, step]).await?.pop();
        let end = if stride == Some(Stride::PhaseOn) { head } else { start };
        Ok(found.map(|row| row.try_get(0)).transpose()?.unwrap_or(end))
    }

    /// The steps of one entry of the log, up to this one.
    pub async fn entry_up_to(&self, table: &Table, step: Revision) -> Result<Vec<Step>> {
        let first = self.step_near(table, step, Some(Stride::MoveBack)).await?;
        let query = whole_steps!("revision BETWEEN ?4 AND ?5 AND undone IS NULL ORDER BY revision");
        let mut steps = self.steps(table, query, &[false.into(), first, step]).await?;
        let number = steps.last().map(|last| last.moves);
        steps.retain(|step| Some(step.moves) == number);
        Ok(steps)
    }

    /// `None` if it is no longer kept.
    pub async fn snapshot(&self, table: &Table, step: Revision) -> Result<Option<Snapshot>> {
        let snapshot = sqlx::query_scalar("SELECT snapshot FROM positions WHERE game = ? AND revision = ?");
        Ok(snapshot.bind(table.id.0).bind(step).fetch_optional(&self.readers).await?.map(Snapshot))
    }
}
