//! What titles with hands ask of the door: private pictures, lots, news, computer players and leaderboards.

use super::club::{Club, assert_says, id_of, labels};
use super::moves::partial;
use crate::discord::control::Look;
use crate::discord::handler::Wanted;
use crate::table::{AdminAction, Gesture, Person, Request, Slot, Status, consent};

const EXCHANGE: &str = "stock-exchange";

/// Seat 1 can found a chain at 1B.
async fn acquire() -> Club {
    let mut club = Club::new().await;
    club.start("acquire", &["Ana", "Bo"], "bag:1A,12I,1B,3C,5C,7C,9C,11C").await;
    club
}

/// Forty turns without a company event.
async fn exchange(options: &str) -> Club {
    let mut club = Club::new().await;
    club.start(EXCHANGE, &["Ana", "Bo"], &format!("chance:{} {options}", ["100"; 40].join(","))).await;
    club
}

#[tokio::test]
async fn founding_a_chain_and_buying_three_shares_is_one_visit_of_six_taps() {
    let mut club = acquire().await;
    let tiles = club.click("Ana", "My tiles").await;
    assert!(tiles.picture.is_some() && !club.text().contains("3C"));
    for label in ["1B", "Found Tower", "Buy 1 Tower", "Buy 1 Tower", "Buy 1 Tower"] {
        club.tap("Ana", label).await;
    }
    let position = club.table().await.game.unwrap().replay_json();
    assert_eq!((&position["players"][0]["shares"]["Tower"], &position["turn"]), (&4.into(), &2.into()));
}

#[tokio::test]
async fn an_admin_moves_for_a_hand_only_as_a_time_out_would_and_nobody_sees_two_hands() {
    let mut club = acquire().await;
    let chosen = AdminAction::Move { seat: None, notation: Some("place 3C".into()) };
    assert_says(&club.admin(chosen).await, "could depend on a secret");
    club.admin(AdminAction::Move { seat: None, notation: None }).await;
    assert_eq!(club.moves().await, 1);

    club.ask("Ana", Request::GiveUpSeat).await;
    let second_seat = AdminAction::Invite { seat: "Bo".into(), person: Person::new(club.id("Ana"), "Ana") };
    assert_says(&club.admin(second_seat).await, "seen one seat's secrets");
    club.click("Ana", "Take this seat").await;
    assert_eq!(club.table().await.roster.names(), ["Ana", "Bo"]);
}

#[tokio::test]
async fn shares_are_typed_as_shares_and_a_broken_lot_is_refused() {
    let mut club = exchange("").await;
    let ana = club.caller("Ana");
    let wanted = Wanted::Word { partial: partial("buy FIZ _"), slot: Slot::Amount };
    assert_eq!(club.handler.suggest(&ana, &wanted, "").await.unwrap()[0].value, "1000");
    assert_says(&club.gesture("Ana", Gesture::Fill(partial("buy fiz 1200"))).await, "multiple of 500");
    club.gesture("Ana", Gesture::Fill(partial("buy fiz 3,000"))).await;
    assert_eq!(club.table().await.game.unwrap().replay_json()["players"][0]["shares"]["FIZ"], 3000);
}

#[tokio::test]
async fn news_is_posted_once_pings_nobody_and_stands_until_all_have_acknowledged_it() {
    let mut club = Club::new().await;
    // No event on the first turn; on the second a scandal takes FIZ from 300 to 225.
    club.start(EXCHANGE, &["Ana", "Bo"], "chance:6,5,3,7").await;
    club.pinged();
    club.play_all("Ana pass").await;
    assert_eq!(club.pinged(), ["Bo"]);
    let cards = |club: &Club| club.channel().iter().filter(|message| id_of(message, "Acknowledge").is_some()).count();
    assert!(cards(&club) >= 1);
    assert_says(&club.look("Bo", Look::Status).await, "second set of books");
    club.tap("Bo", "Acknowledge").await;
    assert_eq!(consent::questions(&club.table().await).len(), 1);
    club.click("Ana", "Acknowledge").await;
    assert_eq!(cards(&club), 0);
}

#[tokio::test]
async fn a_crash_gets_a_message_of_its_own_before_the_market() {
    let mut club = Club::new().await;
    club.start(EXCHANGE, &["Ana", "Bo"], "chance:100,100,100,100,1,1,1,1,1,1,1,1,1,100 deck:CRU-10 seed:1").await;
    while club.table().await.game.unwrap().replay_json()["round"] == 1 {
        club.admin(AdminAction::Move { seat: None, notation: None }).await;
    }
    let channel = club.channel();
    let [.., crash, live] = &channel[..] else { panic!("too few messages") };
    assert!(crash.content.to_lowercase().contains("crash") && !crash.content.contains('#'), "{}", crash.content);
    assert!(live.offers_a_move() && !crash.offers_a_move());
}

#[tokio::test]
async fn one_person_plays_alone_against_computers_across_a_restart_and_submits_a_rating() {
    let mut club = Club::new().await;
    club.open("Ana", EXCHANGE, "rounds:2").await;
    club.click("Ana", "Add the computer HAL").await;
    assert_says(&club.ask("Ana", Request::AddComputer(Some("hal".into()))).await, "Choose Claude or Deep Blue");
    club.ask("Ana", Request::AddComputer(None)).await;
    assert_says(&club.last(), "Ana (host), HAL (computer) and Claude (computer)");
    club.click("Ana", "Start").await;
    while club.table().await.status == Status::Running {
        let table = club.table().await;
        let notation = table.started().unwrap().harmless(table.seat_of(club.id("Ana")).unwrap());
        club.play_all(&format!("Ana {notation}")).await;
        club.restart().await;
    }
    assert_says(&club.last(), "🎆");
    let record = club.last().files.remove(0).bytes;
    assert_eq!(crate::Game::from_record(record).unwrap().position(), club.table().await.game.unwrap().replay_json());
    assert!(club.click("Di", "Company Stories").await.embed.is_some());

    club.click("Ana", "Submit Rating").await;
    club.tap("Ana", "Choose a name").await;
    assert_says(&club.submit("Ana", " **Tycoon** ").await, "on the leaderboard");
    assert_says(&club.click("Ana", "Submit Rating").await, "already");
    club.place.server += 1;
    let caller = club.caller("Bo");
    let reply = club.handler.leaderboard(&caller, None, "").await;
    let board = club.receive("Bo", reply).await;
    assert!(board.embed.as_ref().unwrap().starts_with(r"**1** · \*\*Tycoon\*\* ·") && labels(&board).len() == 3);
}

#[tokio::test]
async fn the_settings_hold_the_end_the_timer_and_the_percentages_and_fixed_chance_is_not_rated() {
    let mut club = exchange("").await;
    assert!(!labels(&club.look("Bo", Look::Me).await).iter().any(|label| label.starts_with("End")));
    assert_eq!(labels(&club.click("Bo", "Settings").await), ["End Game"]);
    assert_says(&club.click("Ana", "Settings").await, "Reminders: off\n• Time limit: off");
    club.ask("Ana", Request::Set("percentages:hidden timer:5m".into())).await;
    club.click("Bo", "Agree").await;
    club.live_through("5m").await;
    assert_says(&club.last(), "Time ran out");

    club.click("Ana", "Settings").await;
    club.tap("Ana", "End Game").await;
    club.tap("Ana", "Confirm").await;
    assert_says(&club.click("Ana", "Submit Rating").await, "its options fix chance");
    let record = String::from_utf8(club.last().files.remove(0).bytes).unwrap();
    assert!(record.ends_with("1 end\n") && !record.contains("percentages") && !record.contains("timer"), "{record}");
}
