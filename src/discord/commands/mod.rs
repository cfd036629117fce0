//! The slash commands. Each only translates its options for the handler, and its doc comment is its description.

mod admin;
mod club;
mod game;
mod moves;
mod personal;
mod teaching;
mod thinking;

use std::time::Duration;

use anyhow::{Error, Result};
use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse, InstallationContext, ResolvedValue};
use tokio::time::timeout;

use super::client::{Bot, Incoming};
use super::control::Look;
use super::handler::{Caller, Handler, Reply, Suggested, Wanted};
use crate::table::Request;

type Context<'a> = poise::ApplicationContext<'a, Bot, Error>;
pub type Command = poise::Command<Bot, Error>;

pub fn all() -> Vec<Command> {
    let mut commands = vec![game::game(), game::me(), game::hint(), game::leaderboard(), admin::admin()];
    commands.extend([thinking::board(), thinking::sandbox()]);
    commands.extend([teaching::help(), teaching::learn(), teaching::rules(), teaching::card()]);
    commands.extend(personal::all());
    commands.extend(club::all());
    commands.extend(moves::all());
    for command in &mut commands {
        // Otherwise a person could install the commands for themselves, and use them where the bot cannot post.
        command.install_context = Some(vec![InstallationContext::Guild]);
    }
    commands
}

fn handler(ctx: Context<'_>) -> &Handler {
    &ctx.data().handler
}

fn caller(ctx: Context<'_>) -> Caller {
    Incoming::from(ctx.interaction).caller()
}

/// The text of an option that is already filled in, during autocomplete.
fn given(ctx: Context<'_>, name: &str) -> Option<String> {
    match ctx.args.iter().find(|option| option.name == name)?.value {
        ResolvedValue::String(text) if !text.is_empty() => Some(text.to_owned()),
        _ => None,
    }
}

async fn answer(ctx: Context<'_>, work: impl Future<Output = Result<Reply>>) -> Result<()> {
    let caller = caller(ctx);
    let reply = handler(ctx).guard(&caller, Box::pin(work));
    Box::pin(Incoming::from(ctx.interaction).answer(&ctx.data().api, reply)).await;
    Ok(())
}

async fn ask(ctx: Context<'_>, request: Request) -> Result<()> {
    answer(ctx, handler(ctx).ask(&caller(ctx), request)).await
}

async fn look(ctx: Context<'_>, look: Look) -> Result<()> {
    answer(ctx, handler(ctx).look(&caller(ctx), &look)).await
}

/// Autocomplete cannot be deferred, so a failure or a delay gives an empty list.
async fn suggest(ctx: Context<'_>, wanted: Wanted, typed: &str) -> CreateAutocompleteResponse {
    let incoming = Incoming::from(ctx.interaction);
    let caller = caller(ctx);
    let found = timeout(Duration::from_secs(2), incoming.guarded(handler(ctx).suggest(&caller, &wanted, typed))).await;
    choices(found.ok().flatten().unwrap_or_default())
}

fn choices(found: impl IntoIterator<Item = Suggested>) -> CreateAutocompleteResponse {
    let choices = found.into_iter().map(|Suggested { label, value }| AutocompleteChoice::new(label, value));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}

/// Answers what poise could not bring to a command: one that a client still remembers, or options that do not fit.
pub async fn on_error(error: poise::FrameworkError<'_, Bot, Error>) {
    tracing::error!("a command could not be run: {error}");
    let (bot, interaction) = match (&error, error.ctx()) {
        (poise::FrameworkError::UnknownInteraction { framework, interaction, .. }, _) => {
            (framework.user_data, *interaction)
        }
        (_, Some(poise::Context::Application(ctx))) => (ctx.data(), ctx.interaction),
        _ => return,
    };
    let reply = Reply::saying("I could not run that command. It may have changed: type it afresh, please.");
    Incoming::from(interaction).answer(&bot.api, async { Ok(reply) }).await;
}
