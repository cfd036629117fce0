//! Deals as cards.

use super::club::{Club, assert_says, id_of, labels};
use super::moves::partial;
use crate::discord::control::Look;
use crate::discord::handler::Input;
use crate::table::{Gesture, consent};

#[tokio::test]
async fn a_deal_is_previewed_confirmed_and_accepted_by_the_right_person_alone() {
    let mut club = Club::dealing().await;
    club.play_all("Bo done").await;
    club.pinged();
    let preview = club.type_move("Ana", "offer DA KME 6").await;
    assert_says(&preview, "cash $16 → $10");
    assert!(consent::questions(&club.table().await).is_empty());

    club.tap("Ana", "Confirm").await;
    let card = club.last();
    assert_eq!(labels(&card), ["Accept $6", "Counter…", "Reject", "Withdraw"]);
    assert_eq!(club.pinged(), ["Bo"]);
    assert!(club.text().contains("Answers owed: Bo ([open]("));
    for (name, label, owner) in [("Ana", "Accept", "Bo"), ("Cy", "Reject", "Bo"), ("Bo", "Withdraw", "Ana")] {
        assert_says(&club.click(name, label).await, &format!("That button is for {owner}."));
    }

    club.restart().await;
    club.click("Bo", "Accept").await;
    let settled = club.channel().into_iter().find(|message| message.content.starts_with("-# ")).unwrap();
    assert!(settled.rows.is_empty() && settled.content.lines().nth(1).unwrap().contains("accepts"), "{settled:?}");
    assert_eq!(club.table().await.game.unwrap().replay_json()["corporations"]["DA"]["cash"], 10);
}

#[tokio::test]
async fn no_button_of_a_changed_offer_works() {
    let mut club = Club::dealing().await;
    club.play_all("Ana offer DA KME 7").await;
    let old = club.last();
    club.play_all("Ana offer DA KME 3").await;
    for label in ["Accept", "Reject"] {
        let reply = club.press("Bo", &id_of(&old, label).unwrap(), Input::None, None).await;
        assert_says(&reply, "already settled");
        assert!(labels(&reply).contains(&"Accept $3".to_owned()));
    }
    let accept = Gesture::Fill(partial("accept _ _ _"));
    assert_eq!(labels(&club.gesture("Bo", accept).await)[0], "Confirm", "a price that was not typed is shown first");
    assert_eq!(consent::questions(&club.table().await).len(), 1);
}

#[tokio::test]
async fn a_counter_turns_the_card_round() {
    let mut club = Club::dealing().await;
    club.play_all("Ana offer DA KME 4").await;
    assert_says(&club.click("Bo", "Counter").await, "3 to 7");
    club.submit("Bo", "7").await;
    club.tap("Bo", "Confirm").await;
    assert!(club.last().content.ends_with("<@1>"));
    assert!(labels(&club.look("Ana", Look::Me).await).contains(&"Accept $7".to_owned()));
}

#[tokio::test]
async fn another_seats_move_leaves_my_buttons_working() {
    let mut club = Club::dealing().await;
    let done = id_of(&club.last(), "Done").unwrap();
    club.click("Bo", "Done").await;
    assert_says(&club.press("Cy", &done, Input::None, None).await, "#17 Cy");
    assert_says(&club.press("Bo", &done, Input::None, None).await, "earlier moment");
}
