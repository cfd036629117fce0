//! Forgetting a person, and a server that has removed the bot.

use super::club::{Club, DECK, TITLE, assert_says, id_of};
use crate::discord::control::Look;
use crate::discord::handler::Input;
use crate::discord::message::Message;
use crate::profile::Alerts;
use crate::table::{AdminAction, Request, Status};

const GONE: &str = "Wilhelmina";

async fn preview(club: &mut Club, name: &str) -> Message {
    let caller = club.caller(name);
    let reply = club.handler.preview_forgetting(&caller).await;
    club.receive(name, reply).await
}

fn files_hold(club: &Club, word: &str) -> bool {
    let holds = |file: Vec<u8>| file.windows(word.len()).any(|bytes| bytes == word.as_bytes());
    ["", "-wal"]
        .iter()
        .any(|ending| holds(std::fs::read(club.folder().join(format!("boardroom.sqlite{ending}"))).unwrap()))
}

#[tokio::test]
async fn a_forgotten_person_is_nowhere_in_the_files_and_the_others_play_on() {
    let mut club = Club::new().await;
    club.lose_to(GONE).await;
    club.place.channel = 3;
    club.open(GONE, TITLE, "").await;
    club.place.channel = 4;
    club.start(TITLE, &[GONE, "Bo", "Cy"], "limit:1h timeout:computer").await;
    club.ask(GONE, Request::Note("kept by the computer".into())).await;
    club.live_through("1h").await;
    club.place.channel = 5;
    club.start(TITLE, &[GONE, "Bo", "Cy"], DECK).await;
    club.play_all(&format!("{GONE} auction MHE 8")).await;
    club.ask(GONE, Request::Note("my secret plan".into())).await;
    club.notify(GONE, Alerts { zone: Some("Reykjavik".into()), ..Alerts::default() }).await;
    let mut admin = club.caller(GONE);
    admin.actor.is_admin = true;
    for action in [AdminAction::Pause, AdminAction::Resume] {
        club.handler.ask(&admin, Request::Admin { action, confirmed: None }).await.unwrap();
    }
    let words = [GONE, "my secret plan", "kept by the computer", "Reykjavik"];
    let anas_rating = club.leaderboard(Some(TITLE)).await.split_once("Ana").unwrap().1.to_owned();

    let asked = preview(&mut club, GONE).await;
    assert_says(&asked, "your seat in 2 games");
    assert_says(&club.press("Bo", &id_of(&asked, "Confirm").unwrap(), Input::None, None).await, "someone else");
    assert!(words.iter().all(|word| files_hold(&club, word)));
    assert_says(&club.tap(GONE, "Confirm").await, "You are forgotten");
    for word in words {
        assert!(!files_hold(&club, word), "{word}");
    }
    let id = club.id(GONE).0;
    for (table, column) in [
        ("seats", "user"),
        ("guests", "user"),
        ("admin_deeds", "user"),
        ("profiles", "user"),
        ("results", "player"),
        ("games", "opened_by"),
    ] {
        assert_eq!(club.sql(&format!("SELECT count(*) FROM {table} WHERE {column} = {id}")).await, 0, "{table}");
    }
    assert!(club.leaderboard(Some(TITLE)).await.ends_with(&format!("**1** · Ana{anas_rating}")));

    assert_says(&club.look("Bo", Look::Log(None)).await, "#1 Former player 1 opens MHE");
    club.click("Di", "Take this seat").await;
    club.play_all("Bo bid 9, Cy pass, Di bid 10").await;
    club.place.channel = 2;
    club.admin(AdminAction::Undo(None)).await;
    club.tap("Admin", "Confirm").await;
    assert_says(&club.click("Di", "Take this seat").await, "Di");
}

#[tokio::test]
async fn a_server_that_removed_the_bot_is_deleted_after_30_days_unless_it_comes_back() {
    let mut club = Club::new().await;
    for (server, other) in [(1, GONE), (2, "Bo"), (3, "Cy")] {
        club.place.server = server;
        club.start(TITLE, &["Ana", other], "").await;
        club.notify(other, Alerts { zone: Some("Reykjavik".into()), ..Alerts::default() }).await;
    }
    let shard_of = |server| u32::from(server == 3);
    club.handler.master.note_servers_of_shard(&[], (0, 2), shard_of).await.unwrap();
    club.handler.master.note_servers_of_shard(&[3], (1, 2), shard_of).await.unwrap();
    club.pass_time("719h");
    club.handler.master.tidy().await.unwrap();
    club.pass_time("2h");
    // Server 2 has invited the bot back while it was down.
    club.restart().await;
    let master = club.handler.master.clone();
    master.note_servers_of_shard(&[3], (1, 2), shard_of).await.unwrap();
    master.tidy().await.unwrap();
    assert_eq!(club.sql("SELECT count(*) FROM games").await, 3);
    master.note_servers_of_shard(&[2], (0, 2), shard_of).await.unwrap();
    master.tidy().await.unwrap();
    assert_eq!(master.store().servers().await.unwrap(), [2, 3]);
    assert!(!files_hold(&club, GONE));
    assert_eq!(club.sql("SELECT count(*) FROM profiles").await, 2);
    assert_eq!(club.table().await.status, Status::Running);
}

#[tokio::test]
async fn being_forgotten_is_no_way_to_a_second_hand_in_a_rated_game() {
    let mut club = Club::new().await;
    club.start("acquire", &["Ana", "Bo", "Cy"], "").await;
    preview(&mut club, "Cy").await;
    club.tap("Cy", "Confirm").await;
    club.ask("Bo", Request::GiveUpSeat).await;
    club.click("Cy", "Take this seat").await;
    assert_says(&club.look("Ana", Look::Status).await, "not rated: a substitute may have seen");
    assert!(club.text().contains("I cannot tell whether Cy has held another seat"));
}

#[tokio::test]
async fn nor_is_being_forgotten_while_the_game_stands_still() {
    let mut club = Club::new().await;
    club.start("acquire", &["Ana", "Bo", "Cy"], "").await;
    club.ask("Bo", Request::GiveUpSeat).await;
    let bos_seat = id_of(&club.channel().into_iter().rfind(|card| card.content.contains("Seat 2 of")).unwrap(), "Take");
    club.handler.master.halt(club.table().await.id, "a test").await.unwrap();
    preview(&mut club, "Cy").await;
    club.tap("Cy", "Confirm").await;
    club.admin(AdminAction::Resume).await;
    club.press("Cy", &bos_seat.unwrap(), Input::None, None).await;
    assert!(club.text().contains("I cannot tell whether Cy has held another seat"));
}
