//! A command for each common verb of any title, and `/move` for all of them.
//!
//! A verb's options stand in the order of its notation. One that is left out is filled in where only one move fits,
//! and is otherwise asked for in a panel.

use anyhow::Result;
use serenity::all::CreateAutocompleteResponse;

use super::{Command, Context, ask, given, suggest};
use crate::discord::handler::Wanted;
use crate::discord::labels;
use crate::table::{Gesture, PartialMove, Press, Request, Slot, Stamp};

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
                let options = [$((stringify!($option), $option)),*];
                play(ctx, Gesture::Fill(partial(&ctx.command().name, options))).await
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
    bid(amount: "Your bid", lot: "The lot, where several are open");
    /// Pass, or leave the running auction
    pass(lot: "The lot, where several are open");
    /// Buy shares
    buy(stock: "Whose shares", amount: "How many shares, in a game where that is a choice");
    /// Sell shares
    sell(stock: "Whose shares", amount: "How many shares, in a game where that is a choice");
    /// Place a tile or a worker
    place(tile: "The tile, or the worker's colour");
    /// Found a chain
    found(chain: "The chain");
    /// Trade a defunct chain's shares, two for one, or a piece for a wagon
    trade(amount: "How many shares you receive");
    /// Keep the rest of a defunct chain's shares
    hold();
    /// Repay a loan or a bond
    repay(amount: "How much");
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
    /// Issue shares
    issue(corporation: "The corporation", amount: "How many shares, in a game where that is a choice");
    /// Take a company public
    ipo(corporation: "The corporation to found", company: "Your company", price: "The share price");
    /// Put up a building
    build(building: "Its type", locality: "Where", level: "Its level");
    /// Raise a building's level
    upgrade(building: "The building", level: "Its new level");
    /// Pull a building down
    demolish(building: "The building");
    /// Put a building to work
    r#use(building: "The building");
    /// Carry goods from one place to another
    haul();
    /// Give up a building to pay your upkeep
    foreclose(building: "The building");
    /// Pay your upkeep
    pay();
    /// Take a bond
    borrow();
    /// Buy your own shares back
    buyback(amount: "How many shares");
    /// Say that you have finished with stock, bonds and deals
    ready();
    /// Build a station
    station(city: "The city");
    /// Lay a rail of the Railroad action
    rail(from: "A city that you have connected", to: "The neighbour that it leads toward");
    /// Open a telegraph office
    office(section: "The section");
    /// Turn a train over
    flip(train: "The train");
    /// Put a worker on a milestone
    promote();
    /// Move your marker one step up
    step();
    /// End your turn
    end();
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
    play(ctx, Gesture::typed(&labels::value(&text))).await
}

pub async fn play(ctx: Context<'_>, gesture: Gesture) -> Result<()> {
    ask(ctx, Request::Press(Press { stamp: Stamp::Typed, seat: None, gesture })).await
}

/// The names of the options that give the number at the end of a move.
const AMOUNTS: [&str; 4] = ["amount", "bid", "level", "price"];

fn partial<'a>(verb: &str, options: impl IntoIterator<Item = (&'a str, Option<String>)>) -> PartialMove {
    let mut partial = PartialMove { words: vec![Some(verb.to_owned())], amount: None };
    for (name, typed) in options {
        let typed = typed.as_deref().map(labels::value);
        if AMOUNTS.contains(&name) {
            partial.amount = typed;
        } else {
            partial.words.push(typed);
        }
    }
    partial
}

async fn rest_of_move(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(ctx, Wanted::Move, typed).await
}

async fn word(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let names = || ctx.command().parameters.iter().map(|parameter| &*parameter.name);
    let partial = partial(&ctx.command().name, names().map(|name| (name, given(ctx, name))));
    let focused = ctx.interaction.data.autocomplete().map(|option| option.name);
    let place = names().filter(|name| !AMOUNTS.contains(name)).position(|name| Some(name) == focused);
    suggest(ctx, Wanted::Word { partial, slot: place.map_or(Slot::Amount, |place| Slot::Word(place + 1)) }, typed).await
}
