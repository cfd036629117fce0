//! Commands for looking at a game and trying it out.

use anyhow::Result;
use serenity::all::CreateAutocompleteResponse;

use super::{Context, answer, caller, given, handler, look, suggest};
use crate::discord::control::{Look, Style};
use crate::discord::handler::Wanted;
use crate::discord::labels;
use crate::table::Spot;

#[derive(PartialEq, Eq, poise::ChoiceParameter)]
enum BoardStyle {
    #[name = "picture"]
    Picture,
    #[name = "text"]
    Text,
}

/// See the board, now or as it was
#[poise::command(slash_command, guild_only)]
pub async fn board(
    ctx: Context<'_>,
    #[description = "A picture, or text"] style: Option<BoardStyle>,
    #[description = "An earlier move's number, or a turn or phase"]
    #[autocomplete = "spots"]
    #[max_length = 200]
    at: Option<String>,
) -> Result<()> {
    let style = if style == Some(BoardStyle::Text) { Style::Text(0) } else { Style::Picture(0) };
    look(ctx, at.map_or(Look::Board(style), |at| Look::Past(Spot::Named(at), style))).await
}

/// Try moves in your own private copy of the game
#[poise::command(slash_command, guild_only)]
pub async fn sandbox(
    ctx: Context<'_>,
    #[description = "Start afresh after this move's number, or at this turn or phase"]
    #[autocomplete = "spots"]
    #[max_length = 200]
    at: Option<String>,
    #[description = "A move for whoever is to move there, such as: bid 12. Put ; between several"]
    #[rename = "move"]
    #[autocomplete = "sandbox_moves"]
    #[max_length = 500]
    moves: Option<String>,
) -> Result<()> {
    answer(ctx, handler(ctx).sandbox(&caller(ctx), at, moves.as_deref().map(labels::value))).await
}

async fn spots(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(ctx, Wanted::Spot, typed).await
}

async fn sandbox_moves(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(ctx, Wanted::SandboxMove { at: given(ctx, "at") }, typed).await
}
