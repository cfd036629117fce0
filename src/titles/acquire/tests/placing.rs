//! Placing, founding, tiles that cannot be placed, drawing, and the ends that come by themselves.

use serde_json::json;

use super::{TWO_SAFE, arranged};
use crate::game::Viewer;

const ALL_SEVEN: &str = "LL.TT.AA.FF. / . / WW.CC.II.o";

#[test]
fn tiles_touch_neither_at_a_corner_nor_round_the_edge_of_the_board() {
    let game = arranged(2, ".o").hand(1, "1I").hand(2, "1B").after(["1 place 1I", "2 place 1B"]);
    assert_eq!((game.at("/board/0"), game.at("/board/1")), (json!(".o.........."), json!("o...........")));
}

#[test]
fn a_founder_chooses_a_free_chain_and_gets_every_connected_tile_and_a_share() {
    let game = arranged(2, "oo.o.LL").hand(1, "3A").after(["1 place 3A"]);
    assert_eq!(game.at("/board/0"), "oooo.LL.....");
    assert!(game.refusal("1 found Luxor").starts_with("Luxor is already on the board."));
    let game = game.after(["1 found Tower"]);
    assert_eq!(game.at("/chains/Tower"), json!({ "size": 4, "price": 400, "bank": 24 }));
    assert_eq!(game.at("/players/0"), json!({ "cash": 6000, "shares": { "Tower": 1 }, "hand": [] }));
}

#[test]
fn no_share_appears_from_nowhere_for_a_founder() {
    let game = arranged(2, "o").hand(1, "2A").shares('T', &[0, 25]).after(["1 place 2A", "1 found Tower"]);
    assert_eq!(game.at("/players/0"), json!({ "cash": 6000, "shares": {}, "hand": [] }));
    assert_eq!(game.game.scores(), [6000, 6000 + 25 * 200 + 3000]);
}

#[test]
fn the_last_free_chain_is_founded_unasked() {
    let game = arranged(2, "LL.TT.AA.FF. / . / WW.CC.o").hand(1, "8C").after(["1 place 8C"]);
    assert_eq!((game.at("/step"), game.at("/chains/Imperial/size")), (json!("buy"), json!(2)));
}

#[test]
fn a_tile_that_touches_one_safe_chain_on_two_sides_is_playable() {
    let game = arranged(2, "LLLLLLLLLLL / L").hand(1, "2B").after(["1 place 2B"]);
    assert_eq!(game.at("/chains/Luxor/size"), 13);
}

#[test]
fn a_tile_that_touches_two_safe_chains_and_a_small_one_is_dead() {
    let game = arranged(2, "LLLLLLLLLLL / ..L / AA / ..T / .TTTTTTTTTTT").hand(1, "3C 1I").after([]);
    assert_eq!(game.refusal("1 place 3C"), "3C is dead, as it would merge Luxor and Tower, which are safe.");
}

#[test]
fn with_seven_chains_a_tile_beside_a_loose_one_is_blocked_unless_it_touches_a_chain() {
    let game = arranged(2, ALL_SEVEN).hand(1, "9C 11C").after([]);
    assert_eq!(game.asked(), "1: place 9C");
    assert!(game.refusal("1 place 11C").starts_with("11C is blocked"));
    let game = game.after(["1 place 9C", "1 done"]);
    assert_eq!((game.at("/chains/Imperial/size"), game.at("/players/0/hand")), (json!(4), json!(["11C"])));
}

#[test]
fn dead_tiles_are_replaced_until_none_is_left_but_only_on_their_owners_turn() {
    let table = arranged(2, TWO_SAFE).hand(1, "1B 1G 3G 5G 7G 9G").hand(2, "5B 3I").next_draws("2B 3B 11G 12I 10I");
    let game = table.after(["1 place 1G", "1 done"]);
    assert_eq!(game.at("/players/0/hand"), json!(["3G", "5G", "7G", "9G", "11G", "12I"]));
    assert_eq!((game.at("/board/1"), game.at("/players/1/hand")), (json!("xxx........."), json!(["3I", "5B"])));
}

#[test]
fn the_game_ends_when_discarding_empties_the_last_hand() {
    let game = arranged(2, TWO_SAFE).hand(1, "1B 1I").hand(2, "").after(["1 place 1I", "1 done"]);
    assert_eq!(game.at("/ranking"), json!([[1, 2]]));
}

#[test]
fn a_round_without_a_tile_ends_the_game_after_the_last_purchase() {
    let game = arranged(2, ALL_SEVEN).hand(1, "1I 11C").hand(2, "10D").after(["1 place 1I", "1 done", "2 done"]);
    assert!(game.told(Viewer::Public).contains(&"Green has no tile that can be placed.".to_owned()));
    assert_eq!((game.at("/turn"), game.at("/step")), (json!(1), json!("buy")));
    assert_eq!(game.after(["1 buy Luxor 3"]).at("/ranking"), json!([[1], [2]]));
}
