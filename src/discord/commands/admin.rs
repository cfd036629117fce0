//! `/admin`. Discord lets only those with Manage Server use it, and those whom the server has given it.

use anyhow::Result;
use serenity::all::CreateAutocompleteResponse;

use super::{Context, answer, look, suggest, visit};
use crate::discord::control::Look;
use crate::discord::door::Wanted;
use crate::table::{Deed, Request};

/// Put the game of this channel right
#[poise::command(
    slash_command,
    guild_only,
    default_member_permissions = "MANAGE_GUILD",
    subcommands("undo", "redo", "reset", "end", "history")
)]
pub async fn admin(ctx: Context<'_>) -> Result<()> {
    look(ctx, Look::Deeds).await
}

async fn administer(ctx: Context<'_>, deed: Deed) -> Result<()> {
    let mut visit = visit(ctx);
    visit.actor.is_admin = true;
    answer(ctx, ctx.data().ask(&visit, Request::Admin { deed, confirmed: None })).await
}

/// Take the game back by one move, or further
#[poise::command(slash_command)]
async fn undo(
    ctx: Context<'_>,
    #[description = "The last move to keep, or a turn or phase to restart"]
    #[autocomplete = "targets"]
    to: Option<String>,
) -> Result<()> {
    administer(ctx, Deed::Undo(to)).await
}

async fn targets(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(ctx, Wanted::Target, typed).await
}

/// Restore what was undone
#[poise::command(slash_command)]
async fn redo(ctx: Context<'_>) -> Result<()> {
    administer(ctx, Deed::Redo).await
}

/// Start afresh with the same players and a new shuffle
#[poise::command(slash_command)]
async fn reset(ctx: Context<'_>) -> Result<()> {
    administer(ctx, Deed::Reset).await
}

/// End the game now, with the scores as they stand
#[poise::command(slash_command)]
async fn end(ctx: Context<'_>) -> Result<()> {
    administer(ctx, Deed::End).await
}

/// List what admins have done to this game
#[poise::command(slash_command)]
async fn history(ctx: Context<'_>) -> Result<()> {
    look(ctx, Look::Deeds).await
}
