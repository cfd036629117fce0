//! Which games are rated, and what the leaderboard then shows.

use super::club::{Club, TITLE, assert_says};
use crate::discord::control::Look;
use crate::table::{AdminAction, Request};

/// Between newcomers at 25 ± 25/3, Weng and Lin's model gives 25 ± 2.635, each with a doubt of 8.066.
const AFTER_ONE_GAME: &str = "**1** · Bo · **1138** · 1 game, 1 win\n**2** · Ana · **927** · 1 game, 0 wins";

#[tokio::test]
async fn a_finished_game_is_rated_on_its_server_and_in_its_title_only() {
    let mut club = Club::new().await;
    club.lose_to("Bo").await;
    let board = club.leaderboard(Some(TITLE)).await;
    assert!(board.ends_with(AFTER_ONE_GAME), "{board}");
    assert!(club.leaderboard(None).await.contains(AFTER_ONE_GAME));
    assert!(club.leaderboard(Some("acquire")).await.starts_with("No rated game"));
    club.place.server += 1;
    assert!(club.leaderboard(None).await.starts_with("No rated game"));
}

#[tokio::test]
async fn undoing_a_finished_game_takes_its_rating_back_even_after_later_games() {
    let mut club = Club::new().await;
    club.lose_to("Cy").await;
    club.place.channel += 1;
    club.lose_to("Bo").await;
    assert!(club.leaderboard(None).await.contains("2 games, 0 wins"));
    club.place.channel -= 1;
    club.admin(AdminAction::Undo(None)).await;
    club.tap("Admin", "Confirm").await;
    assert!(club.leaderboard(Some(TITLE)).await.ends_with(AFTER_ONE_GAME));
}

#[tokio::test]
async fn a_game_with_fixed_chance_or_that_one_side_ended_is_not_rated() {
    let mut club = Club::new().await;
    club.start(TITLE, &["Ana", "Bo"], "seed:1").await;
    club.ask("Ana", Request::ProposeEnd).await;
    club.click("Bo", "Agree").await;
    club.start(TITLE, &["Ana", "Bo"], "").await;
    club.admin(AdminAction::End).await;
    club.tap("Admin", "Confirm").await;
    club.start("stock-exchange", &["Ana", "Bo"], "").await;
    club.play_all("Ana end").await;
    assert_says(&club.look("Bo", Look::Status).await, "one side chose when to end it");
    assert_eq!(club.sql("SELECT count(*) FROM games WHERE status = 'over'").await, 3);
    assert!(club.leaderboard(None).await.starts_with("No rated game"));
}

#[tokio::test]
async fn a_game_that_ended_before_there_were_ratings_gets_its_result() {
    let mut club = Club::new().await;
    club.lose_to("Bo").await;
    club.start("stock-exchange", &["Ana", "Bo"], "").await;
    club.play_all("Ana end").await;
    club.sql("UPDATE games SET state = json_remove(state, '$.is_called_off')").await;
    club.sql("DELETE FROM results; INSERT INTO unscored VALUES (1), (2)").await;
    club.handler.master.tidy().await.unwrap();
    assert!(club.leaderboard(Some("stock-exchange")).await.starts_with("No rated game"));
    assert!(club.leaderboard(None).await.contains(AFTER_ONE_GAME));
}
