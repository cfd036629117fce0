//! Posts that fail, land unconfirmed or are refused, and restarts in between.

use super::club::{Club, TITLE, assert_says, labels};
use super::fake::Fault;
use crate::discord::channels::DiscordError;
use crate::discord::control::Look;
use crate::table::{Gesture, Press, Request, Stamp};

fn fail(club: &Club, faults: impl IntoIterator<Item = Fault>) {
    club.fake.world().faults.extend(faults);
}

fn server_error() -> Fault {
    Fault::Refused(DiscordError::from_response(500, 0, ""))
}

#[tokio::test]
async fn a_post_that_failed_is_sent_after_a_restart() {
    let mut club = Club::playing().await;
    fail(&club, [server_error()]);
    club.play_all("Ana pass").await;
    assert!(!club.text().contains("#1"));
    club.restart().await;
    club.deliver().await;
    assert_says(&club.last(), "#1 Ana passes.");
    assert_eq!(club.pinged(), ["Ana", "Bo"]);
}

#[tokio::test]
async fn a_post_that_landed_unconfirmed_does_not_appear_twice() {
    let mut club = Club::playing().await;
    fail(&club, [Fault::Lost]);
    club.play_all("Ana pass").await;
    club.restart().await;
    club.play_all("Bo pass").await;
    assert_eq!(club.text().matches("#1 Ana passes.").count(), 1);
    assert_eq!(club.pinged(), ["Ana", "Bo", "Cy"]);
    assert_eq!(club.channel().iter().filter(|message| !message.rows.is_empty()).count(), 1);
}

#[tokio::test]
async fn a_backlog_merges_and_pings_only_whoever_must_act_now() {
    let mut club = Club::playing().await;
    club.pinged();
    fail(&club, std::iter::repeat_n(server_error(), 4));
    club.play_all("Ana auction KME 5, Bo bid 6, Cy bid 7, Ana bid 8, Bo bid 9").await;
    assert_says(&club.last(), "#2 Bo bids $6.\n#3 Cy bids $7.\n#4 Ana bids $8.\n#5 Bo bids $9.");
    assert_eq!(club.pinged(), ["Cy"]);
}

#[tokio::test]
async fn a_turn_that_comes_back_before_the_channel_showed_it_leave_is_not_pinged_again() {
    for (lag, pinged) in [("1s", vec![]), ("1m", vec!["Bo"])] {
        let mut club = Club::playing().await;
        club.play_all("Ana auction KME 5").await;
        club.pinged();
        for (name, notation) in [("Bo", "bid 6"), ("Cy", "bid 7"), ("Ana", "bid 8")] {
            let caller = club.caller(name);
            let gesture = Gesture::typed(notation);
            club.handler
                .ask(&caller, Request::Press(Press { stamp: Stamp::Typed, seat: None, gesture }))
                .await
                .unwrap();
        }
        club.pass_time(lag);
        club.deliver().await;
        assert_says(&club.last(), "#4 Ana bids $8.");
        assert_eq!(club.pinged(), pinged);
    }
}

#[tokio::test]
async fn a_backlog_too_long_for_one_message_loses_no_entry() {
    let mut club = Club::playing().await;
    club.fake.world().faults.extend(std::iter::repeat_n(Fault::Refused(DiscordError::Forbidden), 1000));
    let mut moves = 0;
    while let Some(seat) = club.table().await.waiting().first().filter(|_| moves < 40) {
        let table = club.table().await;
        club.play_all(&format!("{} pass", table.roster.player(seat).name)).await;
        moves += 1;
    }
    club.fake.world().faults.clear();
    club.look("Di", Look::Status).await;
    let text = club.text();
    assert!(text.len() > 2000);
    let numbers: Vec<&str> = text.lines().filter_map(|line| line.strip_prefix('#')?.split(' ').next()).collect();
    assert_eq!(numbers, (1..=moves).map(|number| number.to_string()).collect::<Vec<_>>());
}

#[tokio::test]
async fn a_live_message_that_is_old_or_deleted_is_posted_anew_without_a_ping() {
    let mut club = Club::dealing().await;
    let posts = club.channel().len();
    club.pinged();
    club.pass_time("1h");
    club.play_all("Bo done").await;
    assert_eq!(club.channel().len(), posts + 1);

    club.fake.world().posts.pop();
    club.play_all("Cy done").await;
    assert!(labels(&club.last()).contains(&"Done".to_owned()));
    assert!(club.pinged().is_empty());
}

#[tokio::test]
async fn a_shrink_that_fails_holds_up_no_ping_and_is_made_later() {
    let mut club = Club::playing().await;
    club.pinged();
    fail(&club, [Fault::None, server_error()]);
    club.play_all("Ana pass").await;
    assert_eq!(club.pinged(), ["Bo"]);
    assert!(!club.channel()[0].rows.is_empty());
    club.deliver().await;
    assert!(club.channel()[0].rows.is_empty());
}

#[tokio::test]
async fn play_goes_on_without_what_the_channel_refuses() {
    let mut club = Club::new().await;
    club.fake.world().blocked = Some("Rude");
    club.start(TITLE, &["Rude", "Bo"], "").await;
    assert_says(&club.last(), "begins for Seat 1 and Seat 2.");

    club.fake.world().denies_files = true;
    club.play_all("Rude pass").await;
    assert_says(&club.last(), "#1 Seat 1 passes.");
    assert!(club.last().embed.unwrap().contains("Foreign Investor"), "text takes the picture's place");
}

#[tokio::test]
async fn a_bot_that_may_not_post_says_so_at_the_next_interaction() {
    let mut club = Club::playing().await;
    club.lacks.posting = vec!["Send Messages"];
    assert_says(&club.type_move("Ana", "pass").await, "I cannot post here without Send Messages.");
}
