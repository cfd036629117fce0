//! Databases that earlier releases wrote must open and play on. See "Changing a stored format" in the architecture.

use std::path::{Path, PathBuf};

use super::club::{Club, assert_says};
use super::whole_games::press_at_random;
use crate::discord::control::Look;
use crate::discord::door::Input;
use crate::game::{Chance, Seed};
use crate::table::Deed;

fn fixture() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/databases/format-1.sqlite")
}

/// A game with an open offer, an order, running clocks, a post that is still owed, and the buttons of both.
async fn write_fixture() {
    let mut club = Club::dealing().await;
    club.play_all("Ana offer DA KME 6").await;
    club.click("Ana", "Plan my turn").await;
    club.tap("Ana", "$1").await;
    club.fake.world().faults.push_back(super::fake::Fault::Lost);
    club.play_all("Cy done").await;
    club.door.master.store().close().await;
    std::fs::copy(club.folder().join("boardroom.sqlite"), fixture()).unwrap();
}

#[tokio::test]
async fn the_checked_in_database_opens_and_plays_on() {
    if std::env::var_os("BOARDROOM_WRITE_FIXTURE").is_some() && !fixture().exists() {
        write_fixture().await;
    }
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(fixture(), folder.path().join("boardroom.sqlite")).unwrap();
    let mut club = Club::with_folder(folder).await;
    club.deliver().await;
    assert_says(&club.last(), "#17 Cy");

    assert_says(&club.look("Ana", Look::Me).await, "Your order:");
    let accept = "play:1:1:c1:2:p:accept DA KME 6";
    assert_says(&club.press("Bo", accept, Input::None, None).await, "#18 Bo accepts");
    club.pinged();
    club.live_through("24h").await;
    assert_eq!(club.pinged(), ["Ana"]);
    club.admin(Deed::Undo(Some("3".into()))).await;
    club.tap("Admin", "Confirm").await;
    let mut chance = Chance::new(Seed::from(1));
    while club.table().await.state.moves < 30 {
        let table = club.table().await;
        press_at_random(&mut club, &table.players[table.waiting().first().unwrap().index()].name, &mut chance, true)
            .await;
    }
}
