//! Catching up, help, rules, cards, tips and the end of a game.

use super::club::{Club, TITLE, assert_says, labels};
use crate::discord::control::{Look, Style};
use crate::discord::handler::Wanted;
use crate::discord::layout::Layout;
use crate::discord::message::length;
use crate::game::Viewer;
use crate::render::topics;
use crate::table::{AdminAction, Gesture, LogScope, LogWindow, Status, Step, panels};
use crate::titles::TITLES;

#[tokio::test]
async fn the_catch_up_runs_from_my_last_move_by_phase_to_my_prompt() {
    let mut club = Club::dealing().await;
    let since = club.click("Cy", "Since my last move").await;
    assert!(since.content.starts_with("**Turn 2 · Investment**\n#13 Cy passes.\n#14 Bo passes."), "{}", since.content);
    assert_says(&since, "**Wrap-up**");
    assert!(labels(&since).contains(&"Done".to_owned()));
}

#[tokio::test]
async fn a_long_catch_up_keeps_the_prompt_and_pages_the_rest() {
    let mut club = Club::new().await;
    club.start(TITLE, &["Ana", "Bo", "Cy"], "deck:KME,BSE,MHE,AKE").await;
    club.play_all("Ana auction BSE 2, Bo bid 3, Cy pass").await;
    let table = club.table().await;
    let last = club.handler.master.store().last_step(&table).await.unwrap().unwrap();
    let steps: Vec<Step> = (3..200).map(|moves| Step { moves, ..last.clone() }).collect();
    let layout = Layout::new(&table);
    let ana = table.waiting().first().unwrap();
    let prompt = layout.panel(Vec::new(), &panels::prompt(&table, ana).unwrap());
    let entries = LogScope::CatchUp.entries(&last.stage, &steps, Viewer::Seat(ana));
    let shown = layout.catch_up(&LogWindow { entries, has_earlier: false, next: None }, prompt.clone());
    assert!(length(&shown.content) <= 2000 && shown.content.ends_with(&prompt.content));
    assert_says(&shown, "#199 Cy");
    assert_eq!(labels(&shown).last().unwrap(), "Read it all");
}

#[tokio::test]
async fn a_decision_is_explained_once_and_not_at_all_when_tips_are_off() {
    let mut club = Club::playing().await;
    assert_says(&club.click("Ana", "Auction").await, "> Companies pay you income");
    assert!(!club.click("Ana", "Auction").await.content.contains("> "));
    club.play_all("Ana auction KME 5").await;
    assert_says(&club.look("Bo", Look::Me).await, "> Raise the bid");
    club.tap("Bo", "No more tips").await;
    club.play_all("Bo pass, Cy pass").await;
    assert!(!club.look("Bo", Look::Me).await.content.contains("> "));
    assert_says(&club.click("Bo", "Help").await, "**The decision now**\nCompanies pay you income");
    assert!(club.tap("Bo", "Rules: Investment").await.embed.unwrap().contains("auction"));
}

#[tokio::test]
async fn cards_and_rules_are_found_as_people_type_them() {
    let mut club = Club::new().await;
    let caller = club.caller("Di");
    let cases = [
        ("mhe", "+$1 with KME, AKE, BPM, OL, SX, MS, PR"),
        ("doppler", "5 shares"),
        ("$22", "7★ with 3"),
        ("PR", "Prussian Railway"),
        ("PR", "Preußische"),
        ("SNFC", "Did you mean SNCF?"),
    ];
    for (typed, words) in cases {
        let reply = club.handler.card(&caller, None, typed).await;
        assert_says(&club.receive("Di", reply).await, words);
    }
    let found = club.handler.suggest(&caller, &Wanted::Card { title: None }, "s").await.unwrap();
    assert_eq!((found.len(), found[0].value.as_str()), (25, "S (corporation)"));
    for (typed, words) in [("divid", "· Dividends"), ("", "· Overview"), ("zebras", "There is no topic “zebras”")]
    {
        let reply = club.handler.rules(&caller, None, typed).await;
        assert_says(&club.receive("Di", reply).await, words);
    }
}

#[test]
fn every_topic_of_every_title_fits_one_message() {
    for about in TITLES.iter().map(|listing| listing.about) {
        for topic in topics(about.rules) {
            assert!((1..=4096).contains(&length(&topic.body)), "{}: {}", about.id, topic.heading);
        }
    }
}

#[tokio::test]
async fn the_board_is_text_where_files_may_not_be_attached() {
    let mut club = Club::playing().await;
    assert!(club.look("Di", Look::Board(Style::Picture(0))).await.picture.is_some());
    club.lacks.files = true;
    let board = club.look("Di", Look::Board(Style::Picture(0))).await;
    assert!(board.picture.is_none() && board.embed.unwrap().contains("Foreign Investor"));
}

#[tokio::test]
async fn the_end_breaks_scores_down_and_a_rematch_seats_the_same_players_with_chance_open() {
    let mut club = Club::dealing().await;
    club.admin(AdminAction::End).await;
    club.tap("Admin", "Confirm").await;
    assert_says(&club.last(), "Ana · **$32** (cash $20, shares $12)");
    assert_says(&club.click("Di", "Rematch").await, "no seat");
    club.click("Bo", "Rematch").await;
    assert_says(&club.click("Cy", "Rematch").await, "already has a game");
    assert_says(&club.last(), "Bo (host), Cy and Ana");
    let lobby = club.table().await;
    assert_eq!((lobby.status, lobby.settings.options.get("deck")), (Status::Lobby, None));
}

#[tokio::test]
async fn the_catch_up_covers_what_my_order_did() {
    let mut club = Club::playing().await;
    club.play_all("Ana auction KME 5").await;
    club.click("Ana", "Leave when my turn comes").await;
    club.play_all("Bo bid 6, Cy bid 7, Bo bid 8").await;
    let since = club.click("Ana", "Since my last move").await;
    assert_says(&since, "#2 Bo bids $6.");
    assert_says(&since, "#4 Ana leaves the auction.");
}

#[tokio::test]
async fn help_begins_with_the_decision_and_the_status_says_how_long_it_has_waited() {
    let mut club = Club::playing().await;
    assert!(club.click("Ana", "Help").await.content.starts_with("**The decision now**"));
    club.away("Ana", Some("2d")).await;
    let status = club.look("Bo", Look::Status).await;
    assert_says(&status, "Waiting since <t:");
    assert_says(&status, "for Ana, who is away until <t:");
}

#[tokio::test]
async fn a_tip_comes_with_the_prompt_that_follows_my_move() {
    let mut club = Club::playing().await;
    club.play_all("Ana auction MHE 8, Bo pass, Cy pass, Bo pass, Cy pass").await;
    let ipo = club.type_move("Ana", "pass").await;
    assert_says(&ipo, "take MHE public or pass.\n\n> ");
}

#[tokio::test]
async fn a_mistyped_amount_is_asked_for_again_and_a_move_that_is_not_there_lists_those_that_are() {
    let mut club = Club::playing().await;
    let typed = Gesture::Enter { path: "auction MHE".into(), typed: "eight".into() };
    assert_says(&club.gesture("Ana", typed).await, "Your opening bid for MHE");
    let refused = club.gesture("Ana", Gesture::Open("close".into())).await;
    assert_says(&refused, "not among your moves in Turn 1 · Investment. You can choose: Auction a company or Pass.");
}
