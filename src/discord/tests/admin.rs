//! Undo, redo, reset and end by an admin.

use super::club::{Club, TITLE, assert_says, id_of};
use crate::discord::control::Look;
use crate::discord::handler::{Input, Wanted};
use crate::table::{AdminAction, Request, Status};

async fn position(club: &Club) -> serde_json::Value {
    club.table().await.game.unwrap().replay_json()
}

async fn confirm(club: &mut Club, action: AdminAction) {
    club.admin(action).await;
    club.tap("Admin", "Confirm").await;
}

#[tokio::test]
async fn an_undo_is_previewed_announced_and_redone() {
    let mut club = Club::playing().await;
    club.play_all("Ana auction KME 5").await;
    let early = position(&club).await;
    let old_pass = id_of(&club.last(), "Pass").unwrap();
    club.play_all("Bo pass, Cy pass").await;
    let late = position(&club).await;

    let preview = club.admin(AdminAction::Undo(Some("1".into()))).await;
    assert_says(&preview, "This undoes #2 to #3");
    assert_says(&preview, "A draw has been seen");
    assert_eq!(position(&club).await, late);
    club.tap("Admin", "Confirm").await;
    assert_says(&club.last(), "An admin undid #2 to #3, back to Turn 1 · Investment. (Admin)");
    assert_eq!(position(&club).await, early);
    assert_says(&club.press("Bo", &old_pass, Input::None, None).await, "earlier moment");

    confirm(&mut club, AdminAction::Undo(None)).await;
    club.restart().await;
    club.admin(AdminAction::Redo).await;
    assert_says(&club.last(), "restored #1 to #3");
    assert_eq!(position(&club).await, late);
    assert_eq!(club.look("Admin", Look::AdminLog).await.content.lines().count(), 4);
}

#[tokio::test]
async fn a_new_move_takes_the_undone_number_and_its_place() {
    let mut club = Club::playing().await;
    assert_says(&club.admin(AdminAction::Undo(None)).await, "nothing to undo");
    club.play_all("Ana auction KME 5").await;
    confirm(&mut club, AdminAction::Undo(None)).await;
    assert_says(&club.type_move("Ana", "pass").await, "#1 Ana passes.");
    assert_says(&club.admin(AdminAction::Redo).await, "nothing to redo");
    assert!(!club.look("Di", Look::Log(None)).await.content.contains("opens KME"));
}

#[tokio::test]
async fn a_confirmation_counts_only_for_what_it_showed() {
    let mut club = Club::playing().await;
    club.play_all("Ana auction KME 5").await;
    club.admin(AdminAction::Undo(None)).await;
    club.play_all("Bo bid 6").await;
    let again = club.tap("Admin", "Confirm").await;
    assert_says(&again, "has moved on");
    assert_says(&again, "#1 to #2");
    assert_eq!(club.table().await.journal.last_number(), 2);
    assert_says(
        &club.ask("Ana", Request::Admin { action: AdminAction::Reset, confirmed: None }).await,
        "Only an admin",
    );
}

#[tokio::test]
async fn an_admin_goes_back_to_the_start_of_a_turn_or_phase() {
    let mut club = Club::dealing().await;
    let admin = club.caller("Admin");
    let targets = club.handler.suggest(&admin, &Wanted::Target, "ipo").await.unwrap();
    assert_eq!(targets[0].label, "Start of Turn 1 · IPO (after #9)");
    assert_says(&club.admin(AdminAction::Undo(Some(targets[0].value.clone()))).await, "#10 to #15");
    assert_says(&club.admin(AdminAction::Undo(Some("Turn 2".into()))).await, "#13 to #15");
    assert_says(&club.admin(AdminAction::Undo(Some("99".into()))).await, "Give a move from 0 to 15");
}

#[tokio::test]
async fn an_undo_closes_and_reopens_cards() {
    let mut club = Club::dealing().await;
    club.play_all("Ana offer DA KME 6, Bo reject DA KME").await;
    confirm(&mut club, AdminAction::Undo(None)).await;
    assert_says(&club.click("Bo", "Accept").await, "#17 Bo accepts");
}

#[tokio::test]
async fn a_reset_shuffles_afresh_and_can_be_undone() {
    let mut club = Club::new().await;
    club.start(TITLE, &["Ana", "Bo"], "").await;
    club.play_all("Ana pass").await;
    let before = club.table().await.game.unwrap().snapshot();
    confirm(&mut club, AdminAction::Reset).await;
    let text = club.text();
    let hashes: Vec<&str> = text.lines().filter(|line| line.contains("SHA-256")).collect();
    assert!(hashes.len() == 2 && hashes[0] != hashes[1]);
    assert_eq!(club.table().await.journal.last_number(), 0);

    confirm(&mut club, AdminAction::Undo(None)).await;
    assert_eq!(club.table().await.game.unwrap().snapshot(), before);
    confirm(&mut club, AdminAction::End).await;
    let seed = club.last().content.lines().find_map(|line| line.strip_prefix("Seed: ")).unwrap().to_owned();
    assert!(hashes[0].ends_with(&seed.parse::<crate::game::Seed>().unwrap().fingerprint()));
}

#[tokio::test]
async fn an_end_can_be_undone_and_the_seed_is_then_known() {
    let mut club = Club::playing().await;
    confirm(&mut club, AdminAction::End).await;
    assert_says(&club.last(), "Game over");
    assert_says(&club.type_move("Ana", "pass").await, "has ended");
    confirm(&mut club, AdminAction::Undo(None)).await;
    assert_says(&club.last(), "The seed has been shown");
    assert_eq!(club.table().await.status, Status::Running);
}

#[tokio::test]
async fn a_confirmation_works_only_for_whom_the_command_asked_and_only_in_the_games_channel() {
    let mut club = Club::playing().await;
    // Di has been given `/admin`, which a press does not show.
    let mut di = club.caller("Di");
    di.actor.is_admin = true;
    let reply = club.handler.ask(&di, Request::Admin { action: AdminAction::End, confirmed: None }).await;
    let confirm = id_of(&club.receive("Di", reply).await, "Confirm").unwrap();
    assert_says(&club.press("Bo", &confirm, Input::None, Some(1)).await, "Only an admin");
    club.place.server += 1;
    assert_says(&club.press("Admin", &confirm, Input::None, Some(1)).await, "no longer kept");
    club.place.server -= 1;
    assert_says(&club.press("Di", &confirm, Input::None, Some(1)).await, "You ended the game.");
}
