//! Databases that earlier releases wrote must open and play on. See "Changing a stored format" in the architecture.

use std::path::Path;

use jiff::Timestamp;

use super::club::{Club, DECK, TITLE, assert_says};
use super::fake::Fault;
use super::whole_games::press_at_random;
use crate::computer::Level;
use crate::discord::control::{LeagueRequest, Look, Show};
use crate::discord::handler::Input;
use crate::game::{Chance, Seed};
use crate::table::{AdminAction, GameId, Person, Request, UserId};
use crate::titles::TITLES;

/// A club on a copy of a checked-in database, which is first written by `write` if it is new and that is asked for.
async fn opened(name: &str, write: impl AsyncFnOnce() -> Club) -> Club {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/databases").join(name);
    if std::env::var_os("BOARDROOM_WRITE_FIXTURE").is_some() && !fixture.exists() {
        write().await.handler.master.store().back_up(&fixture).await.unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(fixture, folder.path().join("boardroom.sqlite")).unwrap();
    Club::with_folder(folder).await
}

/// Each title after the first has a game under way in a channel of its own, from this one on.
const OTHER_CHANNELS: u64 = 10;
const TITLES_STORED: usize = 5;

/// The first title has a game with an open offer, an order, running clocks, a post that is still owed, and the buttons of both.
async fn games_of_every_title() -> Club {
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
    club
}

#[tokio::test]
async fn the_first_checked_in_database_opens_and_plays_on() {
    let mut club = opened("format-1.sqlite", games_of_every_title).await;
    club.deliver().await;
    assert_says(&club.last(), "#17 Cy");

    assert_says(&club.look("Ana", Look::Me).await, "Your order:");
    let accept = "play:1:1:c1:2:p:accept DA KME 6";
    assert_says(&club.press("Bo", accept, Input::None, None).await, "#18 Bo accepts");
    club.live_through("24h").await;
    assert_says(&club.last(), "Ana: reminder 1 of 3");
    club.admin(AdminAction::Undo(Some("3".into()))).await;
    club.tap("Admin", "Confirm").await;
    play_on(&mut club, 30).await;

    for channel in (OTHER_CHANNELS..).take(TITLES_STORED - 1) {
        club.place.channel = channel;
        club.admin(AdminAction::Undo(Some("10".into()))).await;
        club.tap("Admin", "Confirm").await;
        play_on(&mut club, 30).await;
    }
}

/// In channels 2 to 5: a pruned and rated game, a computer that has yet to answer, an imported game's lobby, and a
/// computer that stands in for Ana.
async fn what_a_service_keeps() -> Club {
    let mut club = Club::new().await;
    club.lose_to("Bo").await;
    club.handler.master.store().prune(GameId(1), Timestamp::MAX).await.unwrap();
    club.place.channel = 3;
    club.open("Ana", TITLE, &format!("seating:joined hints:all {DECK}")).await;
    club.ask("Ana", Request::AddLevel(Level::Easy)).await;
    club.click("Ana", "Start").await;
    club.play_all("Ana pass").await;
    club.place.channel = 4;
    club.import("Ana", "game: acquire\nplayers: Ana, Bo").await;
    club.place.channel = 5;
    club.start(TITLE, &["Ana", "Bo"], "limit:1m timeout:computer").await;
    club.live_through("1m").await;
    club
}

#[tokio::test]
async fn the_second_checked_in_database_opens_and_plays_on() {
    let mut club = opened("format-2.sqlite", what_a_service_keeps).await;
    assert_says(&club.look("Ana", Look::Log(None)).await, "#2 Bo leaves the auction.");
    assert!(club.leaderboard(None).await.contains("Bo · **1138**"));
    club.place.channel = 5;
    club.press("Ana", "game:1:4:agree:1", Input::None, None).await;
    club.play_all("Ana pass").await;
    club.place.channel = 3;
    club.let_computers_move().await;
    assert_says(&club.look("Ana", Look::Log(None)).await, "#2 Easy bot");
    club.place.channel = 4;
    for (name, id) in [("Ana", "game:1:3:claim:1"), ("Bo", "game:1:3:claim:2"), ("Ana", "game:1:3:start")] {
        club.press(name, id, Input::None, None).await;
    }
    play_on(&mut club, 5).await;
}

#[tokio::test]
async fn an_earlier_releases_games_are_in_the_tables_and_the_statistics() {
    let mut club = opened("format-2.sqlite", what_a_service_keeps).await;
    assert_eq!(club.sql("SELECT count(*) FROM games WHERE waits_since IS NOT NULL").await, 2);
    assert_says(&club.tables("Di", Show::Open).await, "1 game");
    for _ in 0..2 {
        club.handler.master.tidy().await.unwrap();
    }
    let stats = club.stats("Bo", "Bo").await;
    assert_says(&stats, "rating **1138** · 1 game · 1 win");
    assert_says(&stats, "(1 answer)");
}

/// A league of five in the second of its two rounds, and in channel 3 a named lobby with a time bank and an invitation.
async fn a_club_with_a_league() -> Club {
    let mut club = Club::with_league(5, 3, 2).await;
    club.ask_league("Admin", LeagueRequest::Start).await;
    for table in 0..3 {
        club.finish_table(table).await;
    }
    club.place.channel = 3;
    club.open("Ana", TITLE, "name:Friday seats:2 bank:5d+6h").await;
    club.ask("Ana", Request::Invite(Person::new(UserId(2), "Bo"))).await;
    club.place.channel = 4;
    club.start(TITLE, &["Ana", "Bo"], "bank:1h").await;
    club
}

#[tokio::test]
async fn the_third_checked_in_database_opens_and_its_league_plays_on() {
    let mut club = opened("format-3.sqlite", a_club_with_a_league).await;
    club.runs_leagues = true;
    for number in 0..5 {
        club.id(&format!("M{number}"));
    }
    assert_says(&club.ask_league("M0", LeagueRequest::Standings).await, "Round 2 of 2");
    club.finish_table(3).await;
    assert!(club.text().contains("🏆"), "{}", club.text());
    assert!(club.league().await.standings().iter().all(|row| row.games() == 2));

    club.place.channel = 3;
    club.press("Bo", "game:1:5:agree:1", Input::None, None).await;
    assert_says(&club.look("Bo", Look::Status).await, "**Friday** · Rolling Stock Stars · Turn 1");
    club.place.channel = 4;
    club.live_through("1h").await;
    assert_eq!(club.moves().await, 1);
}

async fn play_on(club: &mut Club, moves: u32) {
    let mut chance = Chance::new(Seed::from(1));
    while club.moves().await < moves {
        let table = club.table().await;
        press_at_random(
            club,
            &table.roster.players()[table.waiting().first().unwrap().index()].name,
            &mut chance,
            true,
        )
        .await;
    }
}
