//! What turns of many small moves ask of the door: a growing entry, shortcuts, drafts and quiet rounds.

use serde_json::{Value, json};

use super::club::{Club, assert_says, id_of};
use super::moves::partial;
use crate::discord::control::Look;
use crate::discord::handler::Input;
use crate::table::{AdminAction, Gesture};

/// Round 1's upkeep. Ana has a mine, b1, and a refinery, b3, and every later coin shows tails.
async fn upkeep() -> Club {
    let mut club = Club::new().await;
    club.start("capital", &["Ana", "Bo"], "chance:2,2,5,3,2,2").await;
    club.play_all("Ana ready, Bo ready, Ana build mine red 1, Bo build mine blue 2, Ana build refinery red 1").await;
    club.play_all("Bo done, Ana done").await;
    club
}

/// Ana's turn in round 2, after her mine has yielded 3 red resources.
async fn mined() -> Club {
    let mut club = upkeep().await;
    club.play_all("Ana pay, Bo pay, Ana ready, Bo ready, Ana use b1").await;
    club
}

async fn position(club: &Club) -> Value {
    club.table().await.game.unwrap().replay_json()
}

#[tokio::test]
async fn a_turn_is_one_entry_and_a_haul_is_one_choice() {
    let mut club = mined().await;
    let entry = club.moves().await;
    let messages = club.channel().len();
    club.pinged();
    assert_says(&club.gesture("Ana", Gesture::Fill(partial("haul _"))).await, "**Haul");
    club.type_move("Ana", "haul b1:red-res:b3:hire2").await;
    let after = position(&club).await;
    assert_eq!((&after["buildings"][2]["goods"], &after["cash"][0]), (&json!([["red-res", 2]]), &json!(7)));
    assert_eq!((club.moves().await, club.channel().len(), club.pinged().len()), (entry, messages, 0));
    let told: Vec<String> =
        club.text().lines().filter(|line| line.starts_with(&format!("#{entry} "))).map(String::from).collect();
    assert_eq!(told, [format!("#{entry} Ana digs in Red; hauls")]);
    assert_says(&club.look("Bo", Look::Log(None)).await, "; loads 2 red resources");
}

#[tokio::test]
async fn a_finished_turn_shows_its_main_actions_and_its_result_and_the_log_has_the_rest() {
    let mut club = mined().await;
    let entry = club.moves().await;
    club.play_all("Ana hire 2 b1, Ana load red-res 2, Ana go b3, Ana stop, Ana use b3").await;
    let text = club.text();
    let told: Vec<&str> = text.lines().filter(|line| line.starts_with(&format!("#{entry} "))).collect();
    assert!(told.len() == 1 && told[0].chars().count() <= 130, "{told:?}");
    assert!(told[0].contains("Ana digs in Red; hauls; refines. Net: ") && told[0].contains("cash −$5"), "{told:?}");
    assert_says(&club.look("Bo", Look::Since(None)).await, "; loads 2 red resources");
}

#[tokio::test]
async fn digging_twice_is_one_choice() {
    let mut club = upkeep().await;
    club.play_all("Ana pay, Bo pay, Ana ready, Bo ready, Ana done").await;
    club.click("Bo", "Dig at Blue mine ×2").await;
    assert_eq!(club.look("Bo", Look::Log(None)).await.content.matches("digs").count(), 2);
}

#[tokio::test]
async fn a_goal_is_chosen_before_its_worker_and_nothing_is_played_until_both_are() {
    let mut club = Club::new().await;
    club.start("railroad-revolution", &["Ana", "Bo"], "edition:1 order:file").await;
    club.play_all("Bo draft 1").await;
    let start = position(&club).await;
    let text = club.text();
    assert_says(&club.click("Ana", "Station").await, "Charlotte");
    assert_says(&club.tap("Ana", "Charlotte").await, "Grey");
    assert_eq!((position(&club).await, club.text()), (start, text));
    club.tap("Ana", "Grey").await;
    assert_says(&club.last(), "builds in Charlotte");
}

#[tokio::test]
async fn a_choice_or_a_turn_is_taken_back_as_far_as_the_last_die_and_only_once() {
    let mut club = mined().await;
    assert!(id_of(&club.look("Ana", Look::Status).await, "Take back").is_none());
    let rolled = position(&club).await;
    let entry = club.moves().await;
    let messages = club.channel().len();
    club.pinged();
    let panel = club.type_move("Ana", "haul b1:red-res:b3:hire2").await;
    club.tap("Ana", "Take back").await;
    assert_eq!(position(&club).await, rolled);
    assert_says(&club.last(), "; takes back the last step");

    for notation in ["hire 2 b1", "load red-res 1", "load red-res 1"] {
        club.pass_time("1s");
        club.type_move("Ana", notation).await;
    }
    club.tap("Ana", "Take back").await;
    club.press("Ana", &id_of(&panel, "Take back").unwrap(), Input::None, None).await;
    assert_eq!(position(&club).await["cargo"][0], json!([["red-res", 1]]));
    club.tap("Ana", "Restart my turn").await;
    assert_eq!(position(&club).await, rolled);
    assert_eq!((club.moves().await, club.channel().len(), club.pinged().len()), (entry, messages, 0));
}

#[tokio::test]
async fn going_back_to_an_entry_keeps_the_whole_turn() {
    let mut club = mined().await;
    club.play_all("Ana hire 2 b1, Ana load red-res 2, Ana go b3, Ana stop, Ana use b3").await;
    let entry = club.moves().await;
    let before = position(&club).await;
    club.play_all("Bo done").await;
    club.admin(AdminAction::Undo(Some(entry.to_string()))).await;
    club.tap("Admin", "Confirm").await;
    assert_eq!(position(&club).await, before);
}

#[tokio::test]
async fn an_offer_being_written_is_neither_in_the_log_nor_shown_to_an_admin() {
    let mut club = upkeep().await;
    club.play_all("Ana pay, Bo pay").await;
    let entry = club.moves().await;
    let text = club.text();
    club.type_move("Ana", "offer 2; item building b1").await;
    assert!(position(&club).await["legal"]["1"].to_string().contains("price"));
    assert_eq!((club.moves().await, club.text()), (entry, text));
    let probe = AdminAction::Move { seat: Some("Ana".into()), notation: Some("price 999".into()) };
    assert_says(&club.admin(probe).await, "could depend on a secret");
}

#[tokio::test]
async fn with_standing_orders_a_quiet_round_waits_only_for_turns() {
    let mut club = upkeep().await;
    for name in ["Ana", "Bo"] {
        club.click(name, "No finance").await;
        club.click(name, "Pay whenever").await;
    }
    let after = position(&club).await;
    assert_eq!((&after["round"], &after["phase"]), (&json!(2), &json!("action")));
}

#[tokio::test]
async fn the_help_leads_to_the_house_designs() {
    let mut club = upkeep().await;
    let ana = club.caller("Ana");
    let help = club.handler.help(&ana).await;
    assert_says(&club.receive("Ana", help).await, "house designs");
    assert!(format!("{:?}", club.tap("Ana", "House designs").await).contains("office tower"));
}

#[tokio::test]
async fn two_rails_and_two_steps_are_one_choice_each_and_the_turn_can_be_begun_again() {
    let mut club = Club::new().await;
    club.start("railroad-revolution", &["Ana", "Bo"], "edition:1 order:file").await;
    club.play_all("Bo draft 1").await;
    let start = position(&club).await;
    let entries = club.moves().await;
    club.pinged();
    club.type_move("Ana", "place grey railroad").await;
    club.tap("Ana", "Two rails: Chicago").await;
    club.type_move("Ana", "take deal1").await;
    club.tap("Ana", "Climb 2 steps").await;
    let ana = position(&club).await["players"][0].clone();
    assert_eq!([&ana["money"], &ana["shares"], &ana["step"]], [150, 5, 2]);
    assert_eq!((club.moves().await, club.pinged().len()), (entries + 1, 0));
    club.tap("Ana", "Restart my turn").await;
    assert_eq!(position(&club).await, start);
}
