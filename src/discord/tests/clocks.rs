//! Reminders, deadlines, quiet hours, absence, pauses and downtime, on a clock that the test moves.
//! Every club starts on Monday 7 January 2030 at 12:00 UTC.

use super::club::{Club, assert_says, labels};
use crate::discord::control::Look;
use crate::profile::Alerts;
use crate::table::{AdminAction, Request, Status, consent};

fn quiet_in_berlin() -> Alerts {
    Alerts { quiet: Some("22-7".into()), zone: Some("Berlin".into()), ..Alerts::default() }
}

/// Who is pinged in the last minute of this much time. Nobody may be before that.
async fn pinged_after(club: &Club, hours: u32) -> Vec<String> {
    club.pinged();
    club.live_through(&format!("{}m", hours * 60 - 1)).await;
    assert_eq!(club.pinged(), [""; 0], "before {hours} hours had passed");
    club.live_through("1m").await;
    club.pinged()
}

#[tokio::test]
async fn a_month_of_reminders_absence_pause_and_downtime() {
    let mut club = Club::playing().await;
    assert_eq!(pinged_after(&club, 24).await, ["Ana"]);
    assert_says(&club.last(), "Ana: reminder 1 of 3");
    assert!(labels(&club.last()).contains(&"Pass".to_owned()));

    // Five days down, 10 hours into the next interval: the other 14 are still to run.
    club.live_through("10h").await;
    club.pass_time("120h");
    club.restart().await;
    club.restart().await;
    assert_eq!(pinged_after(&club, 14).await, ["Ana"]);
    club.play_all("Ana auction KME 5").await;

    // Bo is away for ten days, 4 hours in.
    club.live_through("4h").await;
    club.away("Bo", Some("10 days")).await;
    assert_says(&club.last(), "Bo: away until <t:");
    assert_eq!(pinged_after(&club, 240 + 20).await, ["Bo"]);

    // A pause of a week, 6 hours in, with a restart and a short absence inside it.
    club.live_through("6h").await;
    club.admin(AdminAction::Pause).await;
    assert_says(&club.type_move("Bo", "pass").await, "paused");
    assert!(!club.last().offers_a_move());
    club.away("Bo", Some("1d")).await;
    club.live_through("168h").await;
    club.restart().await;
    club.admin(AdminAction::Resume).await;
    assert_eq!(club.pinged(), ["Bo"]);
    assert_eq!(pinged_after(&club, 18).await, ["Bo"]);

    // Back early from an absence.
    club.away("Bo", Some("14d")).await;
    club.live_through("48h").await;
    club.away("Bo", None).await;
    assert_eq!(pinged_after(&club, 24).await, ["Bo"]);

    // After three reminders the others are asked, and nobody is pinged again.
    assert_eq!(pinged_after(&club, 24).await, ["Ana", "Cy"]);
    assert!(club.text().contains("Bo has not answered three reminders."));
    club.live_through("200h").await;
    assert!(club.pinged().is_empty());
    club.play_all("Bo pass").await;
    assert!(consent::questions(&club.table().await).is_empty());
    assert!(club.handler.master.now() > "2030-02-07T12:00:00Z".parse().unwrap());
}

#[tokio::test]
async fn the_others_decide_about_a_vanished_player_without_an_admin() {
    for (label, status) in [("Open the seat", Status::Running), ("End the game", Status::Over)] {
        let mut club = Club::playing_with("remind:1h").await;
        club.live_through("4h").await;
        assert_says(&club.click("Ana", label).await, "not among those who are asked");
        club.click("Bo", label).await;
        assert_eq!(consent::questions(&club.table().await).len(), 1);
        club.click("Cy", label).await;
        let table = club.table().await;
        assert_eq!((table.status, table.roster.players()[0].user.is_none()), (status, status == Status::Running));
    }
}

#[tokio::test]
async fn a_time_out_plays_the_harmless_move_and_says_so() {
    let mut club = Club::playing_with("limit:1d 6h timeout:pass remind:off").await;
    assert_says(&club.last(), "time is up <t:1894125600:R>");
    club.live_through("29h").await;
    club.pass_time("3h");
    club.restart().await;
    assert_eq!(pinged_after(&club, 1).await, ["Bo"]);
    assert_says(&club.last(), "#1 Ana passes.\n↳ Time ran out, so this move was made for Ana.");
}

#[tokio::test]
async fn a_time_out_answers_every_offer_and_accepts_none() {
    let mut club = Club::dealing().await;
    club.ask("Ana", Request::Set("limit:2h".into())).await;
    club.click("Bo", "Agree").await;
    club.click("Cy", "Agree").await;
    club.play_all("Ana offer DA KME 7").await;
    club.away("Ana", Some("1d")).await;
    club.live_through("2h").await;
    let table = club.table().await;
    assert_eq!((consent::questions(&table).len(), table.waiting().len(), table.journal.last_number()), (0, 1, 19));
    assert_eq!(table.game.unwrap().replay_json()["players"][1]["companies"][0], "KME");
}

#[tokio::test]
async fn in_quiet_hours_pings_are_silent_and_clocks_wait_for_the_morning() {
    let mut club = Club::playing_with("remind:2h limit:3h").await;
    club.notify("Bo", Alerts { direct_messages: Some(true), ..quiet_in_berlin() }).await;
    club.away("Ana", Some("1d")).await;
    club.live_through("10h").await;
    // 23:00 in Berlin.
    club.play_all("Ana pass").await;
    assert!(club.last().is_silent && club.pinged().ends_with(&["Bo".to_owned()]));
    let (user, direct) = club.fake.world().direct.pop().unwrap();
    assert!(user == 2 && direct.is_silent && direct.content.contains("https://discord.com/channels/1/2/"));
    assert_eq!(pinged_after(&club, 8).await, ["Cy"]);
    assert_says(&club.last(), "#2 Bo passes.");
}

#[tokio::test]
async fn a_reminder_keeps_to_the_wall_clock_across_the_change_to_summer_time() {
    let mut club = Club::new().await;
    // Saturday 30 March, 21:00 in Berlin. The night has 23 hours.
    club.pass_time("1976h");
    club.notify("Ana", quiet_in_berlin()).await;
    club.start(super::club::TITLE, &["Ana", "Bo"], "remind:2h").await;
    assert_eq!(pinged_after(&club, 9).await, ["Ana"]);
    assert!(!club.last().is_silent);
}

#[tokio::test]
async fn only_a_shorter_clock_needs_consent_and_each_limit_is_named() {
    let mut club = Club::playing().await;
    let set = |options: &str| Request::Set(options.to_owned());
    assert_says(&club.ask("Bo", set("remind:2d")).await, "Only the host");
    assert_says(&club.ask("Ana", set("remind:30s")).await, "1m at least");
    assert_says(&club.ask("Ana", set("limit:soon")).await, "90m, 12h, 2 days or 1d 6h");
    assert_says(
        &club.ask("Ana", set("closing:all")).await,
        "Only remind, limit, bank, timeout, timer, name, listed and sandbox",
    );
    assert_says(&club.away("Ana", Some("15 days")).await, "14 days at most");
    club.ask("Ana", set("remind:2 days")).await;
    assert_says(&club.look("Di", Look::Settings).await, "Reminders: every 2d");
    club.ask("Ana", set("remind:1h")).await;
    club.click("Bo", "Agree").await;
    assert_says(&club.look("Di", Look::Settings).await, "Reminders: every 2d");
    club.click("Cy", "Agree").await;
    assert_eq!(pinged_after(&club, 1).await, ["Ana"]);
}

#[tokio::test]
async fn a_deleted_live_message_comes_back() {
    let club = Club::playing().await;
    club.fake.world().posts.clear();
    club.delivery.find_live_message(club.table().await.id).await.unwrap();
    club.deliver().await;
    assert!(club.last().offers_a_move());
    club.fake.world().posts.clear();
    club.live_through("24h").await;
    assert!(club.last().offers_a_move());
}
