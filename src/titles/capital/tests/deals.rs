//! Deals: each kind of item, who spends the action, and the limits on offers.

use serde_json::json;

use super::{Game, owning, started};

const MINE_AND_REFINERY: &str = "1 mine red 1; 2 refinery blue 1";

fn offered(game: &Game, seller: usize, buyer: usize, item: &str, price: u32) -> Game {
    game.after(&format!("{seller} offer {buyer}; {seller} item {item}; {seller} price {price}"))
}

fn sold(game: &Game, seller: usize, buyer: usize, item: &str, price: u32) -> Game {
    offered(game, seller, buyer, item, price).after(&format!("{buyer} accept {seller}"))
}

/// The finance step of round 2 among three players with a mine each. Ann owns Green Tech.
fn with_green_tech() -> Game {
    let game = started(3, "techs: green").built("1 mine red 1; 2 mine blue 1; 3 mine green 1");
    game.chance("1").next_round().won(1, "green", 10).settled()
}

#[test]
fn a_building_goes_over_with_its_goods_and_is_idle_for_a_round_without_a_rebate() {
    let game = sold(&owning(MINE_AND_REFINERY).goods("b1", "p2", 1), 1, 2, "building b1", 30);
    assert_eq!([game.at("cash"), game.at("executive")], [json!([130, 70]), json!([1, 2])]);
    assert_eq!([game.building("b1", "owner"), game.building("b1", "goods")], [json!(2), json!([["p2", 1]])]);
    let game = game.next_round().turn_of(2);
    assert!(!game.allows("2 use b1"));
    assert_eq!(game.bill(2), 4 + 2);
}

#[test]
fn the_buyer_spends_the_action_if_the_seller_has_none() {
    let game = sold(&owning("1 mine red 1; 1 mine red 1; 1 mine red 1"), 1, 2, "building b1", 0);
    assert_eq!(game.at("executive"), json!([0, 2]));
}

#[test]
fn property_needs_an_action_on_one_side() {
    let game = owning("1 mine red 1; 2 lab red 1; 1 mine red 1; 2 lab red 1; 1 mine red 1; 2 lab red 1");
    assert_eq!(game.after("1 offer 2").legal(1, ""), ["cancel", "item nothing"]);
}

#[test]
fn goods_travel_by_the_cheapest_hire_that_is_enough() {
    let game = sold(&owning(MINE_AND_REFINERY).goods("b1", "red-res", 4), 1, 2, "goods b1 red-res 3", 50);
    assert_eq!([game.at("cash"), game.at("executive")], [json!([140, 50]), json!([1, 2])]);
    assert_eq!(game.building("b1", "goods"), json!([["red-res", 1]]));
    assert_eq!(game.building("b2", "goods"), json!([["red-res", 3]]));
}

#[test]
fn the_price_of_goods_must_make_up_the_hire() {
    let game = owning(MINE_AND_REFINERY).goods("b1", "red-res", 6).cash(1, 4).after("1 offer 2");
    assert_eq!(game.legal(1, "item goods"), ["item goods b1 red-res 1..4"]);
    assert_eq!(game.after("1 item goods b1 red-res 3").legal(1, "price"), ["price 6..100"]);
}

#[test]
fn a_technology_takes_its_effect_with_it() {
    let game = sold(&with_green_tech(), 1, 2, "tech green", 5);
    assert_eq!([game.at("techs"), game.at("executive")], [json!([[], ["green"], []]), json!([2, 3, 3])]);
    assert_eq!(game.maintenance(), [4, 3, 4]);
}

#[test]
fn a_licence_shares_the_effect_and_takes_no_action() {
    let game = sold(&with_green_tech(), 1, 2, "licence green", 5);
    assert_eq!([game.at("licences"), game.at("executive")], [json!([[], ["green"], []]), json!([3, 3, 3])]);
    assert_eq!(game.maintenance(), [3, 3, 4]);
    assert!(!game.after("1 offer 2").allows("1 item licence green"));
    assert!(!game.after("2 offer 3").allows("2 item licence green"));
    let game = game.after("1 offer 3");
    assert!(game.allows("1 item licence green") && !game.allows("1 item exclusive green"));
}

#[test]
fn an_exclusive_licence_bars_later_ones_whoever_owns_the_technology() {
    let game = sold(&with_green_tech(), 1, 2, "exclusive green", 5);
    assert!(!game.after("1 offer 3").allows("1 item licence green"));
    let game = sold(&game, 1, 3, "tech green", 5);
    assert!(!game.after("3 offer 1").allows("3 item licence green"));
    assert_eq!(game.maintenance(), [4, 3, 3]);
}

#[test]
fn a_payment_for_nothing_ends_both_sides_stock_and_bond_moves() {
    let game = sold(&started(3, "").built(""), 1, 2, "nothing", 100);
    assert_eq!(game.at("cash"), json!([200, 0, 100]));
    assert_eq!(["1 borrow", "2 issue 1", "3 borrow"].map(|line| game.allows(line)), [false, false, true]);
}

#[test]
fn an_open_offer_bars_ready_and_a_second_offer() {
    let game = offered(&owning(""), 1, 2, "nothing", 1);
    assert_eq!(["1 ready", "2 ready", "1 offer 2"].map(|line| game.allows(line)), [false; 3]);
    assert!(game.allows("2 offer 1") && game.after("1 withdraw").allows("2 ready"));
}

#[test]
fn a_player_who_is_ready_is_still_asked() {
    let game = owning("").after("2 ready");
    assert_eq!(offered(&game, 1, 2, "nothing", 1).legal(2, ""), ["accept 1", "decline 1"]);
}

#[test]
fn a_player_makes_three_offers_a_round_and_a_cancelled_one_does_not_count() {
    let game = owning("").after("1 offer 2; 1 item nothing; 1 cancel");
    let game = (0..3).fold(game, |game, _| offered(&game, 1, 2, "nothing", 1).after("2 decline 1"));
    assert!(!game.allows("1 offer 2"));
    assert!(game.next_round().settled().allows("1 offer 2"));
}

#[test]
fn an_offer_that_can_no_longer_be_accepted_is_withdrawn() {
    let game = offered(&started(3, "").built(""), 1, 2, "nothing", 60);
    let game = sold(&game, 3, 2, "nothing", 41);
    assert!(!game.allows("2 decline 1") && game.allows("1 ready"));
}
