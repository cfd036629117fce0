//! From `/game new` to the first prompt, and ending by consent.

use super::club::{Club, DECK, TITLE, assert_says, id_of, labels};
use crate::discord::control::Look;
use crate::discord::handler::Input;
use crate::table::{Request, Status};

#[tokio::test]
async fn a_lobby_fills_and_starts_and_repeats_do_no_harm() {
    let mut club = Club::new().await;
    club.open("Ana", "Rolling Stock Stars", "seating:joined").await;
    assert_says(&club.click("Ana", "Start").await, "needs at least 2 players");
    club.click("Bo", "Join").await;
    assert_says(&club.click("Bo", "Join").await, "already have a seat");
    assert_says(&club.click("Bo", "Start").await, "Only the host, Ana");
    assert_says(&club.last(), "Ana (host) and Bo");

    let start = id_of(&club.last(), "Start").unwrap();
    club.click("Ana", "Start").await;
    assert_says(&club.press("Ana", &start, Input::None, None).await, "already started");
    assert_eq!(club.channel().len(), 1, "the lobby gives way to the live message");
    assert_says(&club.last(), "begins for Ana and Bo.");
    assert_eq!(club.pinged(), ["Ana"]);
}

#[tokio::test]
async fn the_host_sets_options_and_bad_ones_name_their_cause() {
    let mut club = Club::new().await;
    assert_says(&club.open("Ana", "chess", "").await, "There is no title “chess”");
    assert_says(&club.open("Ana", TITLE, "closng:all").await, "Did you mean closing?");
    assert_says(&club.open("Ana", TITLE, "closing:some").await, "closing is losses or all");
    assert_says(&club.open("Ana", TITLE, "deck:KME,XYZ").await, "XYZ");
    assert!(club.channel().is_empty());

    club.open("Ana", TITLE, DECK).await;
    assert_says(&club.last(), "will not be rated");
    assert_says(&club.click("Bo", "Closing").await, "Only the host");
    club.click("Ana", "Closing").await;
    assert_eq!(club.table().await.settings.options.get("closing"), Some("all"));
}

#[tokio::test]
async fn a_seventh_player_is_refused_and_namesakes_are_told_apart() {
    let mut club = Club::new().await;
    club.open("Ana", TITLE, "").await;
    for name in ["ana", "B", "C", "D", "E"] {
        club.click(name, "Join").await;
    }
    assert_says(&club.click("F", "Join").await, "it has 6 seats");
    assert_says(&club.last(), "Ana (host), ana 2, B");
}

#[tokio::test]
async fn the_next_to_join_hosts_and_the_last_to_leave_closes_the_lobby() {
    let mut club = Club::new().await;
    club.open("Ana", TITLE, "").await;
    club.click("Bo", "Join").await;
    club.click("Ana", "Leave").await;
    assert_says(&club.last(), "Bo (host)");
    club.click("Bo", "Leave").await;
    assert_says(&club.last(), "was cancelled");
    assert!(labels(&club.last()).is_empty());
    assert_says(&club.open("Cy", TITLE, "").await, "Your lobby is open");
}

#[tokio::test]
async fn a_busy_channel_offers_one_thread_with_the_same_options_however_long() {
    let mut club = Club::playing().await;
    let deck = "deck:BME,BSE,KME,AKE,BPM,MHE,WT,BY,BD,HE,OL,SX,MS,PR,DSB,KK,NS,SBB,B,PKP,SNCF,DR";
    let offer = id_of(&club.open("Di", TITLE, deck).await, "Start in a new thread").unwrap();
    club.restart().await;
    let opened = club.press("Di", &offer, Input::None, Some(9)).await;
    assert_says(&club.press("Di", &offer, Input::None, Some(9)).await, "asked for already");

    club.place.channel = opened.content.trim_matches(|c: char| !c.is_ascii_digit()).parse().unwrap();
    assert_says(&club.last(), "Di (host)");
    assert!(club.table().await.settings.options.get("deck").unwrap().ends_with("SNCF DR"));
}

#[tokio::test]
async fn missing_permissions_are_named() {
    let mut club = Club::new().await;
    club.lacks.posting = vec!["Send Messages"];
    club.lacks.boards = vec!["Attach Files"];
    assert_says(&club.open("Ana", TITLE, "").await, "**Send Messages** and **Attach Files**");
    assert_says(&club.look("Ana", Look::Status).await, "no game in this channel");
}

#[tokio::test]
async fn a_game_ends_only_by_everyones_consent() {
    let mut club = Club::playing().await;
    club.pinged();
    club.ask("Ana", Request::ProposeEnd).await;
    assert_eq!(club.pinged(), ["Bo", "Cy"]);
    assert_says(&club.click("Di", "Agree").await, "no seat");
    club.click("Bo", "Refuse").await;
    assert_says(&club.last(), "Bo refuses, so the game goes on.");

    club.ask("Ana", Request::ProposeEnd).await;
    club.click("Bo", "Agree").await;
    assert_eq!(club.table().await.status, Status::Running);
    club.restart().await;
    club.click("Cy", "Agree").await;
    assert_says(&club.last(), "**Game over.** Ana wins.");
}

#[tokio::test]
async fn a_name_pings_and_formats_nothing() {
    let mut club = Club::new().await;
    club.start(TITLE, &["@everyone", "**x**"], "").await;
    assert_says(&club.last(), "begins for @\u{200b}everyone and \\*\\*x\\*\\*.");
}
