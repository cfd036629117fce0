//! Confirm buttons: who may press them, for how long, and what a second tap says.

use super::club::{Club, DECK, TITLE, assert_says, id_of};
use super::computers::alone;
use crate::computer::Level;
use crate::discord::handler::Input;
use crate::discord::message::Message;
use crate::table::{AdminAction, Request, Status};

/// Presses the message's Confirm twice, and returns the second answer.
async fn tap_twice(club: &mut Club, name: &str, asked: &Message) -> Message {
    let confirm = id_of(asked, "Confirm").unwrap();
    club.press(name, &confirm, Input::None, Some(1)).await;
    let revision = club.table().await.journal.revision();
    club.restart().await;
    let second = club.press(name, &confirm, Input::None, Some(1)).await;
    assert_eq!((club.table().await.journal.revision(), id_of(&second, "Confirm")), (revision, None));
    second
}

/// `/admin reset` by someone whom Discord lets use the command, with or without Manage Server.
async fn ask_for_reset(club: &mut Club, name: &str, has_manage_server: bool) -> Message {
    let mut caller = club.caller(name);
    caller.actor.is_admin = true;
    caller.has_manage_server = has_manage_server;
    let reply = club.handler.ask(&caller, Request::Admin { action: AdminAction::Reset, confirmed: None }).await;
    club.receive(name, reply).await
}

#[tokio::test]
async fn a_former_admin_cannot_confirm() {
    let mut club = Club::playing().await;
    ask_for_reset(&mut club, "Di", true).await;
    assert_says(&club.tap("Di", "Confirm").await, "Only an admin");
}

#[tokio::test]
async fn a_grant_is_short_serves_once_and_is_not_renewed_by_a_press() {
    let mut club = Club::playing().await;
    ask_for_reset(&mut club, "Di", false).await;
    club.pass_time("2m");
    assert_says(&club.tap("Di", "Confirm").await, "Only an admin");

    let confirm = id_of(&ask_for_reset(&mut club, "Di", false).await, "Confirm").unwrap();
    club.play_all("Ana pass").await;
    let late = club.press("Di", &confirm, Input::None, Some(1)).await;
    assert!(late.content.contains("Use `/admin` again") && late.rows.is_empty(), "{late:?}");
    assert_says(&club.press("Di", &confirm, Input::None, Some(1)).await, "Only an admin");

    let asked = ask_for_reset(&mut club, "Di", false).await;
    assert_says(&tap_twice(&mut club, "Di", &asked).await, "That is done. You reset the game.");
}

#[tokio::test]
async fn a_second_tap_on_an_admins_confirm_reports_what_the_first_did() {
    let computer = AdminAction::Computer { seat: "2".into(), level: Level::Easy };
    let cases = [
        (AdminAction::Undo(None), "You undid #1"),
        (AdminAction::End, "You ended the game."),
        (AdminAction::Unseat("2".into()), "You opened the seat"),
        (computer, "You handed the seat"),
    ];
    for (action, report) in cases {
        let mut club = Club::playing().await;
        club.play_all("Ana pass").await;
        let asked = club.admin(action).await;
        assert_says(&tap_twice(&mut club, "Admin", &asked).await, report);
    }
}

#[tokio::test]
async fn a_second_tap_on_a_moves_confirm_reports_the_move_to_its_maker_alone() {
    let mut club = Club::dealing().await;
    let asked = club.type_move("Ana", "offer DA KME 6").await;
    let second = tap_twice(&mut club, "Ana", &asked).await;
    assert_says(&second, "That is done.\nAna offers Bo a deal: DA buys KME for $6. (#16)");
    assert_says(&club.press("Bo", &id_of(&asked, "Confirm").unwrap(), Input::None, None).await, "is for Ana");
}

#[tokio::test]
async fn the_only_person_is_asked_before_ending_or_leaving_a_game() {
    for (request, report) in [(Request::ProposeEnd, "You ended the game."), (Request::GiveUpSeat, "it has ended")] {
        let mut club = alone(TITLE, DECK).await;
        club.ask("Ana", request.clone()).await;
        let old = id_of(&club.ask("Ana", request).await, "Confirm").unwrap();
        club.play_all("Ana pass").await;
        let asked_again = club.press("Ana", &old, Input::None, Some(1)).await;
        assert_eq!(club.table().await.status, Status::Running);
        assert_says(&tap_twice(&mut club, "Ana", &asked_again).await, report);
        assert_eq!(club.table().await.status, Status::Over);
    }
}
