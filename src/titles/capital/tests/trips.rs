//! Trips, and the markets that they buy from and sell to.

use serde_json::json;

use super::{acting, owning, under};

#[test]
fn each_token_sold_fetches_less_than_the_last() {
    let game = acting("1 mine red 1").goods("b1", "red-res", 3);
    let game = game.after("1 hire 3 b1; 1 load red-res 3; 1 go metro; 1 stop");
    assert_eq!(game.cash_of(1), 100 - 10 + 54);
    assert_eq!(game.at("markets/metro"), json!([["red-res", 3]]));
}

#[test]
fn what_a_market_already_holds_lowers_the_price() {
    let game = acting("1 mine red 1").goods("b1", "red-mat", 2).goods("metro", "red-mat", 1);
    assert_eq!(game.after("1 hire 2 b1; 1 load red-mat 2; 1 go metro").cash_of(1), 100 - 5 + 68);
}

#[test]
fn each_token_bought_costs_more_than_the_last() {
    let game = acting("").goods("red", "red-mat", 2).after("1 hire 2 red; 1 load red-mat 2");
    assert_eq!(game.cash_of(1), 100 - 5 - 84);
    assert_eq!(game.at("cargo/0"), json!([["red-mat", 2]]));
    assert_eq!(game.at("value/0"), 11 + 40);
}

#[test]
fn a_glutted_market_pays_nothing_and_charges_the_variability() {
    let game = acting("1 mine red 1").goods("b1", "red-res", 1).goods("metro", "red-res", 11);
    assert_eq!(game.after("1 hire 2 b1; 1 load red-res 1; 1 go metro").cash_of(1), 95);
    assert_eq!(game.after("1 hire 2 metro; 1 load red-res 1").cash_of(1), 93);
}

#[test]
fn a_leg_within_a_locality_costs_one_movement() {
    let game = acting("1 mine red 1").goods("b1", "red-res", 1).after("1 hire 2 b1; 1 load red-res 1; 1 go red");
    assert_eq!(game.legal(1, "go"), ["go b1"]);
    assert_eq!(game.after("1 go b1").building("b1", "goods"), json!([["red-res", 1]]));
}

#[test]
fn a_leg_over_one_link_costs_two() {
    let game = acting("1 mine red 1").goods("b1", "red-res", 1).after("1 hire 2 b1; 1 load red-res 1");
    for site in ["metro", "blue"] {
        let arrived = game.after(&format!("1 go {site}"));
        assert_eq!((arrived.at("cargo/0"), arrived.cash_of(1)), (json!([]), 115), "{site}");
    }
}

#[test]
fn a_leg_round_a_cut_link_costs_three() {
    let game = under("disaster-transport", "4", "1 mine red 1").turn_of(1).goods("b1", "red-res", 1);
    assert!(!game.after("1 hire 2 b1").allows("1 go blue"));
    assert_eq!(game.after("1 hire 3 b1; 1 load red-res 1; 1 go blue").cash_of(1), 110);
}

#[test]
fn a_leg_by_ones_superhighway_costs_one() {
    let game = under("infrastructure", "4", "1 mine red 1").won(1, "highway", 20).turn_of(1);
    let game = game.goods("b1", "red-res", 1).after("1 hire 2 b1; 1 load red-res 1; 1 go blue");
    assert_eq!(game.legal(1, "go"), ["go b1", "go red"]);
}

#[test]
fn unloading_frees_no_room() {
    let game = acting("1 mine red 1").goods("b1", "red-res", 5);
    let game = game.after("1 hire 3 b1; 1 load red-res 2; 1 go red; 1 unload red-res 2; 1 go b1");
    assert!(game.allows("1 load red-res 1") && !game.allows("1 load red-res 2"));
}

#[test]
fn a_trip_starts_where_a_commodity_lies_and_visits_no_rivals_building() {
    let game = acting("1 mine red 1; 2 mine red 1").goods("b2", "red-res", 1);
    assert_eq!(game.legal(1, "hire 2"), ["hire 2 blue", "hire 2 green", "hire 2 red"]);
    assert!(!game.after("1 hire 4 red").allows("1 go b2"));
}

#[test]
fn a_transport_drives_once_for_nothing_and_again_for_an_executive_action() {
    let game = acting("1 garage red 1, truck").goods("b1", "p2", 2).after("1 drive b1 1 b1; 1 load p2 1; 1 go metro");
    assert_eq!((game.cash_of(1), game.at("executive/0")), (160, json!(3)));
    assert_eq!(game.after("1 drive b1 2 b1").at("executive/0"), 3);
    assert_eq!(game.after("1 drive b1 1 b1").at("executive/0"), 2);
}

#[test]
fn the_refresh_consumes_and_then_restocks() {
    let game = owning("").goods("red", "red-res", 1).goods("red", "red-mat", 3).goods("red", "p2", 1);
    let game = game.goods("metro", "red-res", 3).goods("metro", "p2", 1).next_round();
    assert_eq!(game.at("markets/red"), json!([["red-res", 2], ["red-mat", 2]]));
    assert_eq!(game.at("markets/metro"), json!([["red-res", 1]]));
}
