//! Commands about a whole server: its tables, its members' statistics and its leagues.

use anyhow::Result;
use serenity::all::User;

use super::game::titles;
use super::{Command, Context, answer, caller, handler};
use crate::discord::control::{LeagueRequest, Show, TablesPage};
use crate::discord::labels;
use crate::league::TypedTerms;
use crate::table::UserId;

pub fn all() -> Vec<Command> {
    vec![tables(), stats(), league()]
}

// Discord sends a choice as its place in this list, so a new one goes last.
#[derive(Clone, Copy, poise::ChoiceParameter)]
enum ShowChoice {
    #[name = "all"]
    All,
    #[name = "open seats"]
    Open,
    #[name = "running"]
    Running,
    #[name = "longest wait"]
    LongestWait,
}

impl From<ShowChoice> for Show {
    fn from(choice: ShowChoice) -> Self {
        match choice {
            ShowChoice::All => Self::All,
            ShowChoice::Open => Self::Open,
            ShowChoice::Running => Self::Running,
            ShowChoice::LongestWait => Self::LongestWait,
        }
    }
}

/// List this server's lobbies, open seats and running games
#[poise::command(slash_command, guild_only)]
async fn tables(
    ctx: Context<'_>,
    #[description = "Only the games of this title"]
    #[autocomplete = "titles"]
    title: Option<String>,
    #[description = "Which games, or in which order"] show: Option<ShowChoice>,
) -> Result<()> {
    let title = title.as_deref().map(labels::title).map(str::to_owned);
    let page = TablesPage { title, show: show.map(Show::from).unwrap_or_default(), page: 0 };
    answer(ctx, handler(ctx).tables(&caller(ctx), &page)).await
}

/// See games, wins, places and the rating over time on this server
#[poise::command(slash_command, guild_only)]
async fn stats(
    ctx: Context<'_>,
    #[description = "Whose; leave it out for your own"] player: Option<User>,
    #[description = "Only the games of this title"]
    #[autocomplete = "titles"]
    title: Option<String>,
) -> Result<()> {
    let user = UserId(player.as_ref().unwrap_or(ctx.author()).id.get());
    answer(ctx, handler(ctx).statistics(&caller(ctx), user, title.as_deref().map(labels::title))).await
}

/// Run or follow a league
#[poise::command(slash_command, guild_only, subcommands("new", "start", "standings", "leave", "drop_player", "end"))]
async fn league(ctx: Context<'_>) -> Result<()> {
    ask_league(ctx, LeagueRequest::Standings).await
}

async fn ask_league(ctx: Context<'_>, request: LeagueRequest) -> Result<()> {
    answer(ctx, handler(ctx).ask_league(&caller(ctx), request)).await
}

/// For admins: open a league in this channel, with a card to sign up on
#[poise::command(slash_command)]
async fn new(
    ctx: Context<'_>,
    #[description = "Its name, of up to 32 characters"] name: String,
    #[description = "The game to play"]
    #[autocomplete = "titles"]
    title: String,
    #[description = "How many sit at a full table; 4 by default"] seats: Option<u32>,
    #[description = "How many games each member plays; 3 by default"] rounds: Option<u32>,
    #[description = "Options for every game as key:value words, such as bank:5d+6h"] options: Option<String>,
) -> Result<()> {
    let [seats, rounds] = [seats, rounds].map(|number| number.map(|number| number as usize));
    let terms = TypedTerms { name, seats, rounds, options: options.unwrap_or_default() };
    answer(ctx, handler(ctx).open_league(&caller(ctx), labels::title(&title), &terms)).await
}

/// For admins: draw the first round, and start a game in a thread for each table
#[poise::command(slash_command)]
async fn start(ctx: Context<'_>) -> Result<()> {
    ask_league(ctx, LeagueRequest::Start).await
}

/// See the league's table as a picture, as text and as a CSV file
#[poise::command(slash_command)]
async fn standings(ctx: Context<'_>) -> Result<()> {
    ask_league(ctx, LeagueRequest::Standings).await
}

/// Drop out of the league
#[poise::command(slash_command)]
async fn leave(ctx: Context<'_>) -> Result<()> {
    ask_league(ctx, LeagueRequest::DropOut { user: None, is_confirmed: false }).await
}

/// For admins: take a member out of the league
#[poise::command(slash_command, rename = "drop")]
async fn drop_player(ctx: Context<'_>, #[description = "The member"] player: User) -> Result<()> {
    ask_league(ctx, LeagueRequest::DropOut { user: Some(UserId(player.id.get())), is_confirmed: false }).await
}

/// For admins: end the league now, with the standings as they are
#[poise::command(slash_command)]
async fn end(ctx: Context<'_>) -> Result<()> {
    ask_league(ctx, LeagueRequest::End { is_confirmed: false }).await
}
