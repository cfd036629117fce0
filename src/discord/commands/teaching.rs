//! Commands that explain. They need no game, and work in direct messages too.

use anyhow::Result;
use serenity::all::CreateAutocompleteResponse;

use super::game::titles;
use super::{Context, answer, caller, given, handler, suggest};
use crate::discord::handler::Wanted;
use crate::discord::labels;
use crate::table::imagined::Input;

fn given_title(ctx: Context<'_>) -> Option<String> {
    given(ctx, "title").map(|title| labels::title(&title).to_owned())
}

/// Learn how the bot works, and what the present decision is about
#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> Result<()> {
    answer(ctx, handler(ctx).help(&caller(ctx))).await
}

/// Learn a game by playing a ten-minute lesson in private
#[poise::command(slash_command)]
pub async fn learn(
    ctx: Context<'_>,
    #[description = "The game, if not that of this channel"]
    #[autocomplete = "titles"]
    title: Option<String>,
) -> Result<()> {
    answer(ctx, handler(ctx).learn(&caller(ctx), title.as_deref().map(labels::title), 0, &Input::Open(None))).await
}

/// Read a game's rules, topic by topic
#[poise::command(slash_command)]
pub async fn rules(
    ctx: Context<'_>,
    #[description = "The topic"]
    #[autocomplete = "topics"]
    topic: Option<String>,
    #[description = "The game, if not that of this channel"]
    #[autocomplete = "titles"]
    title: Option<String>,
) -> Result<()> {
    answer(ctx, handler(ctx).rules(&caller(ctx), title.as_deref().map(labels::title), &topic.unwrap_or_default())).await
}

async fn topics(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(ctx, Wanted::Topic { title: given_title(ctx) }, typed).await
}

/// Look up a company, a corporation, a price or any other card
#[poise::command(slash_command)]
pub async fn card(
    ctx: Context<'_>,
    #[description = "Its code or name"]
    #[autocomplete = "cards"]
    name: String,
    #[description = "The game, if not that of this channel"]
    #[autocomplete = "titles"]
    title: Option<String>,
) -> Result<()> {
    answer(ctx, handler(ctx).card(&caller(ctx), title.as_deref().map(labels::title), &name)).await
}

async fn cards(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(ctx, Wanted::Card { title: given_title(ctx) }, typed).await
}
