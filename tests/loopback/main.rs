//! The real binary against a small fake of Discord on loopback: HTTPS, the gateway, serenity and poise included.
//!
//! What the bot says is tested in `src/discord/tests`. These tests are for the way there and back.

#![cfg(unix)]

mod api;
mod bot;
mod club;
mod gateway;
mod listener;
mod payloads;
mod world;

use club::{ANA, BO, Club, Given};

const DECK: &str = "KME,MHE,BSE,AKE,OL,SX,DSB,NS";

#[tokio::test]
async fn a_lobby_becomes_a_game_whose_deal_is_accepted_after_a_kill() {
    let mut club = Club::open().await;
    let options = format!("seating:joined deck:{DECK}");
    club.command(ANA, "game new", &[("title", Given::Text("rolling-stock-stars")), ("options", Given::Text(&options))])
        .await;
    club.press(BO, "Ana", "Join").await;
    club.press(ANA, "Bo", "Start").await;
    let prompt = club.posted("<@1>,").await;
    assert_eq!(prompt.pings, [ANA.id]);

    // Ana comes to run DA, with $16 in it, and Bo owns KME.
    club.play(ANA, "auction MHE 8", "#1 Ana opens MHE at $8.").await;
    club.press(BO, "#1 ", "Pass").await;
    club.posted("Ana wins MHE for $8.").await;
    club.play(BO, "auction KME 5", "#3 Bo opens KME at $5.").await;
    club.press(ANA, "#3 ", "Pass").await;
    club.posted("Bo wins KME for $5.").await;
    club.play(ANA, "ipo DA MHE 12", "#5 Ana founds").await;
    club.play(BO, "pass", "#6 Bo keeps KME private.").await;
    club.press(BO, "#6 ", "Pass").await;
    club.press(ANA, "#7 ", "Pass").await;

    club.press(ANA, "#8 ", "Buy a company").await;
    club.press(ANA, "Which company does it buy?", "KME").await;
    club.press(ANA, "What DA pays for KME", "DA buys KME for $6").await;
    club.press(ANA, "cash $16 → $10", "Confirm").await;
    let card = club.posted("Ana offers $6 for Bo's KME").await;

    club.kill_and_restart().await;
    club.press_on(BO, &card, "Accept $6").await;
    club.posted("#10 Bo accepts: DA buys KME from Bo for $6.").await;
    club.until("the card loses its buttons", |world| world.message(card.id)?.labels().is_empty().then_some(())).await;
    club.command(ANA, "board", &[("style", Given::Choice("text"))]).await;
    club.told(ANA, "Cash $10").await;

    let world = club.stop().await;
    assert_eq!((world.logins, world.registrations), (2, 1), "unchanged commands are not registered again");
}

#[tokio::test]
async fn an_attached_record_is_imported_and_played_on() {
    let record = format!("game: rolling-stock-stars\nplayers: Red, Green\ndeck: {DECK}\n\n1 auction MHE 8\n2 bid 11\n");
    let club = Club::open().await;
    club.command(ANA, "game import", &[("file", Given::File("saved.game", record.as_bytes()))]).await;
    club.press(BO, "", "Take seat 1: Red").await;
    club.press(ANA, "Bo", "Take seat 2: Green").await;
    club.press(ANA, "Ana", "Start").await;

    // Only after both of the record's moves is it for seat 1 to raise from $11, with move 3.
    club.press(BO, "<@2>, raise, or pass to leave the auction.", "Bid $12").await;
    club.posted("#3 Bo bids $12.").await;
    club.stop().await;
}

#[tokio::test]
async fn a_server_error_at_start_is_outlasted_and_a_silent_gateway_is_noticed_and_left() {
    let club = Club::open_in(|world| world.failures_owed = 1).await;
    club.logged("the clocks run", 1).await;
    club.silence_the_gateway();
    club.logged("the clocks stand still", 1).await;
    club.logged("the bot logs in anew", 1).await;
    club.logged("the clocks run", 2).await;

    // The label of a choice, as Discord's clients sometimes send it.
    club.command(ANA, "game new", &[("title", Given::Text("Acquire (2 to 6 players)"))]).await;
    club.press(BO, "Ana", "Join").await;
    club.posted("Ana (host) and Bo").await;
    club.logged("an event INTERACTION_CREATE could not be parsed whole", 1).await;
    club.stop().await;
}
