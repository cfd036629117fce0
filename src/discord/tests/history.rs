//! Earlier boards, and the sheet of figures.

use super::club::{Club, DECK, TITLE, assert_says, labels};
use crate::discord::control::{Look, Style};
use crate::discord::handler::Wanted;
use crate::discord::message::Message;
use crate::table::{AdminAction, Request};

fn csv(message: &Message) -> String {
    String::from_utf8(message.files[0].bytes.clone()).unwrap()
}

async fn end_and_prune(club: &mut Club) {
    club.admin(AdminAction::End).await;
    club.tap("Admin", "Confirm").await;
    club.pass_time("750h");
    club.handler.master.tidy().await.unwrap();
    assert_eq!(club.sql("SELECT count(*) FROM positions").await, 1);
}

#[tokio::test]
async fn the_board_steps_by_move_and_by_phase() {
    let mut club = Club::dealing().await;
    assert_says(&club.board_at("Di", "4").await, "After move 4 of 15** · Turn 1 · Investment\n#4 Bo opens KME at $5.");
    assert_says(&club.tap("Di", "Move ▶").await, "#5 Cy leaves the auction.");
    assert_says(&club.tap("Di", "Phase ⏩").await, "After move 9 of 15** · Turn 1 · IPO");
    assert_says(&club.tap("Di", "◀ Move").await, "After move 8 ");
    let start = club.tap("Di", "⏪ Phase").await;
    assert_says(&start, "After move 0 ");
    assert!(!labels(&start).contains(&"◀ Move".to_owned()));

    assert_says(&club.board_at("Di", "turn 2").await, "After move 12 ");
    club.look("Di", Look::Board(Style::Text(0))).await;
    assert_says(&club.tap("Di", "◀ Move").await, "After move 14 ");
    assert_says(&club.board_at("Di", "99").await, "Give a move from 0 to 15");
}

#[tokio::test]
async fn a_button_for_an_undone_move_shows_the_last_that_counts() {
    let mut club = Club::playing().await;
    club.play_all("Ana auction KME 5, Bo bid 6").await;
    club.board_at("Di", "2").await;
    club.ask("Bo", Request::Undo).await;
    assert_says(&club.tap("Di", "As text").await, "After move 1 of 1");
}

#[tokio::test]
async fn a_hand_shows_to_its_owner_and_after_the_end_to_everyone() {
    let mut club = Club::new().await;
    club.start("acquire", &["Ana", "Bo"], "bag:1A,12I,3C,5C,7C,9C,11C,3E,5G").await;
    club.play_all("Ana place 3C").await;
    let as_text = |message: Message| message.without_picture().embed.unwrap();
    assert!(as_text(club.board_at("Bo", "0").await).contains("* yours"));
    assert!(!as_text(club.board_at("Di", "0").await).contains("* yours"));
    end_and_prune(&mut club).await;
    assert!(club.board_at("Di", "0").await.embed.unwrap().contains("5G"));
}

#[tokio::test]
async fn a_pruned_game_is_replayed_and_says_so_if_it_cannot_be() {
    let mut club = Club::dealing().await;
    let stored = club.board_at("Di", "10").await.picture.unwrap().drawing;
    end_and_prune(&mut club).await;
    assert_eq!(club.board_at("Di", "10").await.picture.unwrap().drawing, stored);
    assert_says(&club.tap("Di", "⏪ Phase").await, "After move 9 ");
    assert!(csv(&club.look("Di", Look::Sheet(0)).await).contains("\n1,"));
    let caller = club.caller("Di");
    assert!(club.handler.suggest(&caller, &Wanted::Spot, "4").await.unwrap()[0].label.contains("Bo opens KME"));

    club.sql("UPDATE games SET state = json_set(state, '$.settings.options.deck', 'BSE KME AKE')").await;
    assert_says(&club.board_at("Di", "10").await, "no longer plays through");
}

#[tokio::test]
async fn the_sheet_has_each_round_and_no_name_begins_a_cell() {
    let mut club = Club::new().await;
    club.start(TITLE, &["=1+1", "Bo, \"B\""], DECK).await;
    for (name, notation) in
        [("=1+1", "auction KME 5"), ("Bo, \"B\"", "pass"), ("Bo, \"B\"", "pass"), ("=1+1", "pass"), ("=1+1", "pass")]
    {
        club.type_move(name, notation).await;
    }
    let sheet = club.look("Di", Look::Sheet(0)).await;
    let file = csv(&sheet);
    let rows: Vec<&str> = file.lines().collect();
    assert!(rows[0].contains(r#""Round","Worth: =1+1","Worth: Bo, ""B""","Cash: =1+1""#), "{file}");
    assert!(rows[1].starts_with("\"Start\",30,30,30,30,0,0") && rows[2].starts_with("1,32,30,27,30,2,0"), "{file}");
    assert_eq!(labels(&sheet), ["Cash", "Income"]);
    assert!(club.tap("Di", "Cash").await.picture.unwrap().alt.contains("=1+1 $27"));
}
