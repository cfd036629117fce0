//! Sandboxes and tutorials. Neither wakes the game's channel or takes its lock.

use anyhow::Result;

use super::{Caller, GAME_GONE, Handler, NO_GAME, Reply, refusing};
use crate::discord::control::Imagined;
use crate::discord::layout::{Layout, imagined_page};
use crate::master::SandboxAnswer;
use crate::table::Table;
use crate::table::imagined::{Input, Page, PageStamp, Tutorial};

impl Handler {
    /// `/sandbox`: opens the caller's sandbox, afresh if `at` is given, and then plays any moves in it.
    pub async fn sandbox(&self, caller: &Caller, at: Option<String>, moves: Option<String>) -> Result<Reply> {
        let Some(table) = self.master.table_at(caller.place).await? else { return Ok(Reply::saying(NO_GAME)) };
        let mut answer = self.master.use_sandbox(&table, &caller.actor, 0, &Input::Open(at)).await?;
        if let (SandboxAnswer::Page(_), Some(moves)) = (&answer, moves) {
            answer = self.master.use_sandbox(&table, &caller.actor, 0, &Input::Typed(moves)).await?;
        }
        self.reply_from_sandbox(caller, &table, answer).await
    }

    /// `/learn`, and each press in a tutorial. By default the title is that of the channel's game.
    pub async fn learn(&self, caller: &Caller, title: Option<&str>, stamp: PageStamp, input: &Input) -> Result<Reply> {
        let listing = self.listing_in_mind(caller, title).await?;
        let page = listing.and_then(|listing| Tutorial::of(listing)?.answer(&caller.actor.person.name, stamp, input));
        match page {
            Ok(page) => self.reply_with_page(caller, &Imagined::Tutorial(page.game.about().id.to_owned()), &page).await,
            Err(cause) => Ok(refusing(&cause)),
        }
    }

    pub(super) async fn imagine(
        &self,
        caller: &Caller,
        place: &Imagined,
        stamp: PageStamp,
        input: &Input,
    ) -> Result<Reply> {
        let game = match place {
            Imagined::Tutorial(title) => return self.learn(caller, Some(title), stamp, input).await,
            Imagined::Sandbox(game) => *game,
        };
        let Some(table) = self.master.table(game).await? else { return Ok(Reply::saying(GAME_GONE)) };
        let answer = self.master.use_sandbox(&table, &caller.actor, stamp, input).await?;
        self.reply_from_sandbox(caller, &table, answer).await
    }

    async fn reply_from_sandbox(&self, caller: &Caller, table: &Table, answer: SandboxAnswer) -> Result<Reply> {
        match answer {
            SandboxAnswer::Page(page) => self.reply_with_page(caller, &Imagined::Sandbox(table.id), &page).await,
            SandboxAnswer::Planned(outcome, request) => self.reply_to(caller, *outcome, &request).await,
            SandboxAnswer::Refused(refusal) => Ok(Reply::saying(Layout::new(table).say(&refusal.text()))),
        }
    }

    async fn reply_with_page(&self, caller: &Caller, place: &Imagined, page: &Page) -> Result<Reply> {
        self.shorten_ids(imagined_page(place, page).within_permissions(caller)).await
    }
}
