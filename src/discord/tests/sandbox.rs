//! Trying moves in a private copy of the game.

use super::club::{Club, assert_says, controls, id_of, labels};
use crate::discord::control::Look;
use crate::discord::handler::{Input, Wanted};
use crate::table::Request;

#[tokio::test]
async fn i_play_every_seat_and_nobody_is_told() {
    let mut club = Club::playing().await;
    let channel = club.channel();
    club.look("Bo", Look::Me).await;
    assert_says(&club.tap("Bo", "Try it out").await, "not the real game");
    for label in ["Auction", "KME", "Open KME at $5", "Bid $6", "Pass"] {
        club.tap("Bo", label).await;
    }
    let page = club.tap("Bo", "Pass").await;
    assert_says(&page, "▹ Bo wins **KME** for $6.");
    assert_says(&page, "• Bo: worth −$1, cash −$6, income +$2");
    assert!(page.picture.as_ref().unwrap().alt.starts_with("Sandbox"));
    assert!(controls(&page).iter().all(|(_, id)| !id.starts_with("play:")));
    assert!(page.content.lines().all(|line| !line.starts_with('#')));
    assert_eq!((club.moves().await, club.channel()), (0, channel));
}

#[tokio::test]
async fn it_goes_back_starts_again_survives_a_restart_and_ignores_a_double_tap() {
    let mut club = Club::playing().await;
    club.sandbox("Di", None, Some("auction KME 5")).await;
    let page = club.sandbox("Di", None, Some("bid 6; bid 7")).await;
    club.restart().await;
    assert_says(&club.sandbox("Di", None, None).await, "3 moves tried");
    assert_says(&club.tap("Di", "Back").await, "1 move tried");
    let again = club.press("Di", &id_of(&page, "Back").unwrap(), Input::None, None).await;
    assert_says(&again, "earlier moment");
    assert_says(&again, "1 move tried");
    assert_says(&club.tap("Di", "Start again").await, "copied at");
    assert_says(&club.sandbox("Di", None, Some("pass; acution KME 5")).await, "Did you mean auction?");
    assert_says(&club.sandbox("Di", None, None).await, "copied at");
}

#[tokio::test]
async fn it_skips_to_my_turn_takes_a_typed_amount_and_completes_a_move() {
    let mut club = Club::playing().await;
    club.sandbox("Cy", None, None).await;
    assert_says(&club.tap("Cy", "Skip to my turn").await, "**Cy**, invest or pass.");
    let caller = club.caller("Cy");
    let suggested = club.handler.suggest(&caller, &Wanted::SandboxMove { at: None }, "auction m").await.unwrap();
    assert_eq!(suggested[0].value, "auction MHE");
    for label in ["Auction", "MHE", "Another amount"] {
        club.tap("Cy", label).await;
    }
    assert_says(&club.submit("Cy", "$19").await, "▹ Cy opens MHE at $19.");
}

#[tokio::test]
async fn it_offers_to_catch_up_and_can_begin_at_an_earlier_move() {
    let mut club = Club::playing().await;
    assert!(!labels(&club.sandbox("Bo", None, Some("pass")).await).contains(&"Catch up".to_owned()));
    club.play_all("Ana auction KME 5").await;
    assert_says(&club.sandbox("Bo", None, None).await, "The real game has moved on.");
    assert_says(&club.tap("Bo", "Catch up").await, "Ana leads at $5");
    let earlier = club.sandbox("Bo", Some("start"), Some("pass; pass")).await;
    assert_says(&earlier, "2 moves tried after its start");
    assert!(id_of(&earlier, "Play this for real").is_none());
}

#[tokio::test]
async fn hands_and_hidden_figures_are_labelled_as_guesses() {
    let mut club = Club::new().await;
    club.start("acquire", &["Ana", "Bo"], "holdings:hidden bag:2B,6B,3B,4B,5B,9G,11E,12H").await;
    club.play_all("Ana place 3B, Ana found Tower").await;
    let page = club.sandbox("Bo", None, Some("buy Tower 1")).await;
    assert_says(&page, "cash −$200 (a guess)");
    assert_says(&club.sandbox("Di", None, None).await, "You are playing as Ana, whose secrets are a guess.");
}

#[tokio::test]
async fn the_computer_plays_only_for_those_who_may_have_hints() {
    let mut club = Club::playing_with("hints:1").await;
    let offered = id_of(&club.sandbox("Ana", None, None).await, "Let the computer play").unwrap();
    assert!(id_of(&club.sandbox("Bo", None, None).await, "Let the computer play").is_none());
    assert_says(&club.press("Bo", &offered, Input::None, None).await, "Hints are for");
    assert_says(&club.tap("Ana", "Let the computer play").await, "1 move tried");
}

#[tokio::test]
async fn the_host_can_forbid_it() {
    let mut club = Club::playing().await;
    club.sandbox("Bo", None, None).await;
    club.ask("Ana", Request::Set("sandbox:off".into())).await;
    assert_says(&club.tap("Bo", "Pass").await, "turned sandboxes off");
    assert!(id_of(&club.look("Bo", Look::Me).await, "Try it out").is_none());
}

#[tokio::test]
async fn it_holds_2000_moves() {
    let mut club = Club::new().await;
    club.start("stock-exchange", &["Ana", "Bo", "Cy"], "").await;
    assert_says(&club.sandbox("Di", None, Some(&"2 end; 2 stay;".repeat(1000))).await, "2000 moves tried");
    assert_says(&club.sandbox("Di", None, Some("pass")).await, "at most 2000 moves");
}

#[tokio::test]
async fn it_is_cleared_after_30_idle_days_and_when_its_owner_is_forgotten() {
    let mut club = Club::playing().await;
    club.sandbox("Di", None, Some("pass")).await;
    club.pass_time("700h");
    club.sandbox("Bo", None, Some("pass")).await;
    club.pass_time("21h");
    club.handler.master.tidy().await.unwrap();
    assert_eq!(club.sql("SELECT count(*) FROM sandboxes").await, 1);
    assert_says(&club.tap("Di", "Back").await, "has been cleared");
    let spectator = club.id("Di");
    club.handler.master.forget(spectator).await.unwrap();
    assert_eq!(club.sql(&format!("SELECT count(*) FROM sandboxes WHERE user = {}", spectator.0)).await, 0);
}
