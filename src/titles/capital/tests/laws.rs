//! The events that are legislation.

use serde_json::json;

use super::{started, under};

/// The standing buildings pay $1 a level more, not doubled in the metropolis, and a later one does not.
fn assert_surcharges_every_level(event: &str) {
    let game = under(event, "", "1 mine red 2; 2 refinery metro 1").turn_of(1).after("1 build mine blue 1");
    assert_eq!(game.maintenance(), [7 + 2, 8 + 1, 4]);
    assert_eq!(game.settled().next_round().maintenance(), [7 + 2, 8 + 1, 4]);
}

#[test]
fn the_anti_dog_eat_dog_act_leaves_each_type_to_one_owner() {
    let game = under("anti-dog-eat-dog", "2", "1 mine red 1; 2 mine blue 1; 1 lab red 1");
    assert_eq!(game.at("draws"), 3);
    assert_eq!(game.turn_of(2).legal(2, "use"), ["use b2"]);
    assert_eq!(game.turn_of(1).legal(1, "use"), ["use b3"]);
}

#[test]
fn the_equal_opportunity_act_bars_new_types_for_the_round() {
    let game = under("equal-opportunity", "", "1 mine red 1").turn_of(1);
    assert!(game.allows("1 build mine blue 1") && game.allows("1 upgrade b1 2"));
    assert!(!game.allows("1 build refinery red 1"));
    assert!(game.settled().next_round().turn_of(1).allows("1 build refinery red 1"));
}

#[test]
fn the_fair_play_act_keeps_trips_at_home_and_stops_train_stations() {
    let game = under("fair-play", "", "1 mine red 1; 1 station red 1").turn_of(1).goods("b2", "p2", 1);
    assert_eq!(game.legal(1, "use"), ["use b1"]);
    assert_eq!(game.after("1 hire 4 b2").legal(1, "go"), ["go b1", "go red"]);
}

#[test]
fn a_new_government_program_surcharges_every_level() {
    assert_surcharges_every_level("government-program");
}

#[test]
fn the_help_act_surcharges_every_level() {
    assert_surcharges_every_level("help");
}

#[test]
fn a_new_government_regulation_surcharges_every_level() {
    assert_surcharges_every_level("government-regulation");
}

#[test]
fn the_resource_protection_act_keeps_executive_actions_off_standing_mines() {
    let game = under("resource-protection", "", "1 mine red 1; 1 mine blue 1; 1 office blue 1");
    let game = game.settled().next_round().turn_of(1).after("1 use b1");
    for line in ["1 use b1", "1 upgrade b1 2", "1 demolish b1"] {
        assert!(!game.allows(line), "{line}");
    }
    for line in ["1 build mine red 1", "1 hire 2 b1", "1 upgrade b2 2"] {
        assert!(game.allows(line), "{line}");
    }
}

#[test]
fn the_import_tax_is_due_on_all_but_building_a_train_station() {
    let game = under("import-tax", "", "1 station red 1").turn_of(1).goods("b1", "p2", 1);
    let lines = ["1 use b1", "1 upgrade b1 2", "1 demolish b1", "1 build station blue 1"];
    assert_eq!(lines.map(|line| 100 - game.after(line).cash_of(1)), [1, 45 + 1, 6 + 1, 60]);
    assert!(!game.cash(1, 0).allows("1 use b1"));
}

#[test]
fn the_transportation_commission_surcharges_garages() {
    assert_eq!(under("transport-commission", "", "1 garage red 1, truck; 2 mine red 1").maintenance(), [7, 4]);
}

#[test]
fn the_green_tech_subsidy_pays_the_owner_of_green_tech_as_upkeep_opens() {
    let game = started(2, "techs: green\nevents: green-subsidy").built("1 mine red 2; 2 mine blue 1");
    let game = game.chance("1 1").next_round().won(1, "green", 10);
    assert_eq!(game.maintenance(), [7 + 2 - 2, 4 + 1]);
    assert_eq!(game.closed().at("cash"), json!([90 + 6, 100]));
    let game = game.settled().after("1 offer 2; 1 item licence green; 1 price 0; 2 accept 1").cash(1, 50).cash(2, 50);
    assert_eq!(game.next_round().closed().at("cash"), json!([56, 50]));
}

#[test]
fn the_tech_subsidy_relieves_labs_and_surcharges_every_level() {
    assert_eq!(under("tech-subsidy", "", "1 lab red 3; 1 lab red 1; 1 mine red 1").maintenance(), [14, 4, 5]);
}

#[test]
fn the_industry_subsidy_relieves_a_type_for_good_and_surcharges_each_building() {
    let game = under("industry-subsidy", "1", "1 mine red 2; 1 refinery red 2").turn_of(1);
    assert_eq!(game.after("1 build mine blue 1").maintenance(), [7 - 2 + 1, 7 + 1, 4 - 2]);
}

#[test]
fn the_earnings_tax_takes_a_tenth_of_the_growth_since_the_last_valuation() {
    let game = under("earnings-tax", "", "1 lab red 1").closed().cash(1, 169 + 3).after("1 pay");
    assert_eq!((game.at("cash"), game.at("value/0")), (json!([163, 100]), json!(213)));
}

#[test]
fn redistribute_shares_a_levy_with_the_bank() {
    let game = started(3, "events: redistribute");
    let game = game.built("1 mine red 2; 2 mine blue 1; 3 manufacturer red 1; 1 mine green 1");
    let game = game.goods("b2", "p5", 1).cash(2, 10).cash(3, 60);
    assert_eq!(game.at("value"), json!([210, 95, 140]));
    assert_eq!(game.chance("2 1").next_round().at("cash"), json!([73, 23, 48]));
}

#[test]
fn the_carbon_tax_reaches_later_buildings_and_a_surcharge_does_not_grow() {
    let game = under("help carbon-tax", "", "1 mine red 2").turn_of(1).after("1 upgrade b1 3");
    let game = game.settled().chance("2 1 1").next_round().turn_of(1).after("1 build mine blue 1");
    assert_eq!(game.maintenance(), [13, 5]);
}

#[test]
fn lobbyists_double_a_types_price_and_value_but_not_its_maintenance() {
    let game = under("lobbyists", "3", "1 garage red 2, truck, truck, truck").turn_of(1);
    assert_eq!((game.at("value/0"), game.maintenance()), (json!(100 + 210), vec![10]));
    assert_eq!(game.after("1 upgrade b1 3").cash_of(1), 100 - 90);
}
