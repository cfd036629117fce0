//! Commands for a player in a game that lasts weeks.

use anyhow::Result;
use serenity::all::CreateAutocompleteResponse;

use super::moves::play;
use super::{Command, Context, answer, ask, caller, choices, handler};
use crate::discord::handler::Suggested;
use crate::discord::message::MOST_OPTIONS;
use crate::profile::{Absence, Alerts, zones_like};
use crate::table::{Gesture, ORDERS_PATH, Request};

pub fn all() -> Vec<Command> {
    vec![undo(), orders(), games(), away(), notify(), notes(), forget_me()]
}

/// Take back your last move; the others are asked if it touches them
#[poise::command(slash_command, guild_only)]
async fn undo(ctx: Context<'_>) -> Result<()> {
    ask(ctx, Request::Undo).await
}

/// See, give or cancel your standing orders
#[poise::command(slash_command, guild_only)]
async fn orders(ctx: Context<'_>) -> Result<()> {
    play(ctx, Gesture::Open(ORDERS_PATH.to_owned())).await
}

/// List your games, those that wait for you first, with your invitations and finished games
#[poise::command(slash_command)]
async fn games(ctx: Context<'_>) -> Result<()> {
    answer(ctx, handler(ctx).games(&caller(ctx))).await
}

/// Stop your clocks and reminders for up to 14 days; alone, it says that you are back
#[poise::command(slash_command)]
async fn away(
    ctx: Context<'_>,
    #[description = "When you are back: Monday, 3 Jan, 2027-01-03 18:00"]
    #[max_length = 100]
    until: Option<String>,
    #[description = "For how long: 12h, 3 days"]
    #[rename = "for"]
    #[max_length = 100]
    duration: Option<String>,
) -> Result<()> {
    answer(ctx, handler(ctx).away(&caller(ctx), &Absence { until, duration })).await
}

/// See or set your quiet hours, and how you are told of your moves
#[poise::command(slash_command)]
async fn notify(
    ctx: Context<'_>,
    #[description = "Your quiet hours: 22-7, or off"]
    #[max_length = 100]
    quiet: Option<String>,
    #[description = "Your time zone or nearest big city"]
    #[autocomplete = "zones"]
    #[max_length = 100]
    zone: Option<String>,
    #[description = "Also send me a direct message when I am pinged"] dm: Option<bool>,
    #[description = "Ping me when I could leave an order ahead of my turn"] early: Option<bool>,
) -> Result<()> {
    answer(ctx, handler(ctx).notify(&caller(ctx), &Alerts { quiet, zone, direct_messages: dm, early_call: early }))
        .await
}

fn zones(_: Context<'_>, typed: &str) -> impl Future<Output = CreateAutocompleteResponse> + use<> {
    let suggested = |name: String| Suggested { label: name.replace('_', " "), value: name };
    std::future::ready(choices(zones_like(typed).into_iter().take(MOST_OPTIONS).map(suggested)))
}

/// Keep private notes on this game
#[poise::command(slash_command, guild_only)]
async fn notes(
    ctx: Context<'_>,
    #[description = "New notes in place of the old; leave it out to edit them"] text: Option<String>,
) -> Result<()> {
    match text {
        Some(text) => ask(ctx, Request::Note(text)).await,
        None => answer(ctx, handler(ctx).notes(&caller(ctx))).await,
    }
}

/// Remove your id, name, notes and settings from this bot, after a preview
#[poise::command(slash_command, rename = "forget-me")]
async fn forget_me(ctx: Context<'_>) -> Result<()> {
    answer(ctx, handler(ctx).preview_forgetting(&caller(ctx))).await
}
