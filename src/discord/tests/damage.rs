//! Damaged rows: those that are not the game are rebuilt or dropped, and a damaged position can be undone.

use super::club::{Club, TITLE, assert_says, id_of, labels};
use crate::discord::control::Look;
use crate::discord::delivery::{ChannelState, LaterEdit};
use crate::discord::handler::{Input, Wanted};
use crate::profile::Alerts;
use crate::table::AdminAction;

async fn damaged_rows(club: &Club) -> Vec<String> {
    club.handler.master.store().damaged_rows::<ChannelState, LaterEdit>().await.unwrap()
}

#[tokio::test]
async fn a_damaged_row_beside_a_game_is_reported_and_stops_nothing() {
    let cases = [
        ("walls", "UPDATE walls SET wall = '{'"),
        ("walls", "UPDATE walls SET wall = CAST(x'ff' AS TEXT)"),
        ("touch_ups", "INSERT INTO touch_ups VALUES (1, 1, '{broken')"),
        ("outbox", "INSERT INTO outbox (game, at, notice) VALUES (1, 0, 'null')"),
        ("profiles", "UPDATE profiles SET profile = '[1'"),
    ];
    for (table, damage) in cases {
        let mut club = Club::playing().await;
        club.notify("Bo", Alerts { zone: Some("Oslo".into()), ..Alerts::default() }).await;
        assert!(damaged_rows(&club).await.is_empty());
        club.sql(damage).await;
        assert!(damaged_rows(&club).await[0].contains(&format!("`{table}`")), "{damage}");
        club.pinged();
        club.play_all("Ana pass, Bo pass").await;
        assert_says(&club.last(), "#2 Bo passes.");
        assert_eq!(club.pinged(), ["Bo", "Cy"], "{damage}");
        assert!(club.channel()[club.channel().len() - 2].rows.is_empty(), "{damage} holds up an edit");
        assert!(damaged_rows(&club).await.is_empty(), "{damage}");
    }
}

#[tokio::test]
async fn rows_that_read_but_make_no_sense_stop_nothing_either() {
    let ping_for_seat_12 = r#"{"channel":2,"nonce":"x","post":{"live":[]},"pings":[12],"revision":1,
                               "first_tried":"2030-01-01T00:00:00Z"}"#;
    for damage in [
        format!("UPDATE walls SET wall = json_set(wall, '$.sending', json('{ping_for_seat_12}'))"),
        "UPDATE walls SET taken = 1 << 40".to_owned(),
        "INSERT INTO outages VALUES (1 << 62, 0)".to_owned(),
        "INSERT INTO admin_deeds VALUES (1, 1, 5, 'Admin', 1 << 62, 'did')".to_owned(),
    ] {
        let mut club = Club::playing().await;
        club.sql(&damage).await;
        club.play_all("Ana pass, Bo pass").await;
        assert_says(&club.last(), "#2 Bo passes.");
    }
}

#[tokio::test]
async fn a_damaged_entry_of_the_log_leaves_the_others_to_be_read() {
    let mut club = Club::playing().await;
    club.play_all("Ana pass, Bo pass").await;
    club.sql("UPDATE steps SET lines = '{' WHERE moves = 1").await;
    assert_says(&club.look("Di", Look::Log(None)).await, "#1 This entry is damaged.\n#2 Bo passes.");
    assert!(damaged_rows(&club).await[0].contains("`steps`"));
}

#[tokio::test]
async fn a_damaged_long_id_does_nothing_and_is_written_afresh_when_it_is_next_offered() {
    let mut club = Club::playing().await;
    let options = "remind:12h ".repeat(10);
    let offer = id_of(&club.open("Di", TITLE, &options).await, "Start in a new thread").unwrap();
    club.sql("UPDATE drafts SET draft = 'game:1:1:cancel'").await;
    assert!(damaged_rows(&club).await[0].contains("`drafts`"));
    assert_says(&club.press("Di", &offer, Input::None, Some(1)).await, "does not know that button");
    club.open("Di", TITLE, &options).await;
    assert_says(&club.tap("Di", "Start in a new thread").await, "Your lobby is open");
}

#[tokio::test]
async fn an_undo_reaches_the_last_sound_position_and_resume_claims_nothing() {
    let mut club = Club::playing().await;
    club.play_all("Ana auction KME 5, Bo bid 6, Cy bid 7").await;
    club.sql("UPDATE positions SET snapshot = x'01ff' WHERE revision IN (SELECT revision FROM steps WHERE moves > 1)")
        .await;
    assert_says(&club.admin(AdminAction::Resume).await, "stays stopped. /admin undo goes back");
    assert_says(&club.type_move("Ana", "pass").await, "has stopped this game");
    let admin = club.caller("Admin");
    assert!(!club.handler.suggest(&admin, &Wanted::Target, "").await.unwrap().is_empty());

    assert_says(&club.admin(AdminAction::Undo(None)).await, "This undoes #2 to #3");
    club.pinged();
    club.tap("Admin", "Confirm").await;
    assert_eq!(club.pinged(), ["Bo"]);
    assert!(labels(&club.last()).contains(&"Pass".to_owned()));
    club.play_all("Bo bid 6").await;
}

#[tokio::test]
async fn resume_claims_nothing_for_a_game_that_cannot_be_read_or_shown() {
    let mut club = Club::playing().await;
    // It reads, but a prompt for a seat that has no state panics.
    club.sql("UPDATE games SET halt = 2, state = json_set(state, '$.seats', json('[]'))").await;
    assert_says(&club.admin(AdminAction::Resume).await, "stays stopped");
    club.sql("UPDATE games SET state = '{'").await;
    assert_says(&club.admin(AdminAction::Resume).await, "stays stopped");
    assert!(!club.text().contains("resumed"));
}
