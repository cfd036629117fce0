//! The bill, foreclosure, and the auction of what was foreclosed.

use serde_json::json;

use super::{Game, acting, under};

/// Ann and Bob with $120 each, and their two mines on the block from $20.
pub fn two_lots() -> Game {
    acting("1 mine red 1; 2 mine blue 1").closed().after("1 foreclose b1; 2 foreclose b2").next_round()
}

#[test]
fn an_unused_building_costs_half_its_maintenance() {
    let game = acting("1 mine red 2");
    assert_eq!(game.bill(1), 4);
    assert_eq!(game.after("1 use b1").bill(1), 7);
}

#[test]
fn a_new_building_gets_no_rebate() {
    assert_eq!(acting("").after("1 build mine red 2").bill(1), 7);
}

#[test]
fn foreclosing_pays_half_the_building_and_half_its_goods() {
    let game = acting("1 refinery red 2").goods("b1", "red-res", 1).goods("b1", "red-mat", 1);
    let game = game.closed().after("1 foreclose b1");
    assert_eq!((game.cash_of(1), game.at("lots")), (165, json!([["b1", null, 65]])));
}

#[test]
fn a_trip_can_be_hired_at_upkeep_only_by_a_player_who_is_short() {
    let game = acting("1 manufacturer red 3").goods("b1", "p2", 1).closed();
    assert!(!game.clone().cash(1, 10).allows("1 hire 2 b1"));
    let game = game.cash(1, 9);
    assert!(!game.allows("1 pay"));
    assert_eq!(game.after("1 hire 2 b1; 1 load p2 1; 1 go metro; 1 pay").cash_of(1), 9 - 5 + 60 - 10);
}

#[test]
fn being_outbid_cancels_a_players_passes() {
    let game = two_lots().after("1 bid b1 20; 1 pass b2; 2 bid b1 21; 2 bid b2 20");
    assert_eq!(game.legal(1, ""), ["bid b1 22..120", "bid b2 21..120", "pass b1", "pass b2"]);
    let game = game.after("1 pass b1; 1 pass b2");
    assert_eq!(game.at("cash"), json!([120, 79]));
    assert_eq!((game.building("b1", "owner"), game.building("b1", "paid_level")), (json!(2), json!(0)));
}

#[test]
fn leading_bids_together_may_not_exceed_the_cash() {
    assert_eq!(two_lots().after("1 bid b1 90").legal(1, "bid"), ["bid b2 20..30"]);
    assert_eq!(two_lots().after("1 bid b1 101").waiting(), [2]);
}

#[test]
fn a_lot_without_a_bid_is_removed() {
    let game = two_lots().after("1 pass b1; 1 pass b2; 2 pass b2; 2 pass b1");
    assert_eq!([game.at("phase"), game.at("lots"), game.at("buildings")], [json!("action"), json!([]), json!([])]);
}

#[test]
fn a_lot_keeps_its_goods_and_its_surcharge() {
    let game = under("help", "", "1 mine red 1").goods("b1", "p2", 1).closed().after("1 foreclose b1");
    let game = game.next_round().won(2, "b1", 50);
    assert_eq!((game.building("b1", "goods"), game.building("b1", "maintenance")), (json!([["p2", 1]]), json!(5)));
}
