//! `/forget-me`: what it would remove, and removing it.

use anyhow::Result;

use super::{Caller, Handler, Reply};
use crate::discord::control::Control;
use crate::discord::layout::confirmation;
use crate::discord::message::Message;
use crate::game::counted;
use crate::table::{FORGOTTEN, UserId};

impl Handler {
    pub async fn preview_forgetting(&self, caller: &Caller) -> Result<Reply> {
        let user = caller.actor.person.id;
        let traces = self.master.traces_of(user).await?;
        let seats = traces.iter().filter(|trace| trace.is_open && trace.has_seat).count();
        let mut lines = vec!["**Forget you, on every server?** This cannot be undone.".to_owned()];
        lines.extend((seats > 0).then(|| {
            let games = counted(seats, "game");
            format!(
                "• You give up your seat in {games} under way. Someone else can take it; if nobody is left, it ends."
            )
        }));
        let leagues = self.master.leagues_naming(user).await?.len();
        lines.extend(
            (leagues > 0).then(|| format!("• Your name goes from {}, and you drop out.", counted(leagues, "league"))),
        );
        lines.extend([
            format!(
                "• Your id, name and notes go from {}, where you become “{FORGOTTEN}”.",
                counted(traces.len(), "game")
            ),
            "• Your ratings, your statistics, your settings and your sandboxes go.".to_owned(),
            "-# The moves stay, so that the others' games are whole. So do messages already posted in channels, and \
             any row that you put on a public leaderboard, which is not linked to you."
                .to_owned(),
        ]);
        Ok(Reply::Message(Message::of(&lines).with_buttons(&confirmation(&Control::Forget(user)))))
    }

    pub(super) async fn forget(&self, caller: &Caller, user: UserId) -> Result<Reply> {
        if user != caller.actor.person.id {
            return Ok(Reply::saying("That button is for someone else."));
        }
        self.master.forget(user).await?;
        Ok(Reply::saying("You are forgotten. If you play again, you start afresh."))
    }
}
