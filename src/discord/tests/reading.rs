//! What the channel and the lists say is still true after an undo, a deletion or an unusual name.

use super::club::{Club, TITLE, assert_says, labels};
use super::fake::Fault;
use crate::discord::channels::DiscordError;
use crate::table::Request;

#[tokio::test]
async fn an_undone_move_is_marked_in_the_channel() {
    let mut club = Club::playing().await;
    club.play_all("Ana auction KME 5, Bo bid 26").await;
    club.ask("Bo", Request::Undo).await;
    let text = club.text();
    let entry = |number: &str| text.lines().find(|line| line.starts_with(number)).unwrap();
    assert!(entry("#2 ").ends_with("(undone)") && !entry("#1 ").contains("undone"), "{text}");
}

#[tokio::test]
async fn a_picture_says_whom_it_calls_by_a_seat() {
    let mut club = Club::new().await;
    club.start(TITLE, &["Ana", "玲奈"], "").await;
    assert_says(&club.last(), "In the picture, 玲奈 is Seat 2.");
}

#[tokio::test]
async fn a_lobby_offers_a_length_until_it_has_one() {
    let mut club = Club::new().await;
    club.open("Ana", "stock-exchange", "").await;
    let offers_a_length = |club: &Club| labels(&club.last()).contains(&"Rounds: 10".into());
    assert!(offers_a_length(&club));
    club.click("Ana", "Rounds: 10").await;
    assert_says(&club.last(), "• Rounds: 10");
    assert!(!offers_a_length(&club));
}

#[tokio::test]
async fn a_move_made_by_a_public_button_brings_its_tip_once() {
    let mut club = Club::playing().await;
    club.play_all("Ana auction KME 5").await;
    assert_says(&club.click("Bo", "Bid $6").await, "\n> ");
    club.play_all("Cy pass, Ana bid 7").await;
    assert!(!club.click("Bo", "Bid $8").await.content.contains("\n> "));
}

#[tokio::test]
async fn the_list_of_games_has_no_link_to_a_deleted_channel() {
    let mut club = Club::playing().await;
    club.fake.world().faults.push_back(Fault::Refused(DiscordError::ChannelGone));
    club.handler.master.owe_new_live_message(club.table().await.id).await.unwrap();
    club.deliver().await;
    let ana = club.caller("Ana");
    let games = club.handler.games(&ana).await;
    let games = club.receive("Ana", games).await.embed.unwrap();
    assert!(games.contains("channel was deleted") && !games.contains("<#"), "{games}");
}
