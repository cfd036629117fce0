//! Seats changing hands, two-handed play, notes, and an admin moving for a seat or moving the game.

use super::club::{Club, DECK, TITLE, assert_says, id_of, labels};
use crate::discord::control::Look;
use crate::discord::handler::Input;
use crate::table::{AdminAction, Person, Request, Status};

#[tokio::test]
async fn a_newcomer_gets_the_seat_and_a_catch_up_and_nothing_of_its_last_holder() {
    let mut club = Club::playing().await;
    club.play_all("Ana auction KME 5").await;
    club.click("Ana", "Bid for me").await;
    club.submit("Ana", "20").await;
    club.ask("Ana", Request::Note("Buy **KME**".into())).await;
    assert!(club.look("Ana", Look::Me).await.embed.unwrap().contains(r"Buy \*\*KME\*\*"));
    club.ask("Ana", Request::GiveUpSeat).await;
    club.play_all("Bo bid 6, Cy pass").await;
    assert_says(&club.last(), "Seat 1 (open), raise, or pass to leave the auction.");
    assert_says(&club.click("Bo", "Take this seat").await, "Nobody who has a seat");

    let welcome = club.click("Di", "Take this seat").await;
    assert_says(&welcome, "#1 Ana opens KME at $5.");
    assert_says(&welcome, "**Di**, raise, or pass to leave the auction.");
    assert!(!club.look("Di", Look::Me).await.embed.unwrap().contains("notes"));
    assert_eq!(club.moves().await, 3, "the old holder's order is gone");
    assert!(club.text().contains("Ana leaves the game.") && club.text().contains("Di takes seat 1."));
    assert_says(&club.type_move("Ana", "pass").await, "no seat");
    assert_says(&club.ask("Di", Request::Set("remind:2d".into())).await, "Only the host, Bo");
}

#[tokio::test]
async fn an_invited_substitute_must_consent_and_the_holder_stays_until_then() {
    let mut club = Club::playing().await;
    let invite = AdminAction::Invite { seat: "ana".into(), person: Person::new(club.id("Di"), "Di") };
    club.pinged();
    club.admin(invite.clone()).await;
    assert_eq!(club.pinged(), ["Di"]);
    assert_says(&club.click("Ed", "Take this seat").await, "for someone else");
    club.click("Di", "Decline").await;
    club.play_all("Ana pass").await;
    club.admin(invite).await;
    club.restart().await;
    club.click("Di", "Take this seat").await;
    assert_eq!(club.table().await.roster.names(), ["Di", "Bo", "Cy"]);
}

#[tokio::test]
async fn the_seat_of_someone_who_has_left_the_server_opens_at_their_reminder() {
    let mut club = Club::playing().await;
    let ana = club.id("Ana");
    club.fake.world().departed.push(ana);
    club.live_through("25h").await;
    club.deliver().await;
    assert!(club.text().contains("Ana leaves the game."));
    club.click("Di", "Take this seat").await;
    assert_eq!(club.table().await.roster.names()[0], "Di");
}

#[tokio::test]
async fn a_lobbys_leave_button_gives_up_no_running_seat_and_the_last_to_leave_ends_the_game() {
    let mut club = Club::playing().await;
    assert_says(&club.ask("Ana", Request::Leave).await, "already started");
    club.admin(AdminAction::Unseat("1".into())).await;
    club.tap("Admin", "Confirm").await;
    club.ask("Bo", Request::GiveUpSeat).await;
    club.ask("Cy", Request::GiveUpSeat).await;
    club.tap("Cy", "Confirm").await;
    assert_eq!(club.table().await.status, Status::Over);
}

#[tokio::test]
async fn an_admins_move_is_announced_as_theirs() {
    let mut club = Club::playing().await;
    club.admin(AdminAction::Move { seat: None, notation: Some("auction KME 5".into()) }).await;
    assert_says(&club.last(), "An admin moved for Ana. (Admin)\n#1 Ana opens KME at $5.");
    club.admin(AdminAction::Move { seat: Some("2".into()), notation: None }).await;
    assert_says(&club.last(), "#2 Bo leaves the auction.");
    assert_says(
        &club.admin(AdminAction::Move { seat: Some("Zed".into()), notation: None }).await,
        "There is no seat “Zed”",
    );
    assert_says(&club.admin(AdminAction::Move { seat: None, notation: Some("bid 99".into()) }).await, "$99");
    assert_eq!(club.look("Admin", Look::AdminLog).await.content.lines().count(), 3);
}

#[tokio::test]
async fn a_game_is_brought_to_another_channel_of_its_server_with_its_cards() {
    let mut club = Club::dealing().await;
    club.play_all("Ana offer DA KME 6").await;
    let game = club.table().await.id.to_string();
    for (server, words) in [(9, "no such open game"), (1, "You brought this game")] {
        club.place.server = server;
        club.place.channel = 3;
        let admin = club.caller("Admin");
        let reply = club.handler.relocate(&admin, &game).await;
        assert_says(&club.receive("Admin", reply).await, words);
    }
    assert_says(&club.click("Bo", "Accept").await, "Bo accepts");
    club.place.channel = 2;
    assert!(club.channel().iter().all(|message| message.rows.is_empty()));
}

#[tokio::test]
async fn my_games_are_listed_with_those_that_wait_for_me_first() {
    let mut club = Club::playing().await;
    club.place.server = 5;
    club.place.channel = 6;
    club.start(TITLE, &["Bo", "Di"], "").await;
    let bo = club.caller("Bo");
    let reply = club.handler.games(&bo).await;
    let list = club.receive("Bo", reply).await.embed.unwrap();
    let lines: Vec<&str> = list.lines().collect();
    assert!(lines[0].contains("channels/5/6") && lines[0].contains("**Your move**, since <t:1894017600:R>"), "{list}");
    assert!(lines[1].contains("channels/1/2") && lines[1].contains("Waiting for Ana"), "{list}");
}

#[tokio::test]
async fn two_handed_play_seats_two_people_twice_and_the_holder_of_the_last_seat_loses() {
    let mut club = Club::new().await;
    club.start(TITLE, &["Ana", "Bo"], &format!("two-handed:yes {DECK}")).await;
    assert_says(&club.last(), "begins for Ana (1), Bo (2), Bo (3) and Ana (4).");
    club.play_all("Ana auction KME 7").await;
    let pass = id_of(&club.last(), "Pass").unwrap();
    club.pinged();
    club.press("Bo", &pass, Input::None, None).await;
    assert_says(&club.press("Bo", &pass, Input::None, None).await, "earlier moment");
    assert!(club.pinged().is_empty());
    assert!(labels(&club.look("Bo", Look::Me).await).contains(&"Play as Bo (2)".to_owned()));
    club.play_all("Bo pass, Ana pass").await;
    club.ask("Ana", Request::ProposeEnd).await;
    club.click("Bo", "Agree").await;
    assert_says(&club.last(), "Ana (1) comes last, so the holder of Bo (2) and Bo (3) wins.");
}
