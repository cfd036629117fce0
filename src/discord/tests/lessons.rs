//! Each title's first lesson, played through in a direct message.

use super::club::{Club, assert_says, controls, id_of};
use crate::discord::control::{Control, Imagined, Look};
use crate::discord::handler::Input as Pressed;
use crate::discord::message::Message;
use crate::game::Seat;
use crate::table::imagined::Input;
use crate::table::{Gesture, Place};
use crate::titles::TITLES;

async fn learn(club: &mut Club, title: &str) -> Message {
    let caller = club.caller("Di");
    let reply = club.handler.learn(&caller, Some(title), 0, &Input::Open(None)).await;
    club.receive("Di", reply).await
}

#[tokio::test]
async fn every_lesson_plays_to_its_end_by_the_learners_own_moves() {
    let mut club = Club::new().await;
    club.place = Place { server: 9, channel: 9 };
    for listing in TITLES {
        let script: toml::Table = listing.about.tutorial.parse().unwrap();
        let learner = Seat::from_number(script["learner"].as_integer().unwrap().try_into().unwrap()).unwrap();
        let steps = script["step"].as_array().unwrap();
        assert!((8..=15).contains(&steps.len()), "about ten minutes");
        let mut page = learn(&mut club, listing.about.id).await;
        let mut made = 0;
        for (number, step) in (1..).zip(steps) {
            for notation in step["moves"].as_array().unwrap() {
                assert_says(&page, &format!("step {number} of {}", steps.len()));
                assert!(page.overflow.is_empty() && controls(&page).iter().all(|(_, id)| !id.starts_with("play:")));
                assert!(page.content.lines().all(|line| !line.starts_with('#')));
                let input = Input::Choose(learner, Gesture::Confirm(vec![notation.as_str().unwrap().to_owned()]));
                let id = Control::Imagine(Imagined::Tutorial(listing.about.id.into()), made, input).to_string();
                page = club.press("Di", &id, Pressed::None, None).await;
                made += 1;
            }
        }
        assert_says(&page, "the lesson is over");
    }
    assert_eq!(club.sql("SELECT count(*) FROM games").await, 0);
}

#[tokio::test]
async fn a_wrong_move_is_explained_and_not_played() {
    let mut club = Club::new().await;
    learn(&mut club, "rolling-stock-stars").await;
    let page = club.tap("Di", "Pass").await;
    assert_says(&page, "you have no income");
    assert_says(&page, "step 1 of");
    assert_says(&club.tap("Di", "Show me").await, "▹ Di opens MHE at $8.");
    assert_says(&club.tap("Di", "Bid $3").await, "step 3 of");
    assert_says(&club.tap("Di", "Previous step").await, "step 2 of");
}

#[tokio::test]
async fn a_lobby_a_first_prompt_and_a_newcomers_first_tip_offer_it() {
    let mut club = Club::new().await;
    club.open("Ana", "acquire", "").await;
    assert_says(&club.click("Bo", "First lesson").await, "🎓 Acquire");

    let mut club = Club::playing().await;
    assert!(id_of(&club.last(), "First lesson").is_some());
    club.play_all("Ana auction KME 5").await;
    assert!(id_of(&club.look("Bo", Look::Status).await, "First lesson").is_some());
}
