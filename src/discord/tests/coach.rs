//! What a hint does to a game's rating, and the review of a finished game.

use super::club::{Club, DECK, TITLE, assert_says, labels};
use crate::discord::control::Look;
use crate::game::Judgement;
use crate::table::{AdminAction, Request};
use crate::titles::rolling_stock_stars::RollingStockStars;

/// A club whose strong computer looks only one move ahead, so that an unoptimised build is quick.
async fn hasty_club() -> Club {
    let folder = tempfile::tempdir().unwrap();
    let mut file: toml::Table = RollingStockStars::WEIGHTS.parse().unwrap();
    file["learner"]["effort"] = 0.into();
    std::fs::create_dir(folder.path().join("computers")).unwrap();
    std::fs::write(folder.path().join(format!("computers/{TITLE}.toml")), file.to_string()).unwrap();
    Club::with_folder(folder).await
}

async fn is_unrated(club: &mut Club) -> bool {
    club.look("Bo", Look::Status).await.content.contains("someone took a hint")
}

#[tokio::test]
async fn a_hint_against_people_unrates_the_game_as_its_lobby_says() {
    for by_sandbox in [false, true] {
        let mut club = hasty_club().await;
        club.open("Ana", TITLE, "seating:joined hints:all").await;
        assert_says(&club.last(), "Once anyone takes a hint, the game is not rated.");
        club.click("Bo", "Join").await;
        club.click("Ana", "Start").await;
        assert!(!is_unrated(&mut club).await);
        if by_sandbox {
            club.sandbox("Ana", None, None).await;
            club.tap("Ana", "Let the computer play").await;
        } else {
            assert_says(&club.click("Ana", "Hint").await, "% to win");
        }
        club.restart().await;
        assert!(is_unrated(&mut club).await);
    }
}

#[tokio::test]
async fn a_game_that_began_before_that_rule_stays_rated() {
    let mut club = hasty_club().await;
    club.start(TITLE, &["Ana", "Bo"], "hints:all").await;
    club.sql("UPDATE games SET state = json_remove(state, '$.hints_unrate')").await;
    assert_says(&club.click("Ana", "Hint").await, "% to win");
    assert!(!is_unrated(&mut club).await);
}

/// Ana pays all her money for the cheapest company, and the game ends there.
async fn after_a_blunder() -> Club {
    let mut club = hasty_club().await;
    club.start(TITLE, &["Ana", "Bo", "Cy"], DECK).await;
    club.play_all("Ana auction KME 30, Bo pass").await;
    assert_says(&club.look("Ana", Look::Review(None)).await, "once it is over");
    club.ask("Ana", Request::ProposeEnd).await;
    club.click("Bo", "Agree").await;
    club.click("Cy", "Agree").await;
    club
}

#[tokio::test]
async fn a_review_names_my_blunder_and_opens_it_in_the_sandbox() {
    let mut club = after_a_blunder().await;
    let review = club.click("Ana", "Review").await;
    assert_says(&review, "decisions of Ana");
    assert_says(&review, "(1) Turn 1 · Investment: “Open KME at $30”");
    assert!(review.picture.is_some());
    assert_eq!(labels(&review), ["Try (1) again", "Bo", "Cy"]);
    assert_says(&club.tap("Ana", "Try (1) again").await, "copied at its start");
    assert_says(&club.look("Bo", Look::Review(None)).await, "decisions of Bo");
}

#[tokio::test]
async fn a_review_is_worked_out_once_and_again_only_after_an_undo() {
    let mut club = after_a_blunder().await;
    club.click("Ana", "Review").await;
    club.sql("UPDATE reviews SET review = replace(review, 'Open', 'Stored')").await;
    club.restart().await;
    assert_says(&club.look("Ana", Look::Review(None)).await, "Stored");

    club.admin(AdminAction::Undo(Some("1".into()))).await;
    club.tap("Admin", "Confirm").await;
    club.admin(AdminAction::End).await;
    club.tap("Admin", "Confirm").await;
    assert_says(&club.look("Ana", Look::Review(None)).await, "Open");
}
