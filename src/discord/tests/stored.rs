//! Databases that earlier releases wrote must open and play on. See "Changing a stored format" in the architecture.

use std::path::{Path, PathBuf};

use super::club::{Club, assert_says};
use super::fake::Fault;
use super::whole_games::press_at_random;
use crate::discord::control::Look;
use crate::discord::door::Input;
use crate::game::{Chance, Seed};
use crate::table::Deed;
use crate::titles::TITLES;

fn fixture() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/databases/format-1.sqlite")
}

/// Each title after the first has a game under way in a channel of its own, from this one on.
const OTHER_CHANNELS: u64 = 10;
const TITLES_STORED: usize = 5;

/// The first title has a game with an open offer, an order, running clocks, a post that is still owed, and the buttons of both.
async fn write_fixture() {
    let mut club = Club::dealing().await;
    club.play_all("Ana offer DA KME 6").await;
    club.click("Ana", "Plan my turn").await;
    club.tap("Ana", "$1").await;
    for (channel, listing) in (OTHER_CHANNELS..).zip(&TITLES[1..]) {
        club.place.channel = channel;
        club.start(listing.about.id, &["Ana", "Bo", "Cy"], "seed:1").await;
        play_on(&mut club, 15).await;
    }
    club.place.channel = 2;
    club.fake.world().faults.push_back(Fault::Lost);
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
    club.live_through("24h").await;
    assert_says(&club.last(), "Ana: reminder 1 of 3");
    club.admin(Deed::Undo(Some("3".into()))).await;
    club.tap("Admin", "Confirm").await;
    play_on(&mut club, 30).await;

    for channel in (OTHER_CHANNELS..).take(TITLES_STORED - 1) {
        club.place.channel = channel;
        club.admin(Deed::Undo(Some("10".into()))).await;
        club.tap("Admin", "Confirm").await;
        play_on(&mut club, 30).await;
    }
}

async fn play_on(club: &mut Club, moves: u32) {
    let mut chance = Chance::new(Seed::from(1));
    while club.moves().await < moves {
        let table = club.table().await;
        press_at_random(club, &table.players[table.waiting().first().unwrap().index()].name, &mut chance, true).await;
    }
}
