//! `/admin`. Discord lets only those with Manage Server use it, and those whom the server has given it.

use anyhow::Result;
use serenity::all::{CreateAutocompleteResponse, User};

use super::game::ComputerLevel;
use super::{Context, answer, caller, given, handler, look, suggest};
use crate::discord::control::Look;
use crate::discord::handler::{Caller, Reply, Wanted};
use crate::discord::labels;
use crate::table::{AdminAction, Person, Request, UserId};

/// Put the game of this channel right
#[poise::command(
    slash_command,
    guild_only,
    default_member_permissions = "MANAGE_GUILD",
    subcommands("undo", "redo", "reset", "replace", "move_for", "relocate", "pause", "resume", "end", "history")
)]
pub async fn admin(ctx: Context<'_>) -> Result<()> {
    look(ctx, Look::AdminLog).await
}

async fn administer(ctx: Context<'_>, action: AdminAction) -> Result<()> {
    answer(ctx, handler(ctx).ask(&as_admin(ctx), Request::Admin { action, confirmed: None })).await
}

fn as_admin(ctx: Context<'_>) -> Caller {
    let mut caller = caller(ctx);
    caller.actor.is_admin = true;
    caller
}

/// Take the game back by one move, or further
#[poise::command(slash_command)]
async fn undo(
    ctx: Context<'_>,
    #[description = "The last move to keep, or a turn or phase to restart"]
    #[autocomplete = "targets"]
    to: Option<String>,
) -> Result<()> {
    administer(ctx, AdminAction::Undo(to)).await
}

async fn targets(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(ctx, Wanted::Target, typed).await
}

/// Restore what was undone or, after a corrected move, play the later moves again
#[poise::command(slash_command)]
async fn redo(ctx: Context<'_>) -> Result<()> {
    administer(ctx, AdminAction::Redo).await
}

/// Start afresh with the same players and a new shuffle
#[poise::command(slash_command)]
async fn reset(ctx: Context<'_>) -> Result<()> {
    administer(ctx, AdminAction::Reset).await
}

/// Offer a player's seat to a substitute, hand it to a computer, or open it to anyone
#[poise::command(slash_command)]
async fn replace(
    ctx: Context<'_>,
    #[description = "The seat"]
    #[autocomplete = "seats"]
    seat: String,
    #[description = "Whom to invite; leave it out to open the seat to anyone"] with: Option<User>,
    #[description = "A computer to take the seat instead"] computer: Option<ComputerLevel>,
) -> Result<()> {
    let seat = labels::seat(&seat);
    let refuse = |why: &'static str| answer(ctx, async move { Ok(Reply::saying(why)) });
    match (with, computer) {
        (Some(_), Some(_)) => refuse("Give a person or a computer, not both.").await,
        (Some(user), _) if user.bot => refuse("A bot cannot take a seat. For a computer, use `computer:`.").await,
        (Some(user), _) => {
            let person = Person::new(UserId(user.id.get()), user.display_name());
            administer(ctx, AdminAction::Invite { seat, person }).await
        }
        (None, Some(level)) => administer(ctx, AdminAction::Computer { seat, level: level.into() }).await,
        (None, None) => administer(ctx, AdminAction::Unseat(seat)).await,
    }
}

async fn seats(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(ctx, Wanted::Seat, typed).await
}

/// Make a move for a seat
#[poise::command(slash_command, rename = "move")]
async fn move_for(
    ctx: Context<'_>,
    #[description = "The seat, if the game waits for several"]
    #[autocomplete = "seats"]
    seat: Option<String>,
    #[description = "The move; leave it out for the most harmless one"]
    #[autocomplete = "moves"]
    #[max_length = 500]
    text: Option<String>,
) -> Result<()> {
    administer(
        ctx,
        AdminAction::Move { seat: seat.as_deref().map(labels::seat), notation: text.as_deref().map(labels::value) },
    )
    .await
}

async fn moves(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(ctx, Wanted::MoveFor { seat: given(ctx, "seat").as_deref().map(labels::seat) }, typed).await
}

/// Bring one of this server's games to this channel
#[poise::command(slash_command)]
async fn relocate(
    ctx: Context<'_>,
    #[description = "The game"]
    #[autocomplete = "games"]
    game: String,
) -> Result<()> {
    answer(ctx, handler(ctx).relocate(&as_admin(ctx), &labels::value(&game))).await
}

async fn games(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(ctx, Wanted::Game, typed).await
}

/// Stop the game and its clocks for now
#[poise::command(slash_command)]
async fn pause(ctx: Context<'_>) -> Result<()> {
    administer(ctx, AdminAction::Pause).await
}

/// Let a paused game go on
#[poise::command(slash_command)]
async fn resume(ctx: Context<'_>) -> Result<()> {
    administer(ctx, AdminAction::Resume).await
}

/// End the game now, with the scores as they stand
#[poise::command(slash_command)]
async fn end(ctx: Context<'_>) -> Result<()> {
    administer(ctx, AdminAction::End).await
}

/// List what admins have done to this game
#[poise::command(slash_command)]
async fn history(ctx: Context<'_>) -> Result<()> {
    look(ctx, Look::AdminLog).await
}
