//! Turns, and building, using and demolishing each of the seven types.

use serde_json::json;

use super::{acting, started};

#[test]
fn the_lowest_score_acts_first_and_a_first_round_turn_is_one_action() {
    let game = started(3, "").after("3 issue 1").next_round();
    assert_eq!(game.waiting(), [3]);
    assert_eq!(game.after("3 build mine red 1").waiting(), [1]);
}

#[test]
fn a_player_may_pass_once_a_round() {
    let game = acting("").after("1 pass; 2 pass");
    assert!(game.allows("1 done") && !game.allows("1 pass") && !game.allows("1 end"));
}

#[test]
fn the_metropolis_doubles_price_and_maintenance_and_a_new_building_is_not_yet_usable() {
    let game = acting("").cash(1, 500).after("1 build manufacturer metro 3");
    assert_eq!((game.cash_of(1), game.building("b1", "maintenance")), (100, json!(40)));
    assert!(!game.goods("b1", "red-mat", 1).goods("b1", "blue-mat", 1).allows("1 use b1"));
}

#[test]
fn a_city_holds_six_levels_of_mines_and_the_metropolis_none() {
    let game = acting("1 mine red 1; 2 mine red 3").cash(1, 500);
    assert!(game.allows("1 build mine red 2") && !game.allows("1 build mine red 3"));
    assert!(!game.allows("1 build mine metro 1"));
}

#[test]
fn each_paid_level_is_a_use_and_an_executive_action_repeats_it() {
    let game = acting("1 mine red 2").chance("1 4 6").after("1 use b1; 1 use b1");
    assert_eq!((game.building("b1", "goods"), game.at("executive/0")), (json!([["red-res", 3]]), json!(3)));
    let game = game.after("1 use b1");
    assert_eq!((game.building("b1", "goods"), game.at("executive/0")), (json!([["red-res", 6]]), json!(2)));
}

#[test]
fn a_metropolis_refinery_doubles_the_die() {
    let game = acting("1 refinery metro 1").goods("b1", "blue-res", 5).chance("3").after("1 use b1");
    assert_eq!(game.building("b1", "goods"), json!([["blue-res", 1], ["blue-mat", 4]]));
}

#[test]
fn a_city_refinery_takes_only_its_own_colour() {
    let game = acting("1 refinery red 1").goods("b1", "blue-res", 5);
    assert!(!game.allows("1 use b1"));
    assert!(game.goods("b1", "red-res", 1).allows("1 use b1"));
}

#[test]
fn a_city_manufacturer_needs_its_own_colour_in_every_batch() {
    let game = acting("1 manufacturer red 2").goods("b1", "red-mat", 1).goods("b1", "blue-mat", 1);
    let game = game.goods("b1", "green-mat", 1).after("1 use b1");
    assert_eq!(game.legal(1, ""), ["make 2 red+blue", "make 2 red+green", "make 3 red+blue+green"]);
    let game = game.after("1 make 3 red+blue+green");
    assert_eq!(game.building("b1", "goods"), json!([["p3", 3]]));
    assert_eq!(game.after("1 hire 3 b1; 1 load p3 3; 1 go metro; 1 stop").cash_of(1), 100 - 10 + 189);
}

#[test]
fn a_train_station_trades_with_a_market_that_is_empty_at_each_use() {
    let game = acting("1 station red 1").goods("b1", "p2", 2).goods("b1", "red-mat", 2);
    let game = game.after("1 use b1; 1 export p2 2; 1 export red-mat 2; 1 import white-mat 2; 1 stop");
    assert_eq!((game.cash_of(1), game.building("b1", "goods")), (198, json!([["white-mat", 2]])));
    assert_eq!(game.at("markets/red"), json!([["red-res", 2], ["red-mat", 2]]));
}

#[test]
fn a_garages_points_are_spent_at_once() {
    let game = acting("").after("1 build garage red 1; 1 capacity 1; 1 capacity 1");
    assert_eq!(game.building("b1", "transports"), json!([[4, 2]]));
    assert!(!game.allows("1 drive b1 1 red"));
}

#[test]
fn an_office_towers_action_is_spent_first_but_only_in_its_locality() {
    let game = acting("1 office red 1");
    assert_eq!(game.after("1 build mine red 1").at("executive/0"), 3);
    assert_eq!(game.after("1 build mine blue 1").at("executive/0"), 2);
    assert_eq!(game.after("1 build mine red 1; 1 build mine red 1").at("executive/0"), 2);
}

#[test]
fn five_research_points_buy_the_top_technology() {
    let game = started(2, "techs: credit").built("1 lab red 1").next_round().turn_of(1).chance("5 5");
    assert_eq!(game.after("1 use b1").at("research/0"), 3);
    let game = game.after("1 use b1; 1 use b1");
    assert_eq!((game.at("research/0"), game.at("techs/0")), (json!(1), json!(["credit"])));
}

#[test]
fn demolishing_costs_the_maintenance_and_the_number_is_not_reused() {
    let game = acting("1 mine red 2").after("1 demolish b1");
    assert_eq!((game.cash_of(1), game.at("buildings")), (93, json!([])));
    assert_eq!(game.after("1 build mine red 1").at("buildings/0/id"), "b2");
}
