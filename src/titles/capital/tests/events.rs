//! The events that are not legislation.

use serde_json::json;

use super::{Game, started, under};

/// What Ann gets for a share in this round's finance step.
fn share_price(game: &Game) -> i64 {
    let game = game.settled();
    game.after("1 issue 1").cash_of(1) - game.cash_of(1)
}

#[test]
fn a_transport_disaster_closes_a_link_for_the_round() {
    let game = under("disaster-transport", "1", "");
    assert_eq!(game.after("1 hire 2 red").legal(1, "go"), ["go blue", "go green"]);
    assert!(game.settled().next_round().after("1 hire 2 red").allows("1 go metro"));
}

#[test]
fn a_transport_disaster_closes_the_superhighway_beside_the_link() {
    let game = under("infrastructure disaster-transport", "4", "").won(1, "highway", 20);
    let game = game.settled().chance("2 1 4").next_round().turn_of(1);
    assert!(!game.after("1 hire 2 red").allows("1 go blue"));
}

#[test]
fn a_city_disaster_closes_a_locality_for_the_round() {
    let game = under("disaster-city", "2", "1 mine red 1; 1 mine blue 1").turn_of(1);
    for line in ["1 use b1", "1 upgrade b1 2", "1 demolish b1", "1 build refinery red 1", "1 hire 2 red"] {
        assert!(!game.allows(line), "{line}");
    }
    assert_eq!(game.after("1 hire 2 blue").legal(1, "go"), ["go b2", "go green", "go metro"]);
    assert_eq!(game.bill(1), 4 + 2);
    assert!(game.settled().next_round().turn_of(1).allows("1 use b1"));
}

#[test]
fn a_strike_stops_an_owners_buildings_or_raises_their_maintenance() {
    let game = under("strike", "1", "1 mine red 2; 2 mine blue 1; 1 mine green 1");
    assert_eq!(game.waiting(), [1, 2]);
    let game = game.after("1 raise; 2 halt");
    assert_eq!(game.maintenance(), [9, 4, 5]);
    assert!(!game.turn_of(2).allows("2 use b2") && game.turn_of(1).allows("1 use b1"));
    assert!(game.settled().next_round().turn_of(2).allows("2 use b2"));
}

#[test]
fn empty_mines_stops_the_mines_of_one_city() {
    let game = under("empty-mines", "1", "1 mine red 1; 1 mine blue 1; 1 lab red 1").turn_of(1);
    assert_eq!(game.legal(1, "use"), ["use b2", "use b3"]);
    assert!(game.allows("1 upgrade b1 2"));
}

#[test]
fn an_upstart_adds_five_of_a_commodity_to_every_market() {
    let game = under("upstart", "1 2", "");
    assert_eq!(game.at("markets/metro"), json!([["blue-res", 5]]));
    assert_eq!(game.at("markets/blue"), json!([["blue-res", 7], ["blue-mat", 2]]));
}

#[test]
fn a_fad_clears_a_commodity_from_the_markets_but_not_from_buildings() {
    let game = started(2, "events: fad").built("1 mine red 1").goods("b1", "red-mat", 3).goods("metro", "red-mat", 9);
    let game = game.chance("2 1 2 1").next_round();
    assert_eq!([game.at("markets/red"), game.at("markets/metro")], [json!([["red-res", 2]]), json!([])]);
    assert_eq!(game.building("b1", "goods"), json!([["red-mat", 3]]));
}

#[test]
fn the_federal_reserve_gives_or_takes_two_bond_tokens() {
    assert_eq!(under("federal-reserve", "1", "").at("bond_tokens"), json!([8, 8]));
    assert_eq!(under("federal-reserve", "2", "").at("bond_tokens"), json!([4, 4]));
}

#[test]
fn government_debt_gives_or_takes_four_down_to_none() {
    assert_eq!(under("government-debt", "1", "").at("bond_tokens"), json!([10, 10]));
    let game = started(2, "events: government-debt").after("1 borrow; 1 borrow; 1 borrow").built("");
    assert_eq!(game.chance("2 1 2").next_round().at("bond_tokens"), json!([0, 2]));
}

#[test]
fn demand_shifts_a_base_price_for_every_purpose() {
    let game = under("demand", "3 1", "1 mine red 1").turn_of(1);
    assert_eq!(game.clone().goods("b1", "p2", 1).at("value/0"), 140 + 36);
    assert_eq!(game.goods("b1", "p2", 2).after("1 hire 2 b1; 1 load p2 2; 1 go metro").cash_of(1), 95 + 138);
    assert_eq!(under("demand", "3 2", "1 mine red 1").goods("b1", "p2", 1).at("value/0"), 140 + 24);
}

#[test]
fn labor_war_sells_an_extra_use_for_a_surcharge() {
    let game = under("labor-war", "", "1 mine red 1; 2 mine blue 1; 1 refinery red 1").cash(2, 3);
    assert_eq!(game.legal(2, "bid"), ["bid labor 1..50"]);
    let game = game.won(1, "labor", 3).after("1 choose b1");
    assert_eq!((game.cash_of(1), game.maintenance()), (100, vec![7, 4, 4]));
    let game = game.turn_of(1).after("1 use b1; 1 use b1");
    assert_eq!(game.at("executive/0"), 3);
    assert_eq!(game.after("1 use b1").at("executive/0"), 2);
}

#[test]
fn labor_war_comes_to_nothing_among_garages() {
    assert_eq!(under("labor-war", "", "1 garage red 1, truck").at("phase"), "action");
}

#[test]
fn a_downturn_keeps_the_markets_full_until_a_five_or_six() {
    let next = |game: &Game, die| game.settled().chance(die).next_round();
    let lasting = next(&under("downturn", "", "").goods("red", "red-res", 5).goods("red", "red-mat", 0), "4");
    assert_eq!(lasting.at("markets/red"), json!([["red-res", 5], ["red-mat", 2]]));
    let ended = next(&lasting, "5");
    assert_eq!(ended.at("markets/red/0"), json!(["red-res", 4]));
    assert_eq!(next(&ended, "").at("markets/red/0"), json!(["red-res", 3]));
}

#[test]
fn infrastructure_auctions_a_superhighway_that_serves_only_its_owner() {
    assert_eq!(under("infrastructure", "1", "").at("lots"), json!([["highway", null, 40]]));
    let game = under("infrastructure", "4", "");
    assert_eq!(game.at("lots"), json!([["highway", null, 20]]));
    let game = game.won(2, "highway", 35);
    assert_eq!((game.at("highway"), game.at("value/1")), (json!([2, "red", "blue"]), json!(65 + 20)));
    assert_eq!(game.turn_of(1).after("1 hire 2 red; 1 load red-res 1; 1 go blue").at("cargo/0"), json!([]));
}

#[test]
fn irrational_investors_double_or_halve_the_share_price_until_two_heads() {
    assert_eq!(share_price(&under("irrational-investors", "2", "")), 10);
    let game = under("irrational-investors", "1", "");
    assert_eq!((share_price(&game), game.scores()), (40, vec![100, 100]));
    assert_eq!(share_price(&game.settled().chance("1 2").next_round()), 40);
    assert_eq!(share_price(&game.settled().chance("2 1").next_round()), 40);
    assert_eq!(share_price(&game.settled().chance("1 1").next_round()), 20);
}
