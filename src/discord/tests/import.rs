//! Bringing a game in from its record.

use super::club::{Club, assert_says, labels};
use crate::computer::Level;
use crate::discord::control::Look;
use crate::discord::handler::Upload;
use crate::discord::message::Message;
use crate::table::{AdminAction, Request, Status};

const RECORD: &str = "game: rolling-stock-stars\r\nplayers: Zoë, bo, @everyone\r\ndeck: KME BSE MHE AKE\r\n\r\n1 auction MHE 8\r\n2 pass\r\n";

impl Club {
    pub async fn import(&mut self, name: &str, file: impl Into<Vec<u8>>) -> Message {
        let file: Vec<u8> = file.into();
        let caller = self.caller(name);
        let upload = Upload { url: String::new(), size: file.len() as u64 };
        self.fake.world().upload = Some(file);
        let reply = self.handler.import(&caller, &upload).await;
        self.receive(name, reply).await
    }
}

#[tokio::test]
async fn the_lobby_names_the_options_of_the_record() {
    let mut club = Club::new().await;
    club.import("Ana", "game: acquire\nplayers: A, B, C\nbonuses: three\nseed: 1").await;
    assert_says(&club.last(), "Seat 3: C (free)\n• Bonuses: For its three largest holders");
}

#[tokio::test]
async fn people_claim_the_seats_of_a_notepad_file_and_play_on_unrated() {
    let mut club = Club::new().await;
    let utf16: Vec<u8> = format!("\u{feff}{RECORD}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    club.import("Ana", utf16).await;
    assert_eq!(labels(&club.last())[..2], ["Take seat 1: Zoë", "Take seat 2: bo"]);
    club.click("Bo", "Join").await;
    club.click("Ana", "Take seat 1").await;
    assert_says(&club.type_move("Ana", "pass").await, "not started");
    assert_says(&club.click("Ana", "Start").await, "Seat 3 is still free");
    club.click("Ana", "Take seat 3").await;
    club.restart().await;
    club.ask("Ana", Request::AddLevel(Level::Easy)).await;
    assert_says(&club.click("Cy", "Join").await, "full");
    club.click("Ana", "Start").await;
    assert_eq!(club.pinged(), ["Ana"]);

    club.play_all("Ana bid 9").await;
    assert_says(
        &club.look("Bo", Look::Log(None)).await,
        "#1 Cedar (easy) opens MHE at $8.\n#2 Bo leaves the auction.\n#3 Ana",
    );
    assert_says(&club.look("Bo", Look::Status).await, "not rated: it was imported");
}

#[tokio::test]
async fn a_finished_record_comes_in_whole_and_can_be_undone() {
    let mut club = Club::new().await;
    let record = include_str!("../../../docs/examples/rolling-stock-stars.game");
    club.import("Admin", record).await;
    for name in ["Ana", "Bo", "Cy"] {
        club.click(name, "Join").await;
    }
    club.click("Ana", "Start").await;
    assert_says(&club.last(), "Game over");
    let position = |file: &[u8]| crate::Game::from_record(file).unwrap().position();
    assert_eq!(position(&club.last().files[0].bytes), position(record.as_bytes()));
    assert!(club.leaderboard(None).await.starts_with("No rated game"));
    club.admin(AdminAction::Undo(Some("turn 2".into()))).await;
    club.tap("Admin", "Confirm").await;
    assert_eq!(club.table().await.status, Status::Running);
}

#[tokio::test]
async fn a_bad_or_large_record_is_refused_with_its_cause_and_opens_nothing() {
    let mut club = Club::new().await;
    assert_says(&club.import("Ana", format!("{RECORD}1 pass")).await, "Line 7:");
    assert_says(&club.import("Ana", &b"\x89PNG\r\n"[..]).await, "Line 1:");
    assert_says(&club.import("Ana", format!("{RECORD}{}", "1 pass\n".repeat(50_000))).await, "50,000 moves");
    assert_says(&club.import("Ana", RECORD.replace("AKE", &"AKE ".repeat(9000))).await, "32 KB");
    assert_says(&club.import("Ana", vec![b' '; (1 << 20) + 1]).await, "larger than 1 MB");
    assert!(club.fake.world().upload.is_some(), "a large file is not even fetched");
    assert!(club.channel().is_empty());
    club.import("Ana", RECORD).await;
    assert_says(&club.import("Bo", RECORD).await, "already has a game");
    club.ask("Ana", Request::Cancel).await;
    assert_says(&club.last(), "was cancelled");
    assert_eq!(club.sql("SELECT count(*) FROM steps").await, 0);
}

#[tokio::test]
async fn an_export_of_18xx_games_is_offered_as_far_as_it_fits_and_says_so() {
    let export = r#"{
        "id": 5, "title": "Rolling Stock Stars", "settings": {"seed": 1804155175},
        "players": [{"id": 8, "name": "Ana"}, {"id": 9, "name": "Bo"}],
        "actions": [
            {"id": 1, "type": "bid", "entity": 8, "entity_type": "player", "company": "MHE", "price": 8},
            {"id": 4, "type": "bid", "entity": 9, "entity_type": "player", "company": "MHE", "price": 99}
        ]
    }"#;
    let mut club = Club::new().await;
    assert_says(&club.import("Ana", export.replace(" Stars", "")).await, "a game of “Rolling Stock”");
    assert_says(&club.import("Ana", &export[..90]).await, "breaks off");
    assert_says(&club.import("Ana", format!("\u{feff}{export}")).await, "Action 4 of the file does not fit");
    assert!(club.text().contains("shuffled afresh within each colour"));
    for (name, button) in [("Ana", "Join"), ("Bo", "Join"), ("Ana", "Start")] {
        club.click(name, button).await;
    }
    club.play_all("Bo bid 9").await;
}
