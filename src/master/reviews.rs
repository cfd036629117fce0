//! The review of a finished game: worked out once, in the background, and behind the games that wait for a computer.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use tokio::time::{sleep, timeout};

use super::Master;
use super::search_pool::on_a_core;
use crate::computer::{GameReview, Reviewer};
use crate::table::{Refusal, Revision, Status, Table, history};

/// How long whoever asks waits for it. The work goes on after that.
const PATIENCE: Duration = Duration::from_secs(40);
/// How long it works before it looks again whether a game is waiting.
const STRETCH: Duration = Duration::from_millis(100);
/// How many stretches it lets go by, at most, so that it ends even on a bot that is never idle.
const MOST_STRETCHES_GIVEN_UP: usize = 20;

pub struct Reviewed {
    pub review: GameReview,
    /// The step after each number of moves, from none.
    pub steps: Vec<Revision>,
}

impl Master {
    pub async fn review(self: &Arc<Self>, table: &Table) -> Result<Result<Reviewed, Refusal>> {
        if table.status != Status::Over {
            return Ok(Err(Refusal::ReviewComesLater));
        }
        let master = Arc::clone(self);
        let table = table.clone();
        let work = tokio::spawn(async move { master.stored_or_new_review(table).await });
        let Ok(done) = timeout(PATIENCE, work).await else { return Ok(Err(Refusal::ReviewUnderWay)) };
        let is_possible = |reviewed: &Reviewed| !reviewed.review.chances.is_empty();
        Ok(done??.and_then(|reviewed| Some(reviewed).filter(is_possible).ok_or(Refusal::NoReview)))
    }

    async fn stored_or_new_review(&self, table: Table) -> Result<Result<Reviewed, Refusal>> {
        let _only_reviewer = self.review_locks.lock(table.id).await;
        let moments = self.store.moments(&table).await?;
        let Some(start) = moments.first().map(|first| first.revision) else { return Ok(Err(Refusal::NoReview)) };
        let made = moments.iter().filter_map(|it| Some((it.revision, (it.mover?, it.notation.clone()?))));
        let (after_moves, moves): (Vec<Revision>, Vec<_>) = made.unzip();
        let steps = [vec![start], after_moves].concat();
        if let Some(review) = self.store.review(&table).await? {
            return Ok(Ok(Reviewed { review, steps }));
        }
        let Some(start) = history::replayed(&table, &moments, &[start]).ok().and_then(|mut found| found.pop()) else {
            return Ok(Err(Refusal::CannotReplay));
        };
        let review = self.work_out(&table, Reviewer::new(start, moves)).await?;
        self.store.keep_review(&table, &review).await?;
        Ok(Ok(Reviewed { review, steps }))
    }

    async fn work_out(&self, table: &Table, mut reviewer: Reviewer) -> Result<GameReview> {
        // One review at a time, so that no game finds several ahead of it in the queue for a core.
        let _turn = self.review_turn.lock().await;
        let mut has_more = true;
        while has_more {
            for _ in (0..MOST_STRETCHES_GIVEN_UP).take_while(|_| self.runs.under_way() > 0) {
                sleep(STRETCH).await;
            }
            let opponent = Arc::clone(&self.catalogue.get(table.listing).opponent);
            let stretch = on_a_core(&self.search_cores, move || {
                let began = Instant::now();
                while has_more && began.elapsed() < STRETCH {
                    has_more = reviewer.work(&*opponent);
                }
                (reviewer, has_more)
            });
            (reviewer, has_more) = stretch.await?;
        }
        Ok(reviewer.finish())
    }
}
