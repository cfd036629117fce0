//! A full disk, a locked database, a game that cannot be read, and a title that panics.

use super::club::{Club, DECK, TITLE, assert_says};
use crate::discord::control::Look;
use crate::store::Store;
use crate::table::{AdminAction, Refusal, Request};

const STOPPED: &str = "has stopped this game";

#[tokio::test]
async fn a_full_disk_refuses_the_move_and_play_goes_on_when_there_is_room() {
    let mut club = Club::playing().await;
    club.sql("CREATE TABLE ballast (bytes BLOB)").await;
    club.sql("CREATE TRIGGER weigh AFTER INSERT ON positions BEGIN INSERT INTO ballast VALUES (zeroblob(999999)); END")
        .await;
    club.sql("PRAGMA max_page_count = 200").await;
    assert_says(&club.type_move("Ana", "pass").await, "disk is full");
    assert_eq!(club.moves().await, 0);
    club.sql("PRAGMA max_page_count = 100000").await;
    club.play_all("Ana pass, Bo pass").await;
}

#[tokio::test]
async fn a_locked_database_refuses_the_move_and_play_goes_on_when_it_is_free() {
    let mut club = Club::playing().await;
    let other_program = Store::open(&club.folder().join("boardroom.sqlite")).await.unwrap();
    other_program.tamper("BEGIN IMMEDIATE").await.unwrap();
    club.sql("PRAGMA busy_timeout = 10").await;
    assert_says(&club.type_move("Ana", "pass").await, "database is locked");
    assert_says(&club.look("Ana", Look::Status).await, "0 moves made");
    other_program.tamper("ROLLBACK").await.unwrap();
    club.play_all("Ana pass").await;
}

#[tokio::test]
async fn a_game_that_cannot_be_read_stops_alone_and_its_channel_is_told_once() {
    for damage in [
        "UPDATE positions SET snapshot = x'01ff' WHERE game = 1",
        "UPDATE games SET state = '{' WHERE id = 1",
        "DELETE FROM positions WHERE game = 1",
    ] {
        let mut club = Club::playing().await;
        club.place.channel += 1;
        club.start(TITLE, &["Ana", "Bo", "Cy"], DECK).await;
        club.sql(damage).await;
        club.live_through("24h").await;
        assert_says(&club.last(), "reminder 1 of 3");
        club.play_all("Ana pass").await;
        assert_says(&club.away("Ana", Some("1d")).await, "You are away");

        club.place.channel -= 1;
        assert_says(&club.type_move("Ana", "pass").await, STOPPED);
        club.restart().await;
        club.deliver().await;
        assert_eq!(club.text().matches(STOPPED).count(), 1, "{damage}");
        assert_says(&club.admin(AdminAction::End).await, "Set it aside");
        assert_says(&club.tap("Admin", "Confirm").await, "The channel is free");
        assert_says(&club.open("Bo", TITLE, "").await, "Your lobby is open");
    }
}

#[tokio::test]
async fn a_panic_stops_the_game_until_an_admin_resumes_it() {
    let mut club = Club::playing().await;
    let game = club.table().await.id;
    let outcome = club.handler.master.change::<()>(game, |_, _| panic!("a title's bug")).await;
    assert_eq!(outcome.unwrap().unwrap().result, Err(Refusal::Halted));
    club.deliver().await;
    assert_says(&club.last(), STOPPED);
    assert_says(&club.type_move("Ana", "pass").await, STOPPED);
    assert_says(&club.ask("Ana", Request::ProposeEnd).await, STOPPED);
    club.pinged();
    club.live_through("48h").await;
    assert!(club.pinged().is_empty());

    club.admin(AdminAction::Resume).await;
    assert_eq!(club.pinged(), ["Ana"]);
    club.play_all("Ana pass").await;
}

#[tokio::test]
async fn the_clocks_do_not_count_while_the_database_refuses_moves() {
    let mut club = Club::playing_with("limit:1h").await;
    let other_program = Store::open(&club.folder().join("boardroom.sqlite")).await.unwrap();
    other_program.tamper("BEGIN IMMEDIATE").await.unwrap();
    club.sql("PRAGMA busy_timeout = 10").await;
    club.pass_time("20m");
    assert_says(&club.type_move("Ana", "pass").await, "database is locked");
    club.pass_time("9h");
    assert!(club.handler.master.run_clocks().await.is_err());
    other_program.tamper("ROLLBACK").await.unwrap();
    club.live_through("39m").await;
    assert_eq!(club.moves().await, 0);
    club.live_through("1m").await;
    assert_eq!(club.moves().await, 1);
}
