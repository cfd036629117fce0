//! A command for each common verb of any title, and `/move` for all of them.
//!
//! A verb's options stand in the order of its notation. One that is left out is filled in where only one move fits,
//! and is otherwise asked for in a panel.

use anyhow::Result;
use serenity::all::CreateAutocompleteResponse;

use super::{Command, Context, ask, given, suggest};
use crate::discord::door::Wanted;
use crate::table::{Blanks, Gesture, Press, Request, Stamp};

/// Declares each verb as a command whose options are optional, autocompleted words.
macro_rules! verbs {
    ($(#[doc = $about:literal] $verb:ident($($option:ident: $description:literal),*);)*) => {
        $(
            #[doc = $about]
            #[poise::command(slash_command, guild_only)]
            async fn $verb(
                ctx: Context<'_>,
                $(#[description = $description] #[autocomplete = "word"] $option: Option<String>,)*
            ) -> Result<()> {
                play(ctx, Gesture::Fill(Blanks(vec![Some(stringify!($verb).to_owned()), $($option),*]))).await
            }
        )*

        pub fn all() -> Vec<Command> {
            vec![any_move(), $($verb()),*]
        }
    };
}

verbs! {
    /// Put a company up for auction
    auction(company: "The company", bid: "Your opening bid");
    /// Raise the bid in the running auction
    bid(amount: "Your bid");
    /// Pass, or leave the running auction
    pass();
    /// Buy a share
    buy(stock: "Whose share");
    /// Sell a share
    sell(stock: "Whose share");
    /// Propose a deal, as buyer or seller, or counter one
    offer(corporation: "The corporation that buys", company: "The company that it buys", price: "The price");
    /// Accept an offer
    accept(corporation: "The corporation that buys", company: "The company that it buys", price: "The price offered");
    /// Reject an offer
    reject(corporation: "The corporation that would buy", company: "The company that it would buy");
    /// Take back your own offer
    withdraw(corporation: "The corporation that would buy", company: "The company that it would buy");
    /// Buy a claimed company in the claimant's place
    intervene(corporation: "Your corporation", company: "The company that is claimed");
    /// Let another corporation's claim go ahead
    decline(corporation: "Your corporation", company: "The company that is claimed");
    /// Say that you have finished for this phase
    done();
    /// Close a company
    close(company: "The company");
    /// Pay a dividend
    dividend(corporation: "The corporation", amount: "How much a share");
    /// Issue a share
    issue(corporation: "The corporation");
    /// Take a company public
    ipo(corporation: "The corporation to found", company: "Your company", price: "The share price");
}

/// Make any move in its notation
#[poise::command(slash_command, guild_only, rename = "move")]
async fn any_move(
    ctx: Context<'_>,
    #[description = "The move, such as: bid 12. Put ; between several"]
    #[autocomplete = "rest_of_move"]
    #[max_length = 500]
    text: String,
) -> Result<()> {
    play(ctx, Gesture::typed(&text)).await
}

pub async fn play(ctx: Context<'_>, gesture: Gesture) -> Result<()> {
    ask(ctx, Request::Press(Press { stamp: Stamp::Typed, seat: None, gesture })).await
}

async fn rest_of_move(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(ctx, Wanted::Move, typed).await
}

async fn word(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let names = || ctx.command().parameters.iter().map(|parameter| &*parameter.name);
    let words =
        [Some(ctx.command().name.to_string())].into_iter().chain(names().map(|name| given(ctx, name))).collect();
    let focused = ctx.interaction.data.autocomplete().map(|option| option.name);
    let place = 1 + names().position(|name| Some(name) == focused).unwrap_or_default();
    suggest(ctx, Wanted::Word { blanks: Blanks(words), place }, typed).await
}
