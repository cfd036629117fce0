//! `/admin`: who may confirm, and what can still be done about a game that cannot be read.
//!
//! A server can give `/admin` to Di, who lacks Manage Server. Her press on Confirm does not show that, so her command
//! leaves a grant for that one button. It lasts a few minutes and serves once, and only a command makes one.

use anyhow::Result;

use super::{Caller, GAME_GONE, Handler, Reply};
use crate::discord::control::Control;
use crate::discord::delivery::nonce_for;
use crate::discord::layout::confirmation;
use crate::discord::message::Message;
use crate::discord::pace::Urgency;
use crate::master::Outcome;
use crate::master::Unreadable;
use crate::table::{Actor, AdminAction, Answer, GameId, Refusal, Request};

const MOVED_ON: &str = "The game has moved on since you looked, so nothing was changed. Use `/admin` again.";
const STILL_STOPPED: &str = "The fault is still there, so the game stays stopped. Try `/admin undo`, ask the bot's \
                             operator, or free the channel with `/admin end`.";

impl Handler {
    /// Brings one of the server's games to this channel.
    pub async fn relocate(&self, caller: &Caller, game: &str) -> Result<Reply> {
        let id = game.trim().trim_start_matches('#').parse().map(GameId).ok();
        let open = self.master.open_games(caller.place.server).await?;
        let Some(game) = id.filter(|id| open.contains(id)) else {
            return Ok(Reply::saying("This server has no such open game. Choose one from the list."));
        };
        if let Some(why) = caller.why_no_game_here() {
            return Ok(Reply::saying(why));
        }
        self.ask_game(
            caller,
            game,
            Request::Admin { action: AdminAction::Relocate(caller.place.channel), confirmed: None },
        )
        .await
    }

    /// A press on Confirm.
    pub(super) async fn confirm_as_admin(&self, caller: &Caller, game: GameId, request: Request) -> Result<Reply> {
        let user = caller.actor.person.id;
        let button = Control::Ask(game, request.clone()).to_string();
        if caller.actor.is_admin || !self.master.has_grant(user, &button).await? {
            return self.administer(caller, game, request, caller.has_manage_server).await;
        }
        let granted = Caller { actor: Actor { is_admin: true, ..caller.actor.clone() }, ..caller.clone() };
        let reply = self.administer(&granted, game, request, false).await?;
        // Only now, so that the second of two taps still finds it, and is told what the first did.
        self.master.end_grant(user, &button).await.ok();
        Ok(reply)
    }

    /// A command.
    pub(super) async fn ask_as_admin(&self, caller: &Caller, game: GameId, request: Request) -> Result<Reply> {
        self.administer(caller, game, request, true).await
    }

    /// `may_ask_again` is whether the caller may be given a Confirm.
    async fn administer(&self, caller: &Caller, game: GameId, request: Request, may_ask_again: bool) -> Result<Reply> {
        let outcome = match self.master.act(game, &caller.actor, request.clone()).await {
            Ok(None) => {
                let is_shelved = self.master.is_shelved(game).await?;
                return Ok(if is_shelved { set_aside(game) } else { Reply::saying(GAME_GONE) });
            }
            Ok(Some(Outcome { result: Err(Refusal::Halted), .. })) => None,
            Err(error) if error.is::<Unreadable>() => self.master.halt_if_unreadable(&error).await.map(|_| None)?,
            Ok(Some(outcome)) => Some(outcome),
            Err(error) => return Err(error),
        };
        match (outcome, request) {
            (Some(Outcome { result: Ok(Answer::Confirm { .. }), .. }), _) if !may_ask_again => {
                Ok(Reply::saying(MOVED_ON))
            }
            (Some(outcome), request) => {
                if let Ok(Answer::Confirm { request, .. }) = &outcome.result {
                    self.grant(caller, &Control::Ask(game, request.clone())).await?;
                }
                self.reply_to(caller, outcome, &request).await
            }
            (None, _) if !caller.actor.is_admin => Ok(super::refusing(&Refusal::NotAdmin.text())),
            (None, Request::Admin { action: AdminAction::End, confirmed: None }) => {
                self.offer_to_shelve(caller, game).await
            }
            (None, Request::Admin { action: AdminAction::End, .. }) => self.shelve(caller, game).await,
            (None, _) => Ok(Reply::saying(STILL_STOPPED)),
        }
    }

    async fn grant(&self, caller: &Caller, button: &Control) -> Result<()> {
        if caller.has_manage_server {
            return Ok(());
        }
        self.master.grant(caller.actor.person.id, &button.to_string()).await
    }

    /// For a game that cannot even be ended.
    async fn offer_to_shelve(&self, caller: &Caller, game: GameId) -> Result<Reply> {
        let button = Control::Ask(game, Request::Admin { action: AdminAction::End, confirmed: Some(0) });
        self.grant(caller, &button).await?;
        let question = "This game cannot be read, so it gets no result. Set it aside, and free the channel? Only the \
                        bot's operator could bring it back.";
        Ok(Reply::Message(Message::saying(question).with_buttons(&confirmation(&button))))
    }

    async fn shelve(&self, caller: &Caller, game: GameId) -> Result<Reply> {
        self.master.shelve(game).await?;
        let news = Message::saying("An admin has set the stopped game aside. `/game new` opens another.");
        let nonce = nonce_for(&format!("shelved {game}"));
        let channel = caller.place.channel;
        self.channels.request(Urgency::Update, None, |discord| discord.post(channel, &news, &nonce)).await.ok();
        Ok(set_aside(game))
    }
}

fn set_aside(game: GameId) -> Reply {
    Reply::saying(format!("The channel is free. The bot's operator still has the game, as number {game}."))
}
