//! A player's undo, and an admin mending an old misclick.

use super::club::{Club, assert_says};
use crate::table::{AdminAction, Request, consent};

#[tokio::test]
async fn my_last_move_is_taken_back_at_once_if_it_touches_nobody() {
    let mut club = Club::playing().await;
    assert_says(&club.ask("Ana", Request::Undo).await, "no move to take back");
    club.play_all("Ana auction KME 5, Bo bid 26").await;
    club.pinged();
    club.ask("Bo", Request::Undo).await;
    assert_says(&club.last(), "Bo takes back #2.");
    assert_eq!((club.moves().await, club.pinged()), (1, vec!["Bo".to_owned()]));
}

#[tokio::test]
async fn those_whose_moves_would_go_are_asked_and_the_vote_survives_a_restart() {
    let mut club = Club::playing().await;
    club.play_all("Ana auction KME 5, Bo bid 6").await;
    club.pinged();
    club.ask("Ana", Request::Undo).await;
    assert_eq!(club.pinged(), ["Bo"]);
    assert_says(&club.click("Cy", "Agree").await, "not among those");
    // Cy's move would now go too.
    club.play_all("Cy bid 7").await;
    club.restart().await;
    club.click("Bo", "Agree").await;
    assert_eq!(club.moves().await, 3);
    club.click("Cy", "Agree").await;
    assert_says(&club.last(), "By consent, the game takes back #1 to #3.");
    assert_eq!(club.moves().await, 0);
}

#[tokio::test]
async fn after_a_draw_everyone_is_asked_and_a_refusal_or_a_move_ends_it() {
    let mut club = Club::playing().await;
    club.play_all("Ana auction KME 5, Bo pass, Cy pass").await;
    club.pinged();
    club.ask("Cy", Request::Undo).await;
    assert_eq!(club.pinged(), ["Ana", "Bo"]);
    assert_says(&club.last(), "A draw has been seen");
    club.click("Ana", "Refuse").await;
    club.ask("Cy", Request::Undo).await;
    club.play_all("Bo pass").await;
    assert!(club.text().contains("Bo has moved, so the game goes on."));
    assert_eq!((consent::questions(&club.table().await).len(), club.moves().await), (0, 4));
}

#[tokio::test]
async fn later_moves_are_played_again_after_a_correction_for_as_long_as_they_are_legal() {
    let mut club = Club::playing().await;
    club.play_all("Ana auction KME 5, Bo pass, Cy bid 9, Ana pass, Bo auction MHE 8, Cy bid 9").await;
    club.admin(AdminAction::Undo(Some("0".into()))).await;
    club.tap("Admin", "Confirm").await;
    club.play_all("Ana auction MHE 8").await;
    let preview = club.admin(AdminAction::Redo).await;
    assert_says(&preview, "Play the undone #2 to #4 again");
    assert_says(&preview, "stop before #5, which is no longer legal: Bo opens MHE at $8.");
    club.tap("Admin", "Confirm").await;
    assert_says(&club.last(), "Cy wins **MHE** for $9.");
    assert_eq!(club.moves().await, 4);
    assert_says(&club.admin(AdminAction::Redo).await, "nothing to redo");
}
