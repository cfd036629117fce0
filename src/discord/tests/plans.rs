//! Moves from a sandbox that are played for real: at once, or when their time comes.

use super::club::{Club, assert_says, id_of};
use crate::discord::control::Look;
use crate::discord::handler::Input;
use crate::discord::message::Message;
use crate::table::{Gesture, ORDERS_PATH, Request};

/// Tower stands on 2B and 3B, and it is Bo's turn. Ana has 4B, 5B and 9G, and Bo has 7B, 5C, 3C and 1H.
async fn acquire() -> Club {
    let mut club = Club::new().await;
    club.start("acquire", &["Ana", "Bo"], "bag:2B,6B,3B,4B,5B,9G,11E,12H,7B,5C,1H,3C,5I,12A,9I").await;
    club.play_all("Ana place 3B, Ana found Tower, Ana done").await;
    club
}

/// Plays the moves in the person's sandbox once it is their turn there, and returns the plan that they are shown.
async fn review(club: &mut Club, name: &str, moves: &str) -> Message {
    if id_of(&club.sandbox(name, None, None).await, "Skip to my turn").is_some() {
        club.tap(name, "Skip to my turn").await;
    }
    club.sandbox(name, None, Some(moves)).await;
    club.tap(name, "Play this for real").await
}

async fn plan(club: &mut Club, name: &str, moves: &str) -> Message {
    review(club, name, moves).await;
    club.tap(name, "Confirm").await
}

#[tokio::test]
async fn a_plan_shows_its_conditions_waits_unseen_and_plays_when_its_time_comes() {
    let mut club = acquire().await;
    let channel = club.channel();
    let shown = review(&mut club, "Ana", "place 4B; buy Tower 3").await;
    assert_says(&shown, "if it grows Tower");
    assert_says(&shown, "if it costs at most $");
    let revision = club.table().await.journal.revision();
    assert_says(&club.tap("Ana", "Confirm").await, "Waiting for its time.");
    assert_eq!((club.channel(), club.table().await.journal.revision()), (channel, revision));
    assert_says(&club.press("Ana", &id_of(&shown, "Confirm").unwrap(), Input::None, None).await, "given already");

    club.restart().await;
    club.pinged();
    club.play_all("Bo place 1H, Bo done").await;
    assert!(club.text().contains("Ana buys 3 Tower"), "{}", club.text());
    assert!(!club.pinged().contains(&"Ana".to_owned()));
}

#[tokio::test]
async fn a_move_that_would_cost_more_drops_the_rest_and_says_why() {
    let mut club = acquire().await;
    plan(&mut club, "Ana", "place 9G; buy Tower 3").await;
    club.pinged();
    club.play_all("Bo place 3C, Bo done").await;
    assert!(club.text().contains("Ana places 9G") && !club.text().contains("Ana buys 3"));
    assert_eq!(club.pinged(), ["Ana"]);
    assert_says(&club.look("Ana", Look::Status).await, "In the sandbox it costs $600, but now it costs $900.");
}

#[tokio::test]
async fn a_tile_whose_effect_has_changed_is_not_placed() {
    let mut club = acquire().await;
    plan(&mut club, "Ana", "place 5B; found Luxor").await;
    club.play_all("Bo place 7B, Bo found Imperial, Bo done").await;
    assert_says(&club.look("Ana", Look::Status).await, "In the sandbox it founds a chain, but now it grows Imperial.");
    assert!(!club.text().contains("Ana places 5B"));
}

#[tokio::test]
async fn on_my_turn_it_plays_at_once_and_keeps_only_my_next_turn() {
    let mut club = Club::new().await;
    club.start("stock-exchange", &["Ana", "Bo"], "chance:99,99,99,99,99").await;
    let before = club.sandbox("Ana", None, None).await;
    assert!(id_of(&before, "Play this for real").is_none());
    let shown = review(&mut club, "Ana", "buy CRU 4; pass; sell CRU 4; pass; buy GRU 2").await;
    assert_says(&shown, "a plan ends with your next turn");
    assert_says(&club.tap("Ana", "Confirm").await, "#1 Ana buys 2,000 **CRU**");
    club.play_all("Bo buy FIZ 2").await;
    assert!(club.text().contains("Ana sells all 2,000 **CRU**"), "{}", club.text());
}

#[tokio::test]
async fn a_tile_that_was_drawn_only_in_the_sandbox_is_left_out() {
    let mut club = acquire().await;
    let drawn = club.sandbox("Bo", None, Some("place 1H; done")).await.content;
    let tile = drawn.split("Bo draws ").nth(1).unwrap().split(',').next().unwrap().to_owned();
    let shown = review(&mut club, "Bo", &format!("place {tile}")).await;
    assert_says(&shown, "drawn only in the sandbox");
}

#[tokio::test]
async fn a_plan_stops_at_a_die_while_its_owner_is_there() {
    let mut club = Club::new().await;
    club.start("capital", &["Ana", "Bo"], "chance:2,2").await;
    club.play_all("Ana ready, Bo ready, Ana build mine red 2, Bo done, Ana done, Ana pay").await;
    club.play_all("Ana ready, Bo ready").await;
    let answer = plan(&mut club, "Ana", "use b1; use b1").await;
    assert_says(&answer, "Something new has come to light");
    assert_eq!(answer.content.matches("rolls").count(), 1);
}

#[tokio::test]
async fn a_pass_for_investment_does_not_leave_an_auction_and_outlasts_it() {
    let mut club = Club::playing().await;
    plan(&mut club, "Bo", "pass").await;
    club.play_all("Ana auction KME 5").await;
    assert_eq!(club.moves().await, 1);
    assert_says(&club.look("Bo", Look::Status).await, "Plan: Pass");
    club.play_all("Bo pass, Cy pass").await;
    assert_eq!(club.moves().await, 4);
}

#[tokio::test]
async fn a_whole_turn_waits_through_anothers_deal() {
    let mut club = Club::new().await;
    club.start("railroad-revolution", &["Ana", "Bo"], "edition:1 order:file").await;
    club.play_all("Bo draft 1").await;
    plan(&mut club, "Bo", "place white station; station charlotte; step; end").await;
    club.play_all("Ana place white railroad, Ana rail washington chicago, Ana rail washington chicago, Ana end").await;
    assert!(!club.text().contains("builds in Charlotte"));
    club.play_all("Bo end").await;
    assert!(club.text().contains("builds in Charlotte"), "{}", club.text());
}

#[tokio::test]
async fn a_plan_is_listed_and_cancelled_like_any_order_and_its_move_is_not_undone_unasked() {
    let mut club = Club::playing().await;
    plan(&mut club, "Bo", "auction KME 5").await;
    assert_says(&club.gesture("Bo", Gesture::Open(ORDERS_PATH.into())).await, "Plan: Open KME at $5");
    club.tap("Bo", "Cancel (1)").await;
    plan(&mut club, "Bo", "auction MHE 8").await;
    club.play_all("Ana pass").await;
    club.ask("Ana", Request::Undo).await;
    assert!(
        club.moves().await == 2 && club.text().contains("Bo opens MHE") && club.text().contains("asks to take back")
    );
}

#[tokio::test]
async fn a_sandbox_from_before_my_last_move_makes_no_plan() {
    let mut club = Club::playing().await;
    club.sandbox("Ana", None, Some("pass")).await;
    club.play_all("Ana auction KME 5").await;
    club.sandbox("Ana", None, None).await;
    assert_says(&club.tap("Ana", "Play this for real").await, "Catch up first.");
}

/// Ana and Bo, with news as Bo's first turn begins.
async fn with_news() -> Club {
    let mut club = Club::new().await;
    club.start("stock-exchange", &["Ana", "Bo"], "chance:99,1,4,2").await;
    club
}

#[tokio::test]
async fn acknowledging_and_moving_is_one_press() {
    let mut club = with_news().await;
    club.play_all("Ana pass").await;
    club.click("Bo", "Buy").await;
    club.tap("Bo", "CRU").await;
    club.tap("Bo", "Buy 1,000").await;
    assert!(club.text().contains("#2 Bo has read the news.") && club.text().contains("#3 Bo buys 1,000 **CRU**"));
    club.click("Ana", "Pass").await;
    assert_eq!(club.moves().await, 5);
}

#[tokio::test]
async fn an_order_acknowledges_and_passes_until_a_trade_of_the_kind_chosen() {
    let mut club = with_news().await;
    club.play_all("Ana buy FIZ 2").await;
    club.click("Ana", "Auto-pass until a trade").await;
    club.tap("Ana", "Auto-pass until mine are traded").await;
    club.play_all("Bo buy CRU 2").await;
    assert!(club.text().contains("Ana has read the news") && club.text().contains("Ana passes"));
    club.play_all("Bo buy FIZ 2").await;
    assert_says(&club.look("Ana", Look::Status).await, "Auto-pass is off: Bo has traded in FIZ.");
}

#[tokio::test]
async fn an_order_acknowledges_news_when_my_turn_comes() {
    let mut club = with_news().await;
    club.look("Bo", Look::Status).await;
    club.tap("Bo", "Auto-acknowledge").await;
    club.play_all("Ana pass").await;
    assert!(club.moves().await == 2 && club.text().contains("Bo has read the news"));
}
