//! The auction of a technology, and the effect of each.

use serde_json::json;

use super::{Game, started};

/// Ann's turn in round 2, with the technology and $100.
fn knowing(tech: &str, builds: &str) -> Game {
    let game = started(2, &format!("techs: {tech}")).built(builds).chance("1").next_round();
    game.won(1, tech, 10).cash(1, 100).turn_of(1)
}

/// What Ann takes for one of each of these commodities in the metropolis.
fn takings(tech: &str, commodities: [&str; 3]) -> [i64; 3] {
    commodities.map(|commodity| {
        let game = knowing(tech, "1 mine red 1").goods("b1", commodity, 1);
        game.after(&format!("1 hire 2 b1; 1 load {commodity} 1; 1 go metro")).cash_of(1) - 95
    })
}

#[test]
fn an_unsold_technology_goes_under_the_deck() {
    let game = started(2, "techs: green credit").built("").chance("1").next_round();
    assert_eq!(game.at("lots"), json!([["green", null, 10]]));
    let game = game.after("1 pass green; 2 pass green").settled().chance("1").next_round();
    assert_eq!((game.at("lots"), game.at("techs")), (json!([["credit", null, 10]]), json!([[], []])));
}

#[test]
fn green_tech_saves_one_a_level_after_doubling() {
    assert_eq!(knowing("green", "1 mine red 2; 2 mine red 1; 1 refinery metro 1").maintenance(), [5, 4, 7]);
}

#[test]
fn deep_drilling_mines_one_more() {
    let game = knowing("drilling", "1 mine red 1").chance("5").after("1 use b1");
    assert_eq!(game.building("b1", "goods"), json!([["red-res", 4]]));
}

#[test]
fn catalysis_refines_one_more_after_doubling() {
    let game = knowing("catalysis", "1 refinery metro 1").goods("b1", "red-res", 7).chance("3").after("1 use b1");
    assert_eq!(game.building("b1", "goods"), json!([["red-res", 2], ["red-mat", 5]]));
}

#[test]
fn automation_makes_one_more_batch() {
    let game = knowing("automation", "1 manufacturer red 1").goods("b1", "red-mat", 3).goods("b1", "blue-mat", 3);
    let game = game.after("1 use b1; 1 make 2 red+blue");
    assert_eq!(game.building("b1", "goods"), json!([["red-mat", 1], ["blue-mat", 1], ["p2", 4]]));
    assert!(!game.allows("1 make 2 red+blue"));
}

#[test]
fn containers_carry_one_more() {
    let game = knowing("containers", "1 garage red 1, truck").goods("b1", "p2", 5);
    for start in ["1 hire 2 b1", "1 drive b1 1 b1"] {
        assert_eq!(game.after(start).legal(1, "load"), ["load p2 1..3"], "{start}");
    }
}

#[test]
fn navigation_goes_one_further() {
    let game = knowing("navigation", "1 mine red 1").after("1 hire 2 blue; 1 go red");
    assert_eq!(game.legal(1, "go"), ["go b1"]);
}

#[test]
fn marketing_adds_two_to_resources_and_materials() {
    assert_eq!(takings("marketing", ["red-res", "red-mat", "p2"]), [22, 42, 60]);
}

#[test]
fn marketing_counts_after_the_floor_and_not_at_a_train_station() {
    let game = knowing("marketing", "1 station red 1").goods("b1", "red-res", 1).goods("metro", "red-res", 15);
    assert_eq!(game.after("1 hire 2 b1; 1 load red-res 1; 1 go metro").cash_of(1), 95 + 2);
    assert_eq!(game.after("1 use b1; 1 export red-res 1").cash_of(1), 120);
}

#[test]
fn branding_adds_five_to_products() {
    assert_eq!(takings("branding", ["red-mat", "p2", "p5"]), [40, 65, 95]);
}

#[test]
fn management_gives_an_executive_action_from_the_next_refresh() {
    let game = knowing("management", "");
    assert_eq!(game.at("executive"), json!([3, 3]));
    assert_eq!(game.settled().next_round().at("executive"), json!([4, 3]));
}

#[test]
fn prefabrication_lowers_the_price_of_each_level_but_not_the_value() {
    let game = knowing("prefab", "").after("1 build mine red 2");
    assert_eq!((game.cash_of(1), game.at("value/0")), (50, json!(120)));
    assert_eq!(game.after("1 upgrade b1 3").cash_of(1), 30);
}

#[test]
fn a_credit_rating_lowers_the_interest_to_two() {
    let game = knowing("credit", "").settled().after("1 borrow; 1 borrow");
    assert_eq!(game.next_round().settled().cash_of(1), 100 + 60 + 50 - 4);
}
