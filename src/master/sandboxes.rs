//! A person's sandbox: loading it, putting an input to it, and keeping it.
//!
//! It has a lock of its own. Only giving a plan, or the first hint of a rated game, takes the real game's.

use anyhow::Result;

use super::{Master, Outcome};
use crate::table::imagined::{self, Input, Page, PageStamp, Sandbox};
use crate::table::{Actor, Lookback, Refusal, Request, Spot, Table, UserId};

pub enum SandboxAnswer {
    Page(Box<Page>),
    /// A plan was put to the real game by this request.
    Planned(Box<Outcome>, Request),
    /// There is no sandbox to show.
    Refused(Refusal),
}

impl From<Page> for SandboxAnswer {
    fn from(page: Page) -> Self {
        Self::Page(Box::new(page))
    }
}

impl Master {
    /// `stamp` is that of the page which offered the input.
    pub async fn use_sandbox(
        &self,
        table: &Table,
        actor: &Actor,
        stamp: PageStamp,
        input: &Input,
    ) -> Result<SandboxAnswer> {
        let user = actor.person.id;
        let _lock = self.sandbox_locks.lock((table.id, user)).await;
        let stored = self.store.sandbox(table, user).await?;
        let was_stored = stored.is_some();
        let mut sandbox = match self.sandbox_for(table, user, stored, input).await? {
            Ok(sandbox) => sandbox,
            Err(refusal) => return Ok(SandboxAnswer::Refused(refusal)),
        };
        let stamp_before = sandbox.stamp();
        let is_stale = input.can_go_stale() && stamp != stamp_before;
        let page = match *input {
            Input::GivePlan if is_stale || !was_stored => return Ok(SandboxAnswer::Refused(Refusal::StalePlan)),
            _ if is_stale && was_stored => sandbox.refusing(table, user, &Refusal::StaleInSandbox),
            _ if is_stale => sandbox.refusing(table, user, &Refusal::SandboxCleared),
            Input::Computer(_) if !Sandbox::may_ask_the_computer(table, user) => {
                sandbox.refusing(table, user, &Refusal::NoHints)
            }
            Input::Computer(seat) => {
                let moves = self.imagine_turn(table.listing, sandbox.game.copy(), seat, user).await;
                match self.note_hint(table).await? {
                    Ok(()) => sandbox.answer_with_moves(table, user, seat, &moves),
                    Err(refusal) => sandbox.refusing(table, user, &refusal),
                }
            }
            Input::ReviewPlan | Input::GivePlan => {
                let past = self.store.past(table, &Lookback::LastMoveOf(table.roster.seats_of(user))).await?;
                match sandbox.plan(table, user, &past) {
                    Ok(draft) if *input == Input::GivePlan => {
                        return self.give_plan(table, actor, Request::Plan(draft.seat, draft.plan)).await;
                    }
                    Ok(draft) => sandbox.review(table, user, &draft),
                    Err(refusal) => sandbox.refusing(table, user, &refusal),
                }
            }
            _ => sandbox.answer(table, user, input),
        };
        // A press that only opens a panel writes nothing.
        if page.stamp != stamp_before || !was_stored || matches!(input, Input::Open(_) | Input::CatchUp) {
            self.store.keep_sandbox(table.id, user, &sandbox, self.now()).await?;
        }
        Ok(page.into())
    }

    /// The sandbox that `move:` would be played in, without keeping it. It is for autocomplete.
    pub async fn sandbox_as_it_stands(
        &self,
        table: &Table,
        user: UserId,
        at: Option<String>,
    ) -> Result<Option<Sandbox>> {
        let stored = self.store.sandbox(table, user).await?;
        Ok(self.sandbox_for(table, user, stored, &Input::Open(at)).await?.ok())
    }

    /// The stored sandbox, unless there is none or the input asks for a new one.
    async fn sandbox_for(
        &self,
        table: &Table,
        user: UserId,
        stored: Option<Sandbox>,
        input: &Input,
    ) -> Result<Result<Sandbox, Refusal>> {
        if let Err(refusal) = imagined::may_open(table) {
            return Ok(Err(refusal));
        }
        Ok(match (input, stored) {
            (Input::Open(Some(at)), _) => match self.past_board(table, user, &Spot::Named(at.clone())).await? {
                Ok(board) if board.step == table.timeline.head() => Sandbox::at_present(table, user),
                board => board.map(|board| Sandbox::at(table, user, &*board.game, board.number)),
            },
            (Input::Open(None), Some(stored)) if stored.is_unused_and_behind(table, user) => {
                Sandbox::at_present(table, user)
            }
            (Input::CatchUp, _) | (_, None) => Sandbox::at_present(table, user),
            (_, Some(stored)) => Ok(stored),
        })
    }

    /// A plan that is taken uses its sandbox up, so that it cannot be given twice.
    async fn give_plan(&self, table: &Table, actor: &Actor, request: Request) -> Result<SandboxAnswer> {
        let Some(outcome) = self.act(table.id, actor, request.clone()).await? else {
            return Ok(SandboxAnswer::Refused(Refusal::Over));
        };
        if outcome.result.is_ok() {
            self.store.clear_sandbox(table.id, actor.person.id).await?;
        }
        Ok(SandboxAnswer::Planned(Box::new(outcome), request))
    }
}
