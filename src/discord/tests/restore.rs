//! A database that is put back from a backup, in channels that have seen more.

use std::path::Path;

use super::club::{Club, DECK, TITLE, assert_says, id_of};
use crate::discord::handler::Input;
use crate::store::DatabaseLock;

/// Stops the bot, puts the copy in the place of its database, and starts it as `boardroom` does.
async fn restore(club: &mut Club, copy: &Path) {
    let database = club.folder().join("boardroom.sqlite");
    club.handler.master.store().close().await;
    for ending in ["-wal", "-shm"] {
        std::fs::remove_file(format!("{}{ending}", database.display())).ok();
    }
    std::fs::copy(copy, &database).unwrap();
    let lock = DatabaseLock::take(&database).unwrap();
    club.pass_time("1s");
    club.restart().await;
    assert!(club.handler.master.store().notice_restore(&lock, club.handler.master.now()).await.unwrap());
    club.deliver().await;
}

async fn back_up(club: &Club) -> std::path::PathBuf {
    let copy = club.folder().join("copy.sqlite");
    club.handler.master.store().back_up(&copy).await.unwrap();
    copy
}

#[tokio::test]
async fn buttons_of_the_lost_history_stay_dead_and_the_channel_is_told_where_the_game_stands() {
    let mut club = Club::playing().await;
    club.play_all("Ana auction KME 5").await;
    let copy = back_up(&club).await;
    let from_before = id_of(&club.last(), "Bid $6").unwrap();
    let mut lost = Vec::new();
    // The second time, the lost history is one that itself followed a restore.
    for _ in 0..2 {
        club.play_all("Bo bid 6").await;
        lost.push(id_of(&club.last(), "Pass").unwrap());
        club.pinged();
        restore(&mut club, &copy).await;
        assert_says(&club.last(), "restored from a backup. This game stands at #1, in Turn 1 · Investment.");
        assert_eq!(club.pinged(), ["Bo"]);
    }
    assert_says(&club.press("Bo", &from_before, Input::None, None).await, "#2 Bo bids $6.");
    for pass in lost {
        assert_says(&club.press("Cy", &pass, Input::None, None).await, "nothing was played");
    }
    assert_says(&club.click("Cy", "Pass").await, "#3 Cy leaves");
}

#[tokio::test]
async fn the_card_of_a_lost_offer_does_not_answer_a_new_one() {
    let mut club = Club::dealing().await;
    let copy = back_up(&club).await;
    club.play_all("Ana offer DA KME 6").await;
    let reject = club.channel().iter().find_map(|message| id_of(message, "Reject")).unwrap();
    restore(&mut club, &copy).await;
    club.play_all("Ana offer DA KME 7").await;
    assert_says(&club.press("Bo", &reject, Input::None, None).await, "already settled");
}

#[tokio::test]
async fn a_lost_game_does_not_pass_its_id_on() {
    let mut club = Club::new().await;
    let copy = back_up(&club).await;
    club.open("Ana", TITLE, DECK).await;
    let join = id_of(&club.last(), "Join").unwrap();
    restore(&mut club, &copy).await;
    club.open("Cy", TITLE, DECK).await;
    assert_says(&club.press("Bo", &join, Input::None, None).await, "no longer kept");
}
