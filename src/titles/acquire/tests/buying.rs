//! Buying shares, declaring the end, and the final scores.

use serde_json::json;

use super::{TWO_SAFE, arranged, say, seat};

#[test]
fn purchases_are_limited_by_cash() {
    let game = arranged(2, "TTT.IIIIII").cash(1, 700).after(["1 place 1I"]);
    assert_eq!(game.asked(), "1: buy Tower 1..2, done");
    assert_eq!(game.refusal("1 buy Imperial 1"), "You have $700; 1 Imperial would cost $800.");
    assert_eq!(game.refusal("1 buy Luxor 1"), "Luxor is not on the board, so its shares are not for sale.");
    assert_eq!(game.after(["1 buy Tower 2"]).asked(), "2: place 3I");
}

#[test]
fn three_shares_of_any_mix_finish_the_turn() {
    let game = arranged(2, "TT.LL.AA").after(["1 place 1I", "1 buy Tower 1", "1 buy Luxor 1"]);
    assert_eq!(game.refusal("1 buy American 2"), "You may buy 3 shares a turn, and have 1 left to buy.");
    let game = game.after(["1 buy American 1"]);
    assert_eq!((game.cash()[0], game.at("/turn")), (5300, json!(2)));
}

#[test]
fn a_player_who_may_declare_the_end_is_still_asked_after_the_third_share() {
    let game = arranged(2, TWO_SAFE).after(["1 place 1I", "1 buy Tower 3"]);
    assert_eq!(game.asked(), "1: done, end");
    assert_eq!(game.after(["1 done"]).asked(), "2: place 3I");
}

#[test]
fn an_unsafe_chain_forbids_the_end_until_another_has_41_tiles() {
    let table = arranged(2, "LLLLLLLLLLLL / LLLLLLLLLLLL / LLLLLLLLLLLL / LLLL / . / TT").hand(1, "5D 1I");
    assert!(table.after(["1 place 1I"]).refusal("1 end").contains("41 tiles (the largest has 40)"));
    assert_eq!(table.after(["1 place 5D", "1 end"]).at("/step"), "over");
}

#[test]
fn a_score_is_cash_and_the_shares_and_bonuses_of_active_chains() {
    let table = arranged(2, TWO_SAFE).shares('L', &[3, 1]).shares('T', &[0, 2]).shares('I', &[9, 0]);
    let game = table.after(["1 place 1I", "1 end"]);
    assert_eq!(game.game.scores(), [6000 + 2100 + 7000, 6000 + 2100 + 3500 + 10_500]);
    assert_eq!(game.game.breakdown(seat(1)), [("cash", 6000), ("shares", 2100), ("bonuses", 7000)]);
    assert_eq!((game.cash(), game.at("/ranking")), (vec![6000, 6000], json!([[2], [1]])));
}

#[test]
fn declaring_the_end_is_confirmed_with_its_outcome_and_what_could_still_be_bought() {
    let game = arranged(2, TWO_SAFE).shares('L', &[0, 1]).after(["1 place 1I", "1 buy Tower 1", "1 buy Luxor 1"]);
    let (label, preview) = game.game.preview(seat(1), "end").unwrap();
    assert_eq!(say(&label), "Declare the end");
    assert_eq!(say(&preview.summary), "You would win with $21,800, by $9,800.");
    assert_eq!(say(&preview.warnings[1]), "You could first buy up to 1 more share of Luxor or Tower.");
}
