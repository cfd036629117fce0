//! Commands about the game of a channel as a whole.

use anyhow::Result;
use serenity::all::{Attachment, CreateAutocompleteResponse, User};

use super::{Context, answer, ask, caller, choices, handler, look, suggest};
use crate::computer::Level;
use crate::discord::control::Look;
use crate::discord::handler::{Reply, Suggested, Upload, Wanted};
use crate::discord::labels;
use crate::game::{About, Listing, QUOTATION_MARKS, joined};
use crate::table::{Person, Request, UserId};
use crate::titles::TITLES;

/// Start, follow or end the game of this channel
#[poise::command(
    slash_command,
    guild_only,
    subcommands(
        "new",
        "status",
        "log",
        "sheet",
        "review",
        "export",
        "import",
        "settings",
        "add_computer",
        "invite",
        "remove",
        "leave",
        "cancel",
        "end"
    )
)]
pub async fn game(ctx: Context<'_>) -> Result<()> {
    look(ctx, Look::Status).await
}

/// Open a lobby for a new game
#[poise::command(slash_command)]
async fn new(
    ctx: Context<'_>,
    #[description = "The game to play"]
    #[autocomplete = "titles"]
    title: String,
    #[description = "Options as key:value words, such as seating:joined"]
    #[max_length = 2000]
    options: Option<String>,
    #[description = "A name for the game, of up to 60 characters"]
    #[max_length = 200]
    name: Option<String>,
    #[description = "Start by itself once so many have joined"] seats: Option<u32>,
) -> Result<()> {
    let name = name.map(|name| format!("name:\"{}\"", name.replace(QUOTATION_MARKS, "'")));
    let words = [options, name, seats.map(|seats| format!("seats:{seats}"))];
    let options = joined(words.into_iter().flatten(), " ");
    answer(ctx, handler(ctx).open(&caller(ctx), labels::title(&title), &options)).await
}

pub fn titles(_: Context<'_>, typed: &str) -> impl Future<Output = CreateAutocompleteResponse> + use<> {
    let typed = labels::title(typed).trim().to_lowercase();
    let fits = |about: &&About| about.id.contains(&typed) || about.name.to_lowercase().contains(&typed);
    let suggested = |about: &About| Suggested { label: labels::title_label(about), value: about.id.to_owned() };
    std::future::ready(choices(TITLES.iter().map(|listing: &Listing| listing.about).filter(fits).map(suggested)))
}

/// See where the game stands, with your buttons
#[poise::command(slash_command)]
async fn status(ctx: Context<'_>) -> Result<()> {
    look(ctx, Look::Status).await
}

/// Read the log of the game
#[poise::command(slash_command)]
async fn log(ctx: Context<'_>) -> Result<()> {
    look(ctx, Look::Log(None)).await
}

/// See the public figures round by round, as a picture and a CSV file
#[poise::command(slash_command)]
async fn sheet(ctx: Context<'_>) -> Result<()> {
    look(ctx, Look::Sheet(0)).await
}

/// See who was winning when in a finished game, and your three costliest decisions
#[poise::command(slash_command)]
async fn review(ctx: Context<'_>) -> Result<()> {
    look(ctx, Look::Review(None)).await
}

/// Get a finished game's record, or a running game's log, as a file
#[poise::command(slash_command)]
async fn export(ctx: Context<'_>) -> Result<()> {
    look(ctx, Look::Export).await
}

/// Open a lobby for a game from its record, finished or not
#[poise::command(slash_command)]
async fn import(
    ctx: Context<'_>,
    #[description = "A record of up to 1 MB, or a JSON file from 18xx.games"] file: Attachment,
) -> Result<()> {
    answer(ctx, handler(ctx).import(&caller(ctx), &Upload { url: file.url, size: file.size.into() })).await
}

/// See the game's options or, as its host, change them
#[poise::command(slash_command)]
async fn settings(
    ctx: Context<'_>,
    #[description = "Options as key:value words, such as remind:12h limit:2 days"]
    #[max_length = 2000]
    options: Option<String>,
) -> Result<()> {
    match options {
        Some(options) => ask(ctx, Request::Set(options)).await,
        None => look(ctx, Look::Settings).await,
    }
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum ComputerLevel {
    #[name = "easy"]
    Easy,
    #[name = "strong"]
    Strong,
    // Discord sends a choice as its place in this list, so a new one goes last.
    #[name = "medium"]
    Medium,
}

impl From<ComputerLevel> for Level {
    fn from(level: ComputerLevel) -> Self {
        match level {
            ComputerLevel::Easy => Self::Easy,
            ComputerLevel::Medium => Self::Medium,
            ComputerLevel::Strong => Self::Strong,
        }
    }
}

/// Seat a computer player in the lobby that you host, or in an open seat
#[poise::command(slash_command, rename = "add-computer")]
async fn add_computer(
    ctx: Context<'_>,
    #[description = "How well it plays"] level: Option<ComputerLevel>,
    #[description = "One of the computer players that the game's own rules define"]
    #[autocomplete = "computers"]
    name: Option<String>,
) -> Result<()> {
    match (level, name) {
        (Some(_), Some(_)) => answer(ctx, async { Ok(Reply::saying("Give a level or a name, not both.")) }).await,
        (Some(level), None) => ask(ctx, Request::AddLevel(level.into())).await,
        (None, name) => ask(ctx, Request::AddComputer(name)).await,
    }
}

async fn computers(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(ctx, Wanted::Computer, typed).await
}

/// Hold a seat in the lobby that you host for someone, who is pinged once
#[poise::command(slash_command)]
async fn invite(ctx: Context<'_>, #[description = "Whom to invite"] player: User) -> Result<()> {
    if player.bot {
        let why = "A bot cannot take a seat. For a computer, use `/game add-computer`.";
        return answer(ctx, async { Ok(Reply::saying(why)) }).await;
    }
    ask(ctx, Request::Invite(Person::new(UserId(player.id.get()), player.display_name()))).await
}

/// Take a no-show out of the lobby that you host, or withdraw their invitation
#[poise::command(slash_command)]
async fn remove(ctx: Context<'_>, #[description = "Whom to remove"] player: User) -> Result<()> {
    ask(ctx, Request::Remove(UserId(player.id.get()))).await
}

/// Give up your seat; in a running game, it opens for a substitute
#[poise::command(slash_command)]
async fn leave(ctx: Context<'_>) -> Result<()> {
    ask(ctx, Request::GiveUpSeat).await
}

/// Cancel the lobby that you host
#[poise::command(slash_command)]
async fn cancel(ctx: Context<'_>) -> Result<()> {
    ask(ctx, Request::Cancel).await
}

/// Propose to end the game now; it takes everyone's consent
#[poise::command(slash_command)]
async fn end(ctx: Context<'_>) -> Result<()> {
    ask(ctx, Request::ProposeEnd).await
}

/// See this server's ratings, and a game's public leaderboards
#[poise::command(slash_command)]
pub async fn leaderboard(
    ctx: Context<'_>,
    #[description = "The game"]
    #[autocomplete = "titles"]
    title: Option<String>,
) -> Result<()> {
    answer(ctx, handler(ctx).leaderboard(&caller(ctx), title.as_deref().map(labels::title), "")).await
}

/// See what you hold and what you can do now
#[poise::command(slash_command, guild_only)]
pub async fn me(ctx: Context<'_>) -> Result<()> {
    look(ctx, Look::Me).await
}

/// See in private what the strong computer would do in your place
#[poise::command(slash_command, guild_only)]
pub async fn hint(ctx: Context<'_>) -> Result<()> {
    look(ctx, Look::Hint).await
}
