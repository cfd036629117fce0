//! A person's request: loading as much of the game as it needs, and putting it to the table.

use anyhow::Result;

use super::{Master, Outcome};
use crate::store::DamagedPosition;
use crate::table::{Actor, AdminAction, GameId, Past, Refusal, Request, Target, history};

impl Master {
    /// Runs a request, and returns once all that it changed is on disk. `None` if there is no such game.
    pub async fn act(&self, game: GameId, actor: &Actor, mut request: Request) -> Result<Option<Outcome>> {
        let mut actor = actor.clone();
        if request.may_seat() {
            actor.profile = self.store.profile(actor.person.id).await?;
        }
        let lock = self.lock_for_change(game).await;
        let table = match self.store.table(game).await {
            Ok(Some(table)) => table,
            Ok(None) => return Ok(None),
            // An admin can still undo or reset such a game, starting from its last sound position.
            Err(damage) if damage.is::<DamagedPosition>() && actor.is_admin => {
                self.halt_locked(&lock.guard, &format!("{damage:#}")).await?;
                let Some((table, sound_step)) = self.store.table_at_sound_position(game).await? else {
                    return Err(damage);
                };
                match &mut request {
                    Request::Admin { action: AdminAction::Undo(to @ None), .. } => {
                        *to = Some(Target::name_of(sound_step));
                    }
                    Request::Admin { action: AdminAction::Undo(Some(_)) | AdminAction::Reset, .. } => {}
                    Request::Admin { action: AdminAction::End, .. } => return Err(damage),
                    _ => return Ok(Some(Outcome { table, result: Err(Refusal::PositionDamaged) })),
                }
                table
            }
            Err(error) => return Err(error),
        };
        let past = match history::lookback(&table, actor.person.id, &request) {
            Some(lookback) => self.store.past(&table, &lookback).await?,
            None => Past::default(),
        };
        self.apply(lock, table, &past, |table, context| table.handle(&actor, &request, context)).await.map(Some)
    }
}
