//! Mergers: who survives, the bonuses, and settling.

use serde_json::json;

use super::arranged;

/// The bonuses when a chain of this size is taken over by Worldwide.
fn bonuses(letter: char, size: usize, holdings: &[u8]) -> Vec<i64> {
    let drawn = format!("{} / . / WWWWWWWW", letter.to_string().repeat(size));
    let table = arranged(holdings.len().try_into().unwrap(), &drawn).hand(1, "1B").shares(letter, holdings);
    table.after(["1 place 1B"]).cash().iter().map(|cash| cash - 6000).collect()
}

#[test]
fn a_sole_holder_gets_both_bonuses() {
    assert_eq!(bonuses('T', 2, &[4, 0, 0]), [3000, 0, 0]);
}

#[test]
fn those_tied_for_most_divide_both_bonuses_rounded_up() {
    assert_eq!(bonuses('A', 2, &[3, 3, 1]), [2300, 2300, 0]);
    assert_eq!(bonuses('L', 5, &[2, 2, 2, 2]), [1900; 4]);
}

#[test]
fn those_tied_for_next_divide_the_second_bonus_rounded_up() {
    assert_eq!(bonuses('A', 2, &[5, 2, 2]), [3000, 800, 800]);
    assert_eq!(bonuses('I', 6, &[7, 1, 1, 1]), [8000, 1400, 1400, 1400]);
}

#[test]
fn a_third_holder_gets_nothing() {
    assert_eq!(bonuses('T', 3, &[1, 3, 2]), [0, 3000, 1500]);
}

#[test]
fn two_chains_of_ten_merge_at_the_price_of_ten() {
    let game = arranged(2, "LLLLLLLLLL / . / TTTTTTTTTT").hand(1, "1B").shares('L', &[1]).after(["1 place 1B"]);
    assert_eq!(game.asked(), "1: survive Luxor, survive Tower");
    let game = game.after(["1 survive Tower"]);
    assert_eq!(game.at("/chains/Tower/size"), 21);
    assert_eq!(game.at("/chains/Luxor"), json!({ "size": 0, "price": 600, "bank": 24 }));
    assert_eq!(game.after(["1 hold"]).at("/chains/Luxor/price"), 0);
}

#[test]
fn the_played_tile_leaves_the_hand_and_a_merger_goes_to_a_holder_who_is_not_on_turn() {
    let game = arranged(3, "LL.TTT").hand(1, "3A 1I").shares('L', &[0, 0, 1]).after(["1 place 3A"]);
    assert_eq!((game.at("/players/0/hand"), game.at("/turn")), (json!(["1I"]), json!(1)));
    assert_eq!(game.asked(), "3: sell 1, hold");
    assert_eq!(game.after(["3 sell 1"]).asked(), "1: buy Tower 1..3, done");
}

#[test]
fn holders_are_asked_once_each_from_the_player_on_turn() {
    let game = arranged(3, "LL.TTT").hand(2, "3A").shares('L', &[1, 1, 1]).after(["1 place 1I", "1 done"]);
    assert_eq!(game.after(["2 place 3A", "2 hold", "3 hold", "1 hold"]).asked(), "2: buy Tower 1..3, done");
}

#[test]
fn trades_are_limited_by_the_bank_and_earlier_holders_may_leave_none() {
    let table = arranged(2, "LL.TTT").hand(1, "3A").shares('L', &[7, 4]).shares('T', &[0, 23]);
    let game = table.after(["1 place 3A"]);
    assert_eq!(game.asked(), "1: sell 1..7, trade 1..2, hold");
    assert_eq!(game.refusal("1 trade 3"), "The bank has only 2 Tower left.");
    assert_eq!(game.refusal("1 sell 4000000000"), "You have only 7 Luxor to sell.");
    let game = game.after(["1 sell 1", "1 trade 2", "1 sell 1", "1 hold"]);
    assert_eq!(game.at("/players/0"), json!({ "cash": 8400, "shares": { "Luxor": 1, "Tower": 2 }, "hand": [] }));
    assert_eq!(game.asked(), "2: sell 1..4, hold");
}

#[test]
fn four_chains_pay_at_once_and_are_settled_largest_first() {
    let table = arranged(2, "....A / ....A / WWWW.TTT / ....L / ....L").hand(1, "5C");
    let game = table.shares('T', &[1]).shares('A', &[0, 1]).shares('L', &[1]).after(["1 place 5C"]);
    assert_eq!((game.cash(), game.at("/chains/Worldwide/size")), (vec![6000 + 4500 + 3000, 6000 + 4500], json!(12)));
    let game = game.after(["1 sell 1"]);
    assert_eq!(game.asked(), "1: settle Luxor, settle American");
    let game = game.after(["1 settle American", "2 hold", "1 sell 1"]);
    assert_eq!((game.cash()[0], game.at("/step")), (13_500 + 300 + 200, json!("buy")));
}
