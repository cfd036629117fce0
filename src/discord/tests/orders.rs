//! Standing orders, as their owners and the others see them.

use super::club::{Club, TITLE, assert_says, controls, labels};
use super::whole_games::press_at_random;
use crate::discord::control::Look;
use crate::discord::handler::Input;
use crate::game::{Chance, Seed};
use crate::profile::Alerts;
use crate::table::{AdminAction, Gesture, ORDERS_PATH, Request};
use crate::titles::TITLES;

async fn bid_up_to(club: &mut Club, name: &str, limit: &str) -> String {
    club.click(name, "Bid for me up to").await;
    club.submit(name, limit).await.content
}

#[tokio::test]
async fn a_duel_of_two_maximums_resolves_at_once_as_one_message() {
    let mut club = Club::playing().await;
    club.play_all("Ana auction KME 5").await;
    assert!(bid_up_to(&mut club, "Ana", "$45").await.contains("$30"), "a maximum above my cash gets a warning");
    bid_up_to(&mut club, "Cy", "12").await;
    let posts = club.channel().len();
    club.click("Bo", "Pass").await;
    assert_eq!(club.channel().len(), posts);
    assert_says(
        &club.last(),
        "#2 Bo leaves the auction.\n#3 Ana and Cy raise each other 8 times. Cy bids $12. Ana bids $13.\n\
         #4 Cy leaves the auction.\n↳ Ana wins **KME** for $13.",
    );
    assert_eq!(club.look("Di", Look::Log(None)).await.content.matches("bids").count(), 2);
    club.admin(AdminAction::Undo(Some("3.2".into()))).await;
    club.tap("Admin", "Confirm").await;
    let log = club.look("Di", Look::Log(None)).await.content;
    assert!(log.ends_with("#3 Ana and Cy raise each other 2 times. Cy bids $6. Ana bids $7."), "{log}");
}

#[tokio::test]
async fn orders_are_listed_and_cancelled_and_survive_a_restart() {
    let mut club = Club::playing().await;
    club.click("Bo", "Auto-pass").await;
    club.click("Cy", "Auto-pass").await;
    club.restart().await;
    assert_says(&club.gesture("Cy", Gesture::Open(ORDERS_PATH.into())).await, "(1) ");
    assert_says(&club.tap("Cy", "Cancel (1)").await, "You have none.");
    club.pinged();
    club.play_all("Ana pass").await;
    assert_says(&club.last(), "#1 Ana passes.\n#2 Bo passes.");
    assert_eq!(club.pinged(), ["Cy"]);
}

#[tokio::test]
async fn the_owner_of_a_dropped_order_is_told_once_and_in_private() {
    let mut club = Club::playing().await;
    club.play_all("Ana auction KME 5").await;
    club.gesture("Ana", Gesture::Open(ORDERS_PATH.into())).await;
    club.tap("Ana", "Auto-pass").await;
    club.play_all("Bo bid 6").await;
    assert!(!club.text().contains("uto-pass"));
    assert!(club.look("Ana", Look::Me).await.content.starts_with("📌"));
    assert!(!club.look("Ana", Look::Me).await.content.contains("📌"));
}

#[tokio::test]
async fn my_own_undo_leaves_the_others_orders_and_an_admins_cancels_them() {
    let mut club = Club::playing().await;
    club.play_all("Ana auction KME 5").await;
    club.click("Cy", "Leave when my turn comes").await;
    club.play_all("Bo bid 6").await;
    club.ask("Bo", Request::Undo).await;
    assert_eq!(club.moves().await, 1);
    club.play_all("Bo bid 7").await;
    assert_says(&club.last(), "#3 Cy leaves the auction.");

    bid_up_to(&mut club, "Bo", "20").await;
    club.play_all("Ana bid 8").await;
    assert_says(&club.ask("Ana", Request::Undo).await, "consent of Bo and Cy");
    club.admin(AdminAction::Undo(None)).await;
    club.tap("Admin", "Confirm").await;
    assert_eq!(club.moves().await, 4);
    assert_says(&club.look("Bo", Look::Me).await, "cancelled because of an undo");
}

#[tokio::test]
async fn when_every_seat_plans_its_turn_dividends_issue_and_ipo_pass_with_no_ping() {
    let mut club = Club::dealing().await;
    for name in ["Ana", "Bo", "Cy"] {
        let mut panel = club.click(name, "Plan my turn").await;
        while panel.content.contains("**Plan my turn") {
            let choices = labels(&panel);
            let choice =
                choices.iter().find(|label| name == "Cy" && label.starts_with("Stay private")).unwrap_or(&choices[1]);
            panel = club.tap(name, choice).await;
        }
    }
    club.play_all("Ana done, Bo done").await;
    club.pinged();
    club.play_all("Cy done").await;
    let text = club.last().content;
    assert!(
        ["**Dividends**", "**Issue**", "**IPO**", "**Turn 3 · Investment**"].iter().all(|phase| text.contains(phase)),
        "{text}"
    );
    assert!(club.pinged().is_empty(), "Cy, who has just moved, also opens the next turn");
}

#[tokio::test]
async fn the_early_call_pings_only_those_who_asked_for_it_and_only_once() {
    let mut club = Club::playing().await;
    club.notify("Cy", Alerts { early_call: Some(true), ..Alerts::default() }).await;
    club.pinged();
    club.play_all("Ana auction KME 5").await;
    assert_eq!(club.pinged(), ["Cy", "Bo"]);
    assert!(labels(&club.last()).contains(&"Bid for me up to…".to_owned()));
    club.play_all("Bo bid 6, Cy bid 7").await;
    assert_eq!(club.pinged(), ["Cy", "Ana"]);
}

/// Two clubs play the same random game. In one, a seat now and then gives a random order, and takes it back before
/// the move that would set it off. Neither the channel nor anyone else's replies may differ.
#[tokio::test]
async fn an_order_that_has_not_fired_changes_nothing_that_others_are_sent() {
    for listing in TITLES {
        let mut clubs = [Club::new().await, Club::new().await];
        for club in &mut clubs {
            club.start(listing.about.id, &["Ana", "Bo", "Cy"], "seed:3").await;
        }
        let [plain, ordering] = &mut clubs;
        let mut chance = Chance::new(Seed::from(2));
        let mut given = 0;
        for round in 0..60 {
            let table = plain.table().await;
            let Some(mover) = table.waiting().first() else { break };
            let mover = table.roster.player(mover).name.as_str();
            let idle =
                (table.roster.seats() - table.waiting()).first().map(|seat| table.roster.player(seat).name.as_str());
            if let Some(owner) = idle {
                give_random_order(ordering, owner, &mut chance).await;
                for look in [Look::Me, Look::Status, Look::Since(None)] {
                    assert_eq!(ordering.look(mover, look.clone()).await, plain.look(mover, look).await);
                }
                while labels(&ordering.gesture(owner, Gesture::Open(ORDERS_PATH.into())).await)[0].starts_with("Cancel")
                {
                    ordering.tap(owner, "Cancel").await;
                    given += 1;
                }
            }
            for club in [&mut *plain, &mut *ordering] {
                press_at_random(club, mover, &mut Chance::new(Seed::from(round)), false).await;
            }
            assert_eq!(ordering.channel(), plain.channel());
        }
        assert!(given > 0 || listing.about.id != TITLE);
    }
}

async fn give_random_order(club: &mut Club, name: &str, chance: &mut Chance) {
    let mut message = club.gesture(name, Gesture::Open(ORDERS_PATH.into())).await;
    while !message.content.contains("Your order:") {
        let mut playable = controls(&message);
        playable.retain(|(label, id)| id.contains(":+") && label != "Back");
        let Some((label, id)) = playable.get(chance.below(playable.len().max(1))) else { return };
        let input = if label == "Submit" { Input::Typed("99".into()) } else { Input::None };
        message = club.press(name, id, input, Some(1)).await;
    }
}
