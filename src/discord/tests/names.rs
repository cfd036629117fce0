//! People who rename themselves or leave the server, and choices that arrive as their labels.

use super::club::{Club, TITLE, assert_says};
use crate::discord::control::Look;
use crate::discord::handler::Wanted;
use crate::discord::labels;
use crate::game::Listing;
use crate::table::{AdminAction, Status};
use crate::titles::TITLES;

#[tokio::test]
async fn a_new_name_is_used_from_the_next_entry_on() {
    let mut club = Club::playing().await;
    club.play_all("Ana auction KME 5, Bo bid 6, Cy bid 7").await;
    club.rename("Ana", "Noor");
    club.play_all("Noor bid 8").await;
    let log = club.look("Di", Look::Log(None)).await;
    assert_says(&log, "#1 Ana opens KME");
    assert_says(&log, "#4 Noor bids $8.");

    for (old, new) in [("Noor", "Ada"), ("Ada", "Bea"), ("Bea", "bo")] {
        club.rename(old, new);
        club.look(new, Look::Me).await;
    }
    assert_eq!(club.table().await.roster.names(), ["bo 2", "Bo", "Cy"]);
    assert_eq!(club.table().await.roster.guests().len(), 2, "names under which nothing happened are not kept");
    assert_eq!(club.look("Di", Look::Log(None)).await, log);
}

#[tokio::test]
async fn the_leaderboard_has_the_latest_name() {
    let mut club = Club::new().await;
    club.lose_to("Bo").await;
    club.rename("Bo", "Noor");
    club.open("Noor", TITLE, "").await;
    assert!(club.leaderboard(None).await.contains("**1** · Noor"));
}

#[tokio::test]
async fn a_lobby_whose_host_has_left_the_server_gets_a_new_one() {
    let mut club = Club::new().await;
    club.open("Ana", TITLE, "").await;
    for name in ["Bo", "Cy", "Di"] {
        club.click(name, "Join").await;
    }
    assert_says(&club.click("Cy", "Start").await, "Only the host, Ana");
    let departed = vec![club.id("Ana"), club.id("Bo")];
    club.fake.world().departed = departed;
    assert_says(&club.click("Cy", "Start").await, "The game has started.");
    assert_eq!(club.table().await.roster.players().len(), 2);
}

#[tokio::test]
async fn a_lobby_with_nobody_left_in_the_server_makes_room_for_another() {
    let mut club = Club::new().await;
    club.open("Ana", TITLE, "").await;
    let ana = club.id("Ana");
    club.fake.world().departed.push(ana);
    assert_says(&club.open("Bo", "acquire", "").await, "Your lobby is open");
    assert_eq!(club.table().await.status, Status::Lobby);
}

#[tokio::test]
async fn every_label_reads_as_its_value() {
    for listing in TITLES {
        let label = labels::title_label(listing.about);
        assert_eq!(Listing::find(TITLES, labels::title(&label)).unwrap().about.id, listing.about.id);
    }
    let mut club = Club::dealing().await;
    let ana = club.caller("Ana");
    for (wanted, typed) in [(Wanted::Move, "offer DA KME"), (Wanted::Seat, "")] {
        let offered = club.handler.suggest(&ana, &wanted, typed).await.unwrap();
        assert!(offered.iter().any(|choice| choice.label != choice.value));
        assert!(offered.iter().all(|choice| labels::value(&choice.label) == choice.value), "{offered:?}");
    }
    assert_eq!([labels::seat("2 · Bo, waited for"), labels::seat("Bo · Peep")], ["2", "Bo · Peep"]);
    for title in TITLES.iter().map(|listing| listing.about.id) {
        for choice in club.handler.suggest(&ana, &Wanted::Card { title: Some(title.into()) }, "").await.unwrap() {
            let by_value = club.handler.card(&ana, Some(title), &choice.value).await.unwrap();
            assert_eq!(club.handler.card(&ana, Some(title), &choice.label).await.unwrap(), by_value);
        }
    }

    // Several moves in one entry of the log.
    club.place.channel += 1;
    club.start("capital", &["Ana", "Bo"], "").await;
    club.play_all("Ana issue 5, Ana borrow, Ana borrow, Ana ready").await;
    for channel in [club.place.channel, club.place.channel - 1] {
        club.place.channel = channel;
        let admin = club.caller("Admin");
        for choice in club.handler.suggest(&admin, &Wanted::Target, "").await.unwrap() {
            let by_value = club.admin(AdminAction::Undo(Some(choice.value))).await;
            assert_eq!(club.admin(AdminAction::Undo(Some(choice.label))).await, by_value);
        }
    }
}
